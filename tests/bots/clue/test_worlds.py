import pytest

from dorehami.bots.clue.worlds import can_list_all, worlds_of
from dorehami.games.clue import notes_of
from dorehami.games.clue.notes import count_crimes, count_deals
from tests.bots.clue.asked_at_random import TABLES, asked_at_random

TOO_LARGE = [(4, "advanced"), (3, "grand")]


@pytest.mark.parametrize(("players", "deck"), [table for table in TABLES if table not in TOO_LARGE])
def test_the_bits_count_the_same_deals_as_the_odds_do(players, deck):
    for game in asked_at_random(players, deck, seed=1):
        view = game.view(1)
        assert can_list_all(view)
        worlds = worlds_of(view, 1, view.hand)
        deals = worlds.after([*view.questions, view.asking] if view.asking else view.questions, worlds.everything)
        total, counts = count_deals(notes_of(view))
        assert deals.bit_count() == total
        in_crime = {card: (deals & some).bit_count() for kind in worlds.in_crime for card, some in kind.items()}
        for card, row in counts.items():
            held = [(deals & worlds.holds[seat][card]).bit_count() for seat in range(players)]
            assert [*held, in_crime.get(card, 0)] == row
        assert worlds.crimes_left(deals) == len(count_crimes(notes_of(view)))


@pytest.mark.parametrize(("players", "deck"), TOO_LARGE)
def test_a_hundred_thousand_deals_are_not_listed_for_each_hand_of_each_rival(players, deck):
    assert not can_list_all(next(asked_at_random(players, deck, seed=1)).view(0))
