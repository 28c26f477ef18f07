package search

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/eval/threats"
	"github.com/mce/mce/variants"
)

// profile is all that the search knows of a variant. It is worked out from the rules.
type profile struct {
	// marginScale widens futility and ProbCut margins where scores swing more, in sixteenths.
	marginScale int
	// lossScale widens what a move may lose in an exchange and still be searched, in sixteenths.
	lossScale int
	// windowScale multiplies the aspiration window.
	windowScale          int
	reverseFutilityDepth int
	// lateMoveScale is the share of late quiet moves that is kept, in sixteenths.
	lateMoveScale int
	// historyPerPly is how much history undoes a ply of reduction.
	historyPerPly int
	// historyPace is how fast the history learns, in sixteenths.
	historyPace int
	// capturePlies is how far past the horizon free captures are followed.
	capturePlies int
	// nullCaution is taken off the null move's reduction.
	nullCaution int

	// exchanges is false where winning material says nothing about a move.
	exchanges bool
	// quietExchanges is false where a piece may be left hanging and shielded afterwards.
	quietExchanges bool
	// forcesCaptures is set where a piece that is offered must be taken, so that an offer is as forcing as a check.
	forcesCaptures bool
	// takesAdvice is set where quiet moves are ordered by what the other side attacks.
	takesAdvice bool
	// checksCount is set where a check is worth a look at the horizon, whatever it loses.
	checksCount bool
	// checksAbound is set where drops give so many checks that most sacrifices are not worth a look.
	checksAbound bool
	// capturesSurprise is set where a capture may be worth far more than its victim.
	capturesSurprise bool
	// passes is false where the null move proves nothing: a side may move twice in a row, or having to move is a burden.
	passes bool
	// duckOnlyHinders lets one reply refute most of the duck's squares.
	duckOnlyHinders bool
	// onlyMateWins lets the mate prover look at checks alone on the last move.
	onlyMateWins bool
	// runners are the pieces whose quiet moves may win a race, and so are never futile.
	runners board.KindSet
	race    *race

	// plannedMoves is over how many moves the clock is spread at first.
	plannedMoves int

	repetitions int
	// shuttles is set where moving one piece to and fro can lose.
	shuttles bool
	// repetitionHorizon is how many steps the search looks back. It matters where no move is irreversible.
	repetitionHorizon int
	// slots gives each piece its first place in the history tables.
	slots [256]uint16
}

func newProfile(v *variants.Variant) *profile {
	e := &v.Endings
	p := &profile{
		marginScale: 16, lossScale: 16, windowScale: 1, reverseFutilityDepth: 8, lateMoveScale: 24, historyPerPly: 9000,
		historyPace: 16, capturePlies: maxPly,
		capturesSurprise: !v.Has(variants.PlainGains),
		exchanges:        true, quietExchanges: !core.PlacesWalls(v) && v.Alternates(),
		repetitions: e.Repetitions, shuttles: v.Perpetuals.Shuttle, repetitionHorizon: 100,
		passes: v.Alternates() && v.Enclosing.Flip == variants.NoFlips &&
			(v.RoyalKinds() != 0 || v.EndsByExtinction() || v.HasGoal() && v.Kinds.Has(board.Pawn)),
		onlyMateWins: v.Has(variants.BothCores) && v.Tiebreak.Rule == variants.TiesStand && !v.HasGoal() && !v.EndsByExtinction() && !v.Royalty.CountsChecks && !e.ShatarMate &&
			e.Checkmate == variants.Loss && e.Stalemate == variants.Draw,
	}
	if v.Captures.Forced {
		p.forcesCaptures, p.exchanges, p.marginScale, p.nullCaution, p.historyPace, p.lateMoveScale = true, false, 28, 2, 9, 44
		p.windowScale = 2
	}
	if v.Drops.FromCaptures {
		p.windowScale, p.lossScale, p.marginScale, p.historyPerPly = 2, 20, 18, 7500
		p.repetitionHorizon, p.lateMoveScale, p.nullCaution, p.checksAbound = 24, 36, -1, !v.Royalty.CountsChecks
	}
	if v.Captures.Explode {
		p.reverseFutilityDepth, p.lateMoveScale, p.marginScale, p.lossScale, p.nullCaution = 5, 30, 20, 22, 1
	}
	if v.Royalty.CountsChecks {
		p.marginScale, p.windowScale, p.checksCount = 24, 2, true
	}
	if v.EndsByExtinction() && v.Extinction.Kinds&^v.RoyalKinds() != 0 {
		p.marginScale = max(p.marginScale, 24)
	}
	if v.HasGoal() {
		p.lossScale, p.marginScale, p.lateMoveScale, p.historyPace = 24, max(p.marginScale, 20), max(p.lateMoveScale, 32), 20
		if runners := (v.Goal.Kinds[board.White] | v.Goal.Kinds[board.Black]) & v.Kinds; runners != v.Kinds {
			p.runners = runners
		}
	}
	if !v.Royalty.ChecksAllowed {
		// An exchange counts on recaptures that would check, and on a king that has no time for them.
		p.lossScale, p.quietExchanges = 48, false
		p.marginScale, p.nullCaution, p.windowScale = 23, 1, 2
	}
	// Where the victim stays on the board, captures need never end.
	if isCrowded(v) || v.Effects.Recruit {
		p.capturePlies = 6
	}
	if v.RoyalKinds() == 0 && !v.EndsByExtinction() {
		// Quiet moves decide these games, and material says little unless it runs for a goal.
		p.marginScale, p.lateMoveScale, p.exchanges = 64, 48, v.HasGoal()
	}
	if !v.HasObjective() {
		p.capturePlies = 0
	}
	if core.PlacesWalls(v) {
		p.lateMoveScale = max(p.lateMoveScale, 32)
	}
	// A search with a die turns to its twin, and would set the advice up anew for each move.
	p.takesAdvice = (p.exchanges || p.forcesCaptures) && threats.Covers(v) && !v.Filters.Dice
	if !v.Has(variants.TellingExchanges) {
		p.exchanges, p.lateMoveScale = false, max(p.lateMoveScale, 40)
	}
	p.race, p.plannedMoves, p.duckOnlyHinders = newRace(v), plannedMoves(v), duckOnlyHinders(v)
	p.assignSlots(v)
	return p
}

// isCrowded reports whether the board starts so full that captures hardly come to an end.
func isCrowded(v *variants.Variant) bool {
	pieces := 0
	for kind := range v.Kinds.All() {
		pieces += v.StartCount(board.NewPiece(board.White, kind)) + v.StartCount(board.NewPiece(board.Black, kind))
	}
	return pieces*10 > v.Board.Files*v.Board.Ranks*9
}

func (p *profile) assignSlots(v *variants.Variant) {
	next := 0
	for c := range board.Color(v.Players()) {
		for kind := range v.BaseKinds().All() {
			p.slots[board.NewPiece(c, kind)] = uint16(next)
			next += v.Board.Size()
		}
		for kind := range v.Kinds.All() {
			p.slots[board.NewPiece(c, kind)] = p.slots[board.NewPiece(c, v.Pieces[kind].Base)]
		}
	}
	p.slots[board.Wall] = uint16(next)
}

func (p *profile) margin(centipawns int) int { return centipawns * p.marginScale >> 4 }
func (p *profile) loss(centipawns int) int   { return centipawns * p.lossScale >> 4 }
