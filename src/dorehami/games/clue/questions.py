"""The questions that have been answered, and what each seat knows of them."""

from collections.abc import Iterable

from dorehami.games.clue.view import Question, Sighting
from dorehami.games.compiling import mypyc_attr


@mypyc_attr(serializable=True)
class Memory:
    """What one seat, or for None a spectator, knows of the questions. It never changes once made."""

    def __init__(
        self,
        seat: int | None,
        questions: tuple[Question, ...] = (),
        seen: tuple[Sighting, ...] = (),
        shown: tuple[Sighting, ...] = (),
    ) -> None:
        self.seat = seat
        self.questions = questions
        self.seen = seen
        self.shown = shown

    def after(self, questions: list[Question]) -> "Memory":
        """Everyone knows a question, who passed and who showed. Only the asker and the answerer know which card."""
        heard, seen, shown = [], self.seen, self.shown
        for question in questions:
            asker, answerer, card = question.asker, question.answerer, question.shown
            if answerer is None or card is None:
                heard.append(question)
            elif self.seat == asker:
                heard.append(question)
                seen = _with(seen, Sighting(card, answerer))
            elif self.seat == answerer:
                heard.append(question)
                shown = _with(shown, Sighting(card, asker))
            else:
                heard.append(Question(asker, question.cards, question.passed, answerer, None))
        return Memory(self.seat, self.questions + tuple(heard), seen, shown)


@mypyc_attr(serializable=True)
class QuestionLog:
    """Every question with its secret. A seat's memory catches up when it is asked for, which a playout never does."""

    def __init__(self, questions: Iterable[Question] = ()) -> None:
        self._questions = list(questions)
        self._memories: dict[int | None, Memory] = {}

    def __len__(self) -> int:
        return len(self._questions)

    def add(self, question: Question) -> None:
        self._questions.append(question)

    def memory_of(self, seat: int | None) -> Memory:
        memory = self._memories.get(seat) or Memory(seat)
        if news := self._questions[len(memory.questions) :]:
            memory = self._memories[seat] = memory.after(news)
        return memory

    def copy(self) -> "QuestionLog":
        twin = QuestionLog(self._questions)
        twin._memories = self._memories.copy()
        return twin


def _with(sightings: tuple[Sighting, ...], sighting: Sighting) -> tuple[Sighting, ...]:
    return sightings if sighting in sightings else (*sightings, sighting)
