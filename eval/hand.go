package eval

import (
	"math/bits"

	"github.com/mce/mce/bitboard"
	"github.com/mce/mce/board"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/variants"
)

// hand is the evaluation that follows from the rules. Each core has a front half that
// scans the pieces; the rest is shared.
type hand struct {
	t          *tables
	s          *board.State
	bitboard   *bitboard.Position
	mailbox    mailboxScan
	cache      *pawnCache
	rowCounter rowCounter

	// The rest describes the position in hand.
	terms     [termCount]pair
	pawns     *pawnStructure
	sides     [2]side
	lastPhase int
}

// side is what a scan finds out about one player.
type side struct {
	king     board.Square
	material int
	// attackers and danger concern the attack on the other side's king.
	attackers, danger int
}

func (h *hand) follow(pos variants.Position) {
	if t := variants.Compiled(pos.Variant(), compile); t != h.t {
		h.t, h.cache, h.rowCounter = t, nil, rowCounter{}
	}
	h.s = pos.State()
	h.bitboard, _ = pos.(*bitboard.Position)
	if general, ok := pos.(*mailbox.Position); ok {
		h.mailbox.follow(general)
	}
}

// sign turns a side's score into White's.
func sign(c board.Color) pair { return 1 - 2*pair(c&1) }

func (h *hand) evaluate() int {
	if h.t.sort != armies {
		h.terms, h.lastPhase = [termCount]pair{variantTerm: both(h.withoutArmies(), 0)}, fullPhase
		return h.terms[variantTerm].middlegame() * int(sign(h.s.Side))
	}
	h.pawns = h.findPawns()
	h.terms = [termCount]pair{placementTerm: h.pawns.placement, pawnTerm: h.pawns.structure}
	h.sides = [2]side{{king: board.NoSquare}, {king: board.NoSquare}}
	if h.bitboard != nil {
		h.scanBitboards()
	} else {
		h.scanMailbox()
	}
	for c := board.White; c <= board.Black; c++ {
		if h.t.special {
			h.terms[variantTerm] += sign(c) * h.variantTerms(c)
		}
		if h.s.Count[board.NewPiece(c, board.Bishop)] > 1 && !h.t.sheds {
			h.terms[placementTerm] += sign(c) * h.t.tuned.bishopPair
		}
		h.terms[pawnTerm] += sign(c) * h.passersProspects(c)
	}
	h.terms[kingTerm] = h.kingSafety(board.White) - h.kingSafety(board.Black)
	var total pair
	for _, score := range &h.terms {
		total += score
	}
	if h.lastPhase = h.phase(); h.t.seeksMate {
		return h.selfmate((total - 2*h.terms[kingTerm]).taper(h.lastPhase)) * int(sign(h.s.Side))
	}
	return h.scaleEnding(total.taper(h.lastPhase))*int(sign(h.s.Side)) + h.t.tuned.tempo.middlegame()
}

// estimate carries a score over the last step by material and placement alone.
func (h *hand) estimate(before int) int {
	var gain pair
	for _, c := range h.s.LastChanges() {
		w := h.t.pieces[c.Piece]
		value := w.inHand
		if c.Square < board.FirstHandSlot {
			value = w.square[c.Square]
		}
		gain += value * sign(c.Piece.Color()^h.s.Side) * pair(c.Delta)
	}
	// The phase of the last position evaluated is near enough.
	return 2*h.t.tuned.tempo.middlegame() - before + gain.taper(h.lastPhase)
}

func (h *hand) phase() int {
	if h.t.v.Drops.FromCaptures || h.t.fullMaterial == 0 {
		return fullPhase
	}
	return int(min(fullPhase, uint32(h.sides[0].material+h.sides[1].material)*fullPhase/uint32(h.t.fullMaterial)))
}

// fileBonus rewards a rook-like piece for a file without pawns.
func (h *hand) fileBonus(c board.Color, sq board.Square) pair {
	switch file := h.t.file[sq&board.NoSquare] + 1; {
	case h.pawns.rearmost[c&1][file] != noPawn:
		return 0
	case h.pawns.rearmost[c&1^1][file] != noPawn:
		return h.t.tuned.halfOpenFile
	}
	return h.t.tuned.openFile
}

