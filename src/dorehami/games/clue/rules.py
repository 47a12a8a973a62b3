"""The rules of Clue."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self, SupportsIndex

from msgspec import UNSET, structs

from dorehami.games.clue import events
from dorehami.games.clue.cards import Card, Crime, cards_of, in_order
from dorehami.games.clue.moves import (
    ANNOUNCE,
    DECLINE,
    END_TURN,
    JOIN,
    SHOWS,
    Accuse,
    Announce,
    Ask,
    ClueMove,
    EndTurn,
    Join,
    Show,
    accusations,
    asks,
)
from dorehami.games.clue.questions import QuestionLog
from dorehami.games.clue.view import Accusation, ClueOptions, ClueView, Ending, Phase, Question, Verdict
from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Event, Game, Move, Result
from dorehami.games.errors import IllegalMove
from dorehami.games.numbers import as_seat

if TYPE_CHECKING:
    from dorehami.games.optional_parts import Encoding, Narrator

MOST_FOR_A_SMALL_DECK: Final = 4

REFUSALS = {
    "not_your_turn": "It is not your turn.",
    "you_are_out": "You are out: you only answer questions now.",
    "same_card_twice": "Ask about two different cards.",
    "not_in_deck": "That card is not in this game's deck.",
    "already_asked": "You have had your question: accuse, or end your turn.",
    "ask_or_accuse": "Ask a question, or announce an accusation.",
    "awaiting_answer": "A question is waiting for its answer.",
    "nothing_to_show": "Nobody is waiting for you to show a card.",
    "not_asked_for": "Show one of the two cards that were asked about.",
    "not_in_hand": "You do not hold that card.",
    "not_announced": "No accusation has been announced.",
    "accusation_under_way": "An accusation is under way.",
    "already_decided": "Announcing and joining are final.",
    "still_deciding": "Wait until everyone has said whether they join.",
    "not_accusing": "You did not join this accusation.",
    "already_named": "You have made your accusation.",
}


@mypyc_attr(allow_interpreted_subclasses=True)
class Clue(Game[ClueOptions, ClueView]):
    name = "clue"
    player_counts = range(2, 7)
    options_type = ClueOptions
    view_type = ClueView
    move_type = ClueMove
    event_type = events.ClueEvent
    refusals: ClassVar[Mapping[str, str]] = REFUSALS

    @classmethod
    def read_options(cls, players: Any, given: Mapping[str, Any]) -> ClueOptions:
        options = super().read_options(players, given)
        # A host chooses a deck before knowing how many will come, so a small one gives way and is not refused.
        if options.grand or players > MOST_FOR_A_SMALL_DECK:
            return structs.replace(options, advanced=True, grand=True)
        advanced = players == 2 if options.advanced is None else options.advanced
        return structs.replace(options, advanced=advanced, grand=UNSET)

    def _set_up(self) -> None:
        suspects, weapons, rooms = kinds = self.options.kinds
        lot = self._chance.lot
        crime = Crime(suspects[lot(len(suspects))], weapons[lot(len(weapons))], rooms[lot(len(rooms))])
        hidden = crime.cards
        rest = self._chance.shuffled([card for card in cards_of(kinds) if card not in hidden])
        each = len(rest) // self.players
        hands = tuple(in_order(rest[seat * each : (seat + 1) * each]) for seat in range(self.players))
        self._lay_out(crime, hands, in_order(rest[each * self.players :]), self._pick_starter())

    def _lay_out(self, crime: Crime, hands: tuple[tuple[Card, ...], ...], face_up: tuple[Card, ...], turn: int) -> None:
        self.crime = crime
        self.hands = hands
        self._hand_sizes = tuple(map(len, hands))
        self.face_up = face_up
        self.turn = turn
        self.phase: Phase = "ask"
        self.waiting: tuple[int, ...] = (turn,)
        self.out: tuple[int, ...] = ()
        self.questions = QuestionLog()
        self.asking: Question | None = None
        self.joins: dict[int, bool] = {}
        self.accusers: tuple[int, ...] = ()
        self.named: dict[int, Crime] = {}
        self.verdicts: tuple[Verdict, ...] = ()
        self.ending: Ending | None = None
        self._kinds = self.options.kinds
        self._deck = frozenset(cards_of(self._kinds))
        self._asks_or_announce: list[Move] = [*asks(self._kinds), ANNOUNCE]
        self._left_of = [_leftward(seat, self.players) for seat in range(self.players)]

    def _unshare(self) -> None:
        self.questions = self.questions.copy()
        self.joins = self.joins.copy()
        self.named = self.named.copy()

    def waiting_for(self) -> list[int]:
        return [*self.waiting]

    def legal_moves(self, seat: SupportsIndex) -> list[Move]:
        if type(seat) is not int:
            seat = as_seat(seat)
        if seat not in self.waiting:
            return []
        if self.phase == "ask":
            return self._asks_or_announce.copy()
        if self.asking is not None:
            return [SHOWS[card] for card in self.asking.cards if card in self.hands[seat]]
        if self.phase == "asked":
            return [END_TURN, ANNOUNCE]
        return [JOIN, DECLINE] if self.phase == "join" else [*accusations(self._kinds)]

    def prompt(self, seat: SupportsIndex, move_type: str) -> str:
        owed = "?" if seat in self.waiting else ""
        return f"{len(self.questions)}.{len(self.verdicts)}.{self.phase}{owed}"

    def passive_move(self, seat: SupportsIndex) -> Move | None:
        if seat not in self.waiting:
            return None
        return DECLINE if self.phase == "join" else END_TURN if self.phase == "asked" else None

    def is_out(self, seat: SupportsIndex) -> bool:
        return seat in self.out

    def view(self, seat: SupportsIndex | None) -> ClueView:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            seat = self._checked_seat(seat)
        memory = self.questions.memory_of(seat)
        return ClueView(
            seat=seat,
            players=self.players,
            turn=self.turn,
            result=self.result,
            options=self.options,
            kinds=self._kinds,
            phase=self.phase,
            waiting=self.waiting,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=self._hand_sizes,
            face_up=self.face_up,
            out=self.out,
            questions=memory.questions,
            asking=self.asking,
            seen=memory.seen,
            shown=memory.shown,
            joins=None if seat is None else self.joins.get(seat),
            accusers=self.accusers,
            named=None if seat is None else self.named.get(seat),
            verdicts=tuple([_as_seen_by(seat, verdict) for verdict in self.verdicts]),
            crime=self.crime if self.result is not None or seat in self.out else None,
            ending=self.ending,
        )

    def _apply(self, seat: int, move: Move) -> list[Event]:
        phase = self.phase
        if seat in self.waiting:
            if phase == "ask" and type(move) is Ask:
                return self._ask(seat, move.cards)
            if self.asking is not None and type(move) is Show:
                return self._show(self.asking, seat, move.card)
            if phase == "asked" and type(move) is EndTurn:
                return self._next_turn([])
            if phase in ("ask", "asked") and type(move) is Announce:
                return self._announce(seat)
            if phase == "join" and type(move) is Join and isinstance(move.joins, bool):
                return self._join(seat, move.joins)
            if phase == "accuse" and type(move) is Accuse:
                return self._accuse(seat, move)
        raise self._untimely(seat, move)

    def _ask(self, seat: int, cards: tuple[Card, Card]) -> list[Event]:
        """The question moves left until someone holds one of the two cards, or all have passed."""
        if len(cards) != 2:
            raise self.refusal("malformed_move")
        first, second = cards
        if first not in self._deck or second not in self._deck:
            raise self.refusal("not_in_deck")
        if first == second:
            raise self.refusal("same_card_twice")
        told: list[Event] = [events.Asked(seat, cards)]
        passed: tuple[int, ...] = ()
        for other in self._left_of[seat]:
            if first in self.hands[other] or second in self.hands[other]:
                # The answerer makes the move even with one choice, or the wait would show who holds both.
                self.asking = Question(seat, cards, passed, other, None)
                self.phase = "show"
                self.waiting = (other,)
                return told
            passed += (other,)
            told.append(events.Passed(other))
        return self._close(Question(seat, cards, passed, None, None), [*told, events.Unanswered(seat)])

    def _show(self, question: Question, seat: int, card: Card) -> list[Event]:
        """The card is shown to the asker alone."""
        if card not in question.cards:
            raise self.refusal("not_asked_for")
        if card not in self.hands[seat]:
            raise self.refusal("not_in_hand")
        self.asking = None
        asker = question.asker
        told: list[Event] = [events.Showed(seat, asker), events.Saw(seat, asker, card, audience=(asker, seat))]
        return self._close(Question(asker, question.cards, question.passed, seat, card), told)

    def _close(self, question: Question, told: list[Event]) -> list[Event]:
        self.questions.add(question)
        if not self.options.accuse_after_asking:
            return self._next_turn(told)
        self.phase = "asked"
        self.waiting = (self.turn,)
        return told

    def _next_turn(self, told: list[Event]) -> list[Event]:
        """To the left, past those who are out. The last player in keeps the turn."""
        seat = (self.turn + 1) % self.players
        while seat in self.out:
            seat = (seat + 1) % self.players
        self.turn = seat
        self.phase = "ask"
        self.waiting = (seat,)
        return [*told, events.TurnBegan(seat)]

    def _announce(self, seat: int) -> list[Event]:
        told: list[Event] = [events.AccusationAnnounced(seat)]
        others = tuple(other for other in self._left_of[seat] if other not in self.out)
        if self.players == 2 or not others:
            return self._gather((seat, *others), told)
        self.phase = "join"
        self.accusers = (seat,)
        self.waiting = others
        return told

    def _join(self, seat: int, joins: bool) -> list[Event]:
        self.joins[seat] = joins
        self.waiting = tuple(other for other in self.waiting if other != seat)
        told: list[Event] = [events.Decided(seat)]
        if self.waiting:
            return told
        return self._gather((self.turn, *filter(self.joins.get, self._left_of[self.turn])), told)

    def _gather(self, accusers: tuple[int, ...], told: list[Event]) -> list[Event]:
        self.phase = "accuse"
        self.accusers = self.waiting = accusers
        self.joins = {}
        return [*told, events.Gathered(accusers)]

    def _accuse(self, seat: int, move: Accuse) -> list[Event]:
        suspects, weapons, rooms = self._kinds
        if move.suspect not in suspects or move.weapon not in weapons or move.room not in rooms:
            raise self.refusal("not_in_deck")
        self.named[seat] = move.crime
        self.waiting = tuple(other for other in self.waiting if other != seat)
        return [events.Named(seat)] if self.waiting else [events.Named(seat), *self._judge()]

    def _judge(self) -> list[Event]:
        made = tuple(Accusation(seat, self.named[seat], self.named[seat] == self.crime) for seat in self.accusers)
        self.verdicts += (Verdict(len(self.questions), made),)
        named, self.named, self.accusers = self.named, {}, ()
        for accusation in made:
            if accusation.right:
                return [self._end("solved", made, accusation.seat)]
        if len(made) > 1:
            return [self._end("fooled", made, None)]
        seat = self.turn
        self.out += (seat,)
        told: list[Event] = [events.Peeked(seat, named[seat], self.crime, audience=(seat,)), events.WentOut(seat)]
        return [*told, self._end("all_out", (), None)] if len(self.out) == self.players else self._next_turn(told)

    def _end(self, ending: Ending, made: tuple[Accusation, ...], winner: int | None) -> Event:
        self.phase = "over"
        self.ending = ending
        scores = tuple(int(seat == winner) for seat in range(self.players))
        self.result = Result(() if winner is None else (winner,), scores)
        return events.Revealed(self.crime, made, winner, ending)

    def _untimely(self, seat: int, move: Move) -> IllegalMove:
        """Why this is not the seat's move to make now, from public facts alone."""
        phase = self.phase
        if not isinstance(move, ClueMove) or (isinstance(move, Join) and not isinstance(move.joins, bool)):
            reason = "malformed_move"
        elif isinstance(move, Show):
            reason = "nothing_to_show"
        elif seat in self.out:
            reason = "you_are_out"
        elif isinstance(move, Join | Accuse) and not self.accusers:
            reason = "not_announced"
        elif isinstance(move, Join):
            reason = "already_decided"
        elif isinstance(move, Accuse):
            reason = "still_deciding" if phase == "join" else "already_named" if seat in self.named else "not_accusing"
        elif self.accusers:
            reason = "accusation_under_way"
        elif phase == "show":
            reason = "awaiting_answer"
        elif seat != self.turn:
            reason = "not_your_turn"
        else:
            reason = "already_asked" if phase == "asked" else "ask_or_accuse"
        return self.refusal(reason)

    @classmethod
    def sample(cls, view: ClueView, seed: int | None) -> Self:
        from dorehami.games.clue.sample import sample

        return sample(cls, view, seed)

    def encoding(self) -> "Encoding":
        from dorehami.games.clue.encoding import ClueEncoding

        return ClueEncoding(self.players, self._kinds)

    @classmethod
    def narrator(cls) -> "Narrator":
        from dorehami.games.clue.narration import ClueNarrator

        return ClueNarrator()


def _leftward(seat: int, players: int) -> list[int]:
    """The other seats, starting on the left."""
    return [(seat + step) % players for step in range(1, players)]


def _as_seen_by(seat: int | None, verdict: Verdict) -> Verdict:
    """Nobody else ever sees a lone wrong accusation."""
    first, *others = verdict.accusations
    if others or first.right or first.seat == seat:
        return verdict
    return Verdict(verdict.after, (Accusation(first.seat, None, False),))
