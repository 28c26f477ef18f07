package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/mce/mce/game/record"
	"github.com/mce/mce/tablebase/syzygy"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
)

type matchFlags struct {
	match.Match
	programs                       [2]match.Program
	variant, openings, pgn, syzygy string
	openingPlies                   int
	clocks                         [2]string
	second                         match.Control
	sprt                           []float64
	shared                         []string
	resume                         bool
}

const defaultMatchClock = "5+0.05"

func (f *matchFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.variant, "variant", "chess", "the variant's `name`")
	flags.BoolVar(&f.Chess960, "chess960", false, "castle as in Chess960, for shuffled openings")
	flags.IntVar(&f.Pairs, "pairs", 100, "the most openings to play, each with both colours")
	flags.IntVar(&f.Concurrency, "concurrency", runtime.NumCPU(), "games at a time")
	flags.Float64SliceVar(&f.sprt, "sprt", nil, "stop once it is clear which of two leads holds, as `elo0,elo1`")
	flags.StringVar(&f.pgn, "pgn", "", "a `file` to which each game is added as it ends")
	flags.BoolVar(&f.resume, "resume", false, "count the games of this match that --pgn holds, and play the rest")

	flags.StringArrayVar(&f.shared, "option", nil, "an option for both engines, as `Name=value`")
	for i, name := range []string{"first", "second"} {
		flags.StringArrayVar(&f.programs[i].Options, name, nil, "an option for the "+name+" engine, as `Name=value`")
		flags.StringArrayVar(&f.programs[i].Args, name+"-arg", nil, "one `argument` on the "+name+" engine's command line")
	}

	flags.StringVar(&f.clocks[0], "tc", defaultMatchClock, "the `clock`: seconds+increment, moves/seconds+increment, or inf")
	flags.Uint64Var(&f.Control.Nodes, "nodes", 0, "nodes a move, instead of a clock")
	flags.IntVar(&f.Control.Depth, "depth", 0, "the depth of each search, instead of a clock")
	flags.DurationVar(&f.Control.MoveTime, "movetime", 0, "the time for each move, such as 100ms, instead of a clock")
	flags.StringVar(&f.clocks[1], "second-tc", "", "another `clock` for the second engine")
	flags.Uint64Var(&f.second.Nodes, "second-nodes", 0, "other --nodes for the second engine")
	flags.IntVar(&f.second.Depth, "second-depth", 0, "another --depth for the second engine")
	flags.DurationVar(&f.second.MoveTime, "second-movetime", 0, "another --movetime for the second engine")
	f.Margin = flags.Duration("time-margin", match.FlagMargin, "by how much an engine may overstep its time")

	flags.StringVar(&f.openings, "openings", "", "a `file` of FENs or EPDs, or a .pgn (default: balanced random openings)")
	flags.IntVar(&f.openingPlies, "opening-plies", 0, "the most plies to take from each game of --openings (default: all)")
	flags.BoolVar(&f.InOrder, "in-order", false, "play --openings as the file has them, not shuffled")
	flags.Uint64Var(&f.Seed, "seed", 1, "decides the openings")

	judge := match.DefaultAdjudicator()
	f.Adjudicator = &judge
	rules := judge.Rules
	flags.IntVar(&judge.Decided, "resign-score", judge.Decided, "the lead that wins, in `centipawns` (default: none does)")
	flags.IntVar(&rules.ResignMoves, "resign-moves", rules.ResignMoves, "for how many moves both engines must see it, or 0 for never")
	flags.BoolVar(&rules.OneSided, "resign-one-sided", false, "take the loser's word for it alone")
	flags.IntVar(&rules.DrawScore, "draw-score", rules.DrawScore, "the largest lead that draws, in `centipawns`")
	flags.IntVar(&rules.DrawMoves, "draw-moves", rules.DrawMoves, "for how many moves both engines must see it, or 0 for never")
	flags.IntVar(&rules.DrawFrom, "draw-from", rules.DrawFrom, "the `move` from which those count")
	flags.IntVar(&rules.MaxMoves, "max-moves", rules.MaxMoves, "the moves after which a game is drawn, or 0 for never")
	flags.StringVar(&f.syzygy, "syzygy", "", "end games by the Syzygy tables in these `folders`, separated as in PATH")
}

func (f *matchFlags) resolve(a *app, cmd *cobra.Command, paths []string) (err error) {
	if f.Variant, err = a.catalog.Find(f.variant); err != nil {
		return err
	}
	if err := f.checkNumbers(cmd.Flags().Changed); err != nil {
		return err
	}
	if f.sprt != nil {
		f.SPRT = &match.SPRT{Elo0: f.sprt[0], Elo1: f.sprt[1]}
	}
	if a.variantsFile != "" {
		f.shared = slices.Insert(f.shared, 0, "VariantPath="+a.variantsFile)
	}
	f.Chess960 = f.Chess960 || f.Variant.Castling.Shuffled
	tell := tellOnce(cmd.ErrOrStderr())
	for i, path := range paths {
		p := &f.programs[i]
		p.Path, p.Options = path, slices.Concat(f.shared, p.Options)
		p.OnNote = func(note string) { tell(path + ": " + note) }
		f.Players[i] = func(ctx context.Context) (match.Player, error) { return p.Start(ctx, f.Variant, f.Chess960) }
	}
	return errors.Join(f.readControls(cmd.Flags().Changed), f.readOpenings(a.catalog), f.openTables())
}

