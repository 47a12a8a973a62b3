"""What the effects do. Each changes the board, and says what moved."""

from typing import Final

from dorehami.games.life.board import Board
from dorehami.games.life.cards import HAND_LIMIT, WINDFALL
from dorehami.games.life.events import Announced, Drew, LifeEvent, Moved, Received
from dorehami.games.life.faces import SEATS
from dorehami.games.life.story import without

DREW_ONE: Final = [Drew(seat, 1) for seat in SEATS]


def draw(board: Board, seat: int, count: int) -> list[LifeEvent]:
    if count == 1:
        card = board.pile.pop()
        board.hands[seat].append(card)
        return [DREW_ONE[seat], board.catalogue.faces[card].received_by[seat]]
    cards = [board.pile.pop() for _ in range(count)]
    board.hands[seat].extend(cards)
    return [Drew(seat, count), Received(seat, tuple(cards), audience=(seat,))]


def take_effect(board: Board, event: Announced) -> list[LifeEvent]:
    """All but `discard`, which is a question to its targets."""
    faces = board.catalogue.faces
    effect = faces[event.card].effect
    if effect == "draw":
        return draw(board, event.seat, min(WINDFALL, len(board.pile)))
    if effect == "recover":
        (card,) = event.at_stake
        board.discards = without(board.discards, card)
        board.show_into_hand(event.seat, card)
        return [Moved(card, event.card, "discards", None, "hand", event.seat)]
    moved: list[LifeEvent] = []
    for target, card in zip(event.targets, event.at_stake, strict=True):
        board.take_from_story(target, faces[card])
        if effect == "steal":
            board.add_to_story(event.seat, faces[card])
            moved.append(Moved(card, event.card, "story", target, "story", event.seat))
        # A full hand takes nothing back, so no turn starts with more than seven cards and the choices stay few.
        elif effect == "return" and len(board.hands[target]) < HAND_LIMIT:
            board.show_into_hand(target, card)
            moved.append(Moved(card, event.card, "story", target, "hand", target))
        else:
            board.discards += (card,)
            moved.append(Moved(card, event.card, "story", target, "discards", None))
    return moved
