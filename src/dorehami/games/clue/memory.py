"""What each seat remembers of the questions."""

from msgspec import Struct

from dorehami.games.clue.view import Question, Sighting


class Memory(Struct, frozen=True, gc=False):
    questions: tuple[Question, ...] = ()
    seen: tuple[Sighting, ...] = ()
    shown: tuple[Sighting, ...] = ()

    def caught_up(self, seat: int | None, questions: list[Question]) -> "Memory":
        """With the seat's own knowledge of the questions that are new to it."""
        new, seen, shown = [], self.seen, self.shown
        for question in questions[len(self.questions) :]:
            asker, answerer, card = question.asker, question.answerer, question.shown
            if answerer is None or card is None:
                new.append(question)
            elif seat == asker:
                new.append(question)
                seen = _with(seen, Sighting(card, answerer))
            elif seat == answerer:
                new.append(question)
                shown = _with(shown, Sighting(card, asker))
            else:
                new.append(Question(asker, question.cards, question.passed, answerer, None))
        return Memory(self.questions + tuple(new), seen, shown)


def _with(sightings: tuple[Sighting, ...], sighting: Sighting) -> tuple[Sighting, ...]:
    return sightings if sighting in sightings else (*sightings, sighting)
