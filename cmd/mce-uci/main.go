// Command mce-uci is the engine that GUIs load. It needs no arguments and no files;
// the first line of input picks the protocol, UCI or XBoard.
package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/mce/mce/engine"
	"github.com/mce/mce/internal/bench"
	"github.com/mce/mce/internal/wire"
	"github.com/mce/mce/uci"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/xboard"
)

const usage = `Usage: mce-uci [--OPTION=VALUE ...] [bench]

Speaks UCI or XBoard on standard input and output. Load it into a GUI, or type
"uci", "position startpos" and "go depth 12".

  --OPTION=VALUE  set an engine option first, as in --VariantPath=mine.ini
  bench           run a fixed search and print its node count and speed
`

func main() {
	// Spare processors let input be read at once while every core searches, or while
	// the four threads that lichess-bot asks for by default share fewer cores.
	runtime.GOMAXPROCS(max(runtime.NumCPU(), 4) + 2)
	if err := run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "mce-uci:", err)
		os.Exit(1)
	}
}

func run(args []string, in io.Reader, out, notes io.Writer) error {
	e, err := engine.New(variants.Builtin())
	if err != nil {
		return err
	}
	benchmarks := false
	for _, arg := range args {
		name, value, isOption := strings.Cut(arg, "=")
		switch {
		case arg == "bench":
			benchmarks = true
		case arg == "-h" || arg == "--help":
			_, err := fmt.Fprint(out, usage)
			return err
		case isOption && strings.HasPrefix(name, "--"):
			note, err := e.SetOption(name[2:], value)
			if err != nil {
				return err
			}
			wire.NewWriter(notes).Message("mce-uci: ", note)
		default:
			return fmt.Errorf("unknown argument %q\n%s", arg, usage)
		}
	}
	if benchmarks {
		return bench.Run(e, bench.Depth, out)
	}
	serve(e, in, out)
	return nil
}

func serve(e *engine.Engine, in io.Reader, out io.Writer) {
	reader := wire.NewReader(in)
	first, _ := reader.Next()
	in = io.MultiReader(strings.NewReader(first.Text+"\n"), reader.Rest())
	if word, _ := wire.Cut(first.Text); word == "xboard" || word == "protover" {
		xboard.Serve(e, in, out)
	} else {
		uci.Serve(e, in, out)
	}
}
