import random

import dorehami
from dorehami.games.life import Life, Play
from tests.games.life.positions import every_table, let_pass, life_position, random_steps

NAMES = ["Sara", "Omid", "Nima", "Leila"]
narrator = Life.narrator()


def test_an_event_is_told_from_the_choice_to_its_effect():
    game = life_position(["kebab-smell doctor"], ["", "mynah"])
    table, move = narrator.view(game.view(0), NAMES[:2]), Play("kebab-smell", target="mynah")
    assert "Goal Pet Lover (100 points): 3 pet. Still lacking: Sara 3, Omid 2" in table
    assert "Kebab Next Door: take one pet card from a rival's story" in table
    assert "Doctor: career, 20 points; work, study; salary 3; needs a degree" in table
    assert narrator.move(game.view(0), move, NAMES) == "Play Kebab Next Door on Omid's Chatty Mynah"
    events = [*game.play(0, move), *let_pass(game)]
    assert [narrator.event(game.view(0), event, NAMES) for event in events] == [
        "Sara plays Kebab Next Door against Omid (Chatty Mynah).",
        "",
        "Chatty Mynah goes from Omid's story to Sara's story.",
    ]


@every_table
def test_a_whole_game_can_be_told_and_ends_with_each_sum(players):
    game, names = dorehami.new_game("life", players, seed=2), NAMES[:players]
    for events in random_steps(game, random.Random(2)):
        view = game.view(0)
        assert narrator.view(view, names).startswith(f"Turn {view.turn_number},")
        assert all(narrator.move(view, move, names) for move in game.legal_moves(0))
        silent = {type(event).__name__ for event in events if not narrator.event(view, event, names)}
        assert silent <= {"Answered", "Resolved"}
    assert narrator.view(game.view(None), names).endswith(f"= {game.result.scores[-1]}")
