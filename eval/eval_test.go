package eval_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

func handScore(t *testing.T, variant, fen string) int {
	t.Helper()
	return eval.New(coretest.Position(t, variant, fen, ""), nil).Evaluate()
}

func TestHandEvaluationPrefers(t *testing.T) {
	for _, c := range []struct{ what, variant, better, worse string }{
		{"material", "chess", "4k3/pp6/8/8/8/8/PP6/R3K3 w - -", "4k3/pp6/8/8/8/8/PP6/N3K3 w - -"},
		{"a central knight", "chess", "4k3/pp6/8/8/3N4/8/PP6/4K3 w - -", "4k3/pp6/8/8/8/8/PP6/4K2N w - -"},
		{"sound pawns", "chess", "4k3/ppp5/8/8/8/8/PPP5/4K3 w - -", "4k3/ppp5/8/8/8/P7/P1P5/4K3 w - -"},
		{"a passed pawn", "chess", "k7/p7/8/6P1/8/8/8/K7 w - -", "k7/7p/8/6P1/8/8/8/K7 w - -"},
		{"a pawn shield", "chess", "rnbq1rk1/ppp2ppp/8/8/8/8/PPP2PPP/RNBQ1RK1 w - -", "rnbq1rk1/ppp2ppp/8/8/5PPP/8/PPP5/RNBQ1RK1 w - -"},
		{"a cornered bare king", "chess", "k7/8/2K5/8/8/8/8/7R w - -", "8/8/2K5/8/4k3/8/8/7R w - -"},
		{"a piece in hand", "crazyhouse", "4k3/8/8/8/8/8/8/4K3[N] w - -", "4k3/8/8/8/8/8/8/4K3[n] w - -"},
		{"checks given", "3check", "r3k3/8/8/8/8/8/8/1R2K3 w - - 1+3", "r3k3/8/8/8/8/8/8/1R2K3 w - - 3+3"},
		{"nearing the hill", "kingofthehill", "rq2k3/8/8/8/8/4K3/8/RQ6 w - -", "rq2k3/8/8/8/8/8/8/RQ2K3 w - -"},
		{"leading the race", "racingkings", "8/8/8/7K/8/8/k7/8 w - -", "8/8/8/k7/8/8/7K/8 w - -"},
		{"fewer pieces", "antichess", "8/ppp5/8/8/8/8/7P/8 w - -", "8/p7/8/8/8/8/5PPP/8 w - -"},
		{"a chancellor to a rook", "capablanca", "4k5/p9/10/10/10/10/P9/C3K5 w - -", "4k5/p9/10/10/10/10/P9/R3K5 w - -"},
		{"more stones", "ataxx", "PP4p/7/7/7/7/7/7 w 0 1", "P4pp/7/7/7/7/7/7 w 0 1"},
		{"a corner", "flipello", "P7/8/8/3pP3/3Pp3/8/8/8[Pp] w 0 1", "8/1P6/8/3pP3/3Pp3/8/8/8[Pp] w 0 1"},
		{"room to move", "joust", "n7/8/8/8/3N4/8/8/8 w - - 0 1", "8/8/8/4n3/8/8/8/N7 w - - 0 1"},
		{"the larger room", "snailtrail", "4*1p/4*2/4*2/4*2/4*2/4*2/P3*2 w - - 0 1", "2*3p/2*4/2*4/2*4/2*4/2*4/P1*4 w - - 0 1"},
		{"a friend behind the stone in contact", "clobber", "5/5/5/5/5/PPp2 w - - 0 1", "5/5/5/5/5/PpP2 w - - 0 1"},
		{"enemies kept apart", "clobber", "5/5/5/5/5/pPp2 w - - 0 1", "5/5/5/5/5/Ppp2 w - - 0 1"},
		{"stones that can still fight", "clobber", "5/5/5/5/5/PPp2 w - - 0 1", "5/5/P4/5/5/1Pp2 w - - 0 1"},
		{"drops to choose from", "flipello", "8/8/2ppp3/2pPp3/2ppp3/8/8/8[Pp] w 0 1", "8/8/2PPP3/2PpP3/2PPP3/8/8/8[Pp] w 0 1"},
		{"a soldier past the river", "xiangqi", "4k4/9/9/9/P8/9/9/9/9/3K5 w - - 0 1", "4k4/9/9/9/9/P8/9/9/9/3K5 w - - 0 1"},
		{"pawns, where the last one is vital", "kinglet", "rnbqkbn1/pp6/8/8/8/8/PPPPPPPP/RNBQKBN1 w - -", "rnbqkbn1/pppppppp/8/8/8/8/PP6/RNBQKBNR w - -"},
		{"a second royal queen", "coregal", "q3k3/pp6/8/8/8/8/PP6/2QQK3 w - -", "q3k3/pp6/8/8/8/8/PP6/2RQK3 w - -"},
		{"a gated hawk to a stranded one", "seirawan", "4k3/pp6/8/8/8/8/PP6/1H2K3[] w - -", "4k3/pp6/8/8/8/8/PP6/1R2K3[H] w - -"},
		{"an exposed king, if mate is the aim", "misere", "rq2k3/pp6/8/8/6K1/8/PP6/RQ6 w - -", "rq6/pp6/8/6k1/8/8/PP6/RQ2K3 w - -"},
		{"the force for a selfmate", "misere", "r3k3/ppp5/8/8/8/8/PPP5/RQ2K3 w - -", "rq2k3/ppp5/8/8/8/8/PPP5/R3K3 w - -"},
		{"an enemy who has pieces to mate with", "misere", "4k3/ppp5/8/8/8/8/PPP5/RQ2K3 w - -", "4k3/8/8/8/8/8/PPP5/RQ2K3 w - -"},
		{"a knight to a ferz", "shatranj", "4k3/pp6/8/8/8/8/PP6/2N1K3 w - -", "4k3/pp6/8/8/8/8/PP6/2Q1K3 w - -"},
	} {
		assert.Greater(t, handScore(t, c.variant, c.better), handScore(t, c.variant, c.worse), c.what)
	}
}

