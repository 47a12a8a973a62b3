"""What a seat can do with its hand, and why not otherwise."""

from functools import lru_cache
from itertools import combinations
from typing import Final

from msgspec.structs import force_setattr

from dorehami.games.contract import Move
from dorehami.games.life.board import Board
from dorehami.games.life.cards import TOP_SALARY
from dorehami.games.life.faces import Face
from dorehami.games.life.moves import Discard, Draw, Play
from dorehami.games.life.view import HandCard

DRAWS: Final[list[Move]] = [Draw(count) for count in range(1, TOP_SALARY + 1)]

# A move sorts its cards as it is made, which takes longer than finding one that was made before.
_play: Final = lru_cache(maxsize=1 << 14)(Play)
_NO_DISCARD: Final = Discard(())


def plays_and_draws(board: Board, seat: int) -> list[Move]:
    hand, faces = board.hands[seat], board.catalogue.faces
    salary, left = board.stories[seat].salary, len(board.pile)
    moves = DRAWS[: salary if salary < left else left]
    for name in hand:
        card = faces[name]
        if card.is_free:
            moves.append(card.play)
        elif board.obstacle(seat, card) is not None:
            continue
        elif card.cost == 1:
            for other in hand:
                if other != name:
                    moves.append(card.paying(other))
        elif card.cost:
            others = sorted(hand)
            others.remove(name)
            for pay in combinations(others, card.cost):
                moves.append(_play(name, pay))
        elif card.is_aimed:
            for aim in board.aims(seat, card):
                moves.append(card.plays_at[aim])
        else:
            moves.append(card.play)
    return moves


def discards(board: Board, seat: int, count: int) -> list[Move]:
    hand = board.hands[seat]
    if count == 1:
        return [board.catalogue.faces[name].discard for name in hand]
    # These are too many to keep, and up to 120 at a time, so they are made without sorting each again.
    moves: list[Move] = []
    for cards in combinations(sorted(hand), count):
        move = _NO_DISCARD.__copy__()  # type: ignore[attr-defined]
        force_setattr(move, "cards", cards)
        moves.append(move)
    return moves


def why_not(board: Board, seat: int, card: Face, move: Play) -> str | None:
    """The reason to refuse a play, made in turn, of a card that the seat holds."""
    if obstacle := board.obstacle(seat, card):
        return obstacle
    hand, pay, aim = board.hands[seat], move.pay, move.target
    if len(pay) != card.cost:
        return "wrong_payment"
    for paid in pay:
        if paid == card.id or paid not in hand or pay.count(paid) > 1:
            return "wrong_payment"
    is_aimed_well = not card.is_aimed if aim is None else card.is_aimed and board.can_aim(seat, card, aim)
    return None if is_aimed_well else "wrong_target"


def hand_notes(board: Board, seat: int) -> tuple[HandCard, ...]:
    faces, lifestyle = board.catalogue.faces, board.stories[seat].lifestyle
    notes = []
    for name in board.hands[seat]:
        card = faces[name]
        notes.append(HandCard(name, card.points[lifestyle], None if card.is_free else board.obstacle(seat, card)))
    return tuple(notes)
