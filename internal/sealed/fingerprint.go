package sealed

import (
	"fmt"
	"hash/fnv"
	"io"
	"reflect"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

type fingerprint uint64

// Fingerprint sums up the rules that decide what a position is worth. It leaves out
// castling and where the pieces start, so that Chess960 shares the files of chess.
//
// Stored files depend on it, so it must never change for rules that exist. A new
// mechanism adds a line that is written only when the mechanism is in use.
func Fingerprint(v *variants.Variant) uint64 {
	return uint64(variants.Compiled(v, func(v *variants.Variant) fingerprint {
		sum := fnv.New64a()
		writeRules(sum, v)
		return fingerprint(sum.Sum64())
	}))
}

func writeRules(w io.Writer, v *variants.Variant) {
	line := func(inUse bool, name string, values ...any) {
		if inUse {
			fmt.Fprintln(w, name, values)
		}
	}
	squares := func(r *variants.Region) []board.Square {
		set := r.On(v.Board)
		return slices.Collect(set.All())
	}
	line(true, "board", v.Board.Files, v.Board.Ranks)
	for kind := range v.Kinds.All() {
		line(v.Pieces[kind].Betza == "" && (v.Pieces[kind].Steps != nil || v.Pieces[kind].Generators != nil), "pattern", v.Pieces[kind].Name, v.Pieces[kind].Movement())
		line(true, "piece", uint8(kind), v.Pieces[kind].Betza, v.Promotion.Limit[kind],
			v.StartCount(board.NewPiece(board.White, kind)), v.StartCount(board.NewPiece(board.Black, kind)))
	}
	p, d, x, e := &v.Promotion, &v.Drops, &v.Extinction, &v.Endings
	for c := range 2 {
		line(true, "pawns", squares(&v.Pawns.DoubleStep[c]), squares(&p.Zone[c]), uint64(p.Pawns[c]&v.Kinds), uint64(p.Choices[c]))
		line(d.Allowed, "drop region", squares(&d.Region[c]))
		line(v.HasGoal(), "goal", squares(&v.Goal.Region[c]), uint64(v.Goal.Kinds[c]&v.Kinds), v.Goal.Count, v.Goal.Reply)
	}
	line(true, "promotion", p.Mandatory, p.NoDeadPieces, p.Sittuyin)
	line(true, "royalty", v.Royalty.ChecksAllowed, v.Royalty.Makpong, v.Dialect.Checks)
	line(true, "captures", v.Captures.Forced, v.Captures.Explode)
	line(true, "endings", uint8(e.Checkmate), uint8(e.Stalemate), e.StalemateByCount, e.ShatarMate, uint8(e.RepetitionVerdict), uint8(e.Counting))
	line(d.Allowed, "drops", d.FromCaptures, d.KeepPromotion, d.Forced, d.PawnsOnFirstRank, d.PawnsInZone, d.RooksOnFirstRank)
	line(v.Dialect.Walls, "walls", v.Duck)
	line(x.Together || x.Kinds != 0, "extinction", uint8(x.Verdict), uint64(x.Kinds), x.Together, x.Count, x.OpponentCount, x.LastChance, x.PseudoRoyal)
	if v.Twist() != "" || v.HidesBoard() {
		writeTwists(w, v)
	}
}

// writeTwists names each rule that is in use. Hooks cannot be compared, so the variant's name stands for them.
func writeTwists(w io.Writer, v *variants.Variant) {
	g, e, t := &v.Gates, &v.Effects, &v.Timers
	for _, rule := range []struct {
		name  string
		value any
	}{
		{"wrap files", v.Board.WrapFiles}, {"wrap ranks", v.Board.WrapRanks}, {"seats", v.Board.Seats}, {"royals", uint64(v.Royalty.Kinds)},
		{"cell", g.Cell}, {"no retreat", g.NoRetreat}, {"patrol", g.Patrol}, {"paralysis", g.Paralysis}, {"no captures", g.NoCaptures},
		{"rifle", e.Rifle}, {"turncoats", uint64(e.Turncoats)}, {"recruit", e.Recruit}, {"absorbers", uint64(e.Absorbers)},
		{"ladder", e.Ladder}, {"convert", e.Convert}, {"poison", t.Poison}, {"stone", t.Stone}, {"immunity", t.Immunity},
		{"swaps", v.ExtraMoves.Swaps}, {"teleports", v.ExtraMoves.Teleports}, {"checks must mate", v.Filters.ChecksMustMate},
		{"order", v.Filters.Order}, {"dice", v.Filters.Dice}, {"bonus", v.Turns.CheckBonus}, {"fog", uint8(v.Fog)},
		{"stalemate passes", v.Endings.StalematePasses},
	} {
		if !reflect.ValueOf(rule.value).IsZero() {
			fmt.Fprintln(w, rule.name, rule.value)
		}
	}
	if t.Stone > 0 {
		fmt.Fprintln(w, "gorgons", uint64(t.Gorgons&v.Kinds))
	}
	if v.Turns.AreLong() {
		fmt.Fprintln(w, "turns", v.Turns.Steps, v.Turns.Growth, v.Turns.First)
	}
	for _, terrain := range v.Terrain {
		fmt.Fprintln(w, "terrain", uint8(terrain.Rule), terrain.Region.On(v.Board))
	}
	if !reflect.ValueOf(v.Hooks).IsZero() {
		fmt.Fprintln(w, "hooks", v.Name)
	}
}
