package eco

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

//go:embed data/*.tsv
var volumes embed.FS

var openings = sync.OnceValue(func() (all []Opening) {
	for _, volume := range "abcde" {
		text := must(volumes.ReadFile("data/" + string(volume) + ".tsv"))
		_, rows, _ := strings.Cut(string(text), "\n")
		for row := range strings.Lines(rows) {
			fields := strings.Split(strings.TrimSpace(row), "\t")
			all = append(all, Opening{Code: fields[0], Name: fields[1], Moves: fields[2]})
		}
	}
	return all
})

var byKey = sync.OnceValue(func() map[uint64]Opening {
	index := make(map[uint64]Opening, len(openings()))
	isNumber := func(word string) bool { return strings.HasSuffix(word, ".") }
	for _, o := range openings() {
		moves := slices.DeleteFunc(strings.Fields(o.Moves), isNumber)
		index[must(game.Start(variants.Chess()).Play(moves...)).Key()] = o
	}
	return index
})

func must[T any](value T, err error) T {
	if err != nil {
		panic("eco: faulty embedded table: " + err.Error())
	}
	return value
}
