import pytest

from dorehami import IllegalMove
from tests.games.conformance.broken import BROKEN
from tests.games.conformance.cases import CASES, Case
from tests.games.conformance.promises import PROMISES
from tests.games.conformance.secrecy import games_that_differ_only_in_secrets_tell_a_seat_the_same


@pytest.mark.parametrize("promise", [*PROMISES, games_that_differ_only_in_secrets_tell_a_seat_the_same])
@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_game_keeps_the_contract(case, promise):
    promise(case)


@pytest.mark.parametrize(("rules", "promise"), BROKEN)
def test_the_suite_catches_a_broken_game(rules, promise):
    with pytest.raises((AssertionError, IllegalMove)) as caught:
        promise(Case(rules, 3, {}))
    assert "the same too often" not in str(caught.value)
