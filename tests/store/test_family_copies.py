"""Whatever copies a store carries its families: `backup`, `migrate`, and the rewrite after damage."""

import shutil

import pytest

from dorehami.cli import main
from dorehami.family.store import StoredFamily
from dorehami.store.backup import back_up
from dorehami.store.contract import Damaged, Removed
from dorehami.table.saved.changes import FinishedGame
from tests.store.family_contract import edit, readable
from tests.store.places import DAY, PAGE_BYTES, SqlitePlace, spoil_page, spoil_page_with
from tests.store.test_schemas import load_sample

pytestmark = pytest.mark.anyio


async def assert_has_the_sample_family(store):
    assert await store.expire(tables_after=-DAY, games_after=-DAY, families_after=1e9) == Removed(tables=0, games=1)
    assert await store.families.find("sample-link") == StoredFamily("sample-family", 7, b"head")
    assert await store.families.scan("sample-family", "", 9) == [("letter/1", b"letter")]
    assert (await store.finished_game("family-game"), await store.finished_game("staged-game")) == (b"kept", None)
    assert await store.families.delete("sample-family", 7)
    assert await store.finished_game("family-game") is None


async def test_a_family_moves_to_postgresql_with_its_age(file, database, capsys):
    load_sample(file, 3)
    file.sql("UPDATE clock SET seen = strftime('%s')")
    file.sql("INSERT INTO families VALUES ('founded', NULL, 1, strftime('%s') - 2e9, NULL)")
    assert main(["migrate", "--data", str(file.data), "--database", database.url]) == 0
    assert "Finished games copied: 2.\nFamilies copied: 2." in capsys.readouterr().out
    store = await database.open()
    assert await store.expire(tables_after=1e9, games_after=1e9, families_after=1.5e9) == Removed(0, 0, families=1)
    await assert_has_the_sample_family(store)


async def test_a_released_store_keeps_its_family(place):
    load_sample(place, 3)
    await assert_has_the_sample_family(await place.open())


async def test_a_family_is_in_a_backup_and_outlasts_the_deletion_of_the_files(file, tmp_path, stores):
    load_sample(file, 3)
    backup = SqlitePlace(tmp_path / "backup", stores)
    backup.data.mkdir()
    async with await file.open() as store:
        back_up(file.data, backup.path)
        shutil.rmtree(file.data)
        await store.families.write(edit(0))
    await assert_has_the_sample_family(await backup.open())
    store = await file.open()
    await assert_has_the_sample_family(store)
    assert await store.families.find("link-F")


def content(kind, family):
    return f"<{kind} of {family}>".encode().ljust(2500)


@pytest.fixture
async def two_families(file):
    """Each head, paper and game is on a page of its own."""
    async with await file.open() as store:
        for family in "FG":
            put, game = {"paper": content("paper", family)}, FinishedGame(family, content("game", family))
            await store.families.write(edit(0, family, head=content("head", family), put=put, games=(game,)))
    return file


async def losses(store):
    """What is lost. All else must be exactly as it was stored."""
    lost = []
    for family in "FG":
        try:
            assert await store.families.find(f"link-{family}") == StoredFamily(family, 1, content("head", family))
        except Damaged as refusal:
            lost.append(f"{refusal.reason} {family}")
        papers = await store.families.scan(family, "", 9)
        assert papers in ([], [("paper", content("paper", family))])
        lost += [f"paper {family}"] * (not papers)
        try:
            assert await store.finished_game(family) == content("game", family)
        except Damaged:
            lost.append(f"game {family}")
    return lost


async def test_whichever_page_is_bad_a_backup_and_a_repair_lose_no_more_and_say_so(two_families, tmp_path, stores):
    others = two_families.sql("SELECT rootpage - 1 FROM sqlite_master WHERE tbl_name IN ('tables', 'pages', 'games')")
    all_lost = []
    for number in range(1, two_families.path.stat().st_size // PAGE_BYTES):
        if (number,) in others:
            continue
        broken = SqlitePlace(shutil.copytree(two_families.data, tmp_path / f"broken {number}"), stores)
        spoil_page(broken.path, number)
        unread = back_up(broken.data, tmp_path / f"backup {number}")
        async with await broken.open() as store:
            lost = await losses(store)
            assert await store.families.write(edit(0, "new", put={"paper": b""}, games=(FinishedGame("new", b""),)))
            assert await readable(store, "new") == ["new"]
        assert (len(lost), unread.perhaps_more) == (len(unread.families + unread.games) + unread.papers, False)
        all_lost += [lost] * bool(lost)
    kinds = ("damaged_family", "paper", "game")
    by_its_own_page = [[f"{kind} {family}"] for kind in kinds for family in "FG"]
    by_the_page_above = [[f"{kind} F", f"{kind} G"] for kind in kinds]
    assert sorted(all_lost) == sorted(by_its_own_page + by_the_page_above)


async def test_the_backup_command_tells_of_lost_families_and_papers(two_families, tmp_path, capsys):
    spoil_page_with(two_families.path, b"<head of F>")
    spoil_page_with(two_families.path, b"<paper of G>")
    assert main(["backup", str(tmp_path / "copy"), "--data", str(two_families.data)]) == 3
    assert capsys.readouterr().err.splitlines()[1:] == [
        "dorehami: Families that could not be read: 1.",
        "dorehami: Parts of families' memories that could not be read: 1.",
    ]
