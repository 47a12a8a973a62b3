"""Programs that were written against release 1.0 still run.

`tests/released/` holds that release's `examples/`, and its pages that have Python in them. They are never edited.
"""

import re
import runpy
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
import pytest

import dorehami
from tests.cli.running import run
from tests.pages import python_blocks, run_examples
from tests.servers import Server

RELEASED = Path(__file__).with_name("released")
PAGES = {
    page.relative_to(RELEASED).as_posix(): page.read_text(encoding="utf-8") for page in sorted(RELEASED.rglob("*.md"))
}


def names_in(text):
    """Those written with dots, and those in the table of public names."""
    yield from re.findall(r"\bdorehami(?:\.\w+)+", text)
    for module, names in re.findall(r"^\| `(dorehami[\w.]*)` \| (.*) \|$", text, re.MULTILINE):
        yield from (f"{module}.{name}" for name in re.findall(r"`(\w+)`", names))


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if python_blocks(text)])
def test_the_examples_of_a_released_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(RELEASED / page)


def test_the_released_example_of_the_client_plays_a_game(tmp_path, capsys):
    (example,) = re.findall(r"^```py\n(.*?)^```", PAGES["docs/protocol.md"], re.DOTALL | re.MULTILINE)
    with Server(tmp_path) as server:
        exec(example.replace("http://127.0.0.1:8000", server.url), {})
    assert "winners" in capsys.readouterr().out


def test_the_released_bot_plays_a_tournament():
    bot = f"{RELEASED / 'examples/mybot.py'}:MyBot"
    ran = run("simulate", "life", "--bots", f"{bot},easy", "--games", 2, "--jobs", 1)
    assert (ran.code, ran.err) == (0, "")


def test_the_released_training_example_trains_and_is_measured():
    example = runpy.run_path(str(RELEASED / "examples/train.py"))
    env, rng = dorehami.envs.pettingzoo_env("moth", players=3, rounds=1), np.random.default_rng(0)
    assert 0 <= example["win_share"](env, example["train"](env, 1, rng), 2, rng) <= 1


def test_every_name_on_a_released_page_can_be_imported():
    names = {name for text in PAGES.values() for name in names_in(text)}
    assert {"dorehami.bots.match", "dorehami.games.life.read_deck"} <= names
    for name in sorted(names):
        resolve_name(name)
