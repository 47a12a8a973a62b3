"""What a seat can do with its hand, and why not otherwise."""

from functools import lru_cache
from itertools import combinations

from dorehami.games.contract import Move
from dorehami.games.life.board import Board
from dorehami.games.life.cards import TOP_SALARY
from dorehami.games.life.moves import Discard, Draw, Play
from dorehami.games.life.view import HandCard

DRAWS: list[Move] = [Draw(count) for count in range(1, TOP_SALARY + 1)]

# A move sorts its cards as it is made, which takes longer than finding one that was made before.
_play = lru_cache(maxsize=1 << 14)(Play)
_discard = lru_cache(maxsize=1 << 12)(Discard)


def plays_and_draws(board: Board, seat: int) -> list[Move]:
    hand, catalogue, free = board.hands[seat], board.catalogue, board.catalogue.free_plays
    salary, left = board.stories[seat].salary, len(board.pile)
    moves = DRAWS[: salary if salary < left else left]
    for name in hand:
        if name in free:
            moves.append(free[name])
            continue
        card = catalogue.cards[name]
        if board.obstacle(seat, card):
            continue
        if card.cost:
            moves += [_play(name, pay) for pay in combinations(sorted(hand), card.cost) if name not in pay]
        elif name in catalogue.aimed:
            moves += map(catalogue.aimed[name].__getitem__, board.aims(seat, card))
        else:
            moves.append(_play(name))
    return moves


def discards(hand: list[str], count: int) -> list[Move]:
    return [*map(_discard, combinations(sorted(hand), count))]


def why_not(board: Board, seat: int, move: Play) -> str | None:
    """The reason to refuse a play that is made in turn."""
    hand, catalogue, name, pay = board.hands[seat], board.catalogue, move.card, move.pay
    if name not in hand:
        return "not_in_hand"
    if move is catalogue.free_plays.get(name):
        return None
    card = catalogue.cards[name]
    if obstacle := board.obstacle(seat, card):
        return obstacle
    if len(pay) != card.cost or (pay and (name in pay or len(set(pay).intersection(hand)) != card.cost)):
        return "wrong_payment"
    return None if move.target in (board.aims(seat, card) if name in catalogue.aimed else (None,)) else "wrong_target"


def hand_notes(board: Board, seat: int) -> tuple[HandCard, ...]:
    catalogue = board.catalogue
    cards, free, points = catalogue.cards, catalogue.free_plays, catalogue.points[board.lifestyles[seat]]
    return tuple(
        [
            HandCard(name, points[name], None if name in free else board.obstacle(seat, cards[name]))
            for name in board.hands[seat]
        ]
    )
