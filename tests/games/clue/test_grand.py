"""The grand case: 21 cards, for two to six."""

import pytest

from dorehami import new_game, replay, to_json
from dorehami.games.clue import Accuse, Ask
from tests.games.clue.positions import announce, ask, heard, position, refused

SIX_HANDS = [
    "scarlet rope kitchen",
    "mustard knife dining_room",
    "green pistol lounge",
    "peacock poison library",
    "white candlestick courtyard",
    "hall cellar bathhouse",
]
CRIME = "plum pestle roof"


def test_it_adds_two_weapons_and_four_rooms_to_the_advanced_deck():
    suspects, weapons, rooms = new_game("clue", advanced=True).view(None).kinds
    more_weapons, more_rooms = ("poison", "pestle"), ("courtyard", "cellar", "roof", "bathhouse")
    assert new_game("clue", grand=True).view(None).kinds == (suspects, weapons + more_weapons, rooms + more_rooms)


@pytest.mark.parametrize(("players", "each", "up"), [(2, 9, 0), (3, 6, 0), (4, 4, 2), (5, 3, 3), (6, 3, 0)])
def test_it_is_dealt_evenly_and_what_is_left_lies_face_up(players, each, up):
    view = new_game("clue", players, grand=True, advanced=False).view(None)
    assert (view.hand_sizes, len(view.face_up)) == ((each,) * players, up)


@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize("options", [{}, {"grand": False}, {"advanced": False}, {"advanced": True}])
def test_five_or_six_always_play_it_and_the_record_says_so(players, options):
    record = to_json(new_game("clue", players, **options).record())
    assert (record["options"]["grand"], record["options"]["advanced"]) == (True, True)
    assert len(replay(record).view(None).kinds[2]) == 9


@pytest.mark.parametrize("options", [{}, {"grand": False}])
def test_a_game_with_a_smaller_deck_does_not_name_the_option(options):
    game = new_game("clue", 4, **options)
    released = {"starter": None, "advanced": False, "accuse_after_asking": False}
    assert to_json(game.record())["options"] == to_json(game.view(0))["options"] == released
    assert not game.options.grand


def test_its_cards_are_not_in_a_smaller_deck():
    game = new_game("clue", 2, starter=0, advanced=True)
    with refused("not_in_deck"):
        game.play(0, Ask(("poison", "rope")))
    announce(game)
    with refused("not_in_deck"):
        game.play(0, Accuse("plum", "rope", "roof"))


def test_a_question_goes_round_all_five_others_and_the_right_accusation_wins():
    game = position(SIX_HANDS, CRIME)
    assert heard(ask(game, "bathhouse roof"), None) == ["Asked", *["Passed"] * 4, "Showed", "TurnBegan"]
    announce(game, joining=[0, 5])
    for seat, room in ((1, "cellar"), (0, "roof"), (5, "roof")):
        game.play(seat, Accuse("plum", "pestle", room))
    assert game.result.winners == (5,)


@pytest.mark.parametrize(
    ("options", "actions"), [({"advanced": True}, 105 + 15 + 120), ({"grand": True}, 210 + 21 + 324)]
)
def test_each_deck_numbers_only_its_own_actions(options, actions):
    assert new_game("clue", **options).encoding().action_count == actions + 4
