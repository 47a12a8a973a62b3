"""The pictures that a deck may name."""

from pathlib import Path

from dorehami.games.life.deck_file import default_deck, pictures

DRAWINGS = Path(__file__).parents[3] / "web/src/games/life/drawings"
LARGEST_DRAWING = 1600


def test_every_picture_that_a_release_offered_can_still_be_named():
    released = Path(__file__).with_name("released_pictures.txt").read_text("ascii").split()
    assert set(released) <= set(pictures().values())


def test_two_cards_of_our_deck_share_a_picture_only_if_they_share_a_title():
    faces = {(item.picture, item.title_fa) for item in (*default_deck().cards, *default_deck().goals)}
    assert len({picture for picture, _ in faces}) == len(faces)


def test_a_drawing_is_small_since_a_first_game_fetches_nearly_all_of_them():
    assert max(len(file.read_text("ascii")) for file in DRAWINGS.glob("*.svg")) < LARGEST_DRAWING
