package core_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/variants/piecevalue"
)

func TestExchangesHaveTheirKnownValues(t *testing.T) {
	for _, c := range []struct{ name, variant, fen, move, won, lost string }{
		{"a free pawn", "chess", "1k1r4/1pp4p/p7/4p3/8/P5P1/1PP4P/2K1R3 w", "e1e5", "p", ""},
		{"batteries on both sides", "chess", "1k1r3q/1ppn3p/p4b2/4p3/8/P2N2P1/1PP1R1BP/2K1Q3 w", "d3e5", "p", "n"},
		{"a rook behind a rook", "chess", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", "p", ""},
		{"a queen in front", "chess", "3rk3/8/8/3p4/8/8/3Q4/3RK3 w", "d2d5", "pr", "q"},
		{"an even trade", "chess", "4k3/8/4p3/3n4/8/4N3/8/4K3 w", "e3d5", "", ""},
		{"a king that recaptures", "chess", "4k3/3p4/8/8/8/8/8/3RK3 w", "d1d7", "p", "r"},
		{"a king that may not", "chess", "4k3/3p4/8/8/6B1/8/8/3RK3 w", "d1d7", "p", ""},
		{"a quiet move into capture", "chess", "4k3/8/4p3/8/8/8/8/3RK3 w", "d1d5", "", "r"},
		{"en passant opens the file", "chess", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", "p", ""},
		{"a promotion", "chess", "4k3/P7/8/8/8/8/8/4K3 w", "a7a8q", "q", "p"},
		{"a promotion that is taken", "chess", "1r2k3/P7/8/8/8/8/8/4K3 w", "a7a8q", "", "p"},
		{"castling", "chess", "4k3/8/8/8/8/8/8/4K2R w K", "e1g1", "", ""},
		{"a drop into capture", "crazyhouse", "4k3/8/4p3/8/8/8/8/4K3[N] w", "N@d5", "", "n"},
		{"a blast", "atomic", "7k/8/2qpr3/3p4/4N3/8/8/3RK3 w", "d1d5", "pqr", "rn"},
		{"a cannon behind a screen", "cannons", "3bk3/3p4/8/3p4/8/8/8/3RK3 w", "d1d5", "p", "r"},
		{"a step to spare", "progressive", "4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 2", "d1d5", "p", ""},
		{"the turn's last step", "progressive", "4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", "p", "r"},
		{"a chancellor's leap", "capablanca", "5k4/2c7/10/3p6/10/10/10/3R1K4 w", "d1d5", "p", "r"},
	} {
		v := coretest.Variant(t, c.variant)
		value := func(letters string) (sum int) {
			for _, letter := range letters {
				sum += int(piecevalue.For(v).Exchange[board.NewPiece(board.White, v.Dialect.KindOf(string(letter)))])
			}
			return sum
		}
		want := value(c.won) - value(c.lost)
		for _, pos := range onEveryCore(t, v, c.fen) {
			steps, err := core.Notation{}.Read(pos, c.move)
			require.NoError(t, err, c.name)
			assert.True(t, pos.ExchangeAtLeast(steps[0], want), "%s is worth less than %d on %T", c.name, want, pos)
			assert.False(t, pos.ExchangeAtLeast(steps[0], want+1), "%s is worth more than %d on %T", c.name, want, pos)
		}
	}
}
