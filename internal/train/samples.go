package train

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/nnue"
	"github.com/mce/mce/variants"
)

// GameFiles returns the files of games in a folder, newest first.
func GameFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var paths []string
	written := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), GamesSuffix) {
			path := filepath.Join(dir, entry.Name())
			paths, written[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(written[b].Compare(written[a]), strings.Compare(b, a)) })
	return paths, nil
}

// A sample is one position to learn from.
type sample struct {
	// first and count locate its features, as White sees them.
	first uint32
	count uint16
	// score and points, in half points, are for the side to move.
	score  int16
	points uint8
	side   board.Color
}

// Samples are the quiet positions of some games. Those of every heldOutEvery-th game are
// kept from training, to tell learning from learning by heart.
type Samples struct {
	v                 *variants.Variant
	features          []int32
	training, heldOut []sample
	games             int
}

const (
	heldOutEvery = 25
	// mostFeatures keeps the samples within about 3 GiB: some 25 million positions of chess.
	mostFeatures = 700_000_000
	// Scores beyond mostScore are forced results, which no evaluation should aim at.
	mostScore = 4000
)

// Len returns the number of positions.
func (d *Samples) Len() int { return len(d.training) + len(d.heldOut) }

// LoadSamples reads files of games in order, until it has at least so many positions.
// A file that is refused goes to skip, and the rest are still read.
func LoadSamples(v *variants.Variant, paths []string, most int, skip func(error)) *Samples {
	d := &Samples{v: v}
	for _, path := range paths {
		if d.Len() >= most || len(d.features) >= mostFeatures {
			break
		}
		before := *d
		if err := eachGame(path, v, d.addGame); err != nil {
			*d = before
			skip(err)
		}
	}
	return d
}

// eachGame visits the games of a file, and names the file and the game in an error.
func eachGame(path string, v *variants.Variant, visit func(*game) error) error {
	games, err := readGames(path, v)
	for i := 0; err == nil && i < len(games); i++ {
		if err = visit(&games[i]); err != nil {
			err = fmt.Errorf("%s refused: game %d: %w", path, i+1, err)
		}
	}
	return err
}

func (d *Samples) addGame(g *game) error {
	into := &d.training
	if d.games++; d.games%heldOutEvery == 1 {
		into = &d.heldOut
	}
	layout := nnue.LayoutOf(d.v)
	return g.eachLesson(d.v, func(pos variants.Position, score int16, points int) {
		first := len(d.features)
		d.features = layout.Features(d.features, pos.State(), board.White)
		*into = append(*into, sample{uint32(first), uint16(len(d.features) - first), score, uint8(points), pos.State().Side})
	})
}

// views writes a sample's features as the mover and the other side see them.
func (d *Samples) views(layout *nnue.Layout, s sample, mirrored bool, views *[2][]int32) {
	white, black := views[s.side][:0], views[s.side^1][:0]
	for _, feature := range d.features[s.first:][:s.count] {
		if mirrored {
			feature = layout.Mirror[feature]
		}
		white, black = append(white, feature), append(black, layout.Opposite[feature])
	}
	if layout.BlackOnly >= 0 {
		black = append(black, layout.BlackOnly)
	}
	views[s.side], views[s.side^1] = white, black
}
