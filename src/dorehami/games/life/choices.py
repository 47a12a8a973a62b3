"""What a seat can do with its hand, and why not otherwise."""

from itertools import combinations
from typing import Final

from dorehami.games.contract import Move
from dorehami.games.life import effects
from dorehami.games.life.board import Board
from dorehami.games.life.cards import TOP_SALARY
from dorehami.games.life.deck_cards import ChoiceCard
from dorehami.games.life.moves import Discard, Draw, Obstacle, Play
from dorehami.games.life.view import HandCard

DRAWS: Final[list[Move]] = [Draw(count) for count in range(1, TOP_SALARY + 1)]


def obstacle(board: Board, seat: int, card: ChoiceCard) -> Obstacle | None:
    """Why the seat cannot play a card that it holds."""
    if card.effect is not None:
        if card.effect == "insurance":
            return "only_an_answer"
        return None if effects.has_effect(board, seat, card) else "no_effect"
    if card.needs is not None and card.needs not in board.stories[seat].provides:
        return "needs_degree" if card.needs == "degree" else "needs_house"
    if card.cost and card.cost >= len(board.hands[seat]):
        return "cannot_afford"
    return None


def plays_and_draws(board: Board, seat: int) -> list[Move]:
    """Draw from one card up to the salary, and no more than are left; or play one choice card."""
    hand = board.hands[seat]
    moves = DRAWS[: min(board.stories[seat].salary, len(board.pile))]
    for name in hand:
        card = board.catalogue.choice_cards[name]
        if obstacle(board, seat, card) is not None:
            continue
        if card.cost:
            moves.extend(card.plays_paying_from(hand))
        elif card.is_aimed:
            moves.extend(card.plays_at(effects.aims(board, seat, card)))
        else:
            moves.append(card.play)
    return moves


def discards(board: Board, seat: int, count: int) -> list[Move]:
    hand = board.hands[seat]
    if count == 1:
        return [board.catalogue.choice_cards[name].discard for name in hand]
    return [Discard(cards) for cards in combinations(sorted(hand), count)]


def why_not(board: Board, seat: int, card: ChoiceCard, move: Play) -> str | None:
    """The reason to refuse a play, made in turn, of a card that the seat holds."""
    if reason := obstacle(board, seat, card):
        return reason
    if not _pays_for(card, move.pay, board.hands[seat]):
        return "wrong_payment"
    is_aimed_well = move.target in effects.aims(board, seat, card) if card.is_aimed else move.target is None
    return None if is_aimed_well else "wrong_target"


def hand_notes(board: Board, seat: int) -> tuple[HandCard, ...]:
    lifestyle, notes = board.lifestyles[seat], []
    for name in board.hands[seat]:
        card = board.catalogue.choice_cards[name]
        notes.append(HandCard(name, card.points[lifestyle], obstacle(board, seat, card)))
    return tuple(notes)


def _pays_for(card: ChoiceCard, pay: tuple[str, ...], hand: list[str]) -> bool:
    """A cost is paid with that many other cards of the hand."""
    for paid in pay:
        if paid == card.id or paid not in hand or pay.count(paid) > 1:
            return False
    return len(pay) == card.cost
