import gzip
import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dorehami.family.file import limits, unpacking
from dorehami.protocol.memory import AskGames, AskMemory
from dorehami.protocol.refusals import Refusal
from tests.family.file.test_travels import empty, with_a_past

HEADING, CLUE, LIFE, GIVEN_UP, MOTH = range(5)
GONE = object()


@cache
def good_file():
    return with_a_past().export()


def good_lines():
    return [json.loads(line) for line in gzip.decompress(good_file()).splitlines()]


def packed(lines):
    return gzip.compress(b"".join(json.dumps(line).encode() + b"\n" for line in lines), 1)


def edited(path, value):
    lines = holder = good_lines()
    for step in path[:-1]:
        holder = holder[step]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return packed(lines)


def refusal_of(content):
    copy = empty()
    with pytest.raises(Refusal) as refused:
        copy.take_in(content)
    assert (copy.world.store.writes, copy.papers, copy.world.store.games) == (1, {}, {})
    return refused.value


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ((HEADING, "format"), "another", "Its format is not"),
        ((HEADING, "version"), "1", "$.version"),
        ((HEADING, "origin"), "origin\n", "$.origin"),
        ((HEADING, "name"), "\u200c", "no name"),
        ((HEADING, "name"), "x" * 31, "at most 30"),
        ((HEADING, "members", 1, "id"), "ali", "Two members"),
        ((HEADING, "members", 1, "id"), "a/b", "$.members[1].id"),
        ((HEADING, "members", 0, "portrait"), 10_000, "$.members[0].portrait"),
        ((HEADING, "members"), [{"id": "a", "name": "", "portrait": 0, "has_left": True}] * 1001, "length <= 1000"),
        ((HEADING, "merged"), {"dara": "dara"}, "A merge must"),
        ((HEADING, "merged"), {"ali": "bibi"}, "A merge must"),
        ((HEADING, "customs"), json.loads("[" * 16 + "]" * 16), "nested 16 deep"),
        ((HEADING, "games"), 3, "more than the 3 games"),
        ((MOTH,), GONE, "3 of its 4 games"),
        ((MOTH, "id"), "../../etc", "Line 5: Expected `str` matching"),
        ((MOTH, "record"), json.loads("[" * 16 + "]" * 16), "Line 5: JSON may be nested"),
        ((MOTH, "date"), 1e300, "$.date"),
        ((MOTH, "game"), "chess", "only the games"),
        ((MOTH, "game"), "clue", "another game"),
        ((MOTH, "seats", 0, "member"), "stranger", "not in the family"),
        ((MOTH, "seats", 0, "name"), "x" * 31, "Line 5: A name has at most"),
        ((MOTH, "stood_in"), [0], "not in the record"),
        ((MOTH, "stood_in"), [-1], "not in the record"),
        ((MOTH, "record"), None, "not a game record"),
        ((MOTH, "record", "version"), 2, "format 2"),
        ((LIFE, "guesses", 0, "member"), "stranger", "not in the family"),
        ((LIFE, "guesses", 0, "points"), 10**6, "$.guesses[0].points"),
        ((LIFE, "seats", 2), GONE, "another number of players"),
        ((LIFE, "record", "options", "deck", "cards"), [], "deck cannot be played"),
        ((GIVEN_UP, "seats", 1), GONE, "not for 1 players"),
        ((CLUE, "record", "history", -1), GONE, "Line 2: The game is not finished"),
        ((CLUE, "record", "history", -1, "seat"), 9, "against the rules"),
    ],
    ids=lambda value: ascii(value)[:30] if value is not GONE else "gone",
)
def test_a_bad_file_changes_nothing_and_its_fault_is_named(path, value, cause, monkeypatch):
    monkeypatch.setattr(unpacking, "BATCH_GAMES", 3)
    refusal = refusal_of(edited(path, value))
    assert (refusal.reason, cause in refusal.message) == ("bad_family_file", True), refusal.message


def test_what_is_not_a_whole_file_is_named_so():
    whole, lines = good_file(), good_lines()
    causes = {
        b"": "empty",
        b"id,type,title": "gzip",
        whole[:-30]: "cut short",
        whole[:-8] + bytes(4) + whole[-4:]: "CRC",
        whole + b"junk": "cannot be unpacked",
        gzip.compress(b"\xff\xfe\n"): "Line 1",
        packed([*lines[:-1], lines[CLUE]]): "Two games have one id",
    }
    for content, cause in causes.items():
        refusal = refusal_of(content)
        assert (refusal.reason, cause in refusal.message) == ("bad_family_file", True), refusal.message


def test_a_newer_format_is_named_as_such_whatever_else_it_holds():
    assert refusal_of(packed([{"format": "dorehami-family", "version": 2}])).reason == "newer_family_file"


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("FILE_BYTES", 1000, "may have 0 MiB"),
        ("UNPACKED_BYTES", 30_000, "may unpack to"),
        ("LINE_BYTES", 10_000, "One game"),
        ("GAMES", 3, "3 games"),
        ("RECORD_ENTRIES", 50, "50 entries"),
    ],
)
def test_each_limit_holds(limit, value, cause, monkeypatch):
    content = good_file()
    monkeypatch.setattr(limits, limit, value)
    refusal = refusal_of(content)
    assert (refusal.reason, cause in refusal.message) == ("too_large", True), refusal.message


def test_a_small_file_that_unpacks_to_gigabytes_is_refused_at_its_first_megabytes():
    assert refusal_of(gzip.compress(bytes(2**20)) * 8000).reason == "too_large"


def test_names_are_cleaned_and_what_a_file_claims_of_results_and_phones_is_not_believed():
    lines, honest, copy = good_lines(), empty(), empty()
    honest.take_in(good_file())
    lines[HEADING] |= {"keeper": "ali", "link": "a-link-of-my-own-choosing"}
    lines[HEADING]["members"][0] |= {"name": " \u202eAli\n", "token_hashes": ["mine"]}
    lines[LIFE] |= {"review": "someone-elses", "winners": [1]}
    for seat in lines[LIFE]["seats"]:
        seat |= {
            "name": f"\u202e{seat['name']}",
            "won": True,
            "score": 999,
            "quit": True,
            "feats": {"richest_life": 999},
        }
    copy.take_in(packed(lines))
    assert (copy.family, copy.papers) == (honest.family, honest.papers)


def paths_in(plain, path=()):
    yield path
    steps = plain if isinstance(plain, dict) else range(min(len(plain), 5)) if isinstance(plain, list) else ()
    for step in steps:
        yield from paths_in(plain[step], (*path, step))


@settings(max_examples=120)
@given(
    st.deferred(lambda: st.sampled_from(list(paths_in(good_lines()))[1:])),
    st.sampled_from([GONE, None, True, -1, 0, 2**70, 0.5, "", "ali", "\ud800", "\0", [], [[]], {}]),
)
def test_whatever_one_value_is_changed_to_the_file_is_refused_or_gives_a_family_that_opens_and_travels(path, value):
    copy = empty()
    try:
        copy.take_in(edited(path, value))
    except Refusal:
        assert copy.world.store.writes == 1
        return
    assert copy.ask(AskMemory).standings.games == len(copy.ask(AskGames).games) == 4
    empty().take_in(copy.export())


def test_blank_lines_at_the_end_are_passed_over_but_not_without_end():
    copy = empty()
    copy.take_in(good_file() + gzip.compress(b"\n \r\n"))
    assert copy.ask(AskGames).total == 4
    for ending in (b"\n{}", b"\n" * 2**24):
        assert "more than the 4 games" in refusal_of(good_file() + gzip.compress(ending, 1)).message
