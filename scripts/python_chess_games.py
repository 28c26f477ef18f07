#!/usr/bin/env python3
"""Play lichess's nine games through python-chess, over UCI and XBoard, and fail on any fault.

Two copies of the engine play each other, with pondering and lichess-bot's default
options. The faults are an illegal move or PV, a loss on time, an error line, and a
result on which the engine and python-chess differ.
"""

import argparse
import contextlib
import logging
import random
import re
import sys
import time
from collections.abc import Iterator

import chess
import chess.engine
import chess.variant

GAMES = [
    "chess",
    "chess960",
    "crazyhouse",
    "atomic",
    "antichess",
    "horde",
    "racingkings",
    "kingofthehill",
    "threecheck",
]
OPTIONS: dict[str, chess.engine.ConfigMapping] = {
    "uci": {"Move Overhead": 100, "Threads": 4, "Hash": 512, "SyzygyPath": "./syzygy/", "UCI_ShowWDL": True},
    "xboard": {"cores": 4, "memory": 512, "egtpath syzygy": "./syzygy/", "MoveOverhead": 100},
}
OPENING_PLIES = 4
CLAIM = re.compile(r"(1-0|0-1|1/2-1/2) \{")
# python-chess warns of lines that are right but of no use to it.
HARMLESS = re.compile(r"Unexpected engine output: '(setup |piece |offer draw|1-0 |0-1 |1/2-1/2 )")


class FaultError(Exception):
    """Something that the engine did wrong."""


class Transcript(logging.Handler):
    """What python-chess logs: the engines' lines, and its complaints about them."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.complaints: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        _, is_output, line = message.partition(": >> ")
        if is_output:
            self.lines.append(line)
        if record.levelno >= logging.WARNING and not HARMLESS.search(message):
            self.complaints.append(message)


@contextlib.contextmanager
def start(path: str, protocol: str) -> Iterator[chess.engine.SimpleEngine]:
    popen = chess.engine.SimpleEngine.popen_uci if protocol == "uci" else chess.engine.SimpleEngine.popen_xboard
    with popen(path) as engine:
        engine.configure(OPTIONS[protocol])
        yield engine
        engine.quit()


def opening(game: str, chance: random.Random) -> chess.Board:
    if game == "chess960":
        board = chess.Board.from_chess960_pos(chance.randrange(960))
    else:
        board = chess.variant.find_variant("three-check" if game == "threecheck" else game)()
    while board.ply() < OPENING_PLIES and not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return board


def result_of(board: chess.Board) -> str:
    """Return the result as lichess has it, which ends a game at the third repetition or the fiftieth move."""
    if not board.is_game_over() and (board.is_repetition() or board.is_fifty_moves()):
        return "1/2-1/2"
    return board.result()


def check_line(board: chess.Board, moves: list[chess.Move]) -> None:
    board = board.copy(stack=False)
    for move in moves:
        if not board.is_legal(move):
            raise FaultError(f"{move} is illegal in {board.fen()}")
        board.push(move)


def rebuilt(board: chess.Board) -> chess.Board:
    """Return a copy with a history of its own, since python-chess 1.11 spoils the pockets in one sent to XBoard."""
    fresh = board.root().copy()
    for move in board.move_stack:
        fresh.push(move)
    return fresh


def play(board: chess.Board, engines: list[chess.engine.SimpleEngine], args: argparse.Namespace) -> None:
    clocks, increment, game = [args.clock, args.clock], args.increment, object()
    while result_of(board) == "*":
        limit = chess.engine.Limit(
            white_clock=clocks[chess.WHITE], black_clock=clocks[chess.BLACK], white_inc=increment, black_inc=increment
        )
        # As in lichess-bot, the first move has a fixed time, and the clocks start after it.
        is_first = board.ply() < OPENING_PLIES + 2
        if is_first:
            limit = chess.engine.Limit(time=0.1)
        limit.depth = args.depth or None
        position, began = rebuilt(board), time.monotonic()
        played = engines[board.turn].play(position, limit, game=game, ponder=True, info=chess.engine.INFO_ALL)
        if not is_first:
            clocks[board.turn] -= time.monotonic() - began
            if clocks[board.turn] < 0:
                raise FaultError(f"lost on time by {-clocks[board.turn]:.3f} s")
            clocks[board.turn] += increment
        if played.move is None:
            raise FaultError("no move in a game that goes on")
        check_line(board, [played.move, *filter(None, [played.ponder])])
        line = played.info.get("pv", [])
        check_line(board, line)
        if line[:1] != [played.move]:
            raise FaultError(f"{played.move} does not begin the last PV")
        board.push(played.move)


def check_result(board: chess.Board, engine: chess.engine.SimpleEngine, transcript: Transcript) -> None:
    """Compare the engine's claims in XBoard, or its "d" in UCI, with python-chess's result."""
    expected = result_of(board)
    if isinstance(engine.protocol, chess.engine.UciProtocol):
        engine.analyse(board, chess.engine.Limit(depth=1))
        engine.protocol.loop.call_soon_threadsafe(engine.protocol.send_line, "d")
        engine.ping()
        said = {line.split()[1] for line in transcript.lines if line.startswith("Result: ")}
    else:
        said = {claim[1] for line in transcript.lines if (claim := CLAIM.match(line))}
    # A draw that is open to doubt, such as a blocked antichess ending, may be left to the client.
    if said - {"*"} != {expected} and not (said <= {"*"} and board.is_insufficient_material()):
        raise FaultError(f"the result is {expected}, but the engine says {said or 'nothing'}")


def play_and_judge(args: argparse.Namespace, protocol: str, board: chess.Board) -> list[str]:
    transcript = Transcript()
    chess.engine.LOGGER.handlers = [transcript]
    try:
        with start(args.engine, protocol) as black, start(args.engine, protocol) as white:
            play(board, [black, white], args)
            white.ping()
            black.ping()
            faults = list(transcript.complaints)
            check_result(board, white, transcript)
    except (FaultError, chess.engine.EngineError, TimeoutError) as error:
        return [*transcript.complaints, repr(error)]
    return faults + [line for line in transcript.lines if re.match(r"Error|Illegal|info string .*refused", line)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--protocols", nargs="+", choices=list(OPTIONS), default=list(OPTIONS))
    parser.add_argument("--variants", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--games", type=int, default=1, help="games in each variant and protocol")
    parser.add_argument("--clock", type=float, default=10, help="seconds for each side")
    parser.add_argument("--increment", type=float, default=0.2, help="seconds a move")
    parser.add_argument("--depth", type=int, default=5, help="plies to search; 0 leaves it to the clock")
    parser.add_argument("--seed", type=int, default=1, help="picks the openings")
    args = parser.parse_args()
    chess.engine.LOGGER.setLevel(logging.DEBUG)
    chance = random.Random(args.seed)
    failed = False
    for protocol in args.protocols:
        for game in args.variants * args.games:
            board = opening(game, chance)
            faults = play_and_judge(args, protocol, board)
            print(f"{protocol:6} {game:13} {result_of(board):7} after {board.ply()} plies", flush=True)
            for fault in faults:
                print(f"  FAULT: {fault}")
            if faults:
                print(f"  position fen {board.root().fen()} moves", *board.move_stack)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
