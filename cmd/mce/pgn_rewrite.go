package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/mce/mce/game"
	"github.com/mce/mce/internal/wholefile"
	"github.com/mce/mce/pgn"
	"github.com/mce/mce/variants"
)

// pgnRewrite is a subcommand that reads games and writes them again.
type pgnRewrite struct {
	input      pgnInput
	output, to string
	skipBroken bool
	// edit, if set, changes each game on its way.
	edit func(*game.Game) error
}

func (r *pgnRewrite) command(a *app, cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		write := func(w io.Writer) error { return r.rewrite(cmd, a.catalog, args[0], w) }
		if r.output == "" || r.output == "-" {
			return write(cmd.OutOrStdout())
		}
		return wholefile.Stream(r.output, write)
	}
	r.input.register(cmd)
	cmd.Flags().StringVarP(&r.output, "output", "o", "", "the `file` to write, whole or not at all (default: standard output)")
	cmd.Flags().BoolVar(&r.skipBroken, "skip-broken", false, "succeed even if broken games are left out")
	return cmd
}

func (r *pgnRewrite) rewrite(cmd *cobra.Command, catalog *variants.Catalog, path string, output io.Writer) (err error) {
	var text bytes.Buffer
	w := pgn.NewWriter(&text)
	if w.Language, err = game.ParseLanguage(cmp.Or(r.to, "english")); err != nil {
		return fmt.Errorf("--to: %w", err)
	}
	out, warned := bufio.NewWriter(output), false
	err = r.input.eachGame(cmd, catalog, path, func(number int, g *game.Game) error {
		if g == nil {
			return nil
		}
		if r.edit != nil {
			if err := r.edit(g); err != nil {
				return err
			}
		}
		if err := w.Write(g); err != nil {
			return err
		}
		if bytes.Contains(text.Bytes(), []byte(string(utf8.RuneError))) {
			const advice = "text that is not valid %s; name the file's encoding, as in --encoding latin1"
			if overwrites(r.output, path) {
				return fmt.Errorf("this would lose "+advice, r.input.encoding)
			}
			if !warned {
				fmt.Fprintf(cmd.ErrOrStderr(), "%s: game %d: U+FFFD stands for "+advice+"\n", path, number, r.input.encoding)
			}
			warned = true
		}
		_, err := text.WriteTo(out)
		return err
	})
	return errors.Join(forgiveBroken(err, r.skipBroken), out.Flush())
}

func overwrites(output, input string) bool {
	out, outErr := os.Stat(output)
	in, inErr := os.Stat(input)
	return outErr == nil && inErr == nil && os.SameFile(out, in)
}
