"""What `hard` reads from its rivals' play."""

import random

import pytest

from dorehami import new_bot, new_game
from dorehami.bots.clue.beliefs import Beliefs
from dorehami.bots.clue.race import Race
from dorehami.bots.clue.reading import Reader
from dorehami.bots.clue.styles import Asked, fit_of
from dorehami.games.clue import notes_of, odds
from tests.bots.clue.asked_at_random import asked_at_random
from tests.games.clue.positions import HANDS, ask, position


def chance_in_crime(view, card):
    return sum(chance for crime, chance in Beliefs(view).chances.items() if card in crime)


def test_a_card_is_likelier_to_be_in_the_crime_once_a_rival_who_did_not_bluff_before_has_asked_about_it():
    game = position(HANDS[3], starter=1)
    for cards in ("scarlet kitchen", "scarlet kitchen", "scarlet kitchen", "plum rope"):
        ask(game, cards)
    assert chance_in_crime(game.view(0), "plum") > odds(notes_of(game.view(0)))["plum"][-1] + 0.05


def test_a_card_that_was_not_shown_is_likelier_to_be_in_the_crime_since_its_holder_might_have_shown_it():
    game = position(HANDS[2])
    ask(game, "green plum")
    assert odds(notes_of(game.view(0)))["plum"][-1] == pytest.approx(1 / 3)
    assert chance_in_crime(game.view(0), "plum") == pytest.approx(1 / 2)


def test_a_rival_who_asks_on_is_unlikely_to_hold_a_hand_with_which_it_would_be_sure():
    game = position(HANDS[2], starter=1)
    for cards in ("plum candlestick", "rope kitchen", "hall green", "rope kitchen", "scarlet green"):
        ask(game, cards)
    reader, own = Reader(game.view(0), 1), game.hands[0]
    sure, unsure = reader.read(game.hands), reader.read([own, ("green", "peacock", "plum", "knife")])
    assert (sure.sharp_left, unsure.sharp_left > 1) == (1, True)
    assert unsure.likelihood > 3 * sure.likelihood


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 0, 0.4), ("normal", 0, 0.4), ("hard", 0.65, 1)])
def test_three_questions_from_a_rival_show_how_well_it_plays(level, least, most):
    judged = []
    for seed in range(8):
        game, bot = new_game("clue", 2, seed), new_bot("clue", level, seed)
        while len(game.questions) < 6:
            (seat,) = game.waiting_for()
            if (move := bot.choose(game.view(seat), game.legal_moves(seat))).type == "announce":
                break
            game.play(seat, move)
        judged.append(Race(Beliefs(game.view(0)), random.Random(0)).sharpness)
    assert least < sum(judged) / len(judged) < most


def test_the_chances_of_all_honest_questions_add_up_to_one():
    pulls = [[1.0, 2.0, 0.5], [3.0], [0.2, 0.7]]
    cards = [(kind, pull) for kind, row in enumerate(pulls) for pull in row]
    pairs = [(one, other) for place, one in enumerate(cards) for other in cards[:place]]
    fits = [fit_of(Asked(one[1], other[1], one[0] == other[0], 0), pulls, 0.1, 6) for one, other in pairs]
    assert sum(fit.honest for fit in fits) == pytest.approx(1)


@pytest.mark.parametrize(("players", "deck"), [(2, "advanced"), (4, "basic"), (4, "advanced")])
def test_no_play_however_senseless_or_long_makes_it_rule_out_the_true_crime(players, deck):
    for moves, game in enumerate(asked_at_random(players, deck, seed=4, moves=601)):
        if moves in (6, 12, 600):
            chances = Beliefs(game.view(0)).chances
            assert sum(chances.values()) == pytest.approx(1)
            assert chances[game.crime.cards] > 0
