from dorehami import new_bot
from dorehami.bots.clue.beliefs import Beliefs
from dorehami.games.clue import Announce, Ask, Join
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
    for seed in range(6):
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
    assert not Beliefs(game.view(0), 0).is_sure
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
    assert not Beliefs(game.view(0), 0).is_sure
    assert choices(game, 0) == {Join(True)}


def test_it_stays_out_of_an_accusation_when_it_knows_nothing():
    game = position(HANDS[3])
    game.play(0, Announce())
    assert choices(game, 1) == {Join(False)}


def test_it_thinks_a_card_likelier_to_be_in_the_crime_once_a_rival_has_asked_about_it():
    game = position(HANDS[3], starter=1)
    ask(game, "plum rope")
    beliefs = Beliefs(game.view(0), 0)
    plum = [number for number, _ in enumerate(beliefs.chances(beliefs.deals)) if "plum" in beliefs.worlds.crime(number)]
    blocks = beliefs.worlds.by_crime(beliefs.deals)
    by_count_alone = sum(blocks[number].bit_count() for number in plum) / beliefs.deals.bit_count()
    assert sum(beliefs.chances(beliefs.deals)[number] for number in plum) > by_count_alone + 0.05
