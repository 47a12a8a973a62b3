from dorehami.games.clue import Clue
from tests.games.clue.positions import HANDS, RIGHT, WRONG, accuse_alone, ask, position

NAMES = ["Ava", "Bita", "Cyrus"]


def story(game, events, seat):
    sentences = (Clue.narrator().event(game.view(seat), event, NAMES) for event in events if event.reaches(seat))
    return " ".join(filter(None, sentences))


def test_a_question_is_told_with_its_card_only_to_those_who_saw_it():
    game = position(HANDS[3])
    events = ask(game, "plum dining_room")
    public = "Ava asks about Plum or Dining Room. Bita has neither. Cyrus shows Ava a card."
    assert story(game, events, 1) == public
    assert story(game, events, 0) == f"{public} The card is Dining Room."


def test_the_table_shows_a_case_file_and_the_questions_so_far():
    game = position(HANDS[3])
    ask(game, "plum knife")
    lines = Clue.narrator().view(game.view(0), NAMES).splitlines()
    assert "Weapons: Rope (yours), Candlestick?, Knife (Bita)" in lines
    assert "1. Ava asked about Plum or Knife: Bita showed Knife." in lines


def test_accusations_are_told_with_how_they_ended():
    game = position(HANDS[3])
    assert story(game, accuse_alone(game, WRONG), 1).endswith("Nobody joins. Ava was wrong, and is out.")
    assert story(game, accuse_alone(game, RIGHT), 2).endswith(
        "It was Plum with the Candlestick in the Hall. Bita wins."
    )
