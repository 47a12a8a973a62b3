"""A result: all that a family counts of one game. It is worked out from the game's record, and never changes."""

from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Collection, Sequence
from hashlib import sha256

import msgspec
from msgspec import Struct

from dorehami.bots.contract import Level
from dorehami.coaching.contract import Chronicle
from dorehami.coaching.registry import chronicle_for
from dorehami.games.contract import AnyGame, Result
from dorehami.games.history import Played
from dorehami.protocol.messages import Player
from dorehami.table.saved.letters import Guessed

LAST_DATE = 9_999_999_999
"""An `order` has no room for a later one."""

_PLAIN = Chronicle(best_score=None, feats={})


class SeatResult(Struct, frozen=True, omit_defaults=True):
    member: str | None
    """As they were known then. They may since have been merged into another."""
    name: str
    portrait: int
    bot: Level | None
    place: int
    """How many seats finished ahead of this one."""
    score: int | None = None
    won: bool = False
    stood_in: bool = False
    quit: bool = False
    feats: dict[str, int] = {}


class GameResult(Struct, frozen=True, omit_defaults=True):
    id: str
    """The same in every copy of the family. It opens nothing."""
    date: float
    game: str
    seats: tuple[SeatResult, ...]
    given_up: bool = False
    guesses: tuple[Guessed, ...] = ()
    review: str | None = None
    """The id of the finished game in this host's store."""

    @property
    def order(self) -> str:
        """Results are counted and listed in the order of these."""
        return f"{stamp(self.date)}-{self.id}"


class Outcome(Struct, frozen=True):
    """What a finished game's record says."""

    game: str
    seats: tuple[SeatResult, ...]
    cards: dict[int, bytes]
    """For the album: JSON, by seat."""


def within_range(date: float) -> float:
    return min(max(date, 0.0), float(LAST_DATE))


def stamp(date: float) -> str:
    """It sorts before the `order` of every result of this millisecond or a later one."""
    return f"{int(within_range(date) * 1000):013}"


def derived_id(*sources: str) -> str:
    """An id from which its sources cannot be found."""
    return urlsafe_b64encode(sha256(msgspec.json.encode(sources)).digest()).decode()[:22]


def chronicle_of(game: str) -> Chronicle:
    return chronicle_for(game) or _PLAIN


def outcome_of(
    game: AnyGame, players: Sequence[Player], members: Sequence[str | None], stood_in: Collection[int]
) -> Outcome:
    """`stood_in` has the places in the history of the moves that a bot made for a person."""
    assert game.result is not None
    chronicle = chronicle_of(game.name)
    places, marked = _places(game.result, game.players, chronicle), _mostly_stood_in(game, set(stood_in))
    seats, cards = [], {}
    for seat, (player, member) in enumerate(zip(players, members, strict=True)):
        feats = {}
        if member is not None and seat not in marked:
            measured = {name: feat.measure(game, seat) for name, feat in chronicle.feats.items()}
            feats = {name: value for name, value in measured.items() if value is not None}
        if member is not None and chronicle.album:
            cards[seat] = msgspec.json.encode(chronicle.album.card_of(game, seat))
        seats.append(
            SeatResult(
                member,
                player.name,
                player.portrait,
                player.bot,
                places[seat],
                score=game.result.scores[seat] if chronicle.best_score else None,
                won=seat in game.result.winners,
                stood_in=seat in marked,
                feats=feats,
            )
        )
    return Outcome(game.name, tuple(seats), cards)


def given_up_seats(
    players: Sequence[Player], members: Sequence[str | None], quitters: Collection[int]
) -> tuple[SeatResult, ...]:
    """Those who quit come last, and the others are level."""
    stayed = sum(seat not in quitters for seat in range(len(players)))
    return tuple(
        SeatResult(
            member, player.name, player.portrait, player.bot, stayed if seat in quitters else 0, quit=seat in quitters
        )
        for seat, (player, member) in enumerate(zip(players, members, strict=True))
    )


def _places(result: Result, players: int, chronicle: Chronicle) -> list[int]:
    """The winners come first even with a level score, since the rules may have broken the tie."""
    sign = {"most": 1, "fewest": -1, None: 0}[chronicle.best_score]
    merits = [(seat in result.winners, sign and sign * result.scores[seat]) for seat in range(players)]
    return [sum(other > merit for other in merits) for merit in merits]


def _mostly_stood_in(game: AnyGame, stood_in: set[int]) -> set[int]:
    """Races and optional moves are left out: a bot makes many, and races for anyone whose link is slow."""
    lead: Counter[int] = Counter()
    for place, entry in enumerate(game.history):
        if isinstance(entry, Played) and entry.move.tempo == "turn":
            lead[entry.seat] += 1 if place in stood_in else -1
    return {seat for seat, moves in lead.items() if moves > 0}
