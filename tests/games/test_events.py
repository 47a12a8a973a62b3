"""Each game's events are public, and its page of rules lists them as they are."""

import re
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import dorehami
from dorehami.games.registry import game_class, move_classes
from tests.games.conformance.cases import PLAIN_CASES
from tests.games.conformance.walks import walks

RULES = Path(__file__).parents[2] / "docs/rules"
DOCUMENTED = [game for game in dorehami.GAMES if (RULES / f"{game}.md").exists()]


def rows(game):
    """By type: the class, the fields, and who is told."""
    page = (RULES / f"{game}.md").read_text(encoding="utf-8")
    found = re.findall(r"^\| `(\w+)` \| `([A-Z]\w+)` \|(.*?)\| (.+?) \| .+ \|$", page, re.MULTILINE)
    return {tag: (name, re.findall(r"`(\w+)`", fields), told) for tag, name, fields, told in found}


@pytest.mark.parametrize("game", DOCUMENTED)
def test_every_event_is_listed_with_its_fields_and_exported_beside_the_moves(game):
    events, package = get_args(game_class(game).event_type), import_module(f"dorehami.games.{game}")
    assert {tag: row[:2] for tag, row in rows(game).items()} == {
        kind.__struct_config__.tag: (kind.__name__, [field for field in kind.__struct_fields__ if field != "audience"])
        for kind in events
    }
    for kind in (*events, *move_classes(game)):
        assert kind.__name__ in package.__all__
        assert getattr(package, kind.__name__) is kind


@pytest.mark.parametrize("case", [c for c in PLAIN_CASES if c.rules.name in DOCUMENTED and c.players == 3], ids=str)
def test_an_event_has_the_type_of_its_json_and_the_audience_that_is_listed(case):
    listed, private = rows(case.rules.name), set()
    for game, steps in walks(case, 4000):
        for _, events in steps:
            for event in events:
                assert event.type == dorehami.to_json(event)["type"]
                told = listed[event.type][2]
                if told == "everyone":
                    assert event.audience is None
                    continue
                private.add(event.type)
                if told != "the guard":
                    seats = {getattr(event, field) for field in re.findall(r"`(\w+)`", told)} - {None}
                    assert set(event.audience) == seats
                elif not any(other.type == "guard_changed" for other in events):
                    assert event.audience == (game.view(None).guard,)
    assert private == {tag for tag, row in listed.items() if row[2] != "everyone"}