func (h *hand) kingSafety(c board.Color) pair {
	king, attack := h.sides[c&1].king, &h.sides[c&1^1]
	if king == board.NoSquare {
		return 0
	}
	shield := h.shield(c, king)
	danger := 0
	if attack.attackers > 0 {
		units := attack.danger - shield.middlegame()*2/3
		if attack.attackers == 1 {
			units = units * 2 / 3
		}
		danger = min(mostDanger, units*units/dangerDivisor)
	}
	return (shield<<8 - h.t.tuned.dangerCost*pair(danger)).scaled(h.t.danger, 256*usualDanger)
}

// nearness rewards an officer for its distances from the kings, given those of each square.
func (w *pieceWeights) nearness(sq board.Square, ours, theirs *distances) pair {
	return w.nearEnemyKing[theirs[sq&board.NoSquare]&31] + w.nearOwnKing[ours[sq&board.NoSquare]&31]
}

// shield scores the pawns on the three files around a king.
func (h *hand) shield(c board.Color, king board.Square) pair {
	t := h.t
	rank := t.relativeRank(c, king)
	middle := max(1, min(int(t.file[king&board.NoSquare]), t.v.Board.Files-2))
	pawns := (*[3]int8)(h.pawns.rearmost[c&1][middle:])
	const none = uint(len(t.tuned.shieldGap) - 1)
	return t.tuned.shieldGap[min(uint(int(pawns[0])-rank), none)] + t.tuned.shieldGap[min(uint(int(pawns[1])-rank), none)] +
		t.tuned.shieldGap[min(uint(int(pawns[2])-rank), none)]
}

func (t *tables) distance(a, b board.Square) int { return t.distances.between(a, b) }

// passersProspects weighs what the pawn cache cannot know: who blocks or escorts a passed pawn.
func (h *hand) passersProspects(c board.Color) (score pair) {
	t := h.t
	ours, theirs := h.sides[c&1].king, h.sides[c&1^1].king
	for _, sq := range h.pawns.passers[c&1][:h.pawns.passerCount[c&1]] {
		steps := int(t.toPromotion[c&1][sq])
		stop := (sq + board.Square(int(sign(c))*t.v.Board.Stride())) & board.NoSquare
		urgency := max(0, 5-steps)
		if ours != board.NoSquare && theirs != board.NoSquare {
			score += pair(urgency) * (t.tuned.passerBase + t.tuned.passerFromEnemy*pair(min(5, t.distance(theirs, stop))) +
				t.tuned.passerFromOwn*pair(min(5, t.distance(ours, stop))))
		}
		if h.s.Board[stop] != board.NoPiece {
			score += pair(urgency*urgency) * t.tuned.passerBlocked
		}
	}
	return score.scaled(t.passers, 4*16)
}

// lastOfKind is the cost of having one piece left of a vital pair. Where there were more, each matters in proportion.
const lastOfKind = 340

// variantTerms scores pieces in hand, teleports, checks given and kinds near extinction.
func (h *hand) variantTerms(c board.Color) (score pair) {
	t, s := h.t, h.s
	for _, kind := range t.v.Dialect.HandOrder {
		if held := int(s.Hand[board.NewPiece(c, kind)]); held > 0 {
			worth := pair(held)*t.pieces[board.NewPiece(c, kind)].inHand + t.tuned.pieceInHand
			if t.v.Gating.Seirawan && !t.v.Drops.FromCaptures {
				// It is lost with the last gate, and threatens nothing until it has passed one.
				gates := bits.OnesCount16(s.Unmoved[c])
				score += worth.scaled(gates, gates+1)
				continue
			}
			score += worth
			h.sides[c].danger += t.tuned.handPiece.middlegame() * min(held, 2)
			h.sides[c].attackers++
		}
	}
	score += t.tuned.teleport * pair(s.Extras.Teleports[c&1])
	if t.v.Royalty.CountsChecks {
		bonus := at(t.tuned.checksToGo[:], int(s.ChecksLeft[c]))
		score += bonus
		h.sides[c].danger += bonus.middlegame() / 8
	}
	for kinds := t.v.Extinction.Kinds &^ t.v.RoyalKinds(); kinds != 0 && !t.sheds; kinds &= kinds - 1 {
		spare := max(1, t.v.OnBoard(s, c, kinds.First())-t.v.Extinction.Count)
		score -= both(lastOfKind/spare, lastOfKind/spare).scaled(t.v.StartCount(board.NewPiece(c, kinds.First())), 2)
	}
	return score
}
