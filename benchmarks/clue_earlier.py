"""Clue's `hard` as an earlier commit had it, read from git. It needs a clone that has that commit."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "a0d8735"
FOLDER = "src/dorehami/bots/clue"


def git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=Path(__file__).parent.parent, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(f"git cannot give the earlier bot: {done.stderr.strip()}")
    return done.stdout


@cache
def earlier_hard(commit: str = RELEASE) -> type:
    """Its modules are imported under another package's name, and play by today's rules."""
    package = f"clue_bots_{git('rev-parse', '--short', commit).strip()}"
    with TemporaryDirectory() as scratch:
        Path(scratch, package).mkdir()
        for name in git("ls-tree", "--name-only", f"{commit}:{FOLDER}").split():
            source = "" if name == "__init__.py" else git("show", f"{commit}:{FOLDER}/{name}")
            Path(scratch, package, name).write_text(source.replace("dorehami.bots.clue", package), encoding="utf-8")
        sys.path.append(scratch)
        bot = import_module(f"{package}.hard").HardBot
        sys.path.remove(scratch)
    return bot
