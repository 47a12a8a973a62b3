"""Copies the package into a folder, and compiles the busiest modules of the rules and the table with mypyc.

    python compile_package.py build/compiled

The copy is played against the plain source before it is handed over.
"""

import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from mypyc.build import mypycify
from setuptools import setup

SOURCE = Path(__file__).resolve().parent / "src"
# mypyc cannot compile a module that defines a msgspec struct.
MODULES = {
    "games": "chance contract move_reader numbers",
    "games/clue": "questions rules",
    "games/life": "board catalogue choices deck_cards effects encoding goals icons log rules scoring story",
    "games/moth": "cards cheating gifts player races round rules sight timer_queue turns why_not",
    "runner": "deadlines races runner waits",
    "protocol": "patches",
    "table": "agenda hall loop table",
    "table/links": "frames lag link links receipts",
    "table/people": "hosts presence stopwatch",
    "table/play": "game jobs moves orders race_watch requests",
    "table/saved": "game_log",
    "hosting": "allowance gate reading",
}
# A build has few of the package's dependencies, and these modules need only msgspec's types.
MYPY_FLAGS = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
TRIAL = """
import random, dorehami, dorehami.hosting.gate, dorehami.table.loop
for name in dorehami.GAMES:
    game, lots = dorehami.new_game(name, seed=1), random.Random(1)
    while not game.is_over:
        for seat in game.waiting_for()[:1]:
            print(game.play(seat, lots.choice(game.legal_moves(seat))), game.copy().view(seat).turn)
        if not game.is_over and not game.waiting_for():
            print(game.expire(game.timers()[0]))
"""


def compile_in(folder: Path) -> None:
    paths = [str(Path("dorehami", part, f"{name}.py")) for part in MODULES for name in MODULES[part].split()]
    with TemporaryDirectory() as scratch, chdir(folder):
        extensions = mypycify(
            [*MYPY_FLAGS, f"--cache-dir={scratch}/cache", *paths],
            opt_level="2",
            debug_level="0",
            target_dir=scratch,
            group_name="dorehami.compiled",
        )
        steps = ["--quiet", "build_ext", "--build-lib=.", f"--build-temp={scratch}/objects"]
        setup(name="dorehami", packages=[], ext_modules=extensions, script_args=steps)


def trial(folder: Path) -> bytes:
    # The path is added to, not replaced: pip's build environment lives on it.
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    return subprocess.check_output([sys.executable, "-B", "-P", "-c", TRIAL], env=os.environ | {"PYTHONPATH": path})


def main(folder: Path) -> None:
    shutil.rmtree(folder / "dorehami", ignore_errors=True)
    shutil.copytree(SOURCE / "dorehami", folder / "dorehami", ignore=shutil.ignore_patterns("__pycache__"))
    compile_in(folder)
    if trial(folder) != trial(SOURCE):
        raise SystemExit("The compiled rules play differently from the plain ones.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or Path(sys.argv[1]).resolve() == SOURCE:
        raise SystemExit("Give one folder for the copy, other than src.")
    main(Path(sys.argv[1]).resolve())
