"""Reaches under the table, the guard's magnifier, and calls.

A reach is told to its owner, and to the guard only if the magnifier was on it as it began. What the guard is told,
and when, is the same for a slip and a feint.
"""

from typing import Final

from dorehami.games.contract import Move, Timer, whole_number
from dorehami.games.moth.cards import Card
from dorehami.games.moth.events import (
    Called,
    DipEnded,
    Dipped,
    GuardChanged,
    MagnifierSeen,
    PauseEnded,
    Reached,
    ReachEnded,
    Watched,
)
from dorehami.games.moth.hands import NO_MOTHS, Menu
from dorehami.games.moth.moves import CALLS, FEINT, SLIPS, WATCHES, Call, Feint, Slip, Watch
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.round import SEATS, Player, Round

_SLIPS: Final = Menu(SLIPS)
_WATCHED: Final = [[Watched(seat, audience=(guard,)) for seat in SEATS] for guard in SEATS]


def offer_asides(round: Round, seat: int, moves: list[Move]) -> None:
    """What the seat may do in or out of turn: watch and call, or slip and feint."""
    player = round.players[seat]
    if seat != round.guard:
        if _why_no_reach(round, seat) is None:
            if _why_no_slip(player) is None:
                _SLIPS.offer(player.free(), moves)
            moves.append(FEINT)
    elif round.caught is None:
        for other in player.others:
            if other != round.watching:
                moves.append(WATCHES[other])
        if not round.calls_paused:
            for other in player.others:
                moves.append(CALLS[other])


def slip(round: Round, seat: int, move: Slip) -> None:
    player = round.players[seat]
    if reason := _why_no_reach(round, seat) or _why_no_slip(player):
        raise refusal(reason)
    player.check_free(move.card)
    player.slips_left -= 1
    _reach(round, seat, move.card)


def feint(round: Round, seat: int, move: Feint) -> None:
    if reason := _why_no_reach(round, seat):
        raise refusal(reason)
    _reach(round, seat, None)


def _why_no_reach(round: Round, seat: int) -> str | None:
    player = round.players[seat]
    if seat == round.guard:
        return "guard_cannot_cheat"
    if player.reaching:
        return "reach_open"
    if round.caught is not None:
        return "call_being_settled"
    if round.reaches_paused:
        return "reaches_paused"
    return None if player.reaches_left else "no_reach_left"


def _why_no_slip(player: Player) -> str | None:
    if player.size == 1:
        return "last_card"
    return None if player.slips_left else "no_slip_left"


def _reach(round: Round, seat: int, card: Card | None) -> None:
    player = round.players[seat]
    player.reaches_left -= 1
    player.reaches_made += 1
    player.reaching, player.slipping, player.seen = True, card, round.watching == seat
    round.log.append(Reached(seat, card, audience=(seat,)))
    if player.seen:
        round.log.append(Dipped(seat, audience=(round.guard,)))
    time_reach(round, seat)


def time_reach(round: Round, seat: int) -> None:
    round.clock.start("reach", round.settings.reach_seconds, seat, (round.guard,))


def reach_runs_out(round: Round, timer: Timer) -> None:
    assert timer.seat is not None
    player = round.players[timer.seat]
    if player.slipping is not None:
        player.lose(player.slipping)
        player.vanished += (player.slipping,)
        player.missing += 1
    _close_reach(round, timer.seat)


def _close_reach(round: Round, seat: int) -> None:
    player = round.players[seat]
    round.log.append(ReachEnded(seat, player.slipping, audience=(seat,)))
    if player.seen:
        round.log.append(DipEnded(seat, audience=(round.guard,)))
    player.reaching, player.slipping, player.seen = False, None, False


def close_all_reaches(round: Round) -> None:
    """Every hand comes back up, with its card."""
    for seat, player in enumerate(round.players):
        if player.reaching:
            round.return_slip(seat)
            _close_reach(round, seat)
    round.clock.stop("reach")


def watch(round: Round, seat: int, move: Watch) -> None:
    target = _check_guard(round, seat, move)
    if target == round.watching:
        raise refusal("already_watching")
    round.watching = target
    round.log.append(_WATCHED[seat][target])
    round.clock.start("magnifier", round.settings.magnifier_delay, target)


def magnifier_shows(round: Round, timer: Timer) -> None:
    round.magnifier = seat = timer.seat
    assert seat is not None
    round.log.append(MagnifierSeen(seat))


def call(round: Round, seat: int, move: Call) -> None:
    target = _check_guard(round, seat, move)
    if round.calls_paused:
        raise refusal("calls_paused")
    guard, card, settings = round.players[seat], round.players[target].slipping, round.settings
    round.log.append(Called(seat, target, card))
    if round.reaches_paused:
        round.clock.stop("reach_pause")
    round.reaches_paused = round.calls_paused = True
    round.clock.start("reach_pause", settings.reach_pause)
    round.clock.start("call_pause", settings.wrong_call_pause if card is None else settings.call_pause)
    if card is not None:
        guard.right_calls += 1
        _catch(round, target)
        return
    guard.wrong_calls += 1
    if not round.draw(seat, "wrong_call"):
        guard.fines += 1


def _catch(round: Round, cheat: int) -> None:
    round.players[cheat].times_caught += 1
    round.players[cheat].slipping = None
    for player in round.players:
        if player.slipping is not None:
            player.reaches_left = min(player.reaches_left + 1, round.reaches)
            player.slips_left = min(player.slips_left + 1, round.slips)
    close_all_reaches(round)
    if not cards_for_cheat(round) & NO_MOTHS:
        round.draw(cheat, "caught")
        change_guard(round, cheat)
    else:
        round.caught = cheat


def cards_for_cheat(round: Round) -> int:
    """The guard's cards, a promised one included: that gift is chosen again. A thrown card stays in its race."""
    guard = round.players[round.guard]
    return guard.held if round.phase == "gifts" else guard.free()


def change_guard(round: Round, seat: int) -> None:
    round.guard = seat
    round.caught = round.watching = round.magnifier = None
    round.clock.stop("magnifier")
    round.log.append(GuardChanged(seat))


def resume_reaches(round: Round, timer: Timer) -> None:
    round.reaches_paused = False
    round.log.append(PauseEnded("reach"))


def resume_calls(round: Round, timer: Timer) -> None:
    round.calls_paused = False
    round.log.append(PauseEnded("call"))


def _check_guard(round: Round, seat: int, move: Watch | Call) -> int:
    """The player whom the guard watches or calls."""
    if seat != round.guard:
        raise refusal("not_the_guard")
    if round.caught is not None:
        raise refusal("call_being_settled")
    target = whole_number(move, "seat")
    if target is None or target not in round.players[seat].others:
        raise refusal("not_another_player")
    return target
