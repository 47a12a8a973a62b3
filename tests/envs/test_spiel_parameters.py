import pickle
import subprocess
import sys

import pyspiel
import pytest

from dorehami import BadOptions, new_game
from dorehami.envs import openspiel, openspiel_game
from dorehami.games.life import first_deck
from tests.games.conformance.cases import ENCODED_CASES


def copies(game):
    state = game.new_initial_state()
    yield pyspiel.load_game(str(game))
    yield pickle.loads(pickle.dumps(game))
    yield pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[0]
    yield pickle.loads(pickle.dumps(state)).get_game()


def assert_survives(game):
    def facts(game):
        return str(game), game.num_players(), game.options, game.max_game_length()

    assert [facts(copy) for copy in copies(game)] == [facts(game)] * 4


@pytest.mark.parametrize(
    ("name", "written", "options"),
    [
        ("moth", "players=4,rounds=1", {"players": 4, "rounds": 1}),
        ("moth", "counting=True,settings.reaches=3", {"counting": True, "settings": {"reaches": 3}}),
        ("moth", "rounds=-1,settings.reach_seconds=1.5", {"settings": {"reach_seconds": 1.5}}),
        ("clue", "players=2", {"players": 2}),
        ("clue", "advanced=False,players=2", {"players": 2, "advanced": False}),
        ("clue", "advanced=True,starter=0", {"advanced": True, "starter": 0}),
        ("clue", "accuse_after_asking=True,grand=True", {"accuse_after_asking": True, "grand": True}),
        ("life", "insurance_seconds=2.0", {"insurance_seconds": 2}),
        # As release 1.0 wrote them.
        ("clue", "options=,players=2", {"players": 2}),
        ("moth", "options=eyJyb3VuZHMiOjJ9,players=3", {"rounds": 2}),
    ],
)
def test_options_load_by_name(name, written, options):
    game, wanted = pyspiel.load_game(f"dorehami_{name}({written})"), new_game(name, **options)
    assert isinstance(game, openspiel.SpielGame)
    assert (game.num_players(), game.options) == (wanted.players, wanted.options)
    assert_survives(game)


@pytest.mark.parametrize("case", ENCODED_CASES, ids=str)
def test_a_game_comes_back_whole_from_its_name_a_pickle_and_a_serialised_state(case):
    game = openspiel_game(case.rules.name, case.players, max_game_length=9, **case.options)
    assert "options=" not in str(game)
    assert game.options == case.rules.read_options(case.players, case.options)
    assert_survives(game)


def test_so_do_options_that_have_no_parameter():
    game = openspiel_game("life", deck=first_deck(), insurance_seconds=1 + 2**-52, starter=None)
    assert (game.options.deck, game.options.insurance_seconds) == (first_deck(), 1 + 2**-52)
    assert_survives(game)


def test_a_games_name_shows_what_was_asked_for():
    assert str(openspiel_game("moth", 4, rounds=1)) == "dorehami_moth(players=4,rounds=1)"


def test_importing_the_adapter_is_enough_to_load_by_name():
    program = (
        "import pyspiel, dorehami.envs.openspiel; print(pyspiel.load_game('dorehami_clue(players=4)').num_players())"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.strip() == b"4"


@pytest.mark.parametrize(
    ("written", "error", "cause"),
    [
        ("colour=red", pyspiel.SpielError, "Unknown parameter 'colour'"),
        ("rounds=0", BadOptions, "rounds"),
        ("players=2", BadOptions, "3 to 5 players"),
        ("max_game_length=-1", BadOptions, "max_game_length is a number of decisions"),
        ("options=rounds", BadOptions, "Name each option"),
    ],
)
def test_a_bad_parameter_is_named(written, error, cause):
    with pytest.raises(error, match=cause):
        pyspiel.load_game(f"dorehami_moth({written})")


@pytest.mark.parametrize("cap", [-1, 2**31, 1.5, True, "9"])
def test_a_bad_cap_is_named(cap):
    with pytest.raises(BadOptions, match="max_game_length is a number of decisions"):
        openspiel_game("clue", max_game_length=cap)
