"""What every `FamilyStore` must do: SQLite's, PostgreSQL's, the pocket site's, and the tests' own in memory.

Each test takes an empty `shelf`, and awaits nothing but its calls:

- `shelf.families` is the store;
- `await shelf.post(change)` commits a change of the table "TABLE1";
- `await shelf.finished_game(game_id)` reads a finished game.
"""

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.table.saved.changes import Change, FinishedGame, Letter

EVERY_BYTE = bytes(range(256))


def games(*ids):
    return tuple(FinishedGame(game_id, game_id.encode()) for game_id in ids)


def change(*letters, finished=()):
    return Change("TABLE1", state=b"state", finished=finished, letters=letters)


def edit(version, family="F", **parts):
    return FamilyChange(family, version, **{"link": f"link-{family}", "head": b"head"} | parts)


async def keys(shelf, family="F", prefix="", limit=10_000, **options):
    return [key for key, _ in await shelf.families.scan(family, prefix, limit, **options)]


async def readable(shelf, *ids):
    return [game_id for game_id in ids if await shelf.finished_game(game_id) is not None]


async def test_a_family_comes_back_byte_for_byte_by_its_link_or_its_id(shelf):
    papers = {"all": EVERY_BYTE, "empty": b"", "odd %_'\"\\:~": b"x"}
    assert await shelf.families.write(edit(0, head=EVERY_BYTE, put=papers, games=(FinishedGame("g", EVERY_BYTE),)))
    assert await shelf.families.find("F") == await shelf.families.find("link-F") == StoredFamily("F", 1, EVERY_BYTE)
    assert await shelf.families.papers("F", [*papers, "missing"]) == papers
    assert await shelf.families.scan("F", "", 9) == list(papers.items())
    assert await shelf.finished_game("g") == EVERY_BYTE


async def test_what_is_not_there_is_no_error(shelf):
    await shelf.families.write(edit(0, put={"a": b"1"}))
    for odd in ("", "f", "link", "%", "a\0b", "خانواده"):
        assert await shelf.families.find(odd) is None
        assert await shelf.families.papers("F", [odd]) == {}
    assert await shelf.families.papers("F", []) == {}
    assert await shelf.families.papers("G", ["a"]) == {}
    assert await keys(shelf, "G") == []
    assert not await shelf.families.write(edit(1, "G"))
    assert not await shelf.families.delete("G", 1)
    assert await shelf.families.find("G") is None


async def test_a_write_replaces_the_head_the_link_and_only_the_papers_that_it_names(shelf):
    await shelf.families.write(edit(0, put={"a": b"1", "b": b"1", "c": b"1"}))
    await shelf.families.write(edit(0, "G", put={"a": b"theirs", "b": b"theirs"}))
    assert await shelf.families.write(edit(1, link="new", head=b"2", put={"a": b"2", "d": b"2"}, drop=("b", "never")))
    assert await shelf.families.find("link-F") is None
    assert await shelf.families.find("new") == StoredFamily("F", 2, b"2")
    assert await shelf.families.scan("F", "", 9) == [("a", b"2"), ("c", b"1"), ("d", b"2")]
    assert await shelf.families.scan("G", "", 9) == [("a", b"theirs"), ("b", b"theirs")]


async def test_a_write_over_another_version_stores_nothing(shelf):
    await shelf.families.write(edit(0, put={"a": b"1"}))
    await shelf.families.write(edit(1))
    for version in (0, 1, 3):
        late = edit(version, link="late", head=b"late", put={"b": b"late"}, drop=("a",), games=games("g"))
        assert not await shelf.families.write(late)
        assert not await shelf.families.delete("F", version)
    assert await shelf.families.find("link-F") == StoredFamily("F", 2, b"head")
    assert (await shelf.families.find("late"), await keys(shelf), await readable(shelf, "g")) == (None, ["a"], [])


async def test_a_big_write_is_all_or_nothing_too(shelf):
    ids = [f"g{number}" for number in range(230)]
    papers = {f"p{number:04}": b"x" for number in range(1100)}
    old = [("dropped", b"old"), ("p0000", b"old"), ("p1099", b"old")]
    await shelf.families.write(edit(0, put=dict(old)))
    assert not await shelf.families.write(edit(2, put=papers, games=tuple(FinishedGame(i, b"late") for i in ids)))
    assert (await shelf.families.scan("F", "", 9), await readable(shelf, ids[0], ids[-1])) == (old, [])
    assert await shelf.families.write(edit(1, put=papers, drop=("dropped",), games=games(*ids)))
    assert await shelf.families.scan("F", "", 2000) == list(papers.items())
    assert [await shelf.finished_game(game_id) for game_id in ids[::57]] == [i.encode() for i in ids[::57]]
    assert await shelf.families.delete("F", 2)
    assert (await keys(shelf), await readable(shelf, *ids[::57])) == ([], [])


async def test_a_scan_goes_by_the_bytes_of_the_keys_in_either_direction(shelf):
    inside = ["g/", "g/-", "g/10", "g/9", "g/9 ", "g/B", "g/_", "g/a", "g/~"]
    await shelf.families.write(edit(0, put=dict.fromkeys(["g", "g.", "G/1", *inside[::-1], "g0", "h"], b"x")))
    assert await keys(shelf, prefix="g/") == inside
    assert await keys(shelf, prefix="g/", backwards=True) == inside[::-1]
    assert await keys(shelf, prefix="g/", limit=2) == inside[:2]
    assert await keys(shelf, prefix="g/", limit=2, backwards=True) == ["g/~", "g/a"]
    assert await keys(shelf, prefix="g/", limit=2, past="g/9") == ["g/9 ", "g/B"]
    assert await keys(shelf, prefix="g/", limit=2, past="g/9", backwards=True) == ["g/10", "g/-"]
    assert await keys(shelf, prefix="g/", past="g/b") == ["g/~"]
    assert await keys(shelf, prefix="g/_") == ["g/_"]


