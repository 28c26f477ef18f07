package eval_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
)

func TestDeadDrawsScoreAboutNothing(t *testing.T) {
	for _, c := range []struct {
		variant, fen string
		drawn        bool
	}{
		{"chess", "8/8/4k3/8/8/3NK3/4N3/8", true},
		{"chess", "7k/8/8/7P/8/3BK3/8/8", true},
		{"chess", "7k/8/8/7P/7P/4K3/8/8", true},
		{"chess", "8/4k3/2r5/8/8/3RK3/8/8", true},
		{"chess", "8/8/4k3/4b3/8/4K3/4N3/8", true},
		{"capablanca", "10/10/4k5/10/10/3NK5/4N5/10", true},
		{"makruk", "8/8/4k3/8/8/1M1MKM2/8/8", true},
		{"chess", "7k/8/8/7P/8/4K3/8/2B5", false},
		{"chess", "8/8/7P/k7/8/3BK3/8/8", false},
		{"chess", "8/8/4k3/8/8/3BK3/4N3/8", false},
		{"chess", "8/5k2/2r5/8/8/3QK3/8/8", false},
		{"makruk", "8/8/4k3/8/8/3MK3/4N3/8", true},
		{"makruk", "8/8/4k3/8/8/3SK3/4M3/8", false},
		{"makruk", "8/8/4k3/8/8/3SK3/4S3/8", false},
		{"makruk", "8/8/4k3/4m3/8/3RK3/8/8", false},
		{"makruk", "8/8/4k3/4s3/8/3RK3/8/8", false},
		{"cwda-rookies", "8/8/4k3/8/8/3MK3/8/8", false},
		{"stalematewins", "8/8/4k3/8/8/3NK3/4N3/8", false},
	} {
		pos := coretest.Position(t, c.variant, c.fen+" w - - 0 1", "")
		if score := eval.New(pos, eval.EmbeddedNetwork(pos.Variant())).Evaluate(); c.drawn {
			assert.InDelta(t, 0, score, 15, c.fen)
		} else {
			assert.Greater(t, score, 150, c.fen)
			assert.Greater(t, eval.New(pos, nil).Evaluate(), 150, c.fen)
		}
	}
}

func TestChancesMindTheMaterial(t *testing.T) {
	chances := func(fen string, score int) [3]int {
		pos := coretest.Position(t, "chess", fen, "")
		win, draw, loss := eval.EmbeddedNetwork(pos.Variant()).ChancesIn(pos, score)
		return [3]int{win, draw, loss}
	}
	assert.Greater(t, chances("8/8/4k3/4b3/8/4K3/4N3/8 w - -", 0)[1], 980)
	assert.Zero(t, chances("8/8/4k3/4p3/8/4K3/8/8 w - -", -50)[0], "a bare king")
	assert.Greater(t, chances("8/4k3/2r5/8/8/2R1K3/8/8 w - -", 2500)[0], 980, "a rook hangs")
	assert.Greater(t, chances("", 0)[0], 100)
}
