import pytest

from dorehami import IllegalMove
from tests.games.conformance.broken import BROKEN
from tests.games.conformance.cases import CASES, ENCODED_CASES, Case
from tests.games.conformance.promises import PROMISES, every_move_has_its_own_action_and_every_view_the_same_size
from tests.games.conformance.secrecy import games_that_differ_only_in_secrets_tell_a_seat_the_same


@pytest.mark.parametrize("promise", [*PROMISES, games_that_differ_only_in_secrets_tell_a_seat_the_same])
@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_game_keeps_the_contract(case, promise):
    promise(case)


@pytest.mark.parametrize("case", ENCODED_CASES, ids=str)
def test_every_encoding_keeps_the_contract(case):
    every_move_has_its_own_action_and_every_view_the_same_size(case)


@pytest.mark.parametrize(("rules", "promise"), BROKEN)
def test_the_suite_catches_a_broken_game(rules, promise):
    with pytest.raises((AssertionError, IllegalMove)) as caught:
        promise(Case(rules, 3, {}))
    assert "the same too often" not in str(caught.value)
