package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mce/mce/book"
	"github.com/mce/mce/game"
)

func init() { subcommands = append(subcommands, (*app).bookCommand) }

func (a *app) bookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "book",
		Example: `  mce book show --variant crazyhouse
  mce book build games.pgn -o games.bin`,
		Short: "Build opening books, and show their entries",
		Long: `Build opening books, and show their entries. The end of a file's name gives its format:
.book is MCE's own, for any variant; .bin is Polyglot; .json maps positions to moves.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(a.bookShowCommand(), a.bookBuildCommand(), a.bookAnalyzeCommand())
	return cmd
}

func (a *app) bookShowCommand() *cobra.Command {
	var where positionFlags
	var tree bool
	cmd := &cobra.Command{
		Use:   "show [FILE]",
		Short: "Show a book's moves for a position",
		Long: `Show the moves that a book has for a position, or without FILE those of the built-in
book. Each is a tab-separated row: SAN, coordinates, weight, share.`,
		Example: `  mce book show --variant crazyhouse --tree
  mce book show performance.bin --moves "e2e4 c7c5"`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			pos, err := where.gamePosition(a.catalog)
			if err != nil {
				return err
			}
			b := book.Embedded(pos.Variant())
			if len(args) > 0 {
				if b, err = book.Load(args[0]); err != nil {
					return err
				}
			} else if b == nil {
				return fmt.Errorf("%s has no built-in book; mce book analyze makes one", pos.Variant().Name)
			}
			if err := b.Suits(pos.Variant()); err != nil {
				return err
			}
			if b.Entries(pos) == nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "The book has no move for", pos.FEN())
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			listing := bookListing{out, b, tree, map[uint64]bool{}}
			if err := listing.write(pos, 0); err != nil {
				return err
			}
			return out.Flush()
		},
	}
	where.register(cmd)
	cmd.Flags().BoolVar(&tree, "tree", false, "go on with what follows each move, indented")
	return cmd
}

type bookListing struct {
	out  io.Writer
	book *book.Book
	tree bool
	// shown keeps transpositions from being listed again.
	shown map[uint64]bool
}

func (l *bookListing) write(pos *game.Position, depth int) error {
	l.shown[pos.Key()] = true
	entries, total := l.book.Entries(pos), 0
	for _, e := range entries {
		total += e.Weight
	}
	for _, e := range entries {
		share := 100 * float64(e.Weight) / float64(max(1, total))
		fmt.Fprintf(l.out, "%s%s\t%v\t%d\t%.1f%%\n", strings.Repeat("  ", depth), pos.SAN(e.Move), e.Move, e.Weight, share)
		child, err := pos.Apply(e.Move)
		if err == nil && l.tree && !l.shown[child.Key()] {
			err = l.write(child, depth+1)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
