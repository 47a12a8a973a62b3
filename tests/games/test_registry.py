import pytest

import dorehami
from dorehami import GAMES, BadOptions, new_game, sample_game, to_json


@pytest.mark.parametrize("name", ["chess", "", "records", None, ["clue"]])
def test_an_unknown_game_is_refused_with_the_names_of_the_others(name):
    with pytest.raises(BadOptions, match=f"The games are {', '.join(GAMES)}"):
        new_game(name)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 99}, "players, not 99"),
        ({"players": "3"}, "players, not '3'"),
        ({"starter": -1}, "seat from 0 to"),
        ({"colour": "red"}, "unknown field `colour`"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(name, arguments, cause):
    with pytest.raises(BadOptions, match=cause):
        new_game(name, **arguments)


@pytest.mark.parametrize("name", GAMES)
def test_the_starter_is_one_of_the_seats(name):
    players = new_game(name).players
    with pytest.raises(BadOptions, match=f"seat from 0 to {players - 1}, not {players}"):
        new_game(name, starter=players)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_lists_its_player_counts_from_the_fewest_up(name):
    counts = list(new_game(name).player_counts)
    assert counts == sorted(set(counts))


@pytest.mark.parametrize("name", GAMES)
def test_only_a_view_can_be_sampled(name):
    game = new_game(name, seed=1)
    for thing in (game, to_json(game.view(0)) | {"turn": "mine"}, {"game": name}):
        with pytest.raises(BadOptions, match="not a view"):
            sample_game(thing)


@pytest.mark.parametrize("name", GAMES)
def test_a_games_package_is_there_without_an_import_of_its_own(name):
    assert getattr(dorehami.games, name).GAME.name == name