async def test_a_scan_from_outside_its_prefix_stays_within_it(shelf):
    await shelf.families.write(edit(0, put=dict.fromkeys(["a", "b", "g/1", "g/2", "y", "z"], b"x")))
    assert await keys(shelf, prefix="g/", past="a") == ["g/1", "g/2"]
    assert await keys(shelf, prefix="g/", past="z", backwards=True) == ["g/2", "g/1"]
    assert await keys(shelf, prefix="g/", past="y") == []
    assert await keys(shelf, prefix="g/", past="b", backwards=True) == []
    assert await keys(shelf, limit=0) == []


async def test_a_table_founds_a_family_with_the_evening_so_far(shelf):
    await shelf.post(change(finished=games("early", "other")))
    founding = Letter("F", "letter/1", b"found", ("early",), founds=True)
    await shelf.post(change(founding, Letter("F", "letter/2", b"end", ("a", "b", "unknown")), finished=games("a", "b")))
    assert await shelf.families.find("F") == StoredFamily("F", 1, None)
    assert await shelf.families.scan("F", "letter/", 9) == [("letter/1", b"found"), ("letter/2", b"end")]
    assert [await shelf.finished_game(game_id) for game_id in ("early", "a", "b")] == [b"early", b"a", b"b"]
    assert not await shelf.families.write(edit(0))
    assert await shelf.families.write(edit(1))
    assert await shelf.families.delete("F", 2)
    assert await readable(shelf, "early", "other", "a", "b", "unknown") == ["other"]


async def test_a_founding_letter_that_is_sent_again_changes_nothing(shelf):
    founding = change(Letter("F", "letter/1", b"found", founds=True))
    await shelf.post(founding)
    await shelf.families.write(edit(1, drop=("letter/1",)))
    await shelf.post(founding)
    assert (await shelf.families.find("link-F"), await keys(shelf)) == (StoredFamily("F", 2, b"head"), [])
    await shelf.families.delete("F", 2)
    await shelf.post(founding)
    assert await shelf.families.find("F") is None


async def test_a_letter_neither_outdates_a_write_nor_is_lost_to_it(shelf):
    await shelf.families.write(edit(0))
    await shelf.post(change(Letter("F", "letter/1", b"read")))
    await shelf.post(change(Letter("F", "letter/2", b"came meanwhile")))
    assert await shelf.families.write(edit(1, drop=("letter/1",)))
    assert await shelf.families.scan("F", "letter/", 9) == [("letter/2", b"came meanwhile")]


async def test_a_letter_leaves_a_paper_that_has_its_key_as_it_is(shelf):
    await shelf.families.write(edit(0, put={"letter/1": b"first"}))
    await shelf.post(change(Letter("F", "letter/1", b"again")))
    assert await shelf.families.scan("F", "", 9) == [("letter/1", b"first")]


async def test_a_letter_to_a_family_that_is_gone_is_dropped_and_its_game_is_kept(shelf):
    await shelf.families.write(edit(0))
    await shelf.families.delete("F", 1)
    await shelf.post(
        change(Letter("F", "k", b"x", ("a",)), Letter("never", "k", b"x", ("b",)), finished=games("a", "b"))
    )
    assert [await shelf.families.find(family) for family in ("F", "never")] == [None, None]
    assert (await keys(shelf), await keys(shelf, "never"), await readable(shelf, "a", "b")) == ([], [], ["a", "b"])


async def test_a_game_whose_id_is_taken_is_left_as_it_is(shelf):
    await shelf.post(change(finished=games("free")))
    await shelf.families.write(edit(0, games=games("ours")))
    await shelf.families.write(edit(0, "G", games=(FinishedGame("free", b"forged"), FinishedGame("ours", b"forged"))))
    await shelf.post(change(Letter("G", "k", b"x", ("ours",))))
    assert [await shelf.finished_game(game_id) for game_id in ("free", "ours")] == [b"free", b"ours"]
    await shelf.families.delete("G", 1)
    assert await readable(shelf, "free", "ours") == ["free", "ours"]


async def test_deleting_a_family_leaves_nothing_of_it_and_touches_no_other(shelf):
    for family in "FG":
        await shelf.families.write(edit(0, family, put={"a": b"1"}, games=games(f"{family}-game")))
    assert await shelf.families.delete("F", 1)
    assert [await shelf.families.find(name) for name in ("F", "link-F")] == [None, None]
    assert (await keys(shelf), await shelf.families.papers("F", ["a"])) == ([], {})
    assert not await shelf.families.write(edit(1))
    assert (await keys(shelf, "G"), await readable(shelf, "F-game", "G-game")) == (["a"], ["G-game"])
    assert await shelf.families.write(edit(0, "H", games=games("F-game")))
    assert await readable(shelf, "F-game") == ["F-game"]


CONTRACT = [test for name, test in list(globals().items()) if name.startswith("test_")]
