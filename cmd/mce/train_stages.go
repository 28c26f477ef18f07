package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/tools/train"
)

func (a *app) selfPlayCommand(f *trainFlags) *cobra.Command {
	var networkFile string
	cmd := &cobra.Command{
		Use:     "selfplay",
		Short:   "Only play games to learn from",
		Example: `  mce train selfplay --variant atomic --for 8h --shard 3 --network best.nn`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := f.resolve(a); err != nil {
				return err
			}
			r := &f.run
			sp := &train.SelfPlay{Variant: r.Variant, Nodes: r.Nodes, Shard: r.Shard, Dir: filepath.Join(r.Dir, train.GamesDir), Threads: r.Recipe.Threads}
			switch networkFile {
			case "":
				sp.Network = eval.EmbeddedNetwork(r.Variant)
			case "none":
			default:
				sp.Network, err = train.LoadNetwork(networkFile, r.Variant)
			}
			if err != nil {
				return err
			}
			shown, start, played := newProgress(cmd.ErrOrStderr(), r.For), time.Now(), int64(0)
			err = sp.RunFor(cmd.Context(), r.For, func(positions int64) {
				played = positions
				shown.show(time.Since(start), fmt.Sprint(positions, " positions"))
			})
			shown.clear()
			fmt.Fprintf(cmd.OutOrStdout(), "%d positions in %s\n", played, sp.Dir)
			return err
		},
	}
	f.registerPlaying(cmd)
	cmd.Flags().StringVar(&networkFile, "network", "", "the network `file` that plays, or \"none\" (default: the built-in one, if any)")
	return cmd
}

func (a *app) fitCommand(f *trainFlags) *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "fit",
		Short: "Only filter, shuffle, train and quantise, on the games played so far",
		Example: `  mce train fit --variant atomic --width 256 --out wide.nn
  mce train fit --plain --width 128 --teacher train-chess/best.nn --out quick.nn`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.resolve(a); err != nil {
				return err
			}
			r, out := &f.run, cmd.OutOrStdout()
			paths, err := train.GameFiles(filepath.Join(r.Dir, train.GamesDir))
			if err != nil {
				return err
			}
			samples := train.LoadSamples(r.Variant, paths, &r.Recipe, func(err error) { fmt.Fprintln(cmd.ErrOrStderr(), err) })
			fmt.Fprintf(out, "%d positions\n", samples.Len())
			epoch := 0
			net, err := train.Fit(cmd.Context(), samples, &r.Recipe, func(loss train.Loss) {
				epoch++
				fmt.Fprintf(out, "Epoch %d of %d: loss %.5f, held out %.5f\n", epoch, r.Recipe.Epochs, loss.Training, loss.HeldOut)
			})
			if err != nil {
				return err
			}
			output = cmp.Or(output, filepath.Join(r.Dir, "fitted.nn"))
			if err := train.Save(output, net); err != nil {
				return err
			}
			fmt.Fprintf(out, "Wrote %s. A lead of %d centipawns wins half of the games, with a spread of %d.\n", output, net.Odds.Even, net.Odds.Spread)
			return nil
		},
	}
	f.registerFitting(cmd)
	f.registerTeacher(cmd)
	cmd.Flags().IntVar(&f.run.Recipe.Variations, "variations", 0, "how many nearby positions the teacher scores for each one of a game")
	cmd.Flags().StringVar(&output, "out", "", "the network `file` to write (default: fitted.nn in the folder)")
	return cmd
}

func (a *app) positionsCommand(f *trainFlags) *cobra.Command {
	var most, every int
	cmd := &cobra.Command{
		Use:   "positions",
		Short: "Print the newest quiet positions of the games, as variant;FEN;target",
		Long: `Positions prints what other programs can learn from. The target is the share of the
point, from 0 to 1, that the side to move should expect.`,
		Example: `  mce train positions --variant shatranj --most 50000 --every 5`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.resolve(a); err != nil {
				return err
			}
			if most < 1 || every < 1 {
				return errors.New("--most and --every must be at least 1")
			}
			r := &f.run
			r.Recipe.Window, r.Recipe.Plain = most, true
			return train.WritePositions(cmd.OutOrStdout(), r.Variant, filepath.Join(r.Dir, train.GamesDir), &r.Recipe, every)
		},
	}
	cmd.Flags().IntVar(&most, "most", 100_000, "how many positions to print")
	cmd.Flags().IntVar(&every, "every", 1, "print one position in so many")
	f.registerHindsight(cmd)
	f.registerTeacher(cmd)
	return cmd
}
