"""Life in English, for a terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from dorehami.games.contract import Event, Move
from dorehami.games.life.cards import WINDFALL, Card, Icon
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.events import (
    Added,
    Announced,
    Cancelled,
    Claimed,
    Discarded,
    Drew,
    Ended,
    Moved,
    Place,
    Received,
)
from dorehami.games.life.moves import Allow, Claim, Discard, Draw, Play
from dorehami.games.life.view import GoalStanding, HandCard, LifeView, Tally

ENDINGS = {"last_goal": "The last goal is taken.", "last_card": "The draw pile has run out."}
OBSTACLES = {
    "needs_degree": "needs a degree",
    "needs_house": "needs a house",
    "cannot_afford": "too few cards to pay",
    "no_effect": "no effect now",
}
EFFECTS = {
    "discard": "every rival discards a card",
    "remove": "discard {} from {}",
    "steal": "take {} from {}",
    "return": "send {} from {} back to its owner's hand",
    "recover": "take {} from the discards",
    "find": "add {} from the discards to your story",
    "draw": f"draw {WINDFALL} cards",
    "insurance": "cancels an event against you",
}


class LifeNarrator:
    def view(self, view: LifeView, names: Sequence[str]) -> str:
        lines = [f"Turn {view.turn_number}, {_cards(view.draw_pile)} in the draw pile."]
        lines += [_goal(view, goal, names) for goal in view.goals]
        for seat, story in enumerate(view.stories):
            figures = f"salary {view.salaries[seat]}, {_cards(view.hand_sizes[seat])} in hand"
            lines.append(f"{names[seat]} ({figures}): {_titles(view, story) or 'no story yet'}")
        if view.lifestyle and view.result is None:
            lines.append(
                f"Your lifestyle is {view.lifestyle.replace('_', ' ')}, and your score {view.score}. You hold:"
            )
            lines += [f"  {_held(view, note)}" for note in view.hand_notes] or ["  nothing"]
        if view.pending:
            lines.append(self.event(view, view.pending, names))
        lines += [f"{name}, {_sum(tally)}" for name, tally in zip(names, view.tallies, strict=False)]
        return "\n".join(lines)

    def move(self, view: LifeView, move: Move, names: Sequence[str]) -> str:
        match move:
            case Draw(count):
                return f"Draw {_cards(count)}"
            case Play(card, pay, target):
                paying = f", paying {_titles(view, pay)}" if pay else ""
                return f"Play {_titles(view, [card])}{paying}{_aim(view, target, names) if target else ''}"
            case Claim(goal):
                return f"Take the goal {_goal_title(view, goal)}"
            case Discard(cards):
                return f"Discard {_titles(view, cards)}"
        return "Allow it" if isinstance(move, Allow) else "Cancel it with Insurance"

    def event(self, view: LifeView, event: Event, names: Sequence[str]) -> str:
        match event:
            case Drew(seat, count):
                return f"{names[seat]} draws {_cards(count)}."
            case Received(seat, cards):
                return f"{names[seat]} gets {_titles(view, cards)}."
            case Added(seat, card, paid):
                return (
                    f"{names[seat]} plays {_titles(view, [card])}{f', paying {_titles(view, paid)}' if paid else ''}."
                )
            case Announced(seat, card, targets, at_stake):
                against = f" against {' and '.join(names[target] for target in targets)}" if targets else ""
                what = _titles(view, at_stake) or _effect(catalogue_of(view.options.deck).cards[card])
                return f"{names[seat]} plays {_titles(view, [card])}{against} ({what})."
            case Cancelled(seat, card, insurance):
                return f"{names[seat]} cancels {_titles(view, [card])} with {_titles(view, [insurance])}."
            case Moved(card, _, source, source_seat, destination, destination_seat):
                start, end = _place(source, source_seat, names), _place(destination, destination_seat, names)
                return f"{_titles(view, [card])} goes from {start} to {end}."
            case Discarded(seat, cards):
                return f"{names[seat]} discards {_titles(view, cards)}."
            case Claimed(seat, goal):
                return f"{names[seat]} takes the goal {_goal_title(view, goal)}."
            case Ended(reason):
                return ENDINGS[reason]
        return ""


def _cards(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"


def _titles(view: LifeView, names: Iterable[str]) -> str:
    cards = catalogue_of(view.options.deck).cards
    return ", ".join(cards[name].title_en for name in names)


def _goal_title(view: LifeView, name: str) -> str:
    goal = catalogue_of(view.options.deck).goals[name]
    return f"{goal.title_en} ({goal.points} points)"


def _icons(icons: Iterable[Icon]) -> str:
    return ", ".join(icon if count == 1 else f"{count} {icon}" for icon, count in Counter(icons).items())


def _goal(view: LifeView, goal: GoalStanding, names: Sequence[str]) -> str:
    if goal.taken_by is not None:
        return f"Goal {_goal_title(view, goal.id)}: taken by {names[goal.taken_by]}"
    wanted = _icons(catalogue_of(view.options.deck).goals[goal.id].icons)
    lacking = ", ".join(f"{name} {len(missing)}" for name, missing in zip(names, goal.missing, strict=True))
    return f"Goal {_goal_title(view, goal.id)}: {wanted}. Still lacking: {lacking}"


def _effect(card: Card) -> str:
    which = f"{'the newest' if card.everyone else 'one'} {f'{card.affects} ' if card.affects else ''}card"
    return EFFECTS[card.effect or ""].format(which, "each rival's story" if card.everyone else "a rival's story")


def _held(view: LifeView, note: HandCard) -> str:
    card = catalogue_of(view.options.deck).cards[note.card]
    facts = [
        _effect(card) if card.effect else f"{card.type}, {note.points} points",
        _icons(card.icons),
        "a degree" if card.provides == "degree" else "",
        f"salary {card.salary}" if card.salary else "",
        f"costs {_cards(card.cost)}" if card.cost else "",
        OBSTACLES.get(note.refusal or "", ""),
    ]
    return f"{card.title_en}: {'; '.join(filter(None, facts))}"


def _aim(view: LifeView, target: str, names: Sequence[str]) -> str:
    owners = [f"{names[seat]}'s " for seat, story in enumerate(view.stories) if target in story]
    return f" on {''.join(owners)}{_titles(view, [target])}"


def _place(place: Place, seat: int | None, names: Sequence[str]) -> str:
    return "the discards" if seat is None else f"{names[seat]}'s {place}"


def _sum(tally: Tally) -> str:
    parts = [f"{chapter.type} {chapter.points}" for chapter in tally.chapters]
    return f"{tally.lifestyle.replace('_', ' ')}: {' + '.join(parts)} + goals {tally.goal_points} = {tally.total}"
