import pytest

from dorehami.bots.clue.all_worlds import worlds_of
from dorehami.games.clue import notes_of
from dorehami.games.clue.notes import count_deals
from tests.bots.clue.asked_at_random import TABLES, asked_at_random


@pytest.mark.parametrize(("players", "deck"), TABLES)
def test_the_bits_count_the_same_deals_as_the_odds_do(players, deck):
    for game in asked_at_random(players, deck, seed=1):
        view = game.view(1)
        worlds = worlds_of(view, 1, view.hand)
        deals = worlds.after([*view.questions, view.asking] if view.asking else view.questions)
        total, counts = count_deals(notes_of(view))
        assert deals.bit_count() == total
        for card, row in counts.items():
            assert [(deals & worlds.holds[seat][card]).bit_count() for seat in range(players)] == row[:-1]
        assert worlds.crimes_left(deals) == sum(map(bool, worlds.by_crime(deals)))


@pytest.mark.parametrize(("players", "deck"), TABLES)
def test_the_true_deal_is_among_those_that_are_left(players, deck):
    *_, game = asked_at_random(players, deck, seed=2)
    view = game.view(0)
    worlds = worlds_of(view, 0, view.hand)
    left = [
        (worlds.crime(number), worlds.hands(number, bit))
        for number, block in enumerate(worlds.by_crime(worlds.after(view.questions)))
        for bit in range(block.bit_length())
        if block >> bit & 1
    ]
    assert (game.crime.cards, {seat: game.hands[seat] for seat in range(1, players)}) in left
