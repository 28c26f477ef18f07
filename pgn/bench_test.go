package pgn_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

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

// BenchmarkRead has each reader check every move of a file. notnil/chess gets fewer
// copies of the games, and pgn-extract enough to make its start-up negligible.
func BenchmarkRead(b *testing.B) {
	readers := []struct {
		name   string
		copies int
		read   func(b *testing.B, file *os.File, games int)
	}{
		{"mce", 100, func(b *testing.B, file *os.File, games int) {
			require.Equal(b, games, countGames(b, file, func(int) {}))
		}},
		{"notnil", 1, func(b *testing.B, file *os.File, games int) {
			read := 0
			for scanner := chess.NewScanner(file); scanner.Scan(); {
				read += min(1, len(scanner.Next().Moves()))
			}
			require.InDelta(b, games, read, 1)
		}},
		{"pgn-extract", 100, func(b *testing.B, file *os.File, _ int) {
			program, err := exec.LookPath("pgn-extract")
			if err != nil {
				b.Skip("pgn-extract is not on PATH")
			}
			// -r checks the games and writes none.
			complaints, err := exec.CommandContext(b.Context(), program, "-r", "-s", "--quiet", file.Name()).CombinedOutput()
			require.NoError(b, err)
			require.Empty(b, string(complaints))
		}},
	}
	for _, sample := range [][2]string{{"plain", "chessjs-benchmark.pgn"}, {"clocks", "shakmaty-lichess-db.pgn"}} {
		text, games := corpus(b, sample[1])
		for _, r := range readers {
			b.Run(sample[0]+"/"+r.name, func(b *testing.B) {
				path := filepath.Join(b.TempDir(), "games.pgn")
				require.NoError(b, os.WriteFile(path, bytes.Repeat(text, r.copies), 0o600))
				b.SetBytes(int64(len(text) * r.copies))
				for b.Loop() {
					file, err := os.Open(path)
					require.NoError(b, err)
					r.read(b, file, games*r.copies)
					require.NoError(b, file.Close())
				}
				b.ReportMetric(float64(b.N*games*r.copies)/b.Elapsed().Seconds(), "games/s")
			})
		}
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
