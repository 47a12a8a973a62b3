"""The course of a game: whose turn it is, what they may do, and what each seat is shown."""

import random
from typing import TYPE_CHECKING, Any, Final, Self, SupportsIndex

from dorehami.games.chance import Chance
from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Game, Move, Timer
from dorehami.games.life import choices, effects, scoring
from dorehami.games.life.board import Board
from dorehami.games.life.cards import FIRST_HAND, HAND_LIMIT, LIFESTYLES
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.deck_file import LifeDeckFormat
from dorehami.games.life.events import (
    Added,
    Announced,
    Answered,
    Cancelled,
    Claimed,
    Discarded,
    Ended,
    LifeEvent,
    Resolved,
)
from dorehami.games.life.goals import Goals
from dorehami.games.life.log import PublicLog
from dorehami.games.life.moves import REFUSALS, Allow, Claim, Discard, Draw, Insure, LifeMove, Play
from dorehami.games.life.options import LifeOptions, for_two
from dorehami.games.life.sample import sample_answers, sample_board
from dorehami.games.life.story import without
from dorehami.games.life.view import RATES, LifeView, Phase
from dorehami.games.numbers import as_seat

if TYPE_CHECKING:
    from dorehami.games.optional_parts import DeckFormat, Encoding, Narrator

ALLOW: Final = Allow()
INSURE: Final = Insure()
OUT_OF_STEP: Final[dict[Phase, str]] = {
    "act": "play_or_draw",
    "answer": "answer_first",
    "forfeit": "discard_first",
    "claim": "claim_first",
    "discard": "discard_first",
}


