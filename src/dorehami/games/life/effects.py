"""Event cards: whom and what each can touch, and what it does."""

from dorehami.games.life.board import Board
from dorehami.games.life.cards import DISCARD_PILE_EFFECTS, HAND_LIMIT, WINDFALL
from dorehami.games.life.deck_cards import ChoiceCard
from dorehami.games.life.events import Announced, Drew, LifeEvent, Moved, Received
from dorehami.games.life.story import without


def has_effect(board: Board, seat: int, event: ChoiceCard) -> bool:
    """Judged by what everyone can see."""
    if event.effect == "draw":
        return bool(board.pile)
    if event.effect in DISCARD_PILE_EFFECTS:
        return event.touches_any(board.discards)
    return bool(_rivals_with_something_to_lose(board, seat, event))


def aims(board: Board, seat: int, event: ChoiceCard) -> list[str]:
    """The cards that an event can be aimed at."""
    if event.effect in DISCARD_PILE_EFFECTS:
        return event.touched_among(board.discards)
    return [card for rival in board.rivals[seat] for card in event.touched_among(board.stories[rival].cards)]


def announce(board: Board, seat: int, event: ChoiceCard, aim: str | None) -> Announced:
    """Name the event's targets, from the left, and the cards at stake. A rival with nothing to lose is skipped."""
    if aim is not None:
        targets = [rival for rival in board.rivals[seat] if aim in board.stories[rival].cards]
        at_stake = [aim]
    elif event.effect == "draw":
        targets, at_stake = [], []
    else:
        targets = _rivals_with_something_to_lose(board, seat, event)
        at_stake = [] if event.effect == "discard" else [board.stories[t].newest_touched_by(event) for t in targets]
    return Announced(seat, event.id, tuple(targets), tuple(at_stake))


def draw(board: Board, seat: int, count: int) -> list[LifeEvent]:
    cards = [board.pile.pop() for _ in range(count)]
    board.hands[seat].extend(cards)
    return [Drew(seat, count), Received(seat, tuple(cards), audience=(seat,))]


def take_effect(board: Board, event: Announced) -> list[LifeEvent]:
    """Change the board, and say what moved. The effect `discard` is not here: it is a question to its targets."""
    effect = board.catalogue.choice_cards[event.card].effect
    if effect == "draw":
        return draw(board, event.seat, min(WINDFALL, len(board.pile)))
    if effect in DISCARD_PILE_EFFECTS:
        (name,) = event.at_stake
        board.discards = without(board.discards, name)
        if effect == "find":
            board.stories[event.seat].add(board.catalogue.choice_cards[name])
            return [Moved(name, event.card, "discards", None, "story", event.seat)]
        board.show_into_hand(event.seat, name)
        return [Moved(name, event.card, "discards", None, "hand", event.seat)]
    moved: list[LifeEvent] = []
    for target, name in zip(event.targets, event.at_stake, strict=True):
        card = board.catalogue.choice_cards[name]
        board.stories[target].remove(card)
        if effect == "steal":
            board.stories[event.seat].add(card)
            moved.append(Moved(name, event.card, "story", target, "story", event.seat))
        # A full hand takes nothing back, so no turn starts with more than seven cards and the choices stay few.
        elif effect == "return" and len(board.hands[target]) < HAND_LIMIT:
            board.show_into_hand(target, name)
            moved.append(Moved(name, event.card, "story", target, "hand", target))
        else:
            board.discards += (name,)
            moved.append(Moved(name, event.card, "story", target, "discards", None))
    return moved


def _rivals_with_something_to_lose(board: Board, seat: int, event: ChoiceCard) -> list[int]:
    if event.effect == "discard":
        return [rival for rival in board.rivals[seat] if board.hands[rival]]
    return [rival for rival in board.rivals[seat] if board.stories[rival].is_touched_by(event)]
