from random import Random

import pytest

from dorehami import GAMES, new_game
from dorehami.games.contract import RaceEntry
from dorehami.runner.runner import Runner
from dorehami.table.links.link import Link
from tests.games.conformance.walks import random_step


@pytest.mark.parametrize("name", GAMES)
def test_a_screen_has_its_seats_choices_after_every_step_though_its_view_may_not_have_changed(name):
    for seed in range(3):
        game, lots = new_game(name, seed=seed), Random(seed)
        runner, links = (
            Runner(game, thinker=None),
            [Link(seat, None, 0.0, False, False) for seat in range(game.players)],
        )
        for seat, link in enumerate(links):
            link.take_seats((seat,))
        for _ in range(500):
            events = [] if game.is_over else random_step(game, lots).take(game)
            for seat, link in enumerate(links):
                link.update(runner, events)
                legal = game.legal_moves(seat)
                assert (link.legal, link.prompts) == (
                    legal,
                    {move.type: game.prompt(seat, move.type) for move in legal},
                )
                assert link.can_race == any(isinstance(move, RaceEntry) for move in legal)
