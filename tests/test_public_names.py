import re
import subprocess
import sys
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import pytest

from dorehami import GAMES

PAGE = (Path(__file__).parent.parent / "docs/library.md").read_text(encoding="utf-8")
LISTED = {
    module: re.findall(r"`(\w+)`", names)
    for module, names in re.findall(r"^\| `(dorehami[\w.]*)` \| (.*) \|$", PAGE, re.MULTILINE)
}
GAMES_THAT_EXPORT = [f".games.{game}" for game in GAMES if hasattr(import_module(f"dorehami.games.{game}"), "__all__")]


@pytest.mark.parametrize("name", ["", ".envs", ".client", *GAMES_THAT_EXPORT])
def test_the_docs_list_just_the_names_that_a_module_exports(name):
    module = import_module(f"dorehami{name}")
    assert sorted(LISTED[module.__name__]) == sorted(module.__all__)
    assert all(hasattr(module, public) for public in module.__all__)


def test_the_package_is_typed():
    assert (files("dorehami") / "py.typed").is_file()


def test_the_rules_the_bots_and_the_names_of_the_adapters_load_nothing_but_msgspec():
    program = """
import sys
before = set(sys.modules)
import dorehami, dorehami.envs
for name in dorehami.GAMES:
    dorehami.new_game(name), dorehami.new_bot(name, "hard")
print(*set(sys.modules) - before)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    packages = {module.partition(".")[0] for module in loaded} - sys.stdlib_module_names
    assert packages <= {"dorehami", "msgspec", "typing_extensions"}
    assert {module.split(".")[1] for module in loaded if module.startswith("dorehami.")} == {"games", "bots", "envs"}
