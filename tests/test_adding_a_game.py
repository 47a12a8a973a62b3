"""Follows docs/adding-a-game.md in a copy of the repository, and runs the shared tests there on the new games.

One game is the guide's own High Card, of exactly four players. The other is Tricks, of four or eight.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.pages import python_blocks

ROOT = Path(__file__).parent.parent
TRICKS = ROOT / "tests/fourth_game"
NEW_GAMES = ("high_card", "tricks")


def new_files():
    guide = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    shapes, rules, _, bots, referee = (block.lstrip() for block in python_blocks(guide))
    return {
        "src/dorehami/games/high_card/__init__.py": shapes + rules,
        "src/dorehami/bots/high_card/__init__.py": bots,
        "tests/games/high_card/referee.py": referee,
        "src/dorehami/games/tricks/__init__.py": (TRICKS / "rules.py").read_text(),
        "tests/games/tricks/referee.py": (TRICKS / "referee.py").read_text(),
        "tests/games/tricks/test_alone.py": (TRICKS / "checks.py").read_text(),
    }


def copy_with_the_new_games(folder):
    left_out = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "web", "browser")
    copy = shutil.copytree(ROOT, folder / "dorehami", ignore=left_out)
    for needs_a_browser in ("deploy", "pocket"):
        shutil.rmtree(copy / "tests" / needs_a_browser)
    for path, source in new_files().items():
        (copy / path).parent.mkdir(exist_ok=True)
        (copy / path).write_text(source)
    registry = copy / "src/dorehami/games/registry.py"
    registry.write_text(re.sub(r"(?m)^(GAMES = \(.*)\)$", rf"\1, *{NEW_GAMES})", registry.read_text()))
    return copy


def python_in(copy, *arguments):
    # The settings of a parallel run would make the inner pytest take itself for one of its workers.
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    command = [sys.executable, *map(str, arguments)]
    ran = subprocess.run(command, cwd=copy, env=env | {"PYTHONPATH": str(copy / "src")}, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def test_games_that_are_added_as_the_guide_says_pass_the_shared_tests(tmp_path):
    copy = copy_with_the_new_games(tmp_path)
    python_in(copy, "-m", "tests.games.playthroughs")
    flags = ["--verbose", "--tb=short", f"--basetemp={tmp_path / 'inner'}"]
    report = python_in(copy, "-m", "pytest", *flags, "-k", " or ".join(NEW_GAMES))
    passed_in = {game: set(re.findall(rf"(?m)^tests/(\w+)/\S*{game}\S* PASSED", report)) for game in NEW_GAMES}
    assert passed_in["high_card"] >= {"games", "arena", "table", "server", "client", "cli", "load"}
    assert passed_in["tricks"] >= passed_in["high_card"] | {"envs"}
