import pytest

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.arena.standings import add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.clue import BOTS
from dorehami.games.clue import Announce, Ask, Clue, Join, Show
from tests.games.clue.positions import HANDS, RIGHT, announce, ask, position


def choice(level, game, seat, seed=0):
    return new_bot("clue", level, seed).choose(game.view(seat), game.legal_moves(seat))


@pytest.mark.parametrize(("players", "least"), [(2, 0.6), (3, 0.45), (4, 0.4)])
@pytest.mark.parametrize(("lower", "upper"), [("random", "easy"), ("easy", "normal"), ("normal", "hard")])
def test_each_level_beats_a_table_of_the_level_below(lower, upper, players, least):
    makers = [BOTS[upper], *[BOTS[lower]] * (players - 1)]
    games = 16 if upper == "hard" else 60
    standings = add_up(list(Tournament("clue", makers, Clue.read_options(players, {}), seed=1).outcomes(games)))
    assert standings.win_share[0] >= least


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("options", [{"advanced": True}, {"advanced": False, "accuse_after_asking": True}])
def test_a_table_of_one_level_finishes_and_its_seeds_repeat(level, players, options):
    def played():
        bots = [new_bot("clue", level, seat) for seat in range(players)]
        return play_match(new_game("clue", players, seed=3, **options), bots).game

    game = played()
    assert game.is_over
    assert game.record() == played().record()


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("card", ["green", "knife"])
def test_a_careful_bot_shows_the_card_that_the_asker_has_seen_already(level, card):
    game = position(HANDS[3])
    ask(game, f"{card} plum")
    ask(game, "plum hall")
    ask(game, "plum hall")
    game.play(0, Ask(("green", "knife")))
    assert {choice(level, game, 1, seed) for seed in range(10)} == {Show(card)}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_careful_bot_that_is_sure_joins_and_names_the_crime(level):
    game = position(HANDS[3], starter=1)
    for cards in ("rope kitchen", "rope kitchen", "plum hall", "rope kitchen", "rope kitchen", "candlestick rope"):
        ask(game, cards)
    game.play(1, Announce())
    assert choice(level, game, 0) == Join(True)
    game = position(HANDS[2], starter=0)
    for cards in ("plum hall", "rope kitchen", "candlestick rope", "rope kitchen"):
        ask(game, cards)
    assert choice(level, game, 0) == Announce()
    announce(game)
    assert choice(level, game, 0) == RIGHT


def test_the_easy_bot_forgets_cards_that_it_has_seen_and_the_normal_bot_never_does():
    game = position(HANDS[2])
    for cards in ("green rope", "rope kitchen", "white rope", "rope kitchen"):
        ask(game, cards)

    def asks_again(level):
        return sum("green" in choice(level, game, 0, seed).cards for seed in range(100))

    assert asks_again("normal") == 0 < asks_again("easy") < 50


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_pause_does_not_tell_whether_a_bot_is_joining(level):
    game = position(HANDS[3])
    game.play(0, Announce())
    assert len({new_bot("clue", level, 1).pause(game.view(1), Join(joins)) for joins in (True, False)}) == 1
