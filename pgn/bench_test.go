package pgn_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/pgn"
)

// corpus returns a sample file, and how many games it holds.
func corpus(t testing.TB, name string) (text []byte, games int) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(samples, name))
	require.NoError(t, err)
	return append(text, "\n\n"...), bytes.Count(text, []byte("[Event "))
}

func countGames(t testing.TB, r io.Reader, each func(games int)) (games int) {
	for _, err := range pgn.NewReader(r).Games() {
		if err != nil {
			t.Fatal(err)
		}
		games++
		each(games)
	}
	return games
}

// A contender checks every move of a file that holds copies of a sample.
type contender struct {
	name   string
	copies int
	read   func(b *testing.B, file *os.File, games int)
}

// contenders gives the slow reader few copies, and pgn-extract enough to make its start-up negligible.
func contenders() []contender {
	all := []contender{
		{"mce", 50, func(b *testing.B, file *os.File, games int) {
			require.Equal(b, games, countGames(b, file, func(int) {}))
		}},
		{"notnil", 1, func(b *testing.B, file *os.File, games int) {
			read := 0
			for scanner := chess.NewScanner(file); scanner.Scan(); {
				read += min(1, len(scanner.Next().Moves()))
			}
			require.Equal(b, games, read)
		}},
	}
	if program, err := exec.LookPath("pgn-extract"); err == nil {
		all = append(all, contender{"pgn-extract", 50, func(b *testing.B, file *os.File, _ int) {
			// -r checks the games and writes none.
			complaints, err := exec.CommandContext(b.Context(), program, "-r", "-s", "--quiet", file.Name()).CombinedOutput()
			require.NoError(b, err)
			require.Empty(b, string(complaints))
		}})
	}
	return all
}

// BenchmarkRead has the contenders take turns, so that a change in the machine's
// load falls on all alike, and reports the median round of each.
func BenchmarkRead(b *testing.B) {
	for _, sample := range []string{"chessjs-benchmark.pgn", "shakmaty-lichess-db.pgn"} {
		b.Run(sample, func(b *testing.B) {
			text, games := corpus(b, sample)
			folder, rates := b.TempDir(), map[string][]float64{}
			for _, c := range contenders() {
				require.NoError(b, os.WriteFile(filepath.Join(folder, c.name), bytes.Repeat(text, c.copies), 0o600))
			}
			for b.Loop() {
				for _, c := range contenders() {
					file, err := os.Open(filepath.Join(folder, c.name))
					require.NoError(b, err)
					runtime.GC()
					start := time.Now()
					c.read(b, file, games*c.copies)
					rates[c.name] = append(rates[c.name], float64(games*c.copies)/time.Since(start).Seconds())
					require.NoError(b, file.Close())
				}
			}
			for name, rounds := range rates {
				slices.Sort(rounds)
				b.ReportMetric(rounds[len(rounds)/2], name+"-games/s")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// peakLiveHeap streams size bytes of copies of text, and samples the heap ten times.
func peakLiveHeap(t testing.TB, text []byte, games, size int) (peak uint64) {
	copies := make([]io.Reader, size/len(text))
	for i := range copies {
		copies[i] = bytes.NewReader(text)
	}
	total := games * len(copies)
	read := countGames(t, io.MultiReader(copies...), func(n int) {
		if n%(total/10) == 0 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			peak = max(peak, stats.HeapAlloc)
		}
	})
	require.Equal(t, total, read)
	return peak
}

func BenchmarkMemory(b *testing.B) {
	text, games := corpus(b, "shakmaty-lichess-db.pgn")
	for _, megabytes := range []int{10, 100} {
		b.Run(strconv.Itoa(megabytes)+"MB", func(b *testing.B) {
			var peak uint64
			for b.Loop() {
				peak = max(peak, peakLiveHeap(b, text, games, megabytes*1e6))
			}
			b.ReportMetric(float64(peak)/1e6, "live-MB")
		})
	}
}
