"""What the effects do. Each changes the board, and says what moved."""

from dorehami.games.life.board import Board, without
from dorehami.games.life.cards import HAND_LIMIT, WINDFALL
from dorehami.games.life.events import Announced, Drew, LifeEvent, Moved, Received


def draw(board: Board, seat: int, count: int) -> list[LifeEvent]:
    return [Drew(seat, count), Received(seat, board.draw(seat, count), audience=(seat,))]


def take_effect(board: Board, event: Announced) -> list[LifeEvent]:
    """All but `discard`, which is a question to its targets."""
    effect = board.catalogue.cards[event.card].effect
    if effect == "draw":
        return draw(board, event.seat, min(WINDFALL, len(board.pile)))
    if effect == "recover":
        (card,) = event.at_stake
        board.discards = without(board.discards, card)
        board.show_into_hand(event.seat, card)
        return [Moved(card, event.card, "discards", None, "hand", event.seat)]
    moved: list[LifeEvent] = []
    for target, card in zip(event.targets, event.at_stake, strict=True):
        board.take_from_story(target, card)
        if effect == "steal":
            board.add_to_story(event.seat, card)
            moved.append(Moved(card, event.card, "story", target, "story", event.seat))
        # A full hand takes nothing back, so no turn starts with more than seven cards and the choices stay few.
        elif effect == "return" and len(board.hands[target]) < HAND_LIMIT:
            board.show_into_hand(target, card)
            moved.append(Moved(card, event.card, "story", target, "hand", target))
        else:
            board.discards += (card,)
            moved.append(Moved(card, event.card, "story", target, "discards", None))
    return moved
