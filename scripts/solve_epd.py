#!/usr/bin/env python3
"""Count the positions of an EPD file that a UCI engine solves.

A line with "bm MOVES" or "am MOVES" is searched for a fixed time. A line with "bm #N"
is searched by "go mate N", and is solved if the engine reports just that distance.
"""

import argparse
import re
import sys
from pathlib import Path

import chess
import chess.engine

MATE = re.compile(r"\bbm #(-?\d+)")


def miss_of(engine: chess.engine.SimpleEngine, line: str, args: argparse.Namespace) -> str | None:
    """Return the engine's answer if it is wrong."""
    if mate := MATE.search(line):
        board, distance = chess.Board(" ".join(line.split()[:4])), int(mate[1])
        # "go mate" looks only for the mover's own mate, so a loss gets an ordinary search.
        limit = chess.engine.Limit(mate=distance, time=args.mate_time)
        info = engine.analyse(board, limit if distance > 0 else chess.engine.Limit(time=args.time), game=line)
        score = info["score"].relative
        return None if score.mate() == distance else str(score)
    board, operations = chess.Board.from_epd(line)
    best, avoided = operations.get("bm"), operations.get("am")
    if not best and not avoided:
        raise ValueError("neither bm nor am")
    move = engine.play(board, chess.engine.Limit(time=args.time), game=line).move
    if move is None:
        return "no move"
    wrong = (isinstance(best, list) and move not in best) or (isinstance(avoided, list) and move in avoided)
    return board.san(move) if wrong else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("epd", type=Path)
    parser.add_argument("--time", type=float, default=1, help="seconds for each position")
    parser.add_argument("--mate-time", type=float, default=30, help='the most seconds for "go mate"')
    parser.add_argument("--first", type=int, help="try only so many positions")
    parser.add_argument("--at-least", type=int, help="how many must be solved for exit status 0 (default: all)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    args = parser.parse_args()
    numbered = enumerate(args.epd.read_text(encoding="utf-8-sig").splitlines(), 1)
    lines = [(number, line) for number, line in numbered if line.strip()][: args.first]
    solved = 0
    with chess.engine.SimpleEngine.popen_uci(args.engine) as engine:
        engine.configure(dict(option.split("=", 1) for option in args.option))
        for number, line in lines:
            try:
                miss = miss_of(engine, line, args)
            except ValueError as error:
                sys.exit(f"{args.epd}:{number}: {error}")
            if miss is None:
                solved += 1
            else:
                print(f"{args.epd}:{number}: answered {miss} to {line}", flush=True)
    print(f"solved {solved} of {len(lines)}")
    return int(solved < (len(lines) if args.at_least is None else args.at_least))


if __name__ == "__main__":
    sys.exit(main())
