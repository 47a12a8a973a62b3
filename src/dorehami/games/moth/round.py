"""One round's state, and the ways in which cards move in it."""

from bisect import insort
from functools import cache
from typing import Self

from msgspec import Struct, field

from dorehami.games.chance import Chance
from dorehami.games.moth.cards import DECK, HAND_SIZE, MOTHS, Card, penalty
from dorehami.games.moth.clock import Clock
from dorehami.games.moth.events import (
    Dealt,
    DrawCause,
    Drew,
    Ending,
    Gave,
    GiftCause,
    MothEvent,
    NothingToDraw,
    Received,
    Refilled,
    RoundEnded,
    RoundScore,
    SlipReturned,
    TurnEnded,
)
from dorehami.games.moth.options import Settings
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.view import Phase

MOST_LAPS = 60


class Player(Struct, gc=False):
    others: tuple[int, ...]
    """The other seats, leftward."""
    hand: list[Card]
    """Sorted. A card that is under the table, promised or thrown is still in it."""
    reaches_left: int
    slips_left: int
    reaching: bool = False
    slipping: Card | None = None
    seen: bool = False
    """Whether the guard saw the open reach begin."""
    pledged: Card | None = None
    vanished: tuple[Card, ...] = ()
    missing: int = 0
    """Vanished cards that the others still count in the hand."""
    fines: int = 0
    times_caught: int = 0
    right_calls: int = 0
    wrong_calls: int = 0
    reaches_made: int = 0
    gifts_chosen: int = 0

    def free_cards(self) -> list[Card]:
        """The cards that can be used. The list is not to be changed."""
        if self.slipping is None and self.pledged is None:
            return self.hand
        free = self.hand.copy()
        if self.slipping is not None:
            free.remove(self.slipping)
        if self.pledged is not None:
            free.remove(self.pledged)
        return free

    def check_free(self, card: Card) -> None:
        if card not in self.free_cards():
            raise refusal("card_in_use" if card in self.hand else "card_not_held")

    def can_give(self) -> bool:
        return not MOTHS.issuperset(self.free_cards())

    def score(self) -> RoundScore:
        calls = self.times_caught, self.right_calls, self.wrong_calls
        return RoundScore(tuple(self.hand), self.vanished, self.fines, penalty(self.hand) + self.fines, *calls)

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.hand = self.hand.copy()
        return twin  # type: ignore[no-any-return]


class Round(Struct, kw_only=True):
    number: int
    settings: Settings
    chance: Chance
    clock: Clock
    players: list[Player]
    draw_pile: list[Card]
    pile: list[Card]
    log: list[MothEvent]
    starter: int
    guard: int
    turn: int
    phase: Phase = "turn"
    ending: Ending | None = None
    turns: int = 0
    blocked_turns: int = 0
    """Turns in a row in which nothing could be played or drawn."""

    race_open: bool = False
    entries: dict[int, int] = field(default_factory=dict)
    """The racers' times, by seat."""
    slowest: int | None = None
    givers: tuple[int, ...] = ()
    """Those who have yet to choose a gift for the slowest."""

    watching: int | None = None
    magnifier: int | None = None
    caught: int | None = None
    reaches_paused: bool = False
    calls_paused: bool = False

    @classmethod
    def deal(cls, number: int, players: int, starter: int, settings: Settings, chance: Chance, clock: Clock) -> Self:
        """Each hand is the next eight cards of the shuffle. Then one is turned up, and the rest is drawn in order."""
        cards = chance.shuffled(DECK)
        dealt = players * HAND_SIZE
        seated = [
            Player(others, sorted(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]), settings.reaches, settings.slips)
            for seat, others in enumerate(leftward(players))
        ]
        return cls(
            number=number,
            settings=settings,
            chance=chance,
            clock=clock,
            players=seated,
            draw_pile=cards[:dealt:-1],
            pile=[cards[dealt]],
            log=[Dealt(number, starter, cards[dealt])],
            starter=starter,
            guard=starter,
            turn=starter,
        )

    def copy(self, chance: Chance) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.chance = chance
        twin.clock = self.clock.copy()
        twin.players = [player.copy() for player in self.players]
        twin.draw_pile = self.draw_pile.copy()
        twin.pile = self.pile.copy()
        twin.log = self.log.copy()
        twin.entries = self.entries.copy()
        return twin  # type: ignore[no-any-return]

    def draw(self, seat: int, cause: DrawCause) -> bool:
        """Draw a card, if there is one."""
        if not self.draw_pile:
            if len(self.pile) == 1:
                self.log.append(NothingToDraw(seat, cause))
                return False
            self.draw_pile = self.chance.shuffled(self.pile[:-1])
            del self.pile[:-1]
            self.log.append(Refilled(len(self.draw_pile)))
        card = self.draw_pile.pop()
        insort(self.players[seat].hand, card)
        self.log += Drew(seat, cause), Received(seat, card, None, audience=(seat,))
        return True

    def give(self, seat: int, card: Card, to: int, cause: GiftCause) -> None:
        insort(self.players[to].hand, card)
        self.log += Gave(seat, to, cause), Received(to, card, seat, audience=(seat, to))
        self.shed(seat, card)

    def shed(self, seat: int, card: Card) -> None:
        """Take a card out of a hand. An empty hand ends the round, and a slip never empties one."""
        player = self.players[seat]
        player.hand.remove(card)
        if not player.hand:
            self.ending = "empty_hand"
        elif player.slipping is not None and len(player.hand) == 1:
            # The reach runs on, empty: to end it early would tell a watching guard that it was a slip.
            self.return_slip(seat)

    def return_slip(self, seat: int) -> None:
        player = self.players[seat]
        if player.slipping is not None:
            self.log.append(SlipReturned(seat, player.slipping, audience=(seat,)))
            player.slipping = None

    def end_turn(self) -> None:
        if self.ending is not None:
            return
        seat, count, settings = self.turn, len(self.players), self.settings
        player = self.players[seat]
        self.log.append(TurnEnded(seat, player.missing))
        player.missing = 0
        player.reaches_left, player.slips_left = settings.reaches, settings.slips
        if self.blocked_turns >= count:
            self.ending = "blocked"
        elif self.turns >= MOST_LAPS * count:
            self.ending = "laps"
        else:
            self.phase = "turn"
            self.turn = (seat + 1) % count

    def clear_away(self) -> None:
        """Once the round is scored, nothing is pending and nothing is hidden."""
        self.phase = "reveal"
        self.clock = Clock(self.clock.serial)
        self.entries.clear()
        self.givers = ()
        self.slowest = self.caught = self.watching = self.magnifier = None
        self.race_open = self.reaches_paused = self.calls_paused = False
        for player in self.players:
            player.pledged = None
            player.missing = player.fines = 0


def total_scores(past_rounds: tuple[RoundEnded, ...], players: int) -> tuple[int, ...]:
    return tuple(sum(ended.scores[seat].points for ended in past_rounds) for seat in range(players))


@cache
def leftward(players: int) -> tuple[tuple[int, ...], ...]:
    """For each seat, the others."""
    return tuple(tuple((seat + step) % players for step in range(1, players)) for seat in range(players))