@mypyc_attr(allow_interpreted_subclasses=True)
class Life(Game[LifeOptions, LifeView]):
    name = "life"
    player_counts = range(2, 5)
    options_type = LifeOptions
    view_type = LifeView
    move_type = LifeMove
    event_type = LifeEvent
    refusals = REFUSALS

    def _set_up(self) -> None:
        if self.players == 2:
            self.options = for_two(self.options)
        catalogue, chance, players = catalogue_of(self.options.deck), self._chance, self.players
        lifestyles = chance.shuffled(LIFESTYLES)[:players]
        cards = chance.shuffled(catalogue.ids)
        hands = [cards[seat * FIRST_HAND : (seat + 1) * FIRST_HAND] for seat in range(players)]
        pile = reversed(cards[players * FIRST_HAND :])
        sides = catalogue.deck.goals
        fronts = chance.shuffled(range(0, len(sides), 2))[:players]
        goals = Goals([catalogue.goal_cards[sides[front + chance.lot(2)].id] for front in fronts])
        self._open(Board(catalogue, lifestyles, goals, hands, [()] * players, pile), self._pick_starter())

    def _open(self, board: Board, turn: int) -> None:
        self._board = board
        self._turn = turn
        self._turn_number = 1
        self._phase: Phase = "act"
        self._owing: tuple[int, ...] = (turn,)
        """The seats that owe a move."""
        self._pending: Announced | None = None
        """The event whose targets are being asked about Insurance."""
        self._timer: Timer | None = None
        self._insuring: tuple[int, ...] = ()
        """Those of its targets that have offered Insurance."""
        self._log = PublicLog()

    def _unshare(self) -> None:
        self._board = self._board.copy()
        self._log = self._log.copy()

    @classmethod
    def sample(cls, view: LifeView, seed: int | None) -> Self:
        game = cls.__new__(cls)
        game._chance = chance = Chance(seed)
        game.players, game.options, game.result, game.history = view.players, view.options, view.result, chance.history
        lots = random.Random(seed)
        game._open(sample_board(view, lots), view.turn)
        game._turn_number, game._phase, game._log = view.turn_number, view.phase, PublicLog(view.log)
        if view.pending:
            game._ask_about(view.pending)
            game._owing, game._insuring = sample_answers(view, view.pending, game._board, lots)
        elif view.phase in ("forfeit", "over"):
            game._owing = tuple(seat for seat in game._board.rivals[view.turn] if view.to_discard[seat])
        return game

    def waiting_for(self) -> list[int]:
        return list(self._owing)

    def legal_moves(self, seat: SupportsIndex) -> list[Move]:
        if type(seat) is not int:
            seat = as_seat(seat)
        if seat not in self._owing:
            return []
        board, phase = self._board, self._phase
        if phase == "act":
            return choices.plays_and_draws(board, seat)
        if phase == "answer":
            return [ALLOW, INSURE] if board.holds_insurance(seat) else [ALLOW]
        if phase == "claim":
            return [Claim(goal.id) for goal in board.goals_in_reach(seat)]
        return choices.discards(board, seat, self._to_discard(seat))

    def timers(self) -> list[Timer]:
        return [] if self._timer is None else [self._timer]

    def passive_move(self, seat: SupportsIndex) -> Move | None:
        return ALLOW if self._phase == "answer" and seat in self._owing else None

    def prompt(self, seat: SupportsIndex, move_type: str) -> str:
        return f"{self._turn_number}-{self._phase}"

    def view(self, seat: SupportsIndex | None) -> LifeView:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            seat = self._checked_seat(seat)
        board, phase, pending = self._board, self._phase, self._pending
        has_answered = pending is not None and seat in pending.targets and seat not in self._owing
        return LifeView(
            seat=seat,
            players=self.players,
            turn=self._turn,
            result=self.result,
            options=self.options,
            phase=phase,
            turn_number=self._turn_number,
            lifestyle=None if seat is None else board.lifestyles[seat],
            rates=None if seat is None else RATES[board.lifestyles[seat]],
            score=None if seat is None else scoring.score(board, seat),
            hand=() if seat is None else tuple(board.hands[seat]),
            hand_notes=() if seat is None else choices.hand_notes(board, seat),
            hand_sizes=tuple([len(hand) for hand in board.hands]),
            known=tuple(board.known),
            stories=tuple([story.cards for story in board.stories]),
            salaries=tuple([story.salary for story in board.stories]),
            goals=board.goals.standings([story.icons for story in board.stories]),
            draw_pile=len(board.pile),
            discards=board.discards,
            pending=pending,
            answer=("insure" if seat in self._insuring else "allow") if has_answered else None,
            to_discard=(
                tuple(map(self._to_discard, range(self.players)))
                if phase in ("forfeit", "discard")
                else (0,) * self.players
            ),
            log=self._log.entries(),
            tallies=tuple([scoring.tally(board, each) for each in range(self.players)]) if phase == "over" else (),
        )

    def encoding(self) -> "Encoding":
        from dorehami.games.life.encoding import LifeEncoding

        return LifeEncoding(self.players, self._board.catalogue)

    @classmethod
    def narrator(cls) -> "Narrator":
        from dorehami.games.life.narration import LifeNarrator

        return LifeNarrator()

    @classmethod
    def deck_format(cls) -> "DeckFormat":
        return LifeDeckFormat()

    def _to_discard(self, seat: int) -> int:
        if seat not in self._owing:
            return 0
        return 1 if self._phase == "forfeit" else len(self._board.hands[seat]) - HAND_LIMIT

    def _apply(self, seat: int, move: Move) -> list[Any]:
        phase = self._phase
        if seat not in self._owing:
            raise self.refusal(self._why_not_asked(seat, move))
        if phase == "act" and type(move) is Play:
            events = self._play_card(seat, move)
        elif phase == "act" and type(move) is Draw:
            events = self._draw(seat, move.count)
        elif phase == "answer" and type(move) in (Allow, Insure):
            events = self._answer(seat, type(move) is Insure)
        elif phase == "claim" and type(move) is Claim:
            events = self._claim(seat, move.goal)
        elif phase in ("forfeit", "discard") and type(move) is Discard:
            events = self._discard(seat, move.cards)
        else:
            raise self.refusal(OUT_OF_STEP[phase] if isinstance(move, LifeMove) else "malformed_move")
        self._log.add(events)
        return events

    def _expire(self, timer: Timer) -> list[Any]:
        """Settle the answers together. Only the first Insurance to the left is spent."""
        board, event = self._board, self._pending
        assert event is not None
        insurers = [target for target in event.targets if target in self._insuring]
        self._pending, self._timer, self._insuring = None, None, ()
        if not insurers:
            events = self._resolve(event)
        else:
            insurer = insurers[0]
            insurance = next(card for card in board.hands[insurer] if card in board.catalogue.insurance)
            board.discards += (event.card,)
            board.discard(insurer, (insurance,))
            events = self._go_on([Cancelled(insurer, event.card, insurance)])
        self._log.add(events)
        return events

    def _why_not_asked(self, seat: int, move: Move) -> str:
        if isinstance(move, Allow | Insure):
            return "already_answered" if self._pending and seat in self._pending.targets else "not_asked"
        return OUT_OF_STEP[self._phase] if seat == self._turn else "not_your_turn"

    def _draw(self, seat: int, count: int) -> list[LifeEvent]:
        if not 1 <= count <= self._board.stories[seat].salary:
            raise self.refusal("over_salary")
        if count > len(self._board.pile):
            raise self.refusal("too_few_left")
        return self._go_on(effects.draw(self._board, seat, count))

    def _play_card(self, seat: int, move: Play) -> list[LifeEvent]:
        board, name = self._board, move.card
        if name not in board.hands[seat]:
            raise self.refusal("not_in_hand")
        card = board.catalogue.choice_cards[name]
        if reason := choices.why_not(board, seat, card, move):
            raise self.refusal(reason)
        board.take_from_hand(seat, name)
        if card.effect is None:
            if card.cost:
                board.discard(seat, move.pay)
            board.stories[seat].add(card)
            return self._go_on([Added(seat, name, move.pay)])
        event = effects.announce(board, seat, card, move.target)
        if not event.targets:
            return [event, *self._resolve(event)]
        # Uninsured targets are asked too, or the wait would show who is insured.
        self._ask_about(event)
        return [event]

    def _ask_about(self, event: Announced) -> None:
        self._phase, self._pending, self._owing = "answer", event, event.targets
        seconds = self.options.insurance_seconds
        self._timer = Timer("insurance", seconds, self._turn_number, answered_by=self._owing, skippable=True)

    def _answer(self, seat: int, insured: bool) -> list[LifeEvent]:
        if insured:
            if not self._board.holds_insurance(seat):
                raise self.refusal("no_insurance")
            self._insuring += (seat,)
        self._owing = without(self._owing, seat)
        return [Answered(seat, insured, audience=(seat,))]

    def _resolve(self, event: Announced) -> list[LifeEvent]:
        board = self._board
        resolved = Resolved(event.seat, event.card)
        board.discards += (event.card,)
        if board.catalogue.choice_cards[event.card].effect == "discard":
            self._phase, self._owing = "forfeit", event.targets
            return [resolved]
        return self._go_on([resolved, *effects.take_effect(board, event)])

    def _claim(self, seat: int, name: str) -> list[LifeEvent]:
        board = self._board
        goal = {goal.id: goal for goal in board.goals.in_the_middle}.get(name)
        if goal is None:
            raise self.refusal("no_such_goal")
        if not board.stories[seat].icons.cover(goal.icons):
            raise self.refusal("goal_out_of_reach")
        board.goals = board.goals.after_claim(seat, goal)
        return self._go_on([Claimed(seat, name)], may_claim=False)

    def _discard(self, seat: int, cards: tuple[str, ...]) -> list[LifeEvent]:
        if not all(card in self._board.hands[seat] for card in cards):
            raise self.refusal("not_in_hand")
        if not len(cards) == len(set(cards)) == self._to_discard(seat):
            raise self.refusal("wrong_discard")
        self._board.discard(seat, cards)
        if self._phase == "discard":
            return self._go_on([Discarded(seat, cards, "hand_limit")], may_claim=False)
        self._owing = without(self._owing, seat)
        events: list[LifeEvent] = [Discarded(seat, cards, "event")]
        return events if self._owing else self._go_on(events)

    def _go_on(self, events: list[LifeEvent], may_claim: bool = True) -> list[LifeEvent]:
        """After the play or draw: one goal, then the hand limit, then the end of the game or the next turn."""
        board, seat = self._board, self._turn
        if may_claim and board.goals_in_reach(seat):
            self._phase = "claim"
        elif len(board.hands[seat]) > HAND_LIMIT:
            self._phase = "discard"
        elif board.pile and board.goals.in_the_middle:
            self._phase = "act"
            self._turn = seat = (seat + 1) % self.players
            self._turn_number += 1
        else:
            self._phase, self._owing, self.result = "over", (), scoring.result(board)
            return [*events, Ended("last_card" if board.goals.in_the_middle else "last_goal")]
        self._owing = (seat,)
        return events
