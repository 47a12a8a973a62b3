import re
import sys

import pytest

from dorehami import BadOptions
from dorehami.arena.names import read_name, split_names
from dorehami.arena.own import bot_maker
from dorehami.runner.answers import BotFault

BOTS = """
class Echo:
    def __init__(self, *arguments, seed=None, **keywords):
        self.given = arguments, keywords, seed

    def choose(self, view, legal_moves):
        raise RuntimeError(self.given)


def made(depth, seed):
    return Echo(depth, seed=seed)


def greedy(items):
    items.append(0)
    return Echo(items)


def nothing():
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "lab_of_bots").mkdir()
    (tmp_path / "lab_of_bots/echo.py").write_text(BOTS)
    (tmp_path / "lab_of_bots/needy.py").write_text("import no_such_module")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [place for place in sys.path if place])
    yield
    for module in [module for module in sys.modules if module.startswith("lab_of_bots")]:
        del sys.modules[module]


@pytest.mark.parametrize("source", ["lab_of_bots/echo.py", "lab_of_bots.echo"])
@pytest.mark.parametrize(
    ("maker", "given"),
    [
        ("Echo", ((), {}, 5)),
        ("Echo(-1.5, path='a:b.py:c(', sizes=[1, None])", ((-1.5,), {"path": "a:b.py:c(", "sizes": [1, None]}, 5)),
        ("Echo(seed=9)", ((), {}, 9)),
        ("made(2)", ((2,), {}, 5)),
        ("made(2, 9)", ((2,), {}, 9)),
        ("greedy([1])", (([1, 0],), {}, None)),
    ],
)
def test_a_class_or_function_gets_fresh_arguments_for_each_game_and_a_seed_unless_it_has_one(source, maker, given):
    make = bot_maker("clue", f"{source}:{maker}")
    for _ in range(2):
        with pytest.raises(BotFault, match=re.escape(f"RuntimeError: {given} (line 7 of echo.py)")):
            make(5).choose(None, [])


@pytest.mark.parametrize(
    "names",
    [
        ["hard", "a.py:A(1, b=[2, 3], c={'d': (4, 5)})", "a.b:C()", "easy"],
        ["a.py:A(text='), ')", 'a.py:A(",")'],
        ["Sara's (old/a.py:A", r"C:\bots (2)\a.py:A(1, 2)", "hard"],
    ],
)
def test_only_the_commas_between_bots_divide_a_list(names):
    assert split_names(",".join(names)) == split_names(" , ".join(names)) == names


def test_a_path_may_hold_a_drive_and_brackets():
    assert read_name(r"C:\bots (2)\a.py:A(1)") == (r"C:\bots (2)\a.py", "A", [1], {})


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("lab_of_bots.absent:Echo", "There is no module lab_of_bots.absent"),
        ("no_lab.echo:Echo", "There is no module no_lab.echo"),
        ("lab_of_bots/echo:Echo", "There is no bot called"),
        ("lab_of_bots.echo:Other", "has no class 'Other'"),
        ("lab_of_bots.echo:Echo(1", "cannot be read"),
        ("lab_of_bots.echo:Echo(1)(2)", "cannot be read"),
        ("lab_of_bots.echo:Echo(path=policy.npz)", "policy.npz is not a Python literal. Text needs quotes"),
        ("lab_of_bots.echo:Echo(print(1))", "print(1) is not a Python literal"),
        ("lab_of_bots.echo:Echo(a=1, a=2)", "only once"),
        ("lab_of_bots.echo:made(deep=2)", "do not fit made(depth, seed): got an unexpected keyword argument 'deep'"),
    ],
)
def test_a_mistake_in_a_name_is_told_before_any_game(name, complaint):
    with pytest.raises(BadOptions, match=re.escape(complaint)):
        bot_maker("clue", name)


def test_a_module_that_lacks_another_is_not_called_missing():
    with pytest.raises(BotFault, match=r"could not be loaded: .*no_such_module.*line 1 of needy\.py"):
        bot_maker("clue", "lab_of_bots.needy:Bot")


def test_a_function_must_return_a_bot():
    with pytest.raises(BotFault, match="nothing returned None, which is not a bot"):
        bot_maker("clue", "lab_of_bots.echo:nothing")(1)
