package search

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// The duck is gone again after the other side's reply, so each of its squares that allows the reply leads to the same
// position. Once a reply has refuted one square, only the few that hinder it can do better.

// duckOnlyHinders reports whether all that the variant's duck can do to a move is to stand on its straight way.
func duckOnlyHinders(v *variants.Variant) bool {
	if !v.Walling.IsDuck() || v.Walling.OrMove || v.HasSecondLegs() ||
		!v.Has(variants.Static|variants.SafeCaptures) || v.RoyalKinds() != 0 || v.Captures.Forced {
		return false
	}
	return !v.AnyStep(func(s variants.Step) bool {
		crooked := s.Right*s.Forward != 0 && s.Right*s.Right != s.Forward*s.Forward
		return s.Hop != variants.NoHop || s.Corner != [2]int8{} || crooked && (s.Lame || s.Range > 1)
	})
}

// placesDuck reports whether the step at ply is left to searchDucks.
func (w *worker) placesDuck(ply int) bool {
	return w.state.Partial && w.profile.duckOnlyHinders && (ply > 1 || len(w.run.Moves) == 0)
}

// searchDucks stands in for the loop over the moves, at any depth.
func (w *worker) searchDucks(n *node) int {
	f := w.frame(n.ply)
	f.side, f.eval, f.triedCount, f.doubleExtensions = w.state.Side, noScore, 0, w.frame(n.ply-1).doubleExtensions
	alpha, best, bestDuck := n.alpha, -infinity, board.NoMove
	moves := w.allMoves(n.ply, n.entry.move)
	// left holds the ducks that hinder every reply so far. It is nil before the first.
	var room, others [board.MaxSide + 1]board.Move
	var left []board.Move
	for duck := moves.next(); duck != board.NoMove; {
		score := w.searchDuck(n, duck, alpha, best == -infinity)
		var reply [2]board.Move
		if score < n.beta {
			reply = w.storedReply(n.ply+1, -score)
		}
		if w.pos.Unmake(); w.stopped {
			return 0
		}
		if best = max(best, score); score > alpha {
			if alpha, bestDuck = score, duck; n.isPV {
				w.extendPV(n.ply, duck)
			}
		}
		if score >= n.beta {
			if n.depth > 0 {
				w.learnFromCutoff(n.ply, n.depth, duck)
			}
			break
		}
		switch {
		case reply[0] == board.NoMove && (score == 0 || isProven(score)):
			// This duck may itself have ended the game, which says nothing of the others.
		case left == nil:
			left = w.hindrances(room[:0], reply)
		default:
			hinder := w.hindrances(others[:0], reply)
			left = slices.DeleteFunc(left, func(m board.Move) bool { return !slices.Contains(hinder, m) })
		}
		left = slices.DeleteFunc(left, func(m board.Move) bool { return m == duck || !w.pos.IsLegal(m) })
		if duck = board.NoMove; left == nil {
			duck = moves.next()
		} else if len(left) > 0 {
			duck = left[0]
		}
	}
	if best == -infinity {
		return w.noMovesScore(n.ply)
	}
	n.depth, n.rawEval = max(0, n.depth), noScore
	w.record(n, best, bestDuck)
	return best
}

// searchDuck leaves the duck placed.
func (w *worker) searchDuck(n *node, duck board.Move, alpha int, isFirst bool) (score int) {
	handedOver := w.make(n.ply, duck)
	if n.depth <= 0 {
		return w.quiescentChild(handedOver, alpha, n.beta, n.ply, n.depth)
	}
	if !n.isPV || !isFirst {
		score = w.child(handedOver, alpha, alpha+1, n.depth-1, n.ply, !n.cut)
	}
	if n.isPV && (isFirst || score > alpha) {
		score = w.child(handedOver, alpha, n.beta, n.depth-1, n.ply, false)
	}
	return score
}

// storedReply returns the steps, as far as the table has them, by which the side to move scores at least so much.
func (w *worker) storedReply(ply, least int) (reply [2]board.Move) {
	e := w.table.probe(w.state.Key, ply)
	if e.move == board.NoMove || e.bound&atLeast == 0 || int(e.score) < least || !w.pos.IsLegal(e.move) {
		return reply
	}
	w.pos.Make(e.move)
	defer w.pos.Unmake()
	if reply[0] = e.move; w.state.Partial && !w.state.Decided.Over() {
		// Half a reply is a good guess, but no proof.
		if reply[1] = w.table.probe(w.state.Key, ply+1).move; reply[1] == board.NoMove && isProven(least) {
			return [2]board.Move{}
		}
	}
	return reply
}

// hindrances appends the ducks that stand in the way of a reply, or where its own duck is to go.
// Without a reply there are none: the evaluation alone has refuted the move, and one duck changes that little.
func (w *worker) hindrances(ducks []board.Move, reply [2]board.Move) []board.Move {
	if reply[0] == board.NoMove {
		return ducks
	}
	g, from, to := w.pos.Variant().Board, reply[0].From(), reply[0].To()
	if sort := reply[0].Ungated().Type(); sort == board.Castle || sort == board.FarCastle {
		// The king and rook may end up beyond either's square.
		from, to = g.Square(0, g.Rank(to)), g.Square(g.Files-1, g.Rank(to))
		ducks = append(ducks, duckOn(from))
	}
	if from != board.NoSquare {
		files, ranks, steps := g.File(to)-g.File(from), g.Rank(to)-g.Rank(from), g.Distance(from, to)
		for i := 1; i < steps && files%steps == 0 && ranks%steps == 0; i++ {
			ducks = append(ducks, duckOn(g.Offset(from, board.White, files/steps*i, ranks/steps*i)))
		}
	}
	ducks = append(ducks, duckOn(to))
	if reply[1] != board.NoMove {
		ducks = append(ducks, reply[1])
	}
	return ducks
}

func duckOn(sq board.Square) board.Move { return board.NewMove(board.PlaceWall, sq, sq) }
