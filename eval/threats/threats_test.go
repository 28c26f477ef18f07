package threats

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/bitboard"
	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/variants"
)

func eachPosition(t testing.TB, v *variants.Variant, seed int, visit func(variants.Position)) {
	t.Helper()
	pos, random := coretest.Position(t, v.Name, "", ""), coretest.Random(seed)
	for s := pos.State(); len(s.History) < 150 && pos.CountMoves() > 0; pos.Make(coretest.Pick(random, s, pos.Generate(board.AllMoves, nil))) {
		visit(pos)
	}
}

func TestBothCoresFindTheSameFeatures(t *testing.T) {
	for seed, v := range variants.Builtin().All() {
		if bitboard.Supports(v) != nil {
			continue
		}
		s, wide := New(Detailed(v)), wideOnly(Detailed(v))
		eachPosition(t, v, seed, func(pos variants.Position) {
			general, err := mailbox.New(v, core.FEN(pos, false))
			require.NoError(t, err)
			require.Equal(t, wide.Features(general), s.Features(general), "%s %s", v.Name, core.FEN(pos, false))
			require.ElementsMatch(t, cellsOf(s, general), cellsOf(s, pos), "%s %s", v.Name, core.FEN(pos, false))
		})
	}
}

func TestNarrowAndWideSetsFindTheSameInTheMailboxCore(t *testing.T) {
	for seed, v := range variants.Builtin().All() {
		if !Covers(v) || bitboard.Supports(v) == nil || !compilePatterns(v).narrow {
			continue
		}
		narrow, wide := New(Detailed(v)), wideOnly(Detailed(v))
		eachPosition(t, v, seed, func(pos variants.Position) {
			require.Equal(t, wide.Features(pos), narrow.Features(pos), "%s %s", v.Name, core.FEN(pos, false))
			var want, got Advice
			wide.Advise(pos, &want)
			narrow.Advise(pos, &got)
			require.Equal(t, want, got, "%s %s", v.Name, core.FEN(pos, false))
		})
	}
}

func wideOnly(scheme *Scheme) *Finder { return &Finder{scheme: scheme, patterns: &patterns{}} }

func TestPatternsAttackWhatTheCoreSays(t *testing.T) {
	for seed, v := range variants.Builtin().All() {
		if !Covers(v) || bitboard.Supports(v) == nil || v.Terrain != nil {
			continue
		}
		s := wideOnly(Detailed(v))
		eachPosition(t, v, seed, func(pos variants.Position) {
			s.follow(pos)
			for sq := range v.Board.Squares() {
				piece := pos.State().Board[sq]
				if v.Kinds.Has(piece.Kind()) && piece.Kind() != board.Pawn && s.wide.attacks(piece, sq) != s.wide.oddAttacks(piece, sq) {
					require.Fail(t, "other attacks", "%s: %s in %s", v.Name, v.Board.Name(sq), core.FEN(pos, false))
				}
			}
		})
	}
}

func TestEarlierPositionsLeaveNoTrace(t *testing.T) {
	for seed, name := range []string{"janus", "shogi", "xiangqi", "janggi", "shako", "grasshopper", "synochess"} {
		v := coretest.Variant(t, name)
		used, fresh := New(Detailed(v)), New(Detailed(v))
		eachPosition(t, v, seed, func(pos variants.Position) {
			fresh.follow(pos)
			clear(fresh.wide.lastAttacks[:])
			clear(fresh.wide.lastChecks[:])
			require.Equal(t, fresh.Features(pos), used.Features(pos), "%s %s", name, core.FEN(pos, false))
		})
	}
}

func cellsOf(s *Finder, pos variants.Position) (found []cell) {
	for _, feature := range s.Features(pos) {
		found = append(found, s.scheme.cell(int(feature)))
	}
	return found
}

