"""A whole game, made up from one seat's view."""

import random
from typing import Any, TypeVar

from msgspec import structs

from dorehami.games.chance import Chance
from dorehami.games.clue.cards import Crime
from dorehami.games.clue.case_file import notes_of
from dorehami.games.clue.moves import accusations
from dorehami.games.clue.notes import draw_deals
from dorehami.games.clue.questions import QuestionLog
from dorehami.games.clue.rules import Clue
from dorehami.games.clue.view import Accusation, ClueView, Question, Verdict

ClueT = TypeVar("ClueT", bound=Clue)


def sample(rules: type[ClueT], view: ClueView, seed: int | None) -> ClueT:
    """Every deal that agrees with the view is equally likely; what others chose in secret is drawn after it."""
    lots = random.Random(seed)
    dealt: list[Any] = next(draw_deals(notes_of(view), 1, lots))
    crime = Crime(*dealt.pop())
    hands = tuple(map(tuple, dealt))
    guesses = accusations(view.kinds)

    def with_card(question: Question) -> Question:
        if question.answerer is None or question.shown is not None:
            return question
        held = [card for card in question.cards if card in hands[question.answerer]]
        return structs.replace(question, shown=lots.choice(held))

    def with_guess(verdict: Verdict) -> Verdict:
        first = verdict.accusations[0]
        if first.named is not None:
            return verdict
        wrong = lots.choice([guess for guess in guesses if guess.crime != crime])
        return Verdict(verdict.after, (Accusation(first.seat, wrong.crime, False),))

    game = rules.__new__(rules)
    game.players, game.options, game.result = view.players, view.options, view.result
    game._chance = Chance(lots.getrandbits(128))
    game.history = game._chance.history
    game._lay_out(crime, hands, view.face_up, view.turn)
    game.phase, game.waiting, game.out, game.ending = view.phase, view.waiting, view.out, view.ending
    game.questions = QuestionLog(map(with_card, view.questions))
    game.verdicts = tuple(map(with_guess, view.verdicts))
    game.asking, game.accusers = view.asking, view.accusers
    for seat in range(view.players):
        if seat in view.waiting or seat in view.out:
            continue
        if view.phase == "join" and seat != view.turn:
            game.joins[seat] = bool(view.joins) if seat == view.seat else lots.random() < 0.5
        elif view.phase == "accuse" and seat in view.accusers:
            game.named[seat] = view.named if seat == view.seat and view.named else lots.choice(guesses).crime
    return game
