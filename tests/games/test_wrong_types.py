"""Compiled code checks types where plain Python does not. A caller must get the same from both."""

from contextlib import suppress
from itertools import product

import numpy as np
import pytest
from msgspec import structs

import dorehami
from tests.games.conformance.cases import PLAIN_CASES
from tests.games.conformance.promises import whole_state
from tests.games.conformance.walks import move_types, positions

WRONG = [True, 1.0, "1", None, [], {}, (1, 2), ((), ()), ([], []), b"", np.float64(1), np.timedelta64(1, "s")]


def with_a_wrong_field(move):
    fields = structs.asdict(move)
    for field, value in product(fields, WRONG):
        # A move that sorts its cards cannot even be made of some of these, and makes a tuple of others.
        with suppress(TypeError, ValueError):
            made = type(move)(**fields | {field: value})
            if type(getattr(made, field)) is not type(fields[field]) or (isinstance(value, tuple) and value):
                yield made


@pytest.mark.parametrize("case", [case for case in PLAIN_CASES if case.players == case.rules.players_for()], ids=str)
def test_a_seat_or_a_field_of_the_wrong_type_is_refused_and_changes_nothing(case):
    tried = set()
    for position in positions(case):
        game = position.copy()
        before = whole_state(game)
        for seat in range(game.players):
            for move in {move.type: move for move in game.legal_moves(seat)}.values():
                tried.add(move.type)
                for step in [*((seat, bad) for bad in with_a_wrong_field(move)), *((bad, move) for bad in WRONG)]:
                    with pytest.raises(dorehami.IllegalMove):
                        game.play(*step)
        assert whole_state(game) == before
    assert len(tried) >= min(4, len(move_types(game)))


@pytest.mark.parametrize("name", dorehami.GAMES)
def test_a_copy_of_a_subclass_has_attributes_of_its_own(name):
    class Variant(type(dorehami.new_game(name))):
        pass

    players = Variant.players_for()
    game = Variant(players, Variant.read_options(players, {}))
    game.house_rule = "old"
    twin = game.copy()
    assert (type(twin), twin.house_rule) == (Variant, "old")
    twin.house_rule = "new"
    assert game.house_rule == "old"