// eachPosition visits the positions of a seeded random game.
func eachPosition(pos variants.Position, seed int, visit func()) {
	random := coretest.Random(seed)
	for range 120 {
		moves := pos.Generate(board.AllMoves, nil)
		if len(moves) == 0 {
			return
		}
		if pos.Make(coretest.Pick(random, pos.State(), moves)); !pos.State().Partial {
			visit()
		}
	}
}

func withColoursSwapped(pos variants.Position) string {
	v := pos.Variant()
	was := pos.State().Setup(v.Board)
	now := &board.Setup{
		Board: slices.Clone(was.Board), Side: was.Side.Other(), EnPassant: board.NoSquare, Passer: board.NoSquare,
		ChecksLeft: [2]uint8{was.ChecksLeft[1], was.ChecksLeft[0]},
	}
	for sq := range v.Board.Squares() {
		p := was.Board[v.Board.Square(v.Board.File(sq), v.Board.Ranks-1-v.Board.Rank(sq))]
		if now.Board[sq] = p; p != board.NoPiece {
			now.Board[sq] = board.NewPiece(p.Color().Other(), p.Kind())
		}
	}
	for p, n := range was.Hand {
		now.Hand[p^1] = n
	}
	return v.Dialect.FEN(now, false)
}

func TestHandEvaluationFavoursNoColour(t *testing.T) {
	for _, name := range []string{"chess", "crazyhouse", "3check", "antichess", "kingofthehill", "makruk", "losalamos", "grand", "courier"} {
		pos := coretest.Position(t, name, "", "")
		evaluator := eval.New(pos, nil)
		eachPosition(pos, 1, func() {
			require.Equal(t, evaluator.Evaluate(), handScore(t, name, withColoursSwapped(pos)), core.FEN(pos, false))
		})
	}
}

func TestBothCoresScorePawnsAlike(t *testing.T) {
	for seed, name := range []string{"chess", "chess", "horde", "gardner", "makruk"} {
		pos := coretest.Position(t, name, "", "")
		eachPosition(pos, seed, func() {
			general, err := mailbox.New(pos.Variant(), core.FEN(pos, false))
			require.NoError(t, err)
			require.Equal(t, eval.Terms(general)[1], eval.Terms(pos)[1], core.FEN(pos, false))
		})
	}
}

func TestEstimateFollowsACapture(t *testing.T) {
	pos := coretest.Position(t, "chess", "", "e2e4 e7e5 g1f3 d8h4")
	evaluator := eval.New(pos, nil)
	before := evaluator.Evaluate()
	_, err := core.Notation{}.Play(pos, "f3h4")
	require.NoError(t, err)
	guess, doubt := evaluator.Estimate(before)
	assert.InDelta(t, evaluator.Evaluate(), guess, float64(doubt))
	assert.Less(t, guess, -700)
}

func TestANetworkServesOnlyItsOwnRules(t *testing.T) {
	chess := variants.Chess()
	net := nnue.New(fileformat.LabelFor(chess), nnue.Shape{Inputs: int32(nnue.LayoutOf(chess, nnue.Plain).Inputs), Width: 64})
	net.Bias, net.Odds = 777, nnue.Odds{Even: 100, Spread: 50}
	network, err := eval.ReadNetwork("flat.nn", bytes.NewReader(net.Encode()))
	require.NoError(t, err)
	assert.Equal(t, 777, eval.New(coretest.Position(t, "fischerandom", "", ""), network).Evaluate())

	atomic := coretest.Position(t, "atomic", "", "")
	require.ErrorContains(t, network.Suits(atomic.Variant()), `network flat.nn refused: it was made for "chess"`)
	assert.Equal(t, handScore(t, "atomic", ""), eval.New(atomic, network).Evaluate())

	win, draw, loss := network.Chances(100)
	assert.Equal(t, []int{500, 482, 18}, []int{win, draw, loss})
}
