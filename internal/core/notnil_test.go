package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/internal/coretest"
)

func TestRandomGamesAgreeWithNotnil(t *testing.T) {
	endings := map[board.Reason]bool{}
	for seed := range 20 {
		pos, peer := coretest.Position(t, "chess", "", ""), chess.NewGame(chess.UseNotation(chess.UCINotation{}))
		for moves, next := range coretest.RandomGame(pos, coretest.Random(seed), 400) {
			fen := core.FEN(pos, false)
			ours, theirs := core.Notation{}.Line(pos.Variant(), moves), []string(nil)
			for _, m := range peer.ValidMoves() {
				theirs = append(theirs, m.String())
			}
			slices.Sort(ours)
			slices.Sort(theirs)
			require.Equal(t, theirs, ours, fen)
			// The peer names an en passant square after every double step; reading drops an idle one.
			require.Equal(t, core.FEN(coretest.Position(t, "chess", peer.FEN(), ""), false), fen)
			require.Equal(t, slices.Delete(strings.Fields(peer.FEN()), 3, 4), slices.Delete(strings.Fields(fen), 3, 4))

			outcome := pos.Outcome()
			require.Equal(t, verdictWithClaims(peer), outcome.String(), fen)
			if endings[outcome.Reason] = true; outcome.Over() || next == board.NoMove {
				break
			}
			require.NoError(t, peer.MoveStr(core.Notation{}.Step(pos.Variant(), board.NoMove, next)))
		}
	}
	for _, reason := range []board.Reason{board.Checkmate, board.MoveLimit, board.DeadPosition} {
		require.True(t, endings[reason], "no game ended by %v", reason)
	}
}

func verdictWithClaims(g *chess.Game) string {
	// A draw by agreement is always on the list.
	if g.Outcome() == chess.NoOutcome && len(g.EligibleDraws()) > 1 {
		return chess.Draw.String()
	}
	return g.Outcome().String()
}
