import pytest

from dorehami.games.clue import Announce, Ask, Join, Show
from dorehami.games.clue.orders import ORDER_BOOK, ClueOrders
from tests.games.clue.positions import HANDS, ask, position


def ordered(game, seat, **orders):
    assert ORDER_BOOK.is_routine(game.view(None), seat)
    return ORDER_BOOK.answer(ClueOrders(**orders), game.view(seat), game.legal_moves(seat))


@pytest.mark.parametrize(("show", "card"), [("shown_before", "knife"), ("room", "knife"), ("suspect", "green")])
def test_a_card_that_the_asker_has_seen_is_shown_again_unless_the_other_is_of_the_favoured_kind(show, card):
    game = position(HANDS[3])
    ask(game, "knife plum")
    ask(game, "plum hall")
    ask(game, "green plum")
    game.play(0, Ask(("green", "knife")))
    assert ordered(game, 1, show=show) == Show(card)


def test_a_card_that_someone_else_has_seen_is_shown_before_one_that_nobody_has():
    game = position(HANDS[3], starter=2)
    ask(game, "knife plum")
    game.play(0, Ask(("green", "knife")))
    assert ordered(game, 1) == Show("knife")


@pytest.mark.parametrize(
    ("second_question", "is_sure"), [("hall rope", True), ("dining_room rope", True), ("green rope", False)]
)
def test_a_player_joins_an_accusation_once_their_own_questions_leave_one_crime(second_question, is_sure):
    game = position(HANDS[3])
    for cards in ("plum candlestick", "plum hall", "plum hall", second_question):
        ask(game, cards)
    game.play(1, Announce())
    assert [ordered(game, 0, join=join) for join in ("when_sure", "never", "always")] == [
        Join(is_sure),
        Join(False),
        Join(True),
    ]


def test_asking_and_accusing_are_decisions():
    game = position(HANDS[2])
    assert not ORDER_BOOK.is_routine(game.view(None), 0)
    game.play(0, Announce())
    assert not ORDER_BOOK.is_routine(game.view(None), 1)
