import pytest

from dorehami import GAMES, Bot, new_bot, new_game, replay
from dorehami.arena.match import play_match
from dorehami.games.contract import RaceEntry
from dorehami.games.history import Expired, Played
from dorehami.games.registry import game_class
from dorehami.runner.answers import BotFault
from dorehami.runner.races import QUICKEST_MS
from dorehami.runner.simulation import LONGEST_MATCH


class Habit(Bot):
    """Makes the first legal move of the first of these types that has one, always after the same pause."""

    def __init__(self, *types, pause=1.0):
        self.types, self.seconds, self.given = types, pause, []

    def choose(self, view, legal_moves):
        self.given.append(view)
        return next((move for wanted in self.types for move in legal_moves if move.type == wanted), None)

    def pause(self, view, move):
        return self.seconds


def steps(game):
    return [entry for entry in game.history if isinstance(entry, Played | Expired)]


def moves(game, move_type):
    return [entry for entry in game.history if isinstance(entry, Played) and entry.move.type == move_type]


@pytest.mark.parametrize(("name", "players"), [(name, n) for name in GAMES for n in game_class(name).player_counts])
def test_a_match_ends_counts_its_moves_and_repeats_for_the_same_seeds(name, players):
    def match():
        bots = [new_bot(name, ["normal", "random"][seat % 2], seat) for seat in range(players)]
        return play_match(new_game(name, players, seed=1), bots)

    first, second = match(), match()
    assert first.game.is_over
    assert first.moves == sum(isinstance(entry, Played) for entry in first.game.history)
    assert (first.seconds, first.game.record()) == (second.seconds, second.game.record())
    assert replay(first.game.record()).result == first.game.result


def test_a_bot_is_given_its_own_views_and_nothing_else():
    bots = [Habit("announce", "join", "accuse") for _ in range(3)]
    game = play_match(new_game("clue", 3, seed=1), bots).game
    assert [{(type(view), view.seat) for view in bot.given} for bot in bots] == [
        {(game.view_type, s)} for s in range(3)
    ]


def test_pauses_add_up_and_simultaneous_ones_overlap():
    bots = [Habit("announce", "join", "accuse", pause=seconds) for seconds in (1, 5, 3)]
    match = play_match(new_game("clue", 3, seed=1, starter=0), bots)
    assert [step.seat for step in steps(match.game)] == [0, 2, 1, 0, 2, 1]
    assert match.seconds == 1 + 5 + 5


def test_a_timer_runs_for_its_own_seconds():
    def match(seconds):
        bots = [Habit("allow", "claim", "play", "draw", "discard") for _ in range(3)]
        return play_match(new_game("life", 3, seed=1, insurance_seconds=seconds), bots)

    short, long = match(4), match(7)
    waits = sum(isinstance(step, Expired) for step in steps(short.game))
    assert waits > 0
    assert long.seconds - short.seconds == pytest.approx(3 * waits)


def test_a_slow_bot_still_answers_within_a_fixed_wait():
    bots = [Habit("allow", "claim", "play", "draw", "discard", pause=9) for _ in range(3)]
    assert moves(play_match(new_game("life", 3, seed=1), bots).game, "allow")


def test_a_move_that_has_gone_stale_is_dropped_and_the_slow_hand_loses_the_race():
    honest = ("slap", "give", "keep", "play", "draw")
    bots = [Habit(*honest), Habit(*honest), Habit(*honest, pause=4)]
    slappers = {step.seat for step in moves(play_match(new_game("moth", 3, seed=1), bots).game, "slap")}
    assert slappers == {0, 1}


def test_the_turn_clock_moves_for_a_bot_that_stalls():
    bots = [Habit("slap", "give", "keep", "draw", "play") for _ in range(2)]
    staller = Habit("feint", "watch")
    # With only owed moves on offer, even this one must answer.
    staller.choose = lambda view, legal: None if any(move.tempo != "turn" for move in legal) else legal[0]
    match = play_match(new_game("moth", 3, seed=1, rounds=1), [staller, *bots])
    stood_in = [step for step in moves(match.game, "play") if step.seat == 0]
    assert match.game.is_over
    assert match.seconds > len(stood_in) * match.game.turn_seconds > 0


def test_a_game_that_would_never_end_is_stopped():
    match = play_match(new_game("clue", 3, seed=1), [Habit("ask", "show", pause=100) for _ in range(3)])
    assert (match.game.is_over, match.seconds) == (False, LONGEST_MATCH)


def test_a_bot_that_owes_a_move_and_gives_none_is_named():
    with pytest.raises(BotFault, match="Habit returned None when it owed a move"):
        play_match(new_game("clue", 3, seed=1), [Habit() for _ in range(3)])


def test_every_seat_needs_a_bot():
    with pytest.raises(ValueError, match="A game of 3 needs as many bots, not 1"):
        play_match(new_game("clue", 3), [Habit()])


class Boaster(Habit):
    """Claims a reaction time, whatever its pause."""

    def __init__(self, ms, pause):
        super().__init__("slap", "give", "keep", "play", "draw", pause=pause)
        self.ms = ms

    def choose(self, view, legal_moves):
        move = super().choose(view, legal_moves)
        return move.timed(self.ms) if isinstance(move, RaceEntry) else move


@pytest.mark.parametrize(("claimed", "pause", "counted"), [(1, 2.0, 2000), (1, 0.0, QUICKEST_MS), (900, 0.5, 900)])
def test_as_at_a_table_a_slap_counts_as_no_quicker_than_it_was(claimed, pause, counted):
    bots = [Boaster(claimed, pause), Boaster(2500, 2.5), Boaster(2500, 2.5)]
    game = play_match(new_game("moth", 3, seed=1), bots).game
    assert {step.move.ms for step in moves(game, "slap") if step.seat == 0} == {counted}


@pytest.mark.parametrize("ms", [772.5, None, True, "quick"])
def test_a_bot_whose_reaction_time_is_no_whole_number_is_named(ms):
    with pytest.raises(BotFault, match="Boaster chose an illegal move"):
        play_match(new_game("moth", 3, seed=1), [Boaster(ms, 1.0) for _ in range(3)])
