import pytest

from dorehami import to_json
from dorehami.coaching.clue import COACH, box
from dorehami.coaching.clue.box import Impossible
from dorehami.coaching.clue.reasons import Fact
from dorehami.games.clue import BadNotes
from dorehami.games.clue.deals import TooMuchWork
from tests.bots.clue.asked_at_random import TABLES, asked_at_random

BOARD = {"deck": "board", "hand_sizes": [3] * 6, "hand": ["plum", "rope", "study"]}


def question(asker, cards, answerer, shown=None):
    return {"asker": asker, "cards": cards.split(), "answerer": answerer, "shown": shown}


def assist(*questions):
    return COACH.assist(BOARD | {"questions": list(questions)})


@pytest.mark.parametrize(("players", "deck"), [*TABLES, (5, "grand")])
def test_typing_in_a_game_gives_the_notebook_that_its_player_had(players, deck):
    *_, game = (each.copy() for each in asked_at_random(players, deck, seed=5) if each.phase == "ask")
    view = to_json(game.view(1))
    notes = {name: view[name] for name in ("hand_sizes", "hand", "face_up", "seat")}
    notes["deck"] = deck
    notes["questions"] = [{name: part for name, part in each.items() if name != "passed"} for each in view["questions"]]
    assistance = COACH.assist(notes)
    assert (assistance.notebook, assistance.impossible) == (COACH.advise(game.view(1)), None)


def test_the_board_game_is_solved_by_three_cards_that_all_five_others_pass_on():
    assert assist(question(0, "white wrench ballroom", None)).notebook.solution == ("white", "wrench", "ballroom")


def test_hands_may_be_uneven():
    notebook = COACH.assist(BOARD | {"hand_sizes": [3, 3, 4, 4, 4]}).notebook
    assert sum(row.seats[4] for kind in notebook.kinds for row in kind) == pytest.approx(4)


def test_a_pass_by_someone_who_showed_that_card_is_named_with_the_entry_it_contradicts():
    true = [question(0, "white wrench hall", 2, "wrench"), question(1, "green knife hall", 3)]
    assistance = assist(*true, question(1, "green wrench lounge", 4), question(5, "plum rope study", None))
    shown = Fact("wrench", 2, True, "shown", (0,), ())
    assert assistance.impossible == Impossible(2, "passed_but_holds", 2, ("wrench",), (shown,))
    assert assistance.notebook == assist(*true).notebook


@pytest.mark.parametrize(
    ("questions", "why", "seat"),
    [
        ([question(5, "plum knife hall", 1)], "passed_but_holds", 0),
        ([question(0, "plum knife hall", 1, "plum")], "cannot_hold_shown", 1),
        ([question(5, "white knife hall", 0)], "holds_none", 0),
        ([question(0, "white knife hall", 2), question(0, "white knife hall", 1)], "holds_none", 1),
        ([question(1, "white knife hall", 2), question(1, "white knife hall", 3)], "no_deal", None),
    ],
)
def test_the_entry_that_cannot_be_true_is_named_with_why(questions, why, seat):
    impossible = assist(*questions).impossible
    assert (impossible.question, impossible.why, impossible.seat) == (len(questions) - 1, why, seat)


def test_a_hand_with_every_weapon_cannot_be_true():
    weapons = ("rope", "candlestick", "knife")
    assistance = COACH.assist({"deck": "basic", "hand_sizes": [3, 3, 3], "hand": weapons})
    assert (assistance.notebook, assistance.impossible) == (None, Impossible(None, "whole_kind", None, weapons, ()))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"deck": "tarot"}, r"\$\.deck"),
        ({"hand_sizes": [3, 3, 3, 3, 2, 2, 2]}, r"\$\.hand_sizes"),
        ({"hand_sizes": [3, 10**30]}, r"\$\.hand_sizes"),
        ({"hand_sizes": [3, 3, 3]}, "21 cards, but 9 in hands"),
        ({"hand_sizes": [3, 15], "seat": 2}, "no seat 2"),
        ({"hand": ["plum"]}, "has 1 cards"),
        ({"hand": ["plum", "plum", "rope"]}, "stands twice"),
        ({"deck": "basic", "hand_sizes": [3, 3, 3]}, "'study' is not a card"),
        ({"questions": [question(1, "plum rope", 1)]}, "Question 1 needs"),
        ({"hand_sizes": [3, 15], "questions": [question(4, "plum rope", None)]}, "Question 1 needs"),
        ({"questions": [question(1, "plum plum", 2)]}, "names a card twice"),
        ({"questions": [question(0, "green knife", 2, "hall")]}, "shown at question 1"),
        ({"questions": [question(0, "green knife", None, "green")]}, "shown at question 1"),
        ({"questions": [question(0, "green knife hall study", 2)]}, r"\$\.questions\[0\]\.cards"),
        ({"questions": [question(0, "green knife", 2)] * 201}, r"\$\.questions"),
    ],
)
def test_malformed_or_oversized_notes_are_refused_with_the_cause(change, words):
    with pytest.raises(BadNotes, match=words):
        COACH.assist(BOARD | change)


@pytest.mark.parametrize("notes", [None, 7, "board", []])
def test_notes_that_are_no_object_are_refused(notes):
    with pytest.raises(BadNotes):
        COACH.assist(notes)


def test_the_work_of_one_request_is_bounded(monkeypatch):
    monkeypatch.setattr(box, "MOST_WORK", 100)
    with pytest.raises(TooMuchWork):
        assist()
