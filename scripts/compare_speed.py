#!/usr/bin/env python3
"""Time perft and search for two UCI engines, turn about, and print the ratios.

Each figure is an engine's best of several rounds, on one thread, from the start position.
"""

import argparse
import subprocess
import time

SHORTEST_PERFT = 0.5


class Engine:
    """A UCI engine that knows "go perft"."""

    def __init__(self, path: str) -> None:
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.ask("uci", "uciok")

    def ask(self, commands: str, answer: str) -> list[str]:
        """Send some lines, and return what comes back up to the answer."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(commands + "\n")
        lines: list[str] = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(answer):
                return lines
        raise SystemExit(f"{self.process.args!r} exited before {answer}")

    def start(self, variant: str) -> None:
        """Set up a new game."""
        choice = "" if variant == "chess" else f"setoption name UCI_Variant value {variant}\n"
        self.ask(f"ucinewgame\n{choice}ucinewgame\nposition startpos\nisready", "readyok")

    def perft(self, depth: int) -> int:
        """Count the sequences of so many moves."""
        return int(self.ask(f"go perft {depth}", "Nodes searched")[-1].split()[-1])

    def rates(self, variant: str, depth: int) -> tuple[float, float]:
        """Return millions of nodes a second in perft and in a search of one second."""
        self.start(variant)
        began, counted = time.perf_counter(), 0
        while time.perf_counter() - began < SHORTEST_PERFT:
            counted += self.perft(depth)
        middle = time.perf_counter()
        reports = [line for line in self.ask("go movetime 1000", "bestmove") if " nodes " in line]
        searched = int(reports[-1].split(" nodes ")[1].split()[0])
        return counted / (middle - began) / 1e6, searched / (time.perf_counter() - middle) / 1e6


def compare(paths: list[str], variant: str, rounds: int) -> str:
    """Return one variant's line of the report."""
    engines = [Engine(path) for path in paths]
    engines[0].start(variant)
    depth = 1
    while engines[0].perft(depth) < 1_000_000 and depth < 12:
        depth += 1
    runs = [[engine.rates(variant, depth) for engine in engines] for _ in range(rounds)]
    for engine in engines:
        engine.process.communicate("quit\n")
    parts = []
    for column, name in enumerate(["perft", "search"]):
        ours, theirs = (max(run[side][column] for run in runs) for side in range(2))
        parts.append(f"{name} {ours:.2f} to {theirs:.2f} M/s = {ours / theirs:.2f}x")
    return f"{variant}: {', '.join(parts)}"


def main() -> None:
    """Read the command line and compare."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("peer")
    parser.add_argument("variants", nargs="*", default=["chess"], help="variants that both engines offer")
    parser.add_argument("--rounds", type=int, default=4)
    args = parser.parse_args()
    for variant in args.variants:
        print(compare([args.engine, args.peer], variant, args.rounds), flush=True)


if __name__ == "__main__":
    main()
