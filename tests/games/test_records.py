import json
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dorehami
from dorehami import GAMES, BadRecord, replay, to_json
from dorehami.games.records import replay_steps
from tests.games.conformance.walks import walk

texts = st.text(st.characters(codec=None), max_size=8) | st.sampled_from([*GAMES, "move", "timer", "chance", "\ud800"])
scalars = st.none() | st.booleans() | st.integers(-2, 6) | st.integers() | st.just(10**30) | st.floats() | texts
json_values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=6)


@cache
def record_text(name):
    game = dorehami.new_game(name, seed=1)
    for _ in islice(walk(game, 1), 40):
        pass
    return json.dumps(to_json(game.record()))


def record_of(name):
    return json.loads(record_text(name))


def only_bad_record_comes_out(given):
    with suppress(BadRecord):
        game = replay(given)
        to_json([game.view(None), game.view(0), game.record()])


def damage(record, data):
    """Change, drop or repeat one part, at any depth."""
    parent, key = record, data.draw(st.sampled_from(["history"] * 4 + ["options"] * 2 + [*record]))
    while parent.get(key) if isinstance(parent, dict) else parent[key]:
        part = parent[key]
        if not isinstance(part, dict | list) or data.draw(st.integers(0, 7)) == 7:
            break
        parent, key = part, data.draw(st.sampled_from([*part] if isinstance(part, dict) else range(len(part))))
    harm = data.draw(st.sampled_from(["change", "change", "drop", "repeat"]))
    if harm == "repeat" and isinstance(parent, list):
        parent.insert(data.draw(st.integers(0, len(parent))), parent[key])
    elif harm == "drop" and (isinstance(parent, list) or key in parent):
        del parent[key]
    else:
        parent[key] = data.draw(scalars | json_values)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_record_replays_or_is_a_bad_record(name, data):
    record = record_of(name)
    for _ in range(data.draw(st.integers(1, 2))):
        damage(record, data)
    only_bad_record_comes_out(record)
    only_bad_record_comes_out(json.dumps(record))


@given(st.sampled_from(GAMES), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_a_damaged_file_replays_or_is_a_bad_record(name, place, lost, gained):
    text = record_text(name).encode()
    at = int(place * len(text))
    only_bad_record_comes_out(text[:at] + gained + text[at + lost :])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("value", ["\ud800", 10**5000, float("nan"), object()], ids=lambda value: type(value).__name__)
def test_what_json_cannot_hold_is_a_bad_record(name, value):
    record = record_of(name)
    record["history"].append({"type": "move", "seat": 0, "move": {"type": value}})
    with pytest.raises(BadRecord):
        replay(record)
    with pytest.raises(BadRecord):
        replay(record_of(name) | {"players": value})


@given(json_values | st.binary())
def test_anything_else_is_a_bad_record(thing):
    with pytest.raises(BadRecord):
        replay(thing)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("place", ["move", "option", "whole"])
def test_deep_nesting_is_a_bad_record(name, place):
    record, deep = record_of(name), "[" * 100_000 + "]" * 100_000
    if place == "move":
        record["history"].append({"type": "move", "seat": 0, "move": "DEEP"})
    record["options"]["starter"] = "DEEP" if place == "option" else None
    with pytest.raises(BadRecord):
        replay(deep if place == "whole" else json.dumps(record).replace('"DEEP"', deep))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_as_an_editor_may_have_saved_it(encoding):
    text = json.dumps(record_of(GAMES[0]), indent=2).replace("\n", "\r\n")
    assert to_json(replay(text.encode(encoding)).record()) == record_of(GAMES[0])


def test_a_newer_format_is_refused_whatever_else_has_changed():
    with pytest.raises(BadRecord, match="has format 2; this release reads formats up to 1"):
        replay({"version": 2, "all": "new"})


def test_an_unknown_game_is_named():
    with pytest.raises(BadRecord, match="no game called 'chess'"):
        replay(record_of(GAMES[0]) | {"game": "chess"})


@pytest.mark.parametrize("name", GAMES)
def test_a_move_against_the_rules_is_named_by_its_place(name):
    record = record_of(name)
    number = next(number for number, entry in enumerate(record["history"]) if entry["type"] == "move")
    record["history"][number]["seat"] = 9
    with pytest.raises(BadRecord, match=f"Entry {number} of the history is against the rules: There is no such seat"):
        replay(record)


@pytest.mark.parametrize("name", GAMES)
def test_a_record_with_too_few_or_too_many_lots_is_refused_before_anything_is_shown(name):
    record = to_json(dorehami.new_game(name, seed=1).record())
    for history in (record["history"][:-1], [*record["history"], {"type": "chance", "outcome": 0}]):
        with pytest.raises(BadRecord, match="not those that the game drew"):
            replay(record | {"history": history})
    with pytest.raises(BadRecord, match="not those that the game drew"):
        next(replay_steps(record | {"history": []}))


@pytest.mark.parametrize("name", GAMES)
def test_a_record_played_on_under_its_seed_has_the_future_that_the_game_had(name):
    game = dorehami.new_game(name, seed=4)
    again = replay(to_json(game.record()), seed=4)
    for step, events in walk(game, 0):
        assert step.take(again) == events


@pytest.mark.parametrize("name", GAMES)
def test_the_record_of_a_sampled_game_is_refused(name):
    with pytest.raises(BadRecord):
        replay(dorehami.sample_game(dorehami.new_game(name, seed=1).view(0), seed=1).record())


@pytest.mark.parametrize("name", ["games/game-000001.json", Path("game")])
def test_a_files_name_in_place_of_a_record_is_told_as_that(name):
    with pytest.raises(BadRecord, match="a file's name"):
        replay(name)
