"""One round's state, and the ways in which cards move in it."""

from functools import cache
from typing import Final, Self, get_args

from dorehami.games.chance import Chance
from dorehami.games.compiling import mypyc_attr, shallow_copy
from dorehami.games.moth.cards import CARDS, DECK, HAND_SIZE, Card, penalty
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
from dorehami.games.moth.hands import FIELDS, NO_MOTHS, counted, field_mask, listed
from dorehami.games.moth.moves import MOST_PLAYERS
from dorehami.games.moth.options import Settings
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.view import Phase

MOST_LAPS: Final = 60

# The commonest events are made once.
SEATS: Final = range(MOST_PLAYERS)
_DREW: Final = [{cause: Drew(seat, cause) for cause in get_args(DrawCause)} for seat in SEATS]
_DRAWN: Final = [{card: Received(seat, card, None, audience=(seat,)) for card in CARDS} for seat in SEATS]
_TURN_ENDED: Final = [TurnEnded(seat, 0) for seat in SEATS]


@mypyc_attr(serializable=True)
class Player:
    def __init__(self, others: tuple[int, ...], hand: list[Card], settings: Settings) -> None:
        self.others = others
        """The other seats, leftward."""
        self.held = counted(hand)
        """The hand, counted as in `hands`. A card that is under the table, promised or thrown is still in it."""
        self.size = len(hand)
        self.reaches_left = settings.reaches
        self.slips_left = settings.slips
        self.reaching = False
        self.slipping: Card | None = None
        self.seen = False
        """Whether the guard saw the open reach begin."""
        self.pledged: Card | None = None
        self.vanished: tuple[Card, ...] = ()
        self.missing = 0
        """Vanished cards that the others still count in the hand."""
        self.fines = 0
        self.times_caught = 0
        self.right_calls = 0
        self.wrong_calls = 0
        self.reaches_made = 0
        self.gifts_chosen = 0

    @property
    def hand(self) -> tuple[Card, ...]:
        return listed(self.held)

    @hand.setter
    def hand(self, cards: tuple[Card, ...]) -> None:
        self.held, self.size = counted(cards), len(cards)

    def take(self, card: Card) -> None:
        self.held += FIELDS[card].one
        self.size += 1

    def lose(self, card: Card) -> None:
        self.held -= FIELDS[card].one
        self.size -= 1

    def free(self) -> int:
        """The cards that can be used."""
        free = self.held
        if self.slipping is not None:
            free -= FIELDS[self.slipping].one
        if self.pledged is not None:
            free -= FIELDS[self.pledged].one
        return free

    def check_free(self, card: Card) -> int:
        """The card's mask."""
        mask = field_mask(card)
        if not self.free() & mask:
            raise refusal("card_in_use" if self.held & mask else "card_not_held")
        return mask

    def can_give(self) -> bool:
        return bool(self.free() & NO_MOTHS)

    def score(self) -> RoundScore:
        hand, calls = self.hand, (self.times_caught, self.right_calls, self.wrong_calls)
        return RoundScore(hand, self.vanished, self.fines, penalty(hand) + self.fines, *calls)

    def copy(self) -> "Player":
        """Written out, as there are up to five in each copy of a game, and `shallow_copy` is slow when compiled."""
        twin = Player.__new__(Player)
        twin.others, twin.held, twin.size = self.others, self.held, self.size
        twin.reaches_left, twin.slips_left, twin.reaches_made = self.reaches_left, self.slips_left, self.reaches_made
        twin.reaching, twin.slipping, twin.seen = self.reaching, self.slipping, self.seen
        twin.pledged, twin.gifts_chosen = self.pledged, self.gifts_chosen
        twin.vanished, twin.missing, twin.fines = self.vanished, self.missing, self.fines
        twin.times_caught, twin.right_calls, twin.wrong_calls = self.times_caught, self.right_calls, self.wrong_calls
        return twin


@mypyc_attr(serializable=True)
class Round:
    def __init__(self, number: int, starter: int, settings: Settings, chance: Chance, clock: Clock) -> None:
        """An empty table, until `deal`."""
        self.number = number
        self.settings = settings
        self.reaches, self.slips = settings.reaches, settings.slips
        self.chance = chance
        self.clock = clock
        self.players: list[Player] = []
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

    def deal(self, players: int) -> None:
        """Each hand is the next eight cards of the shuffle. Then one is turned up, and the rest is drawn in order."""
        cards = self.chance.shuffled(DECK)
        dealt = players * HAND_SIZE
        self.players = [
            Player(others, cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE], self.settings)
            for seat, others in enumerate(leftward(players))
        ]
        self.draw_pile = cards[:dealt:-1]
        self.pile = [cards[dealt]]
        self.log = [Dealt(self.number, self.starter, cards[dealt])]

    def copy(self, chance: Chance) -> Self:
        twin = shallow_copy(self)
        twin.chance = chance
        twin.clock = self.clock.copy()
        twin.players = [player.copy() for player in self.players]
        twin.draw_pile = self.draw_pile.copy()
        twin.pile = self.pile.copy()
        twin.log = self.log.copy()
        twin.entries = self.entries.copy()
        return twin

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
        self.players[seat].take(card)
        self.log.append(_DREW[seat][cause])
        self.log.append(_DRAWN[seat][card])
        return True

    def give(self, seat: int, card: Card, to: int, cause: GiftCause) -> None:
        self.players[to].take(card)
        self.log.append(Gave(seat, to, cause))
        self.log.append(Received(to, card, seat, audience=(seat, to)))
        self.shed(seat, card)

    def shed(self, seat: int, card: Card) -> None:
        """Take a card out of a hand. An empty hand ends the round, and a slip never empties one."""
        player = self.players[seat]
        player.lose(card)
        if not player.size:
            self.ending = "empty_hand"
        elif player.slipping is not None and player.size == 1:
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
        seat, count = self.turn, len(self.players)
        player = self.players[seat]
        self.log.append(TurnEnded(seat, player.missing) if player.missing else _TURN_ENDED[seat])
        player.missing = 0
        player.reaches_left, player.slips_left = self.reaches, self.slips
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
