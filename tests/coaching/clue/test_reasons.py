import pytest

from dorehami.coaching.clue import COACH
from dorehami.coaching.clue.reasons import Fact
from tests.bots.clue.asked_at_random import TABLES, asked_at_random
from tests.games.clue.positions import HANDS, WRONG, accuse_alone, ask, position

FOUR = ["scarlet rope", "mustard knife", "green kitchen", "peacock white"]


def notebook_after(hands, starter, questions):
    game = position(hands, starter=starter)
    for cards in questions:
        ask(game, cards)
    return COACH.advise(game.view(0))


@pytest.mark.parametrize(
    ("starter", "questions", "fact"),
    [
        (0, [], Fact("rope", 0, True, "in_hand", (), ())),
        (0, [], Fact("dining_room", None, False, "face_up", (), ())),
        (0, ["green plum"], Fact("green", 2, True, "shown", (0,), ())),
        (0, ["green plum"], Fact("plum", 1, False, "passed", (0,), ())),
        (0, ["plum rope"], Fact("plum", None, True, "nobody_holds", (), ())),
        (0, ["plum rope"], Fact("white", None, False, "kind_solved", (), ("plum",))),
        (0, ["knife rope"], Fact("candlestick", None, True, "last_of_kind", (), ())),
        (1, ["white rope"], Fact("white", 3, True, "only_one_left", (0,), ("rope",))),
        (0, ["plum rope", "plum white"], Fact("white", 3, True, "only_one_left", (1,), ("plum",))),
        (1, ["white rope", "peacock rope"], Fact("plum", 3, False, "hand_full", (), ("peacock", "white"))),
        (1, ["white rope", "peacock plum"], Fact("knife", 3, False, "hand_spoken_for", (1,), ("white",))),
        (0, ["plum rope", "mustard rope"], Fact("mustard", 1, True, "only_place", (), ())),
    ],
)
def test_each_certainty_comes_with_the_reason_that_a_person_would_give(starter, questions, fact):
    assert fact in notebook_after(FOUR, starter, questions).facts


def test_a_hand_that_has_no_other_cards_left_to_it_holds_those():
    hands = ["scarlet mustard rope kitchen", "green peacock white knife"]
    facts = notebook_after(hands, 0, ["plum candlestick", "rope kitchen"]).facts
    assert {fact.card for fact in facts if fact.holds and fact.seat == 1} == set(hands[1].split())


def test_one_who_has_looked_at_the_crime_is_told_so():
    game = position(HANDS[3])
    accuse_alone(game, WRONG)
    notebook = COACH.advise(game.view(0))
    assert Fact("plum", None, True, "seen_crime", (), ()) in notebook.facts
    assert notebook.solution == ("plum", "candlestick", "hall")
    assert COACH.advise(game.view(1)).solution is None


@pytest.mark.parametrize(("players", "deck"), TABLES)
@pytest.mark.parametrize("seat", [0, None])
def test_every_fact_is_certain_and_every_certainty_has_its_fact(players, deck, seat):
    for game in asked_at_random(players, deck, seed=4):
        notebook = COACH.advise(game.view(seat))
        chances = {
            (row.card, place): chance
            for kind in notebook.kinds
            for row in kind
            for place, chance in (*enumerate(row.seats), (None, row.crime))
        }
        told = {(fact.card, fact.seat): fact.holds for fact in notebook.facts}
        assert all(chances[cell] == holds for cell, holds in told.items())
        placed = {fact.card for fact in notebook.facts if fact.holds or fact.why == "face_up"}
        for (card, place), chance in chances.items():
            goes_without_saying = card in placed or (seat is not None and place == seat)
            if chance == 1 or (chance == 0 and not goes_without_saying):
                assert (card, place) in told
