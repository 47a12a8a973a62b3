import random
from collections import Counter
from itertools import islice
from math import factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dorehami.games.clue import BadNotes, deals, notes_of, odds
from dorehami.games.clue.deals import Budget, TooMuchWork
from dorehami.games.clue.notes import Contradiction, count_crimes, count_deals, read_notes
from tests.games.clue.brute_force import agreeing_deals
from tests.games.clue.positions import HANDS, WRONG, accuse_alone, ask, position

SMALL = {"kinds": [["plum", "white"], ["rope", "knife"]], "hand_sizes": [1, 1]}
BOARD = [[f"{kind}{number}" for number in range(size)] for kind, size in (("s", 6), ("w", 6), ("r", 9))]


@st.composite
def any_notes(draw):
    """Small decks of any shape, with notes that are true of one deal and a few that may be false."""
    sizes = draw(st.lists(st.integers(1, 4), min_size=1, max_size=3).filter(lambda sizes: sum(sizes) <= 9))
    kinds = [[f"{kind}{number}" for number in range(size)] for kind, size in zip("swr", sizes, strict=False)]
    cards = st.sampled_from([card for kind in kinds for card in kind])
    seats = draw(st.integers(1, 4))
    place = {card: draw(st.integers(-1, seats - 1)) for kind in kinds for card in draw(st.permutations(kind))[1:]}
    seat = st.integers(0, seats - 1)
    pairs = draw(st.lists(st.tuples(seat, cards), max_size=4))
    shows = draw(st.lists(st.tuples(seat, st.lists(cards, min_size=1, max_size=4)), max_size=12))
    notes = {
        "kinds": kinds,
        "hand_sizes": [list(place.values()).count(number) for number in range(seats)],
        "face_up": [card for card in place if place[card] == -1],
        "holds": [[who, card] for who, card in pairs if place.get(card) == who],
        "lacks": [[who, card] for who, card in pairs if place.get(card) != who],
        "holds_one_of": [[who, some] for who, some in shows if who in map(place.get, some)],
    }
    for name, note in (("holds", cards), ("lacks", cards), ("holds_one_of", st.lists(cards, max_size=3))):
        if draw(st.integers(0, 4)) == 4:
            notes[name].append([draw(seat), draw(note)])
    return notes


@pytest.mark.parametrize("reordered", [False, True])
@settings(max_examples=150)
@given(notes=any_notes())
def test_odds_agree_with_brute_force_and_so_do_refusals(reordered, notes):
    every = list(agreeing_deals(notes))
    with pytest.MonkeyPatch.context() as patch:
        if reordered:
            patch.setattr(deals, "FEW_CARDS", 0)
            patch.setattr(deals, "FEW_NOTES", 0)
            patch.setattr(deals, "NARROW_ENOUGH", 0)
        if not every:
            with pytest.raises(Contradiction):
                odds(notes)
            return
        assert odds(notes) == {
            card: [sum(card in deal[place] for deal in every) / len(every) for place in range(len(every[0]))]
            for kind in notes["kinds"]
            for card in kind
        }
        assert count_crimes(read_notes(notes)) == Counter(deal[-1] for deal in every)


def test_with_no_notes_the_board_game_has_all_its_deals():
    total, counts = count_deals(read_notes({"kinds": BOARD, "hand_sizes": [3] * 6}))
    assert total == 6 * 6 * 9 * factorial(18) // factorial(3) ** 6
    assert counts["r0"][-1] == total // 9


def unseen_shows(count, seed):
    """Notes of the board game with no hand known and no passes, which is the hardest kind to count."""
    lots = random.Random(seed)
    rest = lots.sample([card for kind in BOARD for card in kind[1:]], 18)
    tries = ((lots.randrange(6), [lots.choice(kind) for kind in BOARD]) for _ in range(10_000))
    shows = list(islice(((seat, cards) for seat, cards in tries if set(cards) & set(rest[seat::6])), count))
    return {"kinds": BOARD, "hand_sizes": [3] * 6, "holds_one_of": shows}


@pytest.mark.parametrize("count", [10, 20, 30, 100])
def test_many_unseen_shows_on_the_board_games_deck_take_bounded_work(count):
    total, counts = count_deals(read_notes(unseen_shows(count, seed=count)), Budget(100_000))
    assert {sum(row) for row in counts.values()} == {total}
    assert [sum(column) for column in zip(*counts.values(), strict=True)] == [3 * total] * 7


def test_on_the_board_games_deck_a_note_and_its_denial_share_out_all_the_deals():
    notes = unseen_shows(24, seed=1)
    *others, (seat, cards) = notes["holds_one_of"]
    without = notes | {"holds_one_of": others}
    denied = without | {"lacks": [[seat, card] for card in cards]}
    whole, one, other = (count_deals(read_notes(each))[1] for each in (without, notes, denied))
    assert whole == {card: [a + b for a, b in zip(one[card], other[card], strict=True)] for card in whole}


def test_a_count_stops_when_its_budget_is_spent():
    with pytest.raises(TooMuchWork):
        count_deals(read_notes(unseen_shows(20, seed=1)), Budget(1000))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"kinds": "plum"}, r"\$\.kinds"),
        ({"kinds": [], "hand_sizes": []}, "at least one kind"),
        ({"kinds": [["plum"], []]}, "a card in every kind"),
        ({"kinds": [["plum", "white"], ["rope", "plum"]]}, "'plum' stands twice in kinds"),
        ({"face_up": ["rope", "rope"]}, "'rope' stands twice in face_up"),
        ({"hand_sizes": [1, 2]}, "4 cards, but 3 in hands"),
        ({"hand_sizes": [3, -1]}, r"\$\.hand_sizes\[1\]"),
        ({"holds": [[2, "rope"]]}, "no seat 2"),
        ({"lacks": [[-1, "rope"]]}, r"\$\.lacks"),
        ({"holds_one_of": [[0, ["rope", "spoon"]]]}, "'spoon' is not a card"),
        ({"holds_one_of": [[0, "rope"]]}, r"\$\.holds_one_of"),
        ({"has": []}, "unknown field `has`"),
        ({"holds": [[0, "rope"], [1, "rope"]]}, "contradict"),
        ({"holds": [[0, "rope"]], "lacks": [[0, "rope"]]}, "contradict"),
        ({"holds": [[0, "rope"], [1, "knife"]]}, "contradict"),
        ({"holds_one_of": [[0, []]]}, "contradict"),
    ],
)
def test_bad_notes_are_refused_with_the_cause(change, words):
    with pytest.raises(BadNotes, match=words):
        odds(SMALL | change)


def test_a_view_gives_notes_of_passes_unseen_shows_and_face_up_cards():
    game = position(["scarlet rope", "mustard knife", "green kitchen", "peacock white"], starter=1)
    ask(game, "white rope")
    chances = odds(notes_of(game.view(0)))
    assert chances["white"] == [0, 0, 0, 1, 0]
    assert chances["dining_room"] == [0] * 5
    assert odds(notes_of(game.view(None)))["white"][2] == 0


def test_the_notes_of_one_who_has_looked_at_the_crime_are_sure_of_it():
    game = position(HANDS[3])
    accuse_alone(game, WRONG)
    assert [card for card, row in odds(notes_of(game.view(0))).items() if row[-1]] == ["plum", "candlestick", "hall"]
