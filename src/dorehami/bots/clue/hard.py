"""The hard bot.

The game is a race. A position is worth one's own nearness to the answer, times the chance that no rival gets there
first. A question is worth the average of that over its answers, which are heard by the rivals too; so bluffs, and
gambles when a rival is close, are not rules of their own but the best moves by that one measure.
"""

from collections.abc import Sequence
from math import prod

from dorehami.bots.clue.beliefs import Beliefs, Guess
from dorehami.bots.clue.detective import Detective
from dorehami.games.clue.cards import Card
from dorehami.games.clue.moves import ANNOUNCE, Announce, Ask, asks
from dorehami.games.clue.view import ClueView

# The budget of work: deals in which the rivals' knowledge is worked out, and questions that are tried in each.
GUESSES = 32
SHORTLIST = 12
# How fast one's chance falls with one's own doubt, and a rival's threat with theirs.
OWN_DECAY = 0.55
RIVAL_DECAY = 1.5
# One question leaves about this share of the crimes.
NARROWING = 0.4
# Even a player who could be sure is sometimes wrong.
BLUNDER = 0.01


class HardBot(Detective):
    slow = True

    def take_turn(self, view: ClueView) -> Ask | Announce:
        beliefs = _beliefs(view)
        if beliefs.is_sure:
            return ANNOUNCE
        ask, worth = self.best_question(beliefs)
        may_gamble = beliefs.rivals_in and not view.options.accuse_after_asking
        return ANNOUNCE if may_gamble and max(beliefs.chances(beliefs.deals)) > worth else ask

    def best_question(self, beliefs: Beliefs) -> tuple[Ask, float]:
        """With the chance of winning after it."""
        guesses = beliefs.guesses(GUESSES, self.random)
        worths = {ask: _worth(beliefs, guesses, ask) for ask in self.telling_questions(beliefs)[:SHORTLIST]}
        return max(worths.items(), key=lambda entry: entry[1])

    def telling_questions(self, beliefs: Beliefs) -> list[Ask]:
        """The questions that are sure to teach something, those that would leave the fewest crimes first."""
        worlds, deals = beliefs.worlds, beliefs.deals
        holds = [worlds.holds[rival] for rival in worlds.rivals]
        placed = {card for row in holds for card, held in row.items() if held & deals == deals}
        promise = {}
        for ask in asks(beliefs.view.kinds):
            answers = list(beliefs.answers(ask.cards)) if placed.isdisjoint(ask.cards) else []
            if len(answers) > 1:
                mean = sum([weight * _nearness(worlds.crimes_left(left)) for _, weight, left in answers])
                promise[ask] = round(mean, 9), self.random.random()
        return sorted(promise, key=promise.__getitem__, reverse=True)

    def announces_after_asking(self, view: ClueView) -> bool:
        beliefs = _beliefs(view)
        if beliefs.is_sure or not beliefs.rivals_in:
            return beliefs.is_sure
        # Everyone has one more question before their next chance to accuse.
        guesses = beliefs.guesses(GUESSES, self.random)
        safety = sum(guess.weight * _safety([1 + NARROWING * left for left in _left(guess)]) for guess in guesses)
        return max(beliefs.chances(beliefs.deals)) > safety * _nearness(1 + NARROWING * beliefs.doubt(beliefs.deals))

    def joins(self, view: ClueView) -> bool:
        """If the announcer is right nothing helps, so compare joining and waiting where the announcer is wrong."""
        beliefs = _beliefs(view)
        if beliefs.is_sure or beliefs.rivals_in == [view.turn]:
            return beliefs.is_sure
        announcer = beliefs.rivals_in.index(view.turn)
        chances, nearness = beliefs.chances(beliefs.deals), _nearness(NARROWING * beliefs.doubt(beliefs.deals) + 1)
        joining = waiting = 0.0
        for guess in beliefs.guesses(GUESSES, self.random):
            left = _left(guess)
            wrong = guess.weight * _slip(left.pop(announcer))
            joining += wrong * max(chances)
            waiting += wrong * nearness * _safety(left)
        return joining > waiting

    def accuse(self, view: ClueView) -> Sequence[Card]:
        beliefs = _beliefs(view)
        chances = beliefs.chances(beliefs.deals)
        return beliefs.worlds.crime(max(range(len(chances)), key=lambda crime: (chances[crime], self.random.random())))

    def show(self, view: ClueView, cards: list[Card]) -> Card:
        """The card that the asker has seen; else of the largest kind, which tells least; else one that others saw."""
        seen_by = {card: {shown.seat for shown in view.shown if shown.card == card} for card in cards}
        return max(
            cards,
            key=lambda card: (
                view.turn in seen_by[card],
                card in max(view.kinds, key=len),
                len(seen_by[card]),
                self.random.random(),
            ),
        )


def _beliefs(view: ClueView) -> Beliefs:
    if view.seat is None:
        raise ValueError("A spectator has no move to make.")
    return Beliefs(view, view.seat)


def _worth(beliefs: Beliefs, guesses: list[Guess], ask: Ask) -> float:
    """The chance of winning after a question: exact for what it tells the asker, estimated for what it gives away."""
    answers = list(beliefs.answers(ask.cards))
    nearness = {answer: _nearness(beliefs.doubt(left)) for answer, _, left in answers}
    mean = sum([weight * nearness[answer] for answer, weight, _ in answers]) / beliefs.weight(beliefs.deals)
    at_stake = kept = 0.0
    for guess in guesses:
        heard, answer = beliefs.answer_in(guess, ask.cards)
        stake = guess.weight * nearness[answer]
        at_stake += stake
        kept += stake * _safety([rival.crimes_left([heard]) for rival in guess.rivals])
    return mean * kept / at_stake


def _left(guess: Guess) -> list[int]:
    return [rival.crimes_left() for rival in guess.rivals]


def _nearness(doubt: float) -> float:
    """The chance of winning with this many crimes left, for one who gets another turn."""
    return float(doubt**-OWN_DECAY)


def _safety(doubts: Sequence[float]) -> float:
    """The chance that rivals with this many crimes left do not win first."""
    return float(prod([1 - doubt**-RIVAL_DECAY for doubt in doubts]))


def _slip(crimes_left: int) -> float:
    """How likely it is that a player with this many crimes left would announce, and be wrong."""
    return (1 - 1 / crimes_left) / crimes_left + BLUNDER
