import pytest

import dorehami
from dorehami.arena.match import play_match
from dorehami.arena.standings import add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.contract import LEVELS
from dorehami.bots.life import BOTS
from dorehami.games.history import Played
from dorehami.games.life import Draw, Life, Play
from tests.games.life.positions import every_table, life_position


@pytest.mark.parametrize(
    ("upper", "lower", "games"), [("easy", "random", 400), ("normal", "easy", 400), ("hard", "normal", 300)]
)
def test_each_level_wins_more_than_its_share_against_two_of_the_one_below(upper, lower, games):
    makers = [BOTS[level] for level in (upper, lower, lower)]
    standings = add_up(list(Tournament("life", makers, Life.read_options(3, {}), seed=1).outcomes(games)))
    lowest_likely_share, _ = standings.win_interval[0]
    assert lowest_likely_share > 1 / 3


@every_table
def test_the_same_seeds_give_the_same_game(players):
    def record():
        bots = [dorehami.new_bot("life", level, seed=1) for level in LEVELS[-players:]]
        return play_match(dorehami.new_game("life", players, seed=1), bots).game.record()

    assert record() == record()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_answers_an_event_within_the_shortest_wait_and_leaves_others_turns_be(level):
    game = life_position(["evil-eye", "insurance-1"], ["", "footballer"], insurance_seconds=1)
    bot = dorehami.new_bot("life", level, seed=1)
    assert bot.choose(game.view(1), []) is None
    game.play(0, Play("evil-eye", target="footballer"))
    answer = bot.choose(game.view(1), game.legal_moves(1))
    assert answer in game.legal_moves(1)
    assert 0 < bot.pause(game.view(1), answer) < 0.5


@every_table
def test_among_normal_bots_under_a_fifth_of_turns_draw_a_single_card(players):
    tournament = Tournament("life", [BOTS["normal"]] * players, Life.read_options(players, {}), seed=1)
    games = [tournament.match(number).game for number in range(20)]
    singles = sum(isinstance(entry, Played) and entry.move == Draw(1) for game in games for entry in game.history)
    assert 0 < singles < sum(game.view(None).turn_number for game in games) / 5
