"""The mosquito's and the cockroach's races, ranked by reaction time."""

from operator import itemgetter
from typing import Final

from dorehami.games.contract import Move, Timer, whole_number
from dorehami.games.moth.cards import MOTHS, NUMBER
from dorehami.games.moth.events import RaceClosed, RaceKind, RaceOpened, RaceSettled, RaceTime, Slapped, Threw
from dorehami.games.moth.hands import Menu
from dorehami.games.moth.moves import SLAP, THROWS, Slap, Throw
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.round import Round

_TIME_THEN_SEAT: Final = itemgetter(1, 0)
_THROWS: Final = {
    number: Menu({card: THROWS[card] for card in THROWS if NUMBER[card] == number}) for number in range(1, 6)
}


def open_race(round: Round, kind: RaceKind) -> None:
    round.phase, round.race_open = kind, True
    round.log.append(RaceOpened(kind))
    start_timer(round)


def start_timer(round: Round) -> None:
    others = round.players[round.turn].others
    if round.phase == "mosquito":
        round.clock.start("mosquito", round.settings.mosquito_seconds, None, others, race=True)
    else:
        round.clock.start("cockroach", round.settings.cockroach_seconds, None, (round.turn, *others), race=True)


def yet_to_slap(round: Round) -> list[int]:
    return [seat for seat in round.players[round.turn].others if seat not in round.entries]


def offer_entries(round: Round, seat: int, moves: list[Move]) -> None:
    if must_slap(round, seat):
        moves.append(SLAP)
    elif _may_throw(round, seat):
        _THROWS[NUMBER[round.pile[-1]]].offer(round.players[seat].free(), moves)


def must_slap(round: Round, seat: int) -> bool:
    return round.race_open and round.phase == "mosquito" and seat != round.turn and seat not in round.entries


def _may_throw(round: Round, seat: int) -> bool:
    is_open = round.race_open and round.phase == "cockroach"
    return is_open and seat not in round.entries and not _last_gift_is_owed(round, seat)


def slap(round: Round, seat: int, move: Slap) -> None:
    if not round.race_open or round.phase != "mosquito":
        raise refusal("no_mosquito")
    if seat == round.turn:
        raise refusal("own_mosquito")
    round.entries[seat] = _check_entry(round, seat, move)
    round.log.append(Slapped(seat))
    if len(round.entries) == len(round.players) - 1:
        round.clock.stop("mosquito")
        close(round)


def throw(round: Round, seat: int, move: Throw) -> None:
    if not round.race_open or round.phase != "cockroach":
        raise refusal("no_cockroach")
    ms = _check_entry(round, seat, move)
    round.players[seat].check_free(move.card)
    if move.card in MOTHS:
        raise refusal("moth_stays")
    if NUMBER[move.card] != NUMBER[round.pile[-1]]:
        raise refusal("wrong_number")
    if _last_gift_is_owed(round, seat):
        raise refusal("must_give")
    round.entries[seat] = ms
    round.players[seat].pledged = move.card
    round.log.append(Threw(seat, move.card, audience=(seat,)))


def close(round: Round, timer: Timer | None = None) -> None:
    round.race_open = False
    if round.caught is None:
        settle(round)
    else:
        round.log.append(RaceClosed())


def settle(round: Round) -> None:
    times = tuple([RaceTime(seat, ms) for seat, ms in sorted(round.entries.items(), key=_TIME_THEN_SEAT)])
    if round.phase == "mosquito":
        _settle_slaps(round, times)
    else:
        _settle_throws(round, times)
    round.entries.clear()


def _settle_slaps(round: Round, times: tuple[RaceTime, ...]) -> None:
    absent = yet_to_slap(round)
    tied = absent or _tied_with(round, max(round.entries.values()))
    slowest = _by_lot(round, tied)
    times += tuple([RaceTime(seat, None) for seat in absent])
    round.log.append(RaceSettled("mosquito", times, slowest, None, len(tied) > 1))
    round.givers = tuple([seat for seat in round.players[slowest].others if round.players[seat].can_give()])
    if round.givers:
        round.phase, round.slowest = "gifts", slowest
    else:
        round.end_turn()


def _settle_throws(round: Round, times: tuple[RaceTime, ...]) -> None:
    if round.entries:
        tied = _tied_with(round, min(round.entries.values()))
        first = _by_lot(round, tied)
        card = round.players[first].pledged
        assert card is not None
        for player in round.players:
            player.pledged = None
        round.pile.append(card)
        round.log.append(RaceSettled("cockroach", times, first, card, len(tied) > 1))
        round.shed(first, card)
    else:
        round.log.append(RaceSettled("cockroach", (), None, None, False))
    round.end_turn()


def _tied_with(round: Round, time: int) -> list[int]:
    return sorted([seat for seat, ms in round.entries.items() if abs(ms - time) <= round.settings.tie_ms])


def _by_lot(round: Round, seats: list[int]) -> int:
    return seats[round.chance.lot(len(seats))] if len(seats) > 1 else seats[0]


def _last_gift_is_owed(round: Round, seat: int) -> bool:
    """A guard who owes a cheat a card may not throw away the only one that could be given."""
    if round.caught is None or seat != round.guard:
        return False
    return len([card for card in round.players[seat].hand if card not in MOTHS]) == 1


def _check_entry(round: Round, seat: int, move: Slap | Throw) -> int:
    """The entry's time."""
    ms = whole_number(move, "ms")
    if ms is None or ms < 0:
        raise refusal("malformed_move")
    if seat in round.entries:
        raise refusal("already_raced")
    return ms