// tellOnce prints each line only the first time, since every table starts the same engines.
func tellOnce(out io.Writer) func(line string) {
	var mutex sync.Mutex
	told := map[string]bool{}
	return func(line string) {
		mutex.Lock()
		defer mutex.Unlock()
		if !told[line] {
			told[line] = true
			fmt.Fprintln(out, line)
		}
	}
}

func (f *matchFlags) checkNumbers(given func(flag string) bool) error {
	rules := f.Adjudicator.Rules
	isMoveTime := func(d time.Duration) bool { return d == 0 || d >= time.Millisecond && d <= 24*time.Hour }
	switch {
	case min(f.Pairs, f.Concurrency) < 1:
		return errors.New("--pairs and --concurrency must be at least 1")
	case f.Adjudicator.Decided == 0 && (given("resign-moves") || rules.OneSided):
		return errors.New("--resign-moves and --resign-one-sided need a --resign-score")
	case min(f.Adjudicator.Decided, rules.ResignMoves, rules.DrawScore, rules.DrawMoves, rules.DrawFrom, rules.MaxMoves) < 0:
		return errors.New("--resign-score, --resign-moves, --draw-score, --draw-moves, --draw-from and --max-moves cannot be negative")
	case min(f.Control.Depth, f.second.Depth, f.openingPlies) < 0:
		return errors.New("--depth, --second-depth and --opening-plies cannot be negative")
	case !isMoveTime(f.Control.MoveTime) || !isMoveTime(f.second.MoveTime) || !isMoveTime(*f.Margin):
		return errors.New("--movetime, --second-movetime and --time-margin must be from 1ms to 24h, or 0")
	case f.sprt != nil && (len(f.sprt) != 2 || !(f.sprt[0] < f.sprt[1])):
		return errors.New("--sprt wants two rising numbers, such as 0,5")
	}
	return nil
}

// readControls gives the second engine the first one's limits, but for those that it has of its own.
func (f *matchFlags) readControls(isGiven func(flag string) bool) error {
	second := f.Control
	if isGiven("second-nodes") {
		second.Nodes = f.second.Nodes
	}
	if isGiven("second-depth") {
		second.Depth = f.second.Depth
	}
	if isGiven("second-movetime") {
		second.MoveTime = f.second.MoveTime
	}
	f.SecondControl = &second
	for i, c := range []*match.Control{&f.Control, &second} {
		flag, text := "--tc", f.clocks[0]
		if i == 1 && isGiven("second-tc") {
			flag, text = "--second-tc", f.clocks[1]
		}
		if *c != (match.Control{}) && !isGiven("tc") && !isGiven("second-tc") {
			continue
		}
		clock, err := match.ParseClock(text)
		if err != nil {
			return fmt.Errorf("%s: %w", flag, err)
		}
		if c.Base, c.Increment, c.Moves = clock.Base, clock.Increment, clock.Moves; *c == (match.Control{}) {
			return fmt.Errorf("%s %s leaves an engine without a limit: give it nodes, a depth or a move time", flag, text)
		}
	}
	return nil
}

func (f *matchFlags) readOpenings(catalog *variants.Catalog) error {
	switch {
	case f.openingPlies > 0 && !holdsGames(f.openings):
		return errors.New("--opening-plies needs a .pgn file, or other games, for --openings")
	case f.InOrder && f.openings == "":
		return errors.New("--in-order needs --openings")
	case f.openings == "":
		return nil
	}
	file, err := os.Open(f.openings)
	if err != nil {
		return err
	}
	if holdsGames(f.openings) {
		games := record.NewReader(f.openings, file)
		games.Catalog = catalog
		f.Openings, err = match.ReadGames(f.openings, games.Games(), f.Variant, f.openingPlies)
	} else {
		f.Openings, err = match.ReadEPD(f.openings, file, f.Variant, f.Chess960)
	}
	return cmp.Or(err, file.Close())
}

func holdsGames(path string) bool { return record.FormatOf(path) != "" }

func (f *matchFlags) openTables() (err error) {
	if f.syzygy == "" {
		return nil
	}
	if !syzygy.Covers(f.Variant) {
		return fmt.Errorf("--syzygy: the tables do not hold for %s", f.Variant.Name)
	}
	if f.Tables, err = syzygy.Open(f.syzygy); err != nil {
		return fmt.Errorf("--syzygy: %w", err)
	}
	return nil
}

func (f *matchFlags) closeTables() {
	if f.Tables != nil {
		_ = f.Tables.Close() // They were only read.
	}
}
