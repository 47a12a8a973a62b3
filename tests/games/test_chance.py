from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami import BadRecord
from dorehami.games.chance import Chance
from dorehami.games.history import Fell

seeds = st.integers(-(2**130), 2**130)


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values()) + expected * (cells - len(counts))


@given(seeds, st.lists(st.integers(), max_size=200))
def test_a_shuffle_keeps_every_card_and_leaves_its_input_be(seed, cards):
    given_cards = cards.copy()
    assert sorted(Chance(seed).shuffled(given_cards)) == sorted(cards)
    assert given_cards == cards


def test_a_seed_falls_the_same_way_in_every_release():
    chance = Chance(7)
    assert ("".join(chance.shuffled("abcdefghij")), chance.lot(1000), "".join(chance.shuffled("abc"))) == (
        "gfcidbjahe",
        516,
        "bca",
    )


def test_two_games_without_a_seed_are_dealt_differently():
    assert Chance().shuffled(range(80)) != Chance().shuffled(range(80))


def test_every_order_of_a_few_cards_is_as_likely():
    chance = Chance(1)
    orders = Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000))
    assert chi_square(orders, 24) < 49.7  # Fair shuffles pass this 999 times in 1,000.


@pytest.mark.parametrize("place", [0, 1, 79])
def test_any_card_of_a_whole_deck_is_as_likely_at_each_end(place):
    cards = Counter(Chance(seed).shuffled(range(80))[place] for seed in range(2000))
    assert chi_square(cards, 80) < 123.6


def test_every_lot_is_as_likely():
    assert chi_square(Counter(Chance(seed).lot(5) for seed in range(5000)), 5) < 18.5


@given(seeds, seeds)
def test_the_outcomes_in_a_history_fall_again_under_any_seed(seed, other_seed):
    first = Chance(seed)
    fallen = first.shuffled(range(30)), first.lot(9)
    again = Chance(other_seed, [entry.outcome for entry in first.history])
    assert (again.shuffled(range(30)), again.lot(9)) == fallen
    assert again.history == first.history


def test_after_its_script_chance_goes_on_from_the_seed():
    scripted, unscripted = Chance(3, [1]), Chance(3)
    assert scripted.lot(2) == 1
    unscripted.lot(2)
    assert scripted.shuffled(range(20)) == unscripted.shuffled(range(20))


def test_a_copy_falls_alike_and_keeps_its_own_history():
    chance = Chance()
    lot = chance.lot(10)
    twin = chance.copy()
    order = twin.shuffled(range(20))
    assert chance.history == [Fell(lot)]
    assert chance.shuffled(range(20)) == order


@pytest.mark.parametrize("outcome", [2, (), (0, 1), (0, 1, 1), (1, 2, 3), (-1, 0, 1), (0, 1, 2, 3)])
def test_a_scripted_shuffle_must_be_an_order_of_just_those_cards(outcome):
    with pytest.raises(BadRecord, match="not a shuffle of 3 cards"):
        Chance(0, [outcome]).shuffled("abc")


@pytest.mark.parametrize("outcome", [-1, 3, (0,)])
def test_a_scripted_lot_must_be_among_the_choices(outcome):
    with pytest.raises(BadRecord, match="not a lot among 3"):
        Chance(0, [outcome]).lot(3)
