"""The server's CPU for a move, beside that of an earlier commit.

    python benchmarks/server_baseline.py COMMIT [--compiled] [--games clue,life,moth] [--seconds S]

Both servers are loaded by today's simulated players: four at each table, with no bots. They take short turns, since a
machine's own speed drifts, and each pays for the CPU that it uses between its turns.
"""

import argparse
import contextlib
import math
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from dorehami import GAMES
from dorehami.load.crowd import Crowd, cpu_seconds
from dorehami.load.target import own_server
from dorehami.server.running import allow_many_sockets, run_loop

ROOT = Path(__file__).resolve().parent.parent
TABLES = 600
WARM_UP_SECONDS = 4
TURN_SECONDS = 3
PACES = {"500 moves a second": 1.2, "full load": 0}
"""The seconds between a table's moves."""


def check_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return folder


def compiled(checkout, folder):
    subprocess.run([sys.executable, checkout / "compile_package.py", folder], check=True, stdout=subprocess.DEVNULL)
    return folder


async def microseconds_a_move(packages, game, seconds):
    """For each pace, the figure of each package."""
    async with contextlib.AsyncExitStack() as stack:
        sides = []
        for package in packages:
            with patch.dict(os.environ, PYTHONPATH=str(package)):
                target = stack.enter_context(own_server("--pace=0"))
            crowd = await stack.enter_async_context(Crowd(target, [game]))
            await crowd.seat(TABLES)
            await crowd.play(WARM_UP_SECONDS, 0)
            sides.append((crowd, target.process))
        figures = {}
        for pace, interval in PACES.items():
            cpu, moves = [cpu_seconds(server) for _, server in sides], [0] * len(sides)
            for _ in range(math.ceil(seconds / TURN_SECONDS)):
                for side, (crowd, _) in enumerate(sides):
                    report = await crowd.play(TURN_SECONDS, interval)
                    assert not report.errors, report
                    moves[side] += len(crowd.totals.latencies)
            used = [cpu_seconds(server) - before for (_, server), before in zip(sides, cpu, strict=True)]
            figures[pace] = [1e6 * seconds / count for seconds, count in zip(used, moves, strict=True)]
        return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("--compiled", action="store_true", help="compile both first, as a wheel is")
    parser.add_argument("--games", default=",".join(GAMES))
    parser.add_argument("--seconds", type=float, default=24, help="for each side, game and pace")
    options = parser.parse_args()
    allow_many_sockets()
    with TemporaryDirectory() as scratch:
        checkouts = [ROOT, check_out(options.commit, Path(scratch, "baseline"))]
        packages = [
            compiled(checkout, Path(scratch, f"compiled-{number}")) if options.compiled else checkout / "src"
            for number, checkout in enumerate(checkouts)
        ]
        print(f"{'CPU for a move, in µs':30}{'now':>8}{options.commit:>10}{'ratio':>8}")
        for game in options.games.split(","):
            for pace, (now, then) in run_loop(microseconds_a_move(packages, game, options.seconds)).items():
                print(f"{f'{game}, {pace}':30}{now:8,.0f}{then:10,.0f}{now / then:8.2f}", flush=True)


if __name__ == "__main__":
    main()