// Sets of two words are checked by their symmetry, since a square's image lies at another bit.
func TestTurnedPositionsHaveTheSameFeatures(t *testing.T) {
	for seed, name := range []string{"capablanca", "grand", "courier", "xiangqi", "shogi", "capahouse"} {
		v := coretest.Variant(t, name)
		s, g := New(Detailed(v)), v.Board
		eachPosition(t, v, seed, func(pos variants.Position) {
			was := pos.State().Setup(g)
			turned := &board.Setup{Board: slices.Clone(was.Board), Side: was.Side.Other(), EnPassant: board.NoSquare, Passer: board.NoSquare}
			for sq := range g.Squares() {
				piece := was.Board[g.Square(g.Files-1-g.File(sq), g.Ranks-1-g.Rank(sq))]
				turned.Board[sq] = piece ^ board.Piece(count(piece != board.NoPiece))
			}
			for piece, n := range was.Hand {
				turned.Hand[piece^1] = n
			}
			var want []cell
			for _, c := range cellsOf(s, coretest.Position(t, name, v.Dialect.FEN(turned, false), "")) {
				c.side ^= 1
				want = append(want, c)
			}
			require.ElementsMatch(t, want, cellsOf(s, pos), "%s %s", name, core.FEN(pos, false))
		})
	}
}

// The kernels check no bounds, so a feature out of range would read beyond the network.
func TestEveryFeatureIsInRange(t *testing.T) {
	for seed, v := range variants.Builtin().All() {
		if !Covers(v) {
			continue
		}
		s := New(Detailed(v))
		eachPosition(t, v, seed, func(pos variants.Position) {
			for _, feature := range s.Features(pos) {
				if feature < 0 || int(feature) >= s.scheme.Inputs {
					require.Fail(t, "out of range", "%s: %d in %s", v.Name, feature, core.FEN(pos, false))
				}
			}
		})
	}
}

func TestABoardFullOfRidersHasRoomForItsFeatures(t *testing.T) {
	const rows = "QrQrQrQrQrQr/rQrQrQrQrQrQ/"
	v, err := variants.Builtin().Load("full.ini", strings.NewReader("[full:chess]\nmaxFile = 12\nmaxRank = 10\ncastling = false\n"+
		"startFen = kr10/rr10/12/12/12/12/12/12/12/11K w - - 0 1"))
	require.NoError(t, err)
	full, err := v.Find("full")
	require.NoError(t, err)
	pos, err := core.New(full, "krrrrrrrrrrr/rrrQrQrQrQrQ/"+strings.Repeat(rows, 3)+"QrQrQrQrQQQQ/rQrQrQrQrQQK w - - 0 1")
	require.NoError(t, err)
	assert.Less(t, len(New(Detailed(full)).Features(pos)), mostFeatures/2)
}

func TestFeaturesOfAKnownPosition(t *testing.T) {
	const white, black, knight, rook, king = 0, 1, 1, 3, 5
	pos := coretest.Position(t, "chess", "6k1/5ppp/8/3P1N2/8/8/8/K3R3 w - - 0 1", "")
	assert.ElementsMatch(t, []cell{
		{white, officers, []int{knight - 1, 7, 2, 0}}, // Eight squares less h6; it hits g7.
		{white, officers, []int{rook - 1, 10, 0, 0}},  // Twelve squares: not a1 or e6.
		{white, passers, []int{2, 0, 2, 2}},
		{white, structures, []int{1, 0, 0}},
		{white, control, []int{2, 3, 1}},
		{white, kings, []int{3, 0, 0, 2}},
		{white, checks, []int{knight, 2, 0, 0}},
		{white, checks, []int{rook, 2, 0, 0}},
		{black, targets, []int{pawnClass, knight, 0, 1}},
		{black, passers, []int{4, 0, 4, 1}},
		{black, passers, []int{4, 0, 4, 1}},
		{black, passers, []int{4, 1, 4, 1}}, // The knight attacks h6.
		{black, structures, []int{0, 0, 3}},
		{black, control, []int{0, 0, 2}},
		{black, kings, []int{2, 3, 0, 0}},
		{black, ringSquares, []int{4, 0, 0, 1}},
	}, cellsOf(New(For(pos.Variant())), pos))
	assert.Equal(t, king, For(pos.Variant()).kingClass)
}

