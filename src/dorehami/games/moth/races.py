"""The mosquito's and the cockroach's races, ranked by reaction time."""

from dorehami.games.contract import Move, RaceEntry, Timer
from dorehami.games.moth.cards import MOTHS, NUMBER, Card, one_for_each
from dorehami.games.moth.events import RaceClosed, RaceKind, RaceOpened, RaceSettled, RaceTime, Slapped, Threw
from dorehami.games.moth.moves import SLAP, THROWS, Slap, Throw
from dorehami.games.moth.refusals import refusal, refuse_if
from dorehami.games.moth.round import Round


def open_race(round: Round, kind: RaceKind) -> None:
    round.phase, round.race_open = kind, True
    round.log.append(RaceOpened(kind))
    start_timer(round)


def start_timer(round: Round) -> None:
    others = round.players[round.turn].others
    if round.phase == "mosquito":
        round.timers.start("mosquito", round.settings.mosquito_seconds, None, others, race=True)
    else:
        round.timers.start("cockroach", round.settings.cockroach_seconds, None, (round.turn, *others), race=True)


def yet_to_slap(round: Round) -> list[int]:
    return [seat for seat in round.players[round.turn].others if seat not in round.entries]


def is_open(round: Round, kind: RaceKind) -> bool:
    return round.race_open and round.phase == kind


def why_not_slap(round: Round, seat: int) -> str | None:
    if not is_open(round, "mosquito"):
        return "no_mosquito"
    if seat == round.turn:
        return "own_mosquito"
    return "already_raced" if seat in round.entries else None


def why_no_throw(round: Round, seat: int) -> str | None:
    if not is_open(round, "cockroach"):
        return "no_cockroach"
    return "already_raced" if seat in round.entries else None


def why_not_throw(round: Round, seat: int, card: Card) -> str | None:
    return (
        why_no_throw(round, seat) or round.players[seat].why_not_free(card) or _why_not_on_cockroach(round, seat, card)
    )


def _why_not_on_cockroach(round: Round, seat: int, card: Card) -> str | None:
    if card in MOTHS:
        return "moth_stays"
    if NUMBER[card] != NUMBER[round.top()]:
        return "wrong_number"
    return "must_give" if _last_gift_is_owed(round, seat) else None


def legal_moves(round: Round, seat: int) -> list[Move]:
    if not why_not_slap(round, seat):
        return [SLAP]
    if why_no_throw(round, seat):
        return []
    cards = [card for card in round.players[seat].free_cards() if not _why_not_on_cockroach(round, seat, card)]
    return one_for_each(cards, THROWS)


def slap(round: Round, seat: int, move: Slap) -> None:
    refuse_if(why_not_slap(round, seat))
    round.entries[seat] = _reaction_time(move)
    round.log.append(Slapped(seat))
    if len(round.entries) == len(round.players) - 1:
        round.timers.stop("mosquito")
        close(round)


def throw(round: Round, seat: int, move: Throw) -> None:
    refuse_if(why_not_throw(round, seat, move.card))
    round.entries[seat] = _reaction_time(move)
    round.players[seat].pledged = move.card
    round.log.append(Threw(seat, move.card, audience=(seat,)))


def close(round: Round, timer: Timer | None = None) -> None:
    round.race_open = False
    if round.caught is None:
        settle(round)
    else:
        round.log.append(RaceClosed())


def settle(round: Round) -> None:
    quickest_first = sorted([(ms, seat) for seat, ms in round.entries.items()])
    times = tuple([RaceTime(seat, ms) for ms, seat in quickest_first])
    if round.phase == "mosquito":
        _settle_slaps(round, times)
    else:
        _settle_throws(round, times)
    round.entries.clear()


def _settle_slaps(round: Round, times: tuple[RaceTime, ...]) -> None:
    """No slap counts as the slowest."""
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
    """Only the winner's card leaves a hand. It becomes the top card, and its action is not carried out."""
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


def _reaction_time(entry: RaceEntry) -> int:
    if entry.ms < 0:
        raise refusal("malformed_move")
    return entry.ms
