"""Work that needs no server: bots and marking."""

import contextlib
import io
import tempfile
import time
from pathlib import Path

from measure.report import report
from support.hand_ins import write_hand_ins
from wildhand.cli.main import main
from wildhand.games.match import Match
from wildhand.games.registry import GAME_NAMES
from wildhand.games.simulate import simulate


def timed(work, *args):
    start = time.perf_counter()
    return work(*args), time.perf_counter() - start


def games():
    for game in GAME_NAMES:
        report(f"{game}: 1,000 four-player games", timed(simulate, game, 4, 1000, 1)[1], "s", 3)
        slowest = 0
        for seats in (2, 4, 6):
            for seed in range(5):
                match = Match(game, seats, seed=seed)
                while match.game.outcome is None:
                    move, seconds = timed(match.bot_move, match.game.to_move()[0], "hard")
                    match.play(move)
                    slowest = max(slowest, seconds)
        report(f"{game}: slowest move of a hard bot", slowest * 1000, "ms", 200)


def marking():
    seconds = {}
    for count in (33, 330):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "hand-ins"
            folder.mkdir()
            write_hand_ins(folder, count, lessons=3)
            command = ["grade", str(folder), "-o", f"{scratch}/marks.csv"]
            with contextlib.redirect_stdout(io.StringIO()):
                seconds[count] = min(timed(main, command)[1] for _ in range(3))
        report(f"marking {count} hand-ins of three lessons", seconds[count], "s")
    report("330 hand-ins over 33", seconds[330] / seconds[33], "x", 12)