func TestDetailsOfAKnownPosition(t *testing.T) {
	const white, black, knight, bishop, rook = 0, 1, 1, 2, 3
	pos := coretest.Position(t, "chess", "4k3/4n3/8/3P4/2B5/8/8/K3R3 w - - 0 1", "")
	details := slices.DeleteFunc(cellsOf(New(Detailed(pos.Variant())), pos), func(c cell) bool { return c.family < coarseFamilies })
	assert.ElementsMatch(t, []cell{
		{white, posts, []int{bishop - 1, 1, 0, 0, 3}},
		{white, posts, []int{rook - 1, 1, 0, 0, 3}},
		{white, forces, []int{2, 1}},
		{white, surpluses, []int{bishop - 1, 0, 3, 3}}, // One officer and one pawn ahead.
		{white, surpluses, []int{rook - 1, 0, 3, 3}},
		{white, tensions, []int{1, 2, 1, 1, 0}}, // Both officers are loose, c6, d5 and e7 are contested, and d6 would hit the knight.
		{white, runs, []int{2, 2, 0, 0, 0}},     // The king covers d7 and d8.
		{white, weaknesses, []int{1, 2, 0, 0}},
		{white, colours, []int{0, 1, 0, 0}},
		{white, aims, []int{rook - 1, 1, 0, 1}},
		{white, exposures, []int{0, 5, 1}},
		{white, errands, []int{0, 4, 3, 2}},
		{white, neighbours, []int{bishop, nearKing + 3, 2}},
		{white, neighbours, []int{pawnClass, aheads + nearKing - 3, 1}},
		{black, posts, []int{knight - 1, 0, 0, 1, 3}},
		{black, forces, []int{1, 0}},
		{black, surpluses, []int{knight - 1, 0, 1, 1}},
		{black, tensions, []int{0, 0, 0, 0, 0}},
		{black, pins, []int{knight, 0, 1}},
		{black, exposures, []int{1, 5, 1}}, // Six squares are attacked, e6 twice.
		{black, errands, []int{0, 2, 4, 2}},
		{black, neighbours, []int{knight, nearKing + 1, 0}},
	}, details)
}

func TestCounterpartsKeepTheirMeaning(t *testing.T) {
	chess, wide := For(variants.Chess()), For(coretest.Variant(t, "capablanca"))
	orthodox := func(k board.Kind) board.Kind { return min(k, board.Queen) }
	for feature, counterpart := range chess.Counterparts(chess, orthodox) {
		require.Equal(t, feature, int(counterpart))
	}
	detailed := Detailed(variants.Chess())
	for feature, counterpart := range detailed.Counterparts(chess, orthodox) {
		if c := detailed.cell(feature); c.family < coarseFamilies {
			require.Equal(t, c, chess.cell(int(counterpart)))
		} else {
			require.Negative(t, counterpart)
		}
	}
	queen := func(s *Scheme) int {
		return int(s.sides[1].target(int(s.class[board.NewPiece(board.Black, board.Queen)]), s.kingClass, 1, 2))
	}
	assert.Equal(t, queen(chess), int(wide.Counterparts(chess, orthodox)[queen(wide)]))
}

func TestStandInsCountAsPawnsAndKings(t *testing.T) {
	const fen = "6k1/5ppp/8/3P1N2/8/8/8/K3R3 w - - 0 1"
	want := cellsOf(New(For(variants.Chess())), coretest.Position(t, "chess", fen, ""))
	for _, name := range []string{"pawnsideways", "fogofwar", "duck"} {
		pos := coretest.Position(t, name, fen, "")
		assert.ElementsMatch(t, want, cellsOf(New(For(pos.Variant())), pos), name)
	}
}

func BenchmarkFeatures(b *testing.B) {
	for _, name := range []string{"chess", "crazyhouse", "capablanca", "shogi"} {
		var positions []variants.Position
		v := coretest.Variant(b, name)
		eachPosition(b, v, 1, func(pos variants.Position) { positions = append(positions, pos.Clone()) })
		b.Run(name, func(b *testing.B) {
			s := New(For(v))
			for i := 0; b.Loop(); i++ {
				s.Features(positions[i%60])
			}
		})
	}
}
