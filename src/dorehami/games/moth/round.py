"""One round's state, and the ways in which cards move in it."""

from typing import Final, Self

from dorehami.games.chance import Chance
from dorehami.games.compiling import mypyc_attr, shallow_copy
from dorehami.games.moth.cards import DECK, HAND_SIZE, Card
from dorehami.games.moth.events import (
    Dealt,
    DrawCause,
    Drew,
    Ending,
    Escape,
    Gave,
    GiftCause,
    MothEvent,
    NothingToDraw,
    Received,
    Refilled,
    SlipReturned,
    TurnEnded,
)
from dorehami.games.moth.options import Settings
from dorehami.games.moth.player import MothPlayer
from dorehami.games.moth.timer_queue import TimerQueue
from dorehami.games.moth.view import Phase

MOST_LAPS: Final = 60


@mypyc_attr(serializable=True)
class Round:
    def __init__(self, number: int, starter: int, settings: Settings, chance: Chance, timers: TimerQueue) -> None:
        """An empty table, until `deal`."""
        self.number = number
        self.settings = settings
        self.chance = chance
        self.timers = timers
        self.players: list[MothPlayer] = []
        self.draw_pile: list[Card] = []
        self.pile: list[Card] = []
        self.log: list[MothEvent] = []
        self.starter = starter
        self.guard = starter
        self.turn = starter
        self.phase: Phase = "turn"
        self.ending: Ending | None = None
        self.turns = 0
        self.blocked_turns = 0
        """Turns in a row in which nothing could be played or drawn."""

        self.race_open = False
        self.entries: dict[int, int] = {}
        """The racers' times, by seat."""
        self.slowest: int | None = None
        self.givers: tuple[int, ...] = ()
        """Those who have yet to choose a gift for the slowest."""

        self.watching: int | None = None
        self.magnifier: int | None = None
        self.caught: int | None = None
        self.reaches_paused = False
        self.calls_paused = False
        self.escapes: tuple[Escape, ...] = ()

    def deal(self, players: int) -> None:
        """Each hand is the next eight cards of the shuffle. One is turned up, and the rest is drawn in order."""
        cards = self.chance.shuffled(DECK)
        dealt = players * HAND_SIZE
        self.players = [
            MothPlayer(seat, players, cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE], self.settings)
            for seat in range(players)
        ]
        self.draw_pile = cards[:dealt:-1]
        self.pile = [cards[dealt]]
        self.log = [Dealt(self.number, self.starter, cards[dealt])]

    def copy(self, chance: Chance) -> Self:
        twin = shallow_copy(self)
        twin.chance = chance
        twin.timers = self.timers.copy()
        twin.players = [player.copy() for player in self.players]
        twin.draw_pile = self.draw_pile.copy()
        twin.pile = self.pile.copy()
        twin.log = self.log.copy()
        twin.entries = self.entries.copy()
        return twin

    def top(self) -> Card:
        return self.pile[-1]

    def draw(self, seat: int, cause: DrawCause) -> bool:
        """Draw a card, if there is one. Rule 4: the played cards, all but the top one, refill an empty draw pile."""
        if not self.draw_pile:
            if len(self.pile) == 1:
                self.log.append(NothingToDraw(seat, cause))
                return False
            self.draw_pile = self.chance.shuffled(self.pile[:-1])
            del self.pile[:-1]
            self.log.append(Refilled(len(self.draw_pile)))
        card = self.draw_pile.pop()
        self.players[seat].take(card)
        self.log.append(Drew(seat, cause))
        self.log.append(Received(seat, card, None, audience=(seat,)))
        return True

    def give(self, seat: int, card: Card, to: int, cause: GiftCause) -> None:
        self.players[to].take(card)
        self.log.append(Gave(seat, to, cause))
        self.log.append(Received(to, card, seat, audience=(seat, to)))
        self.shed(seat, card)

    def shed(self, seat: int, card: Card) -> None:
        """Take a card out of a hand. An empty hand ends the round (rule 5), and a slip never empties one."""
        player = self.players[seat]
        player.lose(card)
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
        """The hand shows its true size and gets its reaches back. Play passes to the left, unless rule 5 ends it."""
        if self.ending is not None:
            return
        seat, count = self.turn, len(self.players)
        player = self.players[seat]
        self.log.append(TurnEnded(seat, player.missing))
        player.missing = 0
        player.reaches_left, player.slips_left = self.settings.reaches, self.settings.slips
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
        self.timers.clear()
        self.entries.clear()
        self.givers = ()
        self.slowest = self.caught = self.watching = self.magnifier = None
        self.race_open = self.reaches_paused = self.calls_paused = False
        for player in self.players:
            player.pledged = None
            player.missing = player.fines = 0
