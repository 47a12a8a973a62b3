"""The game in English, for a terminal."""

from collections.abc import Iterable, Sequence

from dorehami.games.clue import events
from dorehami.games.clue.cards import Crime
from dorehami.games.clue.moves import Accuse, Announce, Ask, Join, Show
from dorehami.games.clue.view import ClueView, Question
from dorehami.games.contract import Event, Move

KIND_TITLES = ("Suspects", "Weapons", "Rooms")


class ClueNarrator:
    def view(self, view: ClueView, names: Sequence[str]) -> str:
        places = {sighting.card: names[sighting.seat] for sighting in view.seen}
        places |= dict.fromkeys(view.face_up, "face up") | dict.fromkeys(view.hand, "yours")
        lines = [f"Your cards: {_list(view.hand)}"] if view.hand else []
        for title, kind in zip(KIND_TITLES, view.kinds, strict=True):
            marked = (f"{_title(card)} ({places[card]})" if card in places else f"{_title(card)}?" for card in kind)
            lines.append(f"{title}: {', '.join(marked)}")
        lines += [f"{number}. {_question(asked, names)}" for number, asked in enumerate(view.questions, 1)]
        if view.asking:
            lines.append(f"{names[view.asking.asker]} asks about {_list(view.asking.cards, ' or ')}.")
        if view.accusers:
            lines.append(f"Accusing: {', '.join(names[seat] for seat in view.accusers)}")
        if view.out:
            lines.append(f"Out: {', '.join(names[seat] for seat in view.out)}")
        if view.crime:
            lines.append(f"The crime: {_crime(view.crime)}")
        return "\n".join(lines)

    def move(self, view: ClueView, move: Move, names: Sequence[str]) -> str:
        match move:
            case Ask():
                return f"Ask about {_list(move.cards, ' or ')}"
            case Show():
                return f"Show {_title(move.card)}"
            case Announce():
                return "Announce an accusation"
            case Join():
                return "Join the accusation" if move.joins else "Stay out of the accusation"
            case Accuse():
                return f"Accuse {_crime(move.crime)}"
        return "End the turn"

    def event(self, view: ClueView, event: Event, names: Sequence[str]) -> str:
        match event:
            case events.Asked():
                return f"{names[event.seat]} asks about {_list(event.cards, ' or ')}."
            case events.Passed():
                return f"{names[event.seat]} has neither."
            case events.Unanswered():
                return "Nobody shows a card."
            case events.Showed():
                return f"{names[event.seat]} shows {names[event.to]} a card."
            case events.Saw():
                return f"The card is {_title(event.card)}."
            case events.AccusationAnnounced():
                return f"{names[event.seat]} announces an accusation."
            case events.Gathered():
                joined = ", ".join(names[seat] for seat in event.accusers[1:])
                return f"Joining: {joined}." if joined else "Nobody joins."
            case events.Peeked():
                return f"{names[event.seat]} named {_crime(event.named)}, but it was {_crime(event.crime)}."
            case events.WentOut():
                return f"{names[event.seat]} was wrong, and is out."
            case events.Revealed():
                said = [f"{names[made.seat]} names {_crime(made.named)}." for made in event.accusations if made.named]
                outcome = "Nobody wins." if event.winner is None else f"{names[event.winner]} wins."
                return " ".join([*said, f"It was {_crime(event.crime)}.", outcome])
        return ""


def _title(card: str) -> str:
    return card.replace("_", " ").title()


def _list(cards: Iterable[str], between: str = ", ") -> str:
    return between.join(map(_title, cards))


def _crime(crime: Crime) -> str:
    return f"{_title(crime.suspect)} with the {_title(crime.weapon)} in the {_title(crime.room)}"


def _question(question: Question, names: Sequence[str]) -> str:
    answers = [f"{names[seat]} passed" for seat in question.passed]
    if question.answerer is not None:
        answers.append(f"{names[question.answerer]} showed {_title(question.shown) if question.shown else 'a card'}")
    return f"{names[question.asker]} asked about {_list(question.cards, ' or ')}: {', '.join(answers)}."
