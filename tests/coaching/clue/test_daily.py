"""A year of cases, checked by the rules and by brute force. Nothing here uses the reasoning that made them."""

import hashlib
import os
import subprocess
import sys
from datetime import date, timedelta
from itertools import combinations

import msgspec
import pytest

from dorehami.coaching.clue.daily import case_of
from dorehami.coaching.clue.daily.steps import Grid
from dorehami.games.clue import odds
from dorehami.games.clue.cards import ADVANCED, cards_of
from tests.games.clue.positions import ask, position

A_SATURDAY = date(2026, 12, 26)
DAYS = [A_SATURDAY + timedelta(days) for days in range(366)]


def every_deal(case):
    """Each seat's hand, and last the crime, of every deal in which all would have answered as they did."""

    def answers_alike(seat, hand):
        return all(
            hand.isdisjoint(question.cards)
            if seat in question.passed
            else seat != question.answerer
            or not hand.isdisjoint([question.shown] if question.shown else question.cards)
            for question in case.questions
        )

    hidden = {*cards_of(case.kinds)} - {*case.hand, *case.face_up}
    deals = [([{*case.hand}], hidden)]
    for seat, size in list(enumerate(case.hand_sizes))[1:]:
        hands = [hand for hand in map(set, combinations(hidden, size)) if answers_alike(seat, hand)]
        deals = [([*dealt, hand], rest - hand) for dealt, rest in deals for hand in hands if hand <= rest]
    return [[*dealt, rest] for dealt, rest in deals if all(rest.intersection(kind) for kind in case.kinds)]


def check_that_it_is_a_legal_game(case):
    hands, crime = [" ".join(hand) for hand in case.hands], " ".join(case.crime.cards)
    game = position(hands, crime, advanced=case.kinds == ADVANCED, starter=case.questions[0].asker)
    for question in case.questions:
        ask(game, " ".join(question.cards), question.shown)
    view = game.view(0)
    assert (view.turn, view.hand, view.hand_sizes) == (0, case.hand, case.hand_sizes)
    assert (view.face_up, view.questions) == (case.face_up, case.questions)


def check_that_one_crime_follows_and_each_step_holds(case):
    deals = every_deal(case)
    assert {frozenset(deal[-1]) for deal in deals} == {frozenset(case.crime.cards)}
    for step in case.steps:
        place = -1 if step.seat is None else step.seat
        assert step.cards
        assert all((card in deal[place]) == step.holds for deal in deals for card in step.cards)
    assert sorted(card for step in case.steps if step.seat is None for card in step.cards) == sorted(case.crime.cards)


def check_that_each_ground_is_there_to_be_read(case):
    for number, step in enumerate(case.steps):
        for asked in [case.questions[each] for each in step.questions]:
            assert asked.answerer == step.seat
        for ground in step.grounds:
            card, claim = ground.card, (ground.seat, ground.holds)
            match ground.source:
                case "in_hand":
                    assert (card in case.hand, claim) == (True, (0, True))
                case "face_up":
                    assert (card in case.face_up, claim) == (True, (None, False))
                case "shown":
                    asked = case.questions[ground.number]
                    assert (card, claim) == (asked.shown, (asked.answerer, True))
                case "passed":
                    asked = case.questions[ground.number]
                    assert (card in asked.cards, ground.seat in asked.passed, ground.holds) == (True, True, False)
                case _:
                    earlier = case.steps[:number][ground.number]
                    assert (card in earlier.cards, claim) == (True, (earlier.seat, earlier.holds))


def test_a_year_of_cases_are_legal_games_with_one_crime_each_and_harder_through_the_week():
    cases = [case_of(day) for day in DAYS]
    for number, case in enumerate(cases):
        check_that_it_is_a_legal_game(case)
        check_that_one_crime_follows_and_each_step_holds(case)
        check_that_each_ground_is_there_to_be_read(case)
        assert len(case.steps) == 4 + number % 7
        assert len(case.questions) <= 9
    assert len({case.questions for case in cases}) == len(DAYS)
    assert {card for case in cases for card in case.crime.cards} == {*cards_of(ADVANCED)}
    # People have played these days, and their browsers keep marks on them. This must never change.
    assert digest(cases) == "9f52b38f1cb76235"


def digest(cases):
    """Of what a player is given, and the answer."""
    given = [
        (case.hands, case.crime.cards, [msgspec.structs.astuple(each) for each in case.questions]) for case in cases
    ]
    return hashlib.sha256(repr(given).encode()).hexdigest()[:16]


@pytest.mark.parametrize("day", DAYS[:14], ids=str)
def test_each_step_follows_from_no_more_than_what_it_cites(day):
    case = case_of(day)
    for step in case.steps:
        seats = range(len(case.hand_sizes))
        of_seats = [ground for ground in step.grounds if ground.seat is not None]
        in_crime = [ground.card for ground in step.grounds if ground.seat is None and ground.holds]
        lacks = [(0, card) for card in cards_of(case.kinds) if card not in case.hand]
        lacks += [(ground.seat, ground.card) for ground in of_seats if not ground.holds]
        notes = {
            "kinds": case.kinds,
            "hand_sizes": case.hand_sizes,
            "face_up": case.face_up,
            "holds": [(ground.seat, ground.card) for ground in of_seats if ground.holds],
            "lacks": lacks + [(seat, card) for seat in seats for card in in_crime],
            "holds_one_of": [(step.seat, case.questions[number].cards) for number in step.questions],
        }
        chances = odds(notes)
        assert {chances[card][-1 if step.seat is None else step.seat] for card in step.cards} == {float(step.holds)}


@pytest.mark.parametrize("day", DAYS[:5], ids=str)
def test_no_choice_of_fewer_steps_solves_a_case(day):
    case = case_of(day)
    grid = Grid(case.kinds, case.hand_sizes, case.hand, case.face_up)
    for question in case.questions:
        grid.hear(question)
    reached = [grid]
    for _ in case.steps:
        assert all(grid.kinds_unsolved for grid in reached)
        further = [(grid.copy(), step) for grid in reached for step in grid.next_steps()]
        for grid, step in further:
            grid.take(step)
        reached = {grid.open_cells: grid for grid, _ in further}.values()
    assert not all(grid.kinds_unsolved for grid in reached)


def test_a_case_does_not_depend_on_how_python_orders_its_sets():
    code = f"import datetime, dorehami.hosting.daily as d\nprint([d.puzzle('clue', day) for day in {DAYS[2:5]!r}])"
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "1"}, text=True)
    assert printed.strip() == repr([(msgspec.json.encode(case_of(day)), 200) for day in DAYS[2:5]])


@pytest.mark.parametrize("day", [date.min, date(1970, 1, 1), date.max], ids=str)
def test_a_phone_whose_clock_is_far_out_has_a_case_too(day):
    check_that_one_crime_follows_and_each_step_holds(case_of(day))
