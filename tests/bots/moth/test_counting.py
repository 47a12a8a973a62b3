"""How the bots play under the option `counting`."""

import pytest

from dorehami import new_bot
from dorehami.arena.tournament import Tournament
from dorehami.bots.moth.casual import NormalBot
from dorehami.games.moth import Call, Feint, MothOptions, Slip, Watch
from tests.bots.moth.test_bots import answer, share_of_seeds
from tests.games.moth.positions import let_time_pass, position

LEVELS = ["easy", "normal", "hard"]


def stared_at(cards, watched=1):
    game = position("number-3", "number-3 " * cards, turn=2, counting=True)
    game.play(0, Watch(watched))
    let_time_pass(game)
    return game


def dip(cards, slip):
    game = stared_at(cards)
    game.play(1, Slip("number-3") if slip else Feint())
    return game


def calls(level, game):
    return share_of_seeds(lambda seed: answer(new_bot("moth", level, seed), game, 0) == Call(1))


@pytest.mark.parametrize("level", LEVELS)
def test_a_guard_counts_four_cards_surely_and_more_of_them_worse_and_worse(level):
    few, some, many = (calls(level, dip(cards, True)) - calls(level, dip(cards, False)) for cards in (4, 6, 14))
    assert 1 == few > some > many + 0.1


@pytest.mark.parametrize("level", LEVELS)
def test_a_guard_counts_once_for_each_dip_and_remembers_on_looking_away(level):
    minds = set()
    for seed in range(20):
        game, bot = dip(9, True), new_bot("moth", level, seed)
        first = answer(bot, game, 0) == Call(1)
        assert {answer(bot, game, 0) == Call(1) for _ in range(5)} == {first}
        game.play(0, Watch(2))
        assert (answer(bot, game, 0) == Call(1)) == first
        minds.add(first)
    assert minds == {True, False}


def test_a_big_hand_takes_longer_to_count():
    def seconds(cards):
        bot, game = NormalBot(1), dip(cards, True)
        bot.choose(game.view(0), [])
        return bot.pause(game.view(0), Call(1))

    assert seconds(10) == pytest.approx(seconds(4) + 0.9)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_under_a_stare_a_cheat_dares_a_slip_only_from_a_big_hand(level):
    def slips(cards):
        game = stared_at(cards)
        game.play(2, game.legal_moves(2)[0])
        game.play(0, game.legal_moves(0)[0])
        return share_of_seeds(lambda seed: answer(new_bot("moth", level, seed), game, 1) == Slip("number-3"))

    assert slips(3) == 0
    assert slips(12) > 0.4


def test_in_whole_games_a_guard_who_counts_is_right_far_more_often_than_one_who_does_not():
    class Guesser(NormalBot):
        def count(self, view):
            pass

    def right_calls(guard):
        tournament = Tournament("moth", [guard] * 3, MothOptions(counting=True), seed=1)
        rounds = [ended for number in range(6) for ended in tournament.match(number).game.view(None).past_rounds]
        scores = [score for ended in rounds for score in ended.scores]
        assert all(ended.escapes for ended in rounds)
        return sum(score.right_calls for score in scores) / sum(s.right_calls + s.wrong_calls for s in scores)

    assert right_calls(NormalBot) > right_calls(Guesser) + 0.15
