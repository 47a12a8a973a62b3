"""What is packed: its size, its licences, and that the trimmed Python does all that the whole one does."""

import hashlib
import json
import re
from datetime import date

import msgspec
import pytest

import dorehami
from dorehami.coaching.registry import coach_for
from dorehami.games.life import read_deck, write_deck
from dorehami.hosting import daily, errands
from tests.browser.phones import Phones, chromium
from tests.games.life.deck_file.samples import DECK, TEXT, edited
from tests.pocket.runtime_page import PACKAGES, PIECES, PROJECT, CachingHost, build_page, download, manifest, run

SOURCE = PROJECT / "src"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs code in one Python, which asks the host for nothing but the script of its worker."""
    with chromium() as browser:
        with CachingHost(build_page(tmp_path_factory.mktemp("page"))) as host, Phones(browser, host) as phones:
            page = phones.open()
            assert download(page) is None
            host.asked.clear()
            run(page, "import msgspec, dorehami")
            yield lambda code: run(page, code)
        assert [name.partition("-")[0] for name in host.asked] == ["worker"]


def test_the_runtime_is_at_most_5_mb_in_small_pieces_named_after_their_content():
    listed = {piece["name"]: piece["size"] for part in manifest().values() for piece in part}
    contents = [path.read_bytes() for path in PIECES.iterdir()]
    assert {f"{hashlib.sha256(content).hexdigest()[:16]}.bin": len(content) for content in contents} == listed
    assert sum(listed.values()) <= 5_000_000
    assert max(listed.values()) <= 256 * 1024


def test_every_library_comes_with_its_licence():
    licences = (PROJECT / "build" / "runtime-licences.txt").read_text("utf-8")
    wheels = re.findall(r"^(\w+)==(\S+)", (PROJECT / "web/tools/runtime/requirements.txt").read_text(), re.MULTILINE)
    titles = {f"{name} {version}" for name, version in wheels} | {"Pyodide", "CPython", "The terms of MPL-2.0"}
    assert len(wheels) >= 4
    assert titles <= set(re.findall(r"^(.+)\n=+$", licences, re.MULTILINE))


def test_all_our_modules_are_packed_and_every_packed_module_imports(python):
    imported = python("""
import importlib, pathlib, sys
paths = [path.relative_to("/modules").with_suffix("") for path in pathlib.Path("/modules").rglob("*.pyc")]
names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
for name in names:
    if not name.endswith(("windows_events", "windows_utils", "_win_cp_codecs", ".mbcs")):
        importlib.import_module(name)
" ".join(names)
""")
    paths = [path for package in PACKAGES for path in (SOURCE / "dorehami" / package).rglob("*.py")]
    ours = {".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__") for path in paths}
    assert ours - set(imported.split()) == {"dorehami.bots.match"}


def test_a_fault_is_told_with_its_line_and_our_asserts_still_hold(python):
    described = python("""
import traceback
from dorehami.bots.life.outlook import Outlook
try:
    Outlook(dorehami.new_game("life").view(None), tuning=None)
except AssertionError:
    described = traceback.format_exc()
described
""")
    assert re.search(r'dorehami/bots/life/outlook.py", line \d+', described)
    assert "A spectator has no hand to judge." in described


@pytest.mark.parametrize(("game", "options"), [("clue", {}), ("life", {}), ("moth", {"rounds": 1})])
def test_hard_bots_finish_a_game_that_replays_here_and_is_reviewed_alike(python, game, options):
    python((SOURCE / "dorehami" / "arena" / "match.py").read_text("utf-8") + "\nTrue")
    played = python(f"""
from dorehami.coaching.registry import coach_for, lesson_for
game = dorehami.new_game({game!r}, players=3, seed=7, **{options!r})
lesson_for(game.name).deal()
play_match(game, [dorehami.new_bot(game.name, "hard", seed) for seed in range(3)])
msgspec.json.encode([game.record(), game.view(0), coach_for(game.name).review(game.record())]).decode()
""")
    record, view, review = json.loads(played)
    here = dorehami.replay(record)
    assert here.is_over
    assert view == json.loads(msgspec.json.encode(here.view(0)))
    assert rounded(review) == rounded(coach_for(game).review(here.record()))


def rounded(value):
    """Pythons differ in the last digits of a sum."""
    return json.loads(msgspec.json.encode(value), parse_float=lambda digits: round(float(digits), 6))


def test_the_helper_for_real_cards_says_what_it_says_here(python):
    hand = list(dorehami.new_game("clue", 3, seed=7).view(0).hand)
    notes = {"deck": "basic", "hand_sizes": [len(hand)] * 3, "hand": hand}
    body, status = errands.assist("clue", notes)
    answer = python(f"from dorehami.hosting import errands\nerrands.assist('clue', {notes!r})[0].decode()")
    assert status == 200
    assert rounded(json.loads(answer)) == rounded(json.loads(body))


def test_the_cases_of_a_week_are_those_that_are_made_here(python):
    for day in [date(2027, 1, number) for number in range(2, 9)]:
        answer = python(
            f"import datetime\nfrom dorehami.hosting import daily\ndaily.puzzle('clue', {day!r})[0].decode()"
        )
        assert answer == daily.puzzle("clue", day)[0].decode()


DECK_FILES = {
    "utf-8": write_deck(),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 with no mark": TEXT.encode("utf-16-be"),
    "windows-1256": TEXT.replace("ی", "ي").encode("cp1256", "replace"),
    "a misspelt word": edited(("damavand", "type", "adventur")),
    "a workbook": write_deck(format="xlsx"),
    "a workbook that is cut short": write_deck(format="xlsx")[:-100],
}


def test_deck_files_are_read_as_they_are_here(python):
    for name, content in DECK_FILES.items():
        answer = python(f"from dorehami.hosting import errands\nerrands.read_deck('life', {content!r})[0].decode()")
        assert answer == errands.read_deck("life", content)[0].decode(), name


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_deck_that_it_writes_is_read_here(python, format):
    written = python(f"dorehami.games.life.write_deck(format={format!r}).hex()")
    assert read_deck(bytes.fromhex(written)) == DECK


def test_workbooks_are_read_with_the_guard_against_xml_bombs(python):
    assert python("import openpyxl\nopenpyxl.DEFUSEDXML") is True
