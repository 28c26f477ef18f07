package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/tools/train"
)

func init() { subcommands = append(subcommands, (*app).trainCommand) }

// trainFlags are shared by "train" and the stages below it.
type trainFlags struct {
	variant, from, teacher string
	run                    train.Run
}

func (a *app) trainCommand() *cobra.Command {
	f := &trainFlags{}
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Make a network for a variant by self-play",
		Long: `Train plays games against itself, fits a network to them and keeps it if it beats the
best one so far, round after round. Run it again to go on from where it stopped.`,
		Example: `  mce train --variant crazyhouse --for 2h
  mce train --variant my-game --variants-file mine.ini --for 1h`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.resolve(a); err != nil {
				return err
			}
			return runTraining(cmd, &f.run)
		},
	}
	r, shared := &f.run, cmd.PersistentFlags()
	shared.StringVar(&f.variant, "variant", "chess", "the variant's `name`")
	shared.StringVar(&r.Dir, "dir", "", "the `folder` for games, networks and state (default: train-NAME)")
	shared.IntVar(&r.Recipe.Threads, "threads", runtime.NumCPU(), "how many threads work")
	f.registerPlaying(cmd)
	f.registerFitting(cmd)
	f.registerGate(cmd)
	cmd.Flags().IntVar(&r.Pairs, "pairs", 300, "the most pairs of games in a round's match")
	cmd.AddCommand(a.selfPlayCommand(f), a.fitCommand(f), a.positionsCommand(f), a.campaignCommand(f), a.shipCommand(f))
	return cmd
}

func (f *trainFlags) registerPlaying(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&f.run.For, "for", time.Hour, "how long to run")
	cmd.Flags().Uint64Var(&f.run.Nodes, "nodes", 80, "the least nodes searched for each move, until one side is far ahead")
	cmd.Flags().Uint64Var(&f.run.Shard, "shard", 0, "the `seed` of the games; give each machine its own")
}

func (f *trainFlags) registerFitting(cmd *cobra.Command) {
	recipe, flags := &f.run.Recipe, cmd.Flags()
	flags.IntVar(&recipe.Width, "width", 64, "hidden units a side, a multiple of 64, and at least those of the network started from")
	flags.IntVar(&recipe.Epochs, "epochs", 6, "passes over the positions")
	f.registerHindsight(cmd)
	flags.BoolVar(&recipe.Plain, "plain", false, "leave out the inputs for attacks: quicker in play, but slower to learn")
	flags.BoolVar(&recipe.Detailed, "detailed", false, "add inputs for finer points: slower in play, but stronger after millions of positions")
	flags.Float64Var(&recipe.Rate, "rate", 0.0008, "the highest learning rate; four times this for a whole network from scratch")
	flags.Float64Var(&recipe.Decay, "decay", 25, "weight decay, which shrinks beyond half a million positions")
	flags.IntVar(&recipe.Window, "window", 20_000_000, "how many of the newest positions to learn from")
	flags.StringVar(&f.from, "from", "", "a network `file` to start from, which may be another variant's")
}

func (f *trainFlags) registerGate(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&f.run.MoveTime, "move-time", time.Millisecond, "each side's time for a move in a round's match")
}

func (f *trainFlags) registerHindsight(cmd *cobra.Command) {
	cmd.Flags().Float64Var(&f.run.Recipe.Hindsight, "hindsight", 0.85, "the share of a position's target that comes from the next one's")
}

func (f *trainFlags) registerTeacher(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.teacher, "teacher", "", "a network `file` whose scores are the targets, in place of the games'")
}

func (f *trainFlags) resolve(a *app) (err error) {
	r := &f.run
	if r.Variant, err = a.catalog.Find(f.variant); err != nil {
		return err
	}
	if r.For <= 0 || r.MoveTime <= 0 || r.Nodes < 1 || r.Pairs < 1 || r.Recipe.Window < 1 {
		return errors.New("--for, --move-time, --nodes, --pairs and --window must be above 0")
	}
	r.Dir = cmp.Or(r.Dir, "train-"+r.Variant.Name)
	if f.from != "" {
		if err := f.loadStart(a); err != nil {
			return fmt.Errorf("--from %s: %w", f.from, err)
		}
	}
	if f.teacher != "" {
		if r.Recipe.Teacher, err = train.LoadNetwork(f.teacher, r.Variant); err != nil {
			return err
		}
	}
	return r.Check()
}

func (f *trainFlags) loadStart(a *app) error {
	file, err := os.Open(f.from)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	recipe := &f.run.Recipe
	if recipe.Start, err = nnue.Decode(file); err != nil {
		return err
	}
	recipe.Width = max(recipe.Width, int(recipe.Start.Width))
	for _, v := range a.catalog.All() {
		if recipe.Start.Suits(v) == nil {
			recipe.StartVariant = v
			return nil
		}
	}
	return recipe.Start.Suits(f.run.Variant)
}

var errStopped = errors.New("stopped; run the same command to go on")

func runTraining(cmd *cobra.Command, r *train.Run) error {
	out, shown := cmd.OutOrStdout(), newProgress(cmd.ErrOrStderr(), r.For)
	r.OnProgress = shown.show
	r.OnSkip = func(err error) {
		shown.clear()
		fmt.Fprintln(cmd.ErrOrStderr(), err)
	}
	r.OnRound = func(number int, round train.Round) {
		shown.clear()
		fmt.Fprintf(out, "Round %d: %v\n", number, &round)
	}
	err := r.Go(cmd.Context())
	shown.clear()
	if errors.Is(err, context.Canceled) {
		return errStopped
	}
	if err != nil {
		return err
	}
	best := filepath.Join(r.Dir, train.BestFile)
	if _, err := os.Stat(best); err != nil {
		fmt.Fprintln(out, "No network has won its match yet. Run again for longer: the games are kept.")
	} else {
		fmt.Fprintf(out, "Give %s to the engine as EvalFile. The losses are in %s.\n", best, filepath.Join(r.Dir, train.PlotFile))
	}
	return nil
}
