from hashlib import blake2b
from itertools import islice

import msgspec
import numpy as np
import pytest

from dorehami import new_game
from dorehami.envs.tensors import Tensors
from tests.games.conformance.cases import ENCODED_CASES
from tests.games.conformance.walks import walk
from tests.games.registered import WITH_ENCODING

# A line here is never edited: saved policies rely on it. Raise the encoding's version, and add a line.
PINNED = {
    ("clue", 0): "abafd08ff9178b69",
    ("life", 0): "d8fd91a8eefeffc9",
    ("moth", 0): "c17f6cfb1e37bebe",
}
VERSIONED = [name for name in WITH_ENCODING if hasattr(new_game(name).encoding(), "version")]


def observed(game, seed, steps=None):
    """Each seat's observation and actions, after each step of a random game."""
    tensors = Tensors(game)
    for _ in islice(walk(game, seed), steps):
        for seat in range(game.players):
            view = game.view(seat)
            yield tensors.observation(view), tensors.encoding.actions(view, game.legal_moves(seat))


@pytest.mark.parametrize("name", VERSIONED)
def test_an_encoding_changes_only_with_its_version(name):
    digest = blake2b(digest_size=8)
    for case in ENCODED_CASES:
        if case.rules.name == name:
            tensors = Tensors(case.deal(seed=1))
            digest.update(tensors.id.encode() + tensors.highest.tobytes())
            for observation, actions in observed(case.deal(seed=1), seed=1, steps=300):
                digest.update(observation.tobytes() + msgspec.json.encode(sorted(actions.items())))
    assert PINNED.get((name, tensors.version)) == digest.hexdigest()


@pytest.mark.parametrize("case", ENCODED_CASES, ids=str)
def test_no_observation_exceeds_its_bounds(case):
    seen = np.max([observation for observation, _ in observed(case.deal(seed=2), seed=2)], axis=0)
    assert np.flatnonzero(seen > Tensors(case.deal(seed=0)).highest).tolist() == []


def never_reached(name, games, **options):
    """The bounds above 1 that random play stays below."""
    highest = Tensors(new_game(name, **options)).highest
    games = (observed(new_game(name, seed=seed, **options), seed) for seed in range(games))
    seen = np.max([observation for game in games for observation, _ in game], axis=0)
    assert (seen <= highest).all()
    return sorted(highest[(highest > 1) & (seen < highest)].tolist())


def test_clue_has_only_zeros_and_ones():
    assert set(Tensors(new_game("clue", players=6)).highest) == {1}


def test_random_play_reaches_the_bounds_of_life():
    assert never_reached("life", games=40) == []


def test_the_bounds_of_moth_follow_its_deck_and_its_options():
    highest = Tensors(new_game("moth", players=4, rounds=7, settings={"reaches": 5, "slips": 3})).highest
    hand, pile, vanished = highest[:90].reshape(3, 30).sum(axis=1)
    assert hand == pile == vanished == 71
    figures_and_own_seat = highest[-4 * 11 - 9 : -3 * 11]
    assert figures_and_own_seat.tolist() == [6, 60, 65, 1, 5, 3, 1, 1, 1, 70, 255, *[1] * 9]
