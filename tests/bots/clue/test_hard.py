from collections import Counter
from itertools import combinations

from dorehami import new_bot
from dorehami.bots.clue import reading
from dorehami.bots.clue.beliefs import Beliefs
from dorehami.bots.clue.styles import STYLES
from dorehami.games.clue import Announce, Ask, Join
from dorehami.games.clue.cards import BASIC
from tests.bots.clue.asked_at_random import asked_at_random
from tests.games.clue.positions import HANDS, WRONG, accuse_alone, ask, position


def choices(game, seat):
    return {new_bot("clue", "hard", seed).choose(game.view(seat), game.legal_moves(seat)) for seed in range(5)}


def down_to_two_rooms(hands, rivals_ask):
    """Seat 0 is in turn, and knows all but whether it was the hall or the dining room."""
    game = position(hands)
    for cards in ("plum scarlet", "candlestick rope"):
        ask(game, cards)
        for theirs in rivals_ask:
            ask(game, theirs)
    return game


def solved_by(rival):
    """Seat 0 is in turn with two rooms left, and has heard the rival ask all that it takes to be sure."""
    game = position(HANDS[3])
    for cards in ("plum candlestick", "kitchen plum", "hall dining_room"):
        ask(game, "plum candlestick")
        for seat in (1, 2):
            ask(game, cards if seat == rival else "scarlet rope")
    return game


def test_it_bluffs_in_some_positions_and_not_in_others():
    bluffs = set()
    for seed in range(3):
        for game in asked_at_random(3, "basic", seed, moves=10):
            view = game.view(game.turn)
            move = new_bot("clue", "hard", seed).choose(view, game.legal_moves(game.turn))
            if isinstance(move, Ask):
                bluffs.add(not set(move.cards).isdisjoint(view.hand))
    assert bluffs == {True, False}


def test_it_asks_what_settles_the_case_while_its_rivals_are_far_off():
    game = down_to_two_rooms(HANDS[3], ["green knife", "peacock white"])
    assert all(isinstance(move, Ask) and {"hall", "dining_room"} & set(move.cards) for move in choices(game, 0))


def test_it_gambles_on_even_odds_when_a_rival_is_about_to_win():
    game = solved_by(1)
    assert not Beliefs(game.view(0)).is_sure
    assert choices(game, 0) == {Announce()}


def test_it_never_gambles_when_everyone_else_is_out():
    game = down_to_two_rooms(HANDS[3], ["green knife", "peacock white"])
    ask(game, "scarlet rope")
    accuse_alone(game, WRONG)
    game.play(2, Announce())
    assert choices(game, 0) == {Join(False)}
    game.play(0, Join(False))
    game.play(2, WRONG)
    assert {move.type for move in choices(game, 0)} == {"ask"}


def test_it_joins_unsure_when_the_third_player_would_win_before_its_turn():
    game = solved_by(2)
    ask(game, "scarlet rope")
    game.play(1, Announce())
    assert not Beliefs(game.view(0)).is_sure
    assert choices(game, 0) == {Join(True)}


def test_it_stays_out_of_an_accusation_when_it_knows_nothing():
    game = position(HANDS[3])
    game.play(0, Announce())
    assert choices(game, 1) == {Join(False)}


def test_against_one_rival_it_draws_from_every_pair_of_a_kind_alike_so_that_its_own_cards_do_not_stand_out():
    game = position(HANDS[2])
    asked = Counter(new_bot("clue", "hard", seed).choose(game.view(0), game.legal_moves(0)) for seed in range(90))
    weapons = [Ask(pair) for pair in combinations(["rope", "candlestick", "knife"], 2)]
    assert all(18 < asked[question] < 42 for question in weapons)


def test_among_three_it_mixes_its_questions_and_keeps_each_within_a_kind():
    asked = choices(position(HANDS[3]), 0)
    assert len(asked) > 2
    assert all(any(set(question.cards) <= set(kind) for kind in BASIC) for question in asked)


def test_it_waits_where_its_rivals_ask_like_beginners_and_would_gamble_if_it_took_them_for_sharp(monkeypatch):
    game = position(HANDS[3])
    for cards in ("mustard plum", "scarlet plum", "plum dining_room", "knife hall", "rope candlestick", "knife hall"):
        ask(game, cards)
    assert {move.type for move in choices(game, 0)} == {"ask"}
    monkeypatch.setattr(reading, "_SHARP", [True] * len(STYLES))
    assert choices(game, 0) == {Announce()}
