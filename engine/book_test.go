package engine

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/variants"
)

// oddBook holds moves that no search would choose.
const oddBook = `{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -": ["g2g4"],
	"rnbqkbnr/pppppppp/8/8/6P1/8/PPPPPP1P/RNBQKBNR b KQkq g3": ["g8h6"],
	"4k3/8/8/8/8/8/8/4K2R w K -": ["e1g1", "h1h2"]
}`

func setBookFile(t *testing.T, e *Engine, name, content string) (note string, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return e.SetOption("BookFile", path)
}

func engineWithBook(t *testing.T) *Engine {
	t.Helper()
	e, err := New(variants.Builtin())
	require.NoError(t, err)
	_, err = setBookFile(t, e, "odd.json", oddBook)
	require.NoError(t, err)
	_, err = e.SetOption("OwnBook", "true")
	require.NoError(t, err)
	return e
}

// searches reports whether the engine searches for its move, and stops it if so.
func searches(e *Engine, limits Limits) bool {
	reported := make(chan struct{}, 1)
	thinking := e.Think(limits, Listener{Info: func(Info) {
		select {
		case reported <- struct{}{}:
		default:
		}
	}})
	defer e.halt()
	select {
	case <-reported:
		return true
	case <-thinking.Done():
		return len(reported) > 0
	}
}

func TestOwnBookIsOffByDefaultAndThenUsesTheBuiltInBook(t *testing.T) {
	e, err := New(variants.Builtin())
	require.NoError(t, err)
	assert.True(t, searches(e, Limits{Depth: 1}))
	_, err = e.SetOption("OwnBook", "true")
	require.NoError(t, err)
	for _, name := range []string{"chess", "duck", "sittuyin", "grand"} {
		require.NoError(t, e.SetVariant(name))
		assert.False(t, searches(e, Limits{Depth: 1}), name)
		best, _ := e.Think(Limits{Depth: 1}, Listener{}).Result()
		require.NoError(t, e.Play(best))
	}
}

func TestBookMovesAreNotForAnalysis(t *testing.T) {
	e := engineWithBook(t)
	best, reply := e.Think(Limits{Depth: 1}, Listener{}).Result()
	assert.Equal(t, []string{"g2g4", "g8h6"}, []string{best, reply})
	for _, limits := range []Limits{{}, {Infinite: true, Depth: 1}, {Mate: 1, Depth: 1}, {Depth: 1, Moves: []string{"e2e4"}}} {
		assert.True(t, searches(e, limits), limits)
	}
	require.NoError(t, e.SetPosition("", []string{"g1f3"}))
	assert.True(t, searches(e, Limits{Depth: 1}), "the file replaces the built-in book")
}

func TestBookMovesObeySearchMovesAndNotation(t *testing.T) {
	e := engineWithBook(t)
	_, err := e.SetOption("UCI_Chess960", "true")
	require.NoError(t, err)
	require.NoError(t, e.SetPosition("4k3/8/8/8/8/8/8/4K2R w K - 0 1", nil))
	assert.Equal(t, []BookMove{{"e1h1", 1}, {"h1h2", 1}}, e.BookMoves())
	for range 20 {
		best, _ := e.Think(Limits{Depth: 1, Moves: []string{"h1h7", "e1h1"}}, Listener{}).Result()
		assert.Equal(t, "e1h1", best)
	}
}

func TestABookMoveIsHeldWhilePondering(t *testing.T) {
	e := engineWithBook(t)
	for _, hit := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			thinking := e.Think(Limits{Ponder: true, After: "g2g4"}, Listener{})
			synctest.Wait()
			select {
			case <-thinking.Done():
				t.Error("the move was not held")
			default:
			}
			if hit {
				thinking.PonderHit()
			} else {
				thinking.Stop()
			}
			best, _ := thinking.Result()
			assert.Equal(t, "g8h6", best)
			e.thinking = nil // Its channels must not outlive the bubble.
		})
	}
}

func TestABadBookLeavesTheOldOne(t *testing.T) {
	e := engineWithBook(t)
	for name, content := range map[string]string{"cut.json": oddBook[:50], "cut.bin": "short", "cut.book": "MCEB", "wrong.json": `{"x": []}`} {
		_, err := setBookFile(t, e, name, content)
		require.ErrorContains(t, err, name)
		assert.Equal(t, []BookMove{{"g2g4", 1}}, e.BookMoves())
	}
	_, err := e.SetOption("BookFile", "<empty>")
	require.NoError(t, err)
	assert.NotContains(t, e.BookMoves(), BookMove{"g2g4", 1})
}

func TestABookMayComeBeforeItsVariant(t *testing.T) {
	e := engineWithBook(t)
	note, err := setBookFile(t, e, "small.json", `{"rnbqk/ppppp/5/PPPPP/RNBQK w - -": ["b1a3"]}`)
	require.NoError(t, err)
	assert.Contains(t, note, "small.json is no book for chess")
	require.NoError(t, e.SetVariant("gardner"))
	assert.Equal(t, []BookMove{{"b1a3", 1}}, e.BookMoves())
}
