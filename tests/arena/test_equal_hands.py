from statistics import median

import pytest

from dorehami.arena.own import bot_maker
from dorehami.arena.tournament import Tournament
from dorehami.games.moth import MothOptions, Slap

HANDED = """
import dorehami

class Handed:
    def __init__(self, hurried, seed):
        self.hurried, self.bot = hurried, dorehami.new_bot("moth", "hard", seed)

    def choose(self, view, legal_moves):
        move = self.bot.choose(view, legal_moves)
        return move.timed(150 if self.hurried == "race" else 900) if hasattr(move, "ms") else move

    def pause(self, view, move):
        kind = "race" if hasattr(move, "ms") else move and move.type
        return 0.15 if kind == self.hurried else 0.9
"""


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    file = tmp_path_factory.mktemp("hands") / "handed.py"
    file.write_text(HANDED)

    def play(hurried, equal_hands):
        makers = [bot_maker("moth", name) for name in (f"{file}:Handed({hurried!r})", "normal", "easy")]
        return Tournament("moth", makers, MothOptions(rounds=3), 1, equal_hands).match(0).game.history

    return play


@pytest.mark.parametrize("hurried", ["race", "slip", "call", "watch", "play", None])
def test_no_kind_of_haste_changes_a_game_with_equal_hands(play, hurried):
    assert play(hurried, equal_hands=False) != play("nothing", equal_hands=False)
    assert play(hurried, equal_hands=True) == play("nothing", equal_hands=True)


def test_the_levels_slap_alike_with_equal_hands_and_are_dealt_the_same_cards():
    def games(equal_hands):
        makers = [bot_maker("moth", level) for level in ("hard", "easy", "easy")]
        tournament = Tournament("moth", makers, MothOptions(), 1, equal_hands)
        return [tournament.match(number).game for number in (0, 6, 12)]

    def median_slap(games, seat):
        steps = [step for game in games for step in game.history if getattr(step, "seat", None) == seat]
        return median(step.move.ms for step in steps if isinstance(getattr(step, "move", None), Slap))

    own, equal = games(False), games(True)
    assert median_slap(own, 1) - median_slap(own, 0) > 200
    assert abs(median_slap(equal, 1) - median_slap(equal, 0)) < 100
    assert [game.history[:2] for game in own] == [game.history[:2] for game in equal]
