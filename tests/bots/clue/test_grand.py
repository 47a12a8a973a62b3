"""`hard` in the grand case, where it reasons over a sample of the deals."""

import pytest

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.bots.clue.beliefs import MOST_DRAWS, Beliefs
from dorehami.bots.clue.rivals import PencilRival
from dorehami.coaching.clue import COACH
from dorehami.games.clue import Accuse, Announce, Ask, Show, notes_of
from dorehami.games.clue.notes import count_crimes, count_deals
from tests.bots.clue.asked_at_random import asked_at_random
from tests.games.clue.positions import announce, ask, position
from tests.games.clue.test_grand import CRIME, SIX_HANDS


def between_questions(players, seed, moves):
    return [game.copy() for game in asked_at_random(players, "grand", seed, moves) if game.phase == "ask"]


@pytest.mark.parametrize("players", [4, 6])
def test_the_sample_has_the_true_odds_nearly_at_first_and_exactly_once_few_deals_are_left(players):
    exact = set()
    for game in between_questions(players, seed=1, moves=70)[4::10]:
        view = game.view(1)
        deals, (total, counts) = Beliefs(view).deals, count_deals(notes_of(view))
        drawn = len(deals)
        assert drawn == min(total, MOST_DRAWS)
        for card, row in counts.items():
            shares = [sum(card in deal.hands[seat] for deal in deals) / drawn for seat in range(players)]
            assert shares == pytest.approx([count / total for count in row[:-1]], abs=0 if drawn == total else 0.06)
        exact.add(drawn == total)
    assert exact == {True, False}


def test_a_rival_with_a_pencil_never_rules_out_too_much_and_stays_near_the_exact_count():
    for game in between_questions(5, seed=2, moves=60)[2::2]:
        view = game.view(2)
        *earlier, latest = view.questions
        left = PencilRival(view, 2, view.hand, earlier).crimes_left([latest])
        possible = len(count_crimes(notes_of(view)))
        assert possible <= left <= 3 * possible
    assert possible == 1


def test_it_solves_the_case_from_other_peoples_questions():
    game = position(SIX_HANDS, CRIME, starter=1)
    for cards in ("plum pestle", "plum pestle", "roof plum"):
        ask(game, cards)
    assert not Beliefs(game.view(0)).is_sure
    for cards in ("roof plum", "rope kitchen"):
        ask(game, cards)
    assert Beliefs(game.view(0)).is_sure
    hard = new_bot("clue", "hard", 1)
    assert hard.choose(game.view(0), game.legal_moves(0)) == Announce()
    announce(game)
    assert hard.choose(game.view(0), game.legal_moves(0)) == Accuse(*CRIME.split())


def test_it_shows_either_card_but_a_room_more_often_than_a_suspect_since_there_are_more_rooms():
    game = position(SIX_HANDS, CRIME)
    game.play(0, Ask(("mustard", "dining_room")))
    shows = [new_bot("clue", "hard", seed).choose(game.view(1), game.legal_moves(1)) for seed in range(200)]
    assert shows.count(Show("dining_room")) > shows.count(Show("mustard")) > 50


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_every_level_plays_it_to_the_end_and_the_review_agrees_with_the_notebook(players):
    levels = ["hard", "normal", "easy", "normal", "easy", "normal"][:players]
    game = new_game("clue", players, seed=players, grand=True, accuse_after_asking=players == 5)
    first = game.view(1)
    play_match(game, [new_bot("clue", level, seat) for seat, level in enumerate(levels)])
    assert game.is_over
    review = COACH.review(game.record())
    crimes = count_crimes(notes_of(first))
    assert sum(crimes.values()) == COACH.advise(first).deals
    assert review.timeline[0].odds[1] == pytest.approx(1 / len(crimes))
    assert len(review.timeline) == len(game.questions) + 1
