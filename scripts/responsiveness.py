#!/usr/bin/env python3
"""Measure how fast a UCI engine starts, changes variant and stops, its memory, and its gain from a second thread.

Run it on an idle Linux machine with at least two CPUs.
"""

import argparse
import contextlib
import re
import statistics
import subprocess
import time
from collections.abc import Iterable, Iterator
from pathlib import Path


class Engine:
    """An engine on bare pipes, so that no client library adds to the times."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.send("uci")
        self.variants = re.findall(r" var (\S+)", "".join(re.findall(r"name UCI_Variant .*", self.until("uciok"))))

    def send(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def until(self, word: str) -> str:
        """Return the output up to a line that starts with a word."""
        text = ""
        output: Iterable[str] = self.process.stdout or []
        for line in output:
            text += line
            if line.startswith(word):
                return text
        raise EOFError(f"the engine ended before {word}")

    def peak_mebibytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    def prepare(self, threads: int, hash_size: int) -> None:
        self.send(f"setoption name Threads value {threads}", f"setoption name Hash value {hash_size}")
        self.send("ucinewgame", "position startpos", "isready")
        self.until("readyok")

    def seconds_to_change(self, variant: str) -> float:
        began = time.perf_counter()
        self.send(f"setoption name UCI_Variant value {variant}", "ucinewgame", "isready")
        self.until("readyok")
        return time.perf_counter() - began

    def seconds_to_first_move(self) -> float:
        """Time the least search, which shows what a change of variant has left to do on the clock."""
        began = time.perf_counter()
        self.send("position startpos", "go nodes 1")
        self.until("bestmove")
        return time.perf_counter() - began

    def seconds_to_stop(self) -> float:
        self.send("go infinite")
        time.sleep(0.1)
        began = time.perf_counter()
        self.send("stop")
        self.until("bestmove")
        return time.perf_counter() - began

    def nodes_in(self, seconds: float) -> int:
        self.send("ucinewgame", f"go movetime {seconds * 1000:.0f}")
        return int(re.findall(r" nodes (\d+)", self.until("bestmove"))[-1])


@contextlib.contextmanager
def start(path: str) -> Iterator[Engine]:
    with subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        engine = Engine(process)
        yield engine
        engine.send("quit")


def seconds_to_uciok(path: str) -> float:
    began = time.perf_counter()
    with start(path):
        return time.perf_counter() - began


def show_times(name: str, seconds: list[float]) -> None:
    print(f"{name}: median {statistics.median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms")


def show_variants(path: str, hash_size: int) -> None:
    with start(path) as engine:
        engine.prepare(1, hash_size)
        changes, first_moves = {}, {}
        for variant in engine.variants:
            changes[variant] = engine.seconds_to_change(variant)
            first_moves[variant] = engine.seconds_to_first_move()
        for name, seconds in ("change of variant", changes), ("first move after it", first_moves):
            if seconds:
                show_times(f"{name}, slowest in {max(seconds, key=seconds.__getitem__)}", list(seconds.values()))
        print(f"peak resident memory beyond Hash, every variant in turn: {engine.peak_mebibytes() - hash_size:.1f} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--rounds", type=int, default=21, help="starts, and stops for each thread count")
    parser.add_argument("--searches", type=int, default=3, help="searches for each thread count")
    parser.add_argument("--time", type=float, default=1, help="seconds for each search")
    parser.add_argument("--hash", type=int, default=16, help="MiB; small enough for the searches to fill")
    args = parser.parse_args()
    show_times("start to uciok", [seconds_to_uciok(args.engine) for _ in range(args.rounds)])
    show_variants(args.engine, args.hash)
    with start(args.engine) as one, start(args.engine) as two:
        engines = {1: one, 2: two}
        for threads, engine in engines.items():
            engine.prepare(threads, args.hash)
            show_times(f"stop to bestmove, Threads {threads}", [engine.seconds_to_stop() for _ in range(args.rounds)])
        ratios = [two.nodes_in(args.time) / one.nodes_in(args.time) for _ in range(args.searches)]
        for threads, engine in engines.items():
            print(f"peak resident memory beyond Hash, Threads {threads}: {engine.peak_mebibytes() - args.hash:.1f} MiB")
    print(f"nodes with two threads over one: median {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
