from random import Random

import pytest

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.arena.standings import add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.contract import LEVELS
from dorehami.bots.moth.casual import EasyBot, MothRandomBot, NormalBot
from dorehami.bots.moth.hands import QUICK, QUICKEST_MS
from dorehami.bots.moth.hard import HardBot
from dorehami.games.contract import RaceEntry
from dorehami.games.history import Played
from dorehami.games.moth import Call, Draw, Feint, Give, MothOptions, Play, Slap, Slip, Watch
from tests.games.moth.positions import COUNTS, expire, let_time_pass, offered, position

CHEAT = "moth-3 number-3 number-3"


def answer(bot, game, seat, *types):
    return bot.choose(game.view(seat), offered(game, seat, *types) if types else game.legal_moves(seat))


def share_of_seeds(test, seeds=100):
    return sum(bool(test(seed)) for seed in range(seeds)) / seeds


def moves_made(game):
    return [entry.move for entry in game.history if isinstance(entry, Played)]


@pytest.mark.parametrize(
    ("upper", "lower"),
    [(EasyBot, MothRandomBot), (NormalBot, EasyBot), (HardBot, NormalBot)],
)
def test_each_level_beats_two_of_the_level_below(upper, lower):
    outcomes = list(Tournament("moth", [upper, lower, lower], MothOptions(), seed=1).outcomes(36))
    assert add_up(outcomes).win_share[0] >= 0.45


@pytest.mark.parametrize("players", COUNTS)
@pytest.mark.parametrize("level", LEVELS)
def test_bots_cheat_feint_watch_call_slap_and_throw_at_a_human_pace(level, players):
    matches = [
        play_match(new_game("moth", players, seed), [new_bot("moth", level, 9 * seed + s) for s in range(players)])
        for seed in range(2)
    ]
    moves = [move for match in matches for move in moves_made(match.game)]
    assert all(match.game.is_over for match in matches)
    assert {move.type for move in moves} >= {"play", "draw", "give", "slip", "feint", "watch", "call", "slap", "throw"}
    assert min(move.ms for move in moves if isinstance(move, RaceEntry)) >= QUICKEST_MS
    assert sum(match.seconds for match in matches) / sum(move.type == "watch" for move in moves) > 1.5


def test_the_quickest_hands_are_a_quick_persons():
    random = Random(1)
    slaps = sorted(QUICK.timed(Slap(0), random).ms for _ in range(1000))
    assert 300 <= slaps[0] < 450 < slaps[500] < 520


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_made_anew_for_every_move_plays_a_whole_game(level):
    game = new_game("moth", seed=2, rounds=2)
    while not game.is_over:
        if seats := game.waiting_for():
            owed = offered(game, seats[0], "play", "draw", "give", "keep", "slap")
            game.play(seats[0], new_bot("moth", level, len(game.history)).choose(game.view(seats[0]), owed))
        else:
            game.expire(game.timers()[0])
    assert len(game.view(None).past_rounds) == 2


def test_one_bot_can_be_handed_the_views_of_one_game_after_another():
    bot = HardBot(1)
    for players in (5, 3, 4):
        game = new_game("moth", players, seed=players, starter=0)
        assert answer(bot, game, 0, "play", "draw") in game.legal_moves(0)


def dip_under_a_stare():
    game = position("number-3", CHEAT, turn=2)
    game.play(0, Watch(1))
    expire(game, "magnifier")
    game.play(1, Feint())
    return game


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_asking_again_does_not_change_a_bots_mind_about_a_dip(level):
    game = dip_under_a_stare()
    minds = set()
    for seed in range(30):
        bot = new_bot("moth", level, seed)
        (calls,) = {answer(bot, game, 0) == Call(1) for _ in range(20)}
        minds.add(calls)
    assert minds == {True, False}


def test_normal_slips_its_moth_when_the_guard_looks_away_and_feints_when_stared_at():
    game = position("number-3", CHEAT, CHEAT)
    game.play(0, Watch(2))
    let_time_pass(game)
    assert {answer(NormalBot(seed), game, 1) for seed in range(30)} == {Slip("moth-3"), None}
    assert {answer(NormalBot(seed), game, 2) for seed in range(30)} == {Feint(), None}


def lap(game, *seats):
    for seat in seats:
        game.play(seat, offered(game, seat, "play", "draw")[0])


def test_hard_stops_calling_a_player_whose_dips_are_always_feints():
    game = position(CHEAT, CHEAT, turn=2, draw_pile="number-3 " * 30)
    game.play(0, Watch(1))
    let_time_pass(game)
    game.play(1, Feint())
    at_first = share_of_seeds(lambda seed: answer(HardBot(seed), game, 0) == Call(1))
    for _ in range(4):
        let_time_pass(game)
        lap(game, 2, 0, 1, 2)
        game.play(1, Feint())
        let_time_pass(game)
        lap(game, 0, 1)
    lap(game, 2)
    game.play(1, Feint())
    assert at_first > 0.4
    assert share_of_seeds(lambda seed: answer(HardBot(seed), game, 0) == Call(1)) == 0


@pytest.mark.parametrize("guard_calls", [True, False])
def test_hard_slips_under_a_stare_only_if_that_guard_lets_dips_go(guard_calls):
    game = position(CHEAT, CHEAT, draw_pile="number-3 " * 30)
    game.play(0, Watch(1))
    let_time_pass(game)
    for _ in range(3):
        game.play(1, Feint())
        if guard_calls:
            game.play(0, Call(1))
        let_time_pass(game)
        lap(game, 0, 1, 2)
    lap(game, 0)
    slips = share_of_seeds(lambda seed: answer(HardBot(seed), game, 1) == Slip("moth-3"))
    assert slips == (0 if guard_calls else 1)


@pytest.mark.parametrize("cheat", [1, 2])
def test_hard_mostly_watches_the_player_whose_hand_keeps_coming_up_short(cheat):
    game = position(CHEAT, "number-3 " * 9, "number-3 " * 9, draw_pile="number-3 " * 30)
    for _ in range(4):
        game.play(cheat, Slip("number-3"))
        let_time_pass(game)
        lap(game, 0, 1, 2)
    lap(game, 0)
    assert share_of_seeds(lambda seed: answer(HardBot(seed), game, 0) == Watch(cheat)) > 0.75


@pytest.mark.parametrize("lacking", ["number-2", "number-4"])
def test_hard_leaves_the_next_player_the_number_on_which_they_had_to_draw(lacking):
    game = position(
        "number-1 number-2 number-3 number-4 number-5 number-2 number-4", lacking, turn=1, top=lacking, guard=2
    )
    game.play(1, Draw())
    game.play(2, Play("number-3"))
    assert answer(HardBot(1), game, 0, "play") == Play(lacking)


def test_hard_hands_a_spiders_gift_to_the_player_who_is_about_to_go_out():
    game = position("spider-4 number-1 number-1", "number-3 " * 6, "number-3")
    game.play(0, Play("spider-4"))
    assert answer(HardBot(1), game, 0, "give", "keep") == Give("number-1", 2)


def test_hard_lets_its_slip_vanish_before_it_plays_its_last_card():
    game = position("number-3", "moth-3 number-4", turn=1)
    game.play(1, Slip("moth-3"))
    bot = HardBot(1)
    assert bot.pause(game.view(1), answer(bot, game, 1)) > 2.5
