"""NumPy's values serve wherever Python's do, and none of them gets into a game."""

import msgspec
import numpy as np
import pytest
from msgspec import structs

import dorehami
from dorehami.bots.contract import RandomBot
from dorehami.games.moth import Settings, Slap
from dorehami.runner.answers import check_answer
from tests.games.conformance.cases import PLAIN_CASES
from tests.games.conformance.walks import positions

CASES = [case for case in PLAIN_CASES if case.players == case.rules.players_for()]


def in_numpy(thing):
    if isinstance(thing, dict):
        return {key: in_numpy(value) for key, value in thing.items()}
    if isinstance(thing, list | tuple):
        return type(thing)(map(in_numpy, thing))
    return {int: np.int64, bool: np.bool_, str: np.str_}.get(type(thing), lambda same: same)(thing)


def as_text(thing):
    """Unlike `to_json`, this fails on any value of NumPy's."""
    return msgspec.json.encode(thing)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_seats_and_moves_give_the_same_events_and_records(case):
    for game in positions(case):
        for seat in range(game.players):
            assert game.legal_moves(np.uint8(seat)) == game.legal_moves(seat)
            assert game.is_out(np.int32(seat)) == game.is_out(seat)
            assert game.passive_move(np.int32(seat)) == game.passive_move(seat)
            for move in {move.type: move for move in game.legal_moves(seat)}.values():
                assert game.prompt(np.int64(seat), move.type) == game.prompt(seat, move.type)
                plain = game.copy()
                events = plain.play(seat, move)
                for given in (type(move)(**in_numpy(structs.asdict(move))), in_numpy(dorehami.to_json(move))):
                    twin = game.copy()
                    assert as_text(twin.play(np.int64(seat), given)) == as_text(events)
                    assert as_text(twin.history[-1]) == as_text(plain.history[-1])
                    assert dorehami.to_json(given) == dorehami.to_json(move)


@pytest.mark.parametrize("name", ["clue", "life", "moth"])
def test_a_view_is_of_a_whole_number(name):
    game = dorehami.new_game(name, seed=1, starter=1)
    assert as_text(game.view(np.int64(1))) == as_text(game.view(np.array(1))) == as_text(game.view(1))
    for seat in (True, np.True_, 1.0, np.float32(1), "1", np.array([1]), np.int64(-1), np.int64(9)):
        assert game.legal_moves(seat) == []
        with pytest.raises(dorehami.IllegalMove, match="no such seat"):
            game.view(seat)
        with pytest.raises(dorehami.IllegalMove, match="no such seat"):
            game.play(seat, game.legal_moves(1)[0])


@pytest.mark.parametrize("case", CASES, ids=str)
def test_seeds_and_counts_give_the_same_games_and_bots(case):
    name = case.rules.name
    game = dorehami.new_game(name, case.players, seed=7, starter=1)
    twin = dorehami.new_game(name, np.int8(case.players), seed=np.uint64(7), starter=np.int64(1))
    assert as_text(twin.record()) == as_text(game.record())
    assert as_text(case.rules(np.int64(case.players), game.options, np.int64(7)).record()) == as_text(game.record())
    assert dorehami.replay(in_numpy(dorehami.to_json(game.record())), np.int64(3)).view(0) == game.view(0)
    for view in (game.view(0), in_numpy(dorehami.to_json(game.view(0)))):
        assert as_text(dorehami.sample_game(view, np.int32(1)).view(1)) == as_text(
            dorehami.sample_game(game.view(0), 1).view(1)
        )
    assert (
        dorehami.new_bot(name, "easy", np.int64(5)).random.getstate()
        == dorehami.new_bot(name, "easy", 5).random.getstate()
    )
    for players in (True, float(case.players), np.float64(case.players)):
        with pytest.raises(dorehami.BadOptions):
            dorehami.new_game(name, players)


def test_options_take_them_at_any_depth():
    plain = dorehami.new_game("moth", seed=1, rounds=2, counting=True, settings={"slips": 2, "reach_seconds": 1.5})
    settings = {"slips": np.int64(2), "reach_seconds": np.float32(1.5)}
    for given in (settings, Settings(**settings)):
        game = dorehami.new_game("moth", seed=1, rounds=np.int64(2), counting=np.True_, settings=given)
        assert as_text(game.record()) == as_text(plain.record())


def test_a_bot_may_time_its_slap_with_one():
    assert as_text(check_answer("bot", Slap(np.int64(300)), [Slap(0)])) == as_text(Slap(300))


def test_notes_take_them():
    notes = {"kinds": [["plum", "white", "green"]], "hand_sizes": np.array([1, 1]), "holds": [[np.int64(0), "plum"]]}
    assert dorehami.games.clue.odds(notes)["white"] == [0, 0.5, 0.5]


@pytest.mark.parametrize("action", [np.int64(1), np.array([1, 2]), {"type": "draw", "count": np.array([1])}])
def test_an_action_number_is_refused_as_no_move(action):
    with pytest.raises(dorehami.IllegalMove, match="not a move of life"):
        dorehami.new_game("life").play(0, action)


def test_a_move_that_is_nested_without_end_is_only_refused():
    endless = {"type": "draw"}
    endless["count"] = endless
    with pytest.raises(dorehami.IllegalMove):
        dorehami.new_game("life").play(0, endless)


def test_a_bot_takes_a_numpy_seed():
    assert RandomBot(np.int64(5)).random.random() == RandomBot(5).random.random()
