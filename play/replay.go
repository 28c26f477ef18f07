package play

import (
	"fmt"

	"github.com/mce/mce/game"
)

// Replay steps and jumps through a game. It is not safe for concurrent use.
type Replay struct {
	line []*game.Position
	at   int
}

// NewReplay returns a replay of the moves that led to a position, at their beginning.
// For a game.Game, give its Position.
func NewReplay(last *game.Position) *Replay {
	r := &Replay{line: make([]*game.Position, last.Ply()+1)}
	for pos := last; pos != nil; pos = pos.Previous() {
		r.line[pos.Ply()] = pos
	}
	return r
}

// Len returns the number of moves, of all sides.
func (r *Replay) Len() int { return len(r.line) - 1 }

// Ply returns how many moves have been replayed, from 0 to Len.
func (r *Replay) Ply() int { return r.at }

// Position returns the position that the replay has come to. Its LastMove led there.
func (r *Replay) Position() *game.Position { return r.line[r.at] }

// Moves returns all the moves, in order.
func (r *Replay) Moves() (moves []game.Move) {
	for _, pos := range r.line[1:] {
		moves = append(moves, pos.LastMove())
	}
	return moves
}

// Forward replays a move, and reports false at the end.
func (r *Replay) Forward() bool { return r.Jump(r.at+1) == nil }

// Back takes a move back, and reports false at the beginning.
func (r *Replay) Back() bool { return r.Jump(r.at-1) == nil }

// Jump goes to the position after so many moves.
func (r *Replay) Jump(ply int) error {
	if ply < 0 || ply > r.Len() {
		return fmt.Errorf("there is no ply %d: want 0 to %d", ply, r.Len())
	}
	r.at = ply
	return nil
}
