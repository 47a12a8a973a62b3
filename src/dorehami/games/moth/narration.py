"""Moth in English, for a terminal."""

from collections.abc import Iterable, Sequence

from dorehami.games.contract import Event, Move
from dorehami.games.moth import events as e
from dorehami.games.moth import moves as m
from dorehami.games.moth.cards import KIND, NUMBER, Card
from dorehami.games.moth.race_times import is_untimed
from dorehami.games.moth.view import MothView

_ENDINGS = {"empty_hand": "a hand is empty", "blocked": "nobody can play or draw", "laps": "it has gone on too long"}


class MothNarrator:
    def view(self, view: MothView, names: Sequence[str]) -> str:
        lines = [f"Round {view.round} of {view.rounds}. On top: {_card(view.top)}. Draw pile: {view.draw_pile}."]
        for seat, name in enumerate(names):
            notes = {
                "guard": seat == view.guard,
                "to play": seat == view.turn and view.phase != "reveal",
                "under the magnifier": seat == (view.watching if view.seat == view.guard else view.magnifier),
                "hand under the table": seat in view.dipping,
                "caught": seat == view.caught,
            }
            facts = [_count(view.hand_sizes[seat], "card"), _count(view.scores[seat], "point")]
            lines.append(f"{name}: {', '.join(facts + [note for note, holds in notes.items() if holds])}")
        if view.fan is not None:
            lines.append(f"Under the magnifier you see: {'|' * view.fan}")
        if view.seat is not None:
            lines.append(f"Your hand: {_cards(view.hand)}")
        if view.slipping is not None:
            lines.append(f"Under the table: {_card(view.slipping)}")
        return "\n".join(lines)

    def move(self, view: MothView, move: Move, names: Sequence[str]) -> str:
        match move:
            case m.Play(card) | m.Throw(card) | m.Slip(card):
                return f"{move.type.capitalize()} {_card(card)}"
            case m.Give(card, to):
                return f"Give {_card(card)} to {names[to]}"
            case m.Watch(seat):
                return f"Watch {names[seat]}"
            case m.Call(seat):
                return f"Call {names[seat]} a cheat"
            case m.Keep():
                return "Give nothing"
        return move.type.capitalize()

    def event(self, view: MothView, event: Event, names: Sequence[str]) -> str:
        return _of_cards(event, names) or _of_cheating(event, names)


def _of_cards(event: Event, names: Sequence[str]) -> str:
    match event:
        case e.Dealt(round, guard, top):
            return f"Round {round} is dealt. {names[guard]} is the guard, and {_card(top)} is turned up."
        case e.CardPlayed(seat, card):
            return f"{names[seat]} plays {_card(card)}."
        case e.Drew(seat):
            return f"{names[seat]} draws a card."
        case e.NothingToDraw(seat, cause):
            return f"{names[seat]} has nothing to draw{', and takes a point' if cause == 'wrong_call' else ''}."
        case e.Refilled(cards):
            return f"The draw pile is refilled with {_count(cards, 'card')}."
        case e.Gave(seat, to):
            return f"{names[seat]} gives {names[to]} a card."
        case e.Received(_, card):
            return f"It is {_card(card)}."
        case e.Kept(seat):
            return f"{names[seat]} gives nothing."
        case e.Threw(seat, card):
            return f"{names[seat]} throws {_card(card)}."
        case e.RaceSettled():
            return _race(event, names)
        case e.RoundEnded(round, ending, scores):
            lines = [
                f"{name} takes {_count(score.points, 'point')}, and got away with {_cards(score.got_away_with)}."
                for name, score in zip(names, scores, strict=True)
            ]
            return "\n".join([f"Round {round} ends: {_ENDINGS[ending]}.", *lines])
    return ""


def _of_cheating(event: Event, names: Sequence[str]) -> str:
    match event:
        case e.TurnEnded(seat, missing) if missing:
            return f"{names[seat]}'s hand is {_count(missing, 'card')} short."
        case e.MagnifierSeen(seat):
            return f"The magnifier is seen on {names[seat]}."
        case e.Reached(seat, card):
            return f"{names[seat]} reaches under the table with {'an empty hand' if card is None else _card(card)}."
        case e.ReachEnded(_, str(card)):
            return f"The card has vanished: {_card(card)}."
        case e.SlipReturned(seat, card):
            return f"{names[seat]} takes {_card(card)} back."
        case e.Dipped(seat):
            return f"{names[seat]}'s hand dips."
        case e.Called(guard, seat, None):
            return f"{names[guard]} calls {names[seat]} a cheat, and is wrong."
        case e.Called(guard, seat, str(card)):
            return f"{names[guard]} catches {names[seat]} with {_card(card)}."
        case e.GuardChanged(seat):
            return f"{names[seat]} is now the guard."
    return ""


def _race(race: e.RaceSettled, names: Sequence[str]) -> str:
    if race.seat is None:
        return "Nobody throws a card on the cockroach."
    if is_untimed(race):
        return _untimed_race(race, names[race.seat])
    times = ", ".join(f"{names[time.seat]} {'no slap' if time.ms is None else f'{time.ms} ms'}" for time in race.times)
    outcome = "is the slowest" if race.card is None else f"is rid of {_card(race.card)}"
    return f"{names[race.seat]} {outcome}{', by lot' if race.by_lot else ''} ({times})."


def _untimed_race(race: e.RaceSettled, name: str) -> str:
    if race.card is not None:
        return f"{name} is rid of {_card(race.card)}{', by lot' if race.by_lot else ''}."
    return f"The lot falls on {name}." if race.by_lot else f"{name} does not slap."


def _card(card: Card) -> str:
    return str(NUMBER[card]) if KIND[card] == "number" else f"{KIND[card]} {NUMBER[card]}"


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(_card, sorted(cards, key=NUMBER.__getitem__))) or "nothing"


def _count(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
