"""Reaches under the table, the guard's magnifier, and calls.

A reach is told to its owner, and to the guard only if the magnifier was on it as it began. What the guard is told,
and when, is the same for a slip and a feint.
"""

from collections.abc import Sequence
from functools import cache

from dorehami.games.contract import Move, Timer
from dorehami.games.moth.cards import MOTHS, Card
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
from dorehami.games.moth.moves import CALLS, FEINT, SLIPS, WATCHES, Call, Feint, Slip, Watch, moves_with
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.round import Player, Round


def legal_asides(round: Round, seat: int) -> Sequence[Move]:
    """What the seat may do in or out of turn: watch and call, or slip and feint."""
    player = round.players[seat]
    if seat == round.guard:
        return _guards_moves(player.others, round.watching, round.calls_paused) if round.caught is None else ()
    if _why_no_reach(round, seat):
        return ()
    moves = [] if _why_no_slip(player) else moves_with(player.free_cards(), SLIPS)
    moves.append(FEINT)
    return moves


@cache
def _guards_moves(others: tuple[int, ...], watching: int | None, calls_paused: bool) -> tuple[Move, ...]:
    watches = [WATCHES[other] for other in others if other != watching]
    return (*watches, *(CALLS[other] for other in others if not calls_paused))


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
    if len(player.hand) == 1:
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
        player.hand.remove(player.slipping)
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
    _check_guard(round, seat, move.seat)
    if move.seat == round.watching:
        raise refusal("already_watching")
    round.watching = move.seat
    round.log.append(Watched(move.seat, audience=(seat,)))
    round.clock.start("magnifier", round.settings.magnifier_delay, move.seat)


def magnifier_shows(round: Round, timer: Timer) -> None:
    assert timer.seat is not None
    round.magnifier = timer.seat
    round.log.append(MagnifierSeen(timer.seat))


def call(round: Round, seat: int, move: Call) -> None:
    _check_guard(round, seat, move.seat)
    if round.calls_paused:
        raise refusal("calls_paused")
    guard, card, settings = round.players[seat], round.players[move.seat].slipping, round.settings
    round.log.append(Called(seat, move.seat, card))
    if round.reaches_paused:
        round.clock.stop("reach_pause")
    round.reaches_paused = round.calls_paused = True
    round.clock.start("reach_pause", settings.reach_pause)
    round.clock.start("call_pause", settings.wrong_call_pause if card is None else settings.call_pause)
    if card is not None:
        guard.right_calls += 1
        _catch(round, move.seat)
        return
    guard.wrong_calls += 1
    if not round.draw(seat, "wrong_call"):
        guard.fines += 1


def _catch(round: Round, cheat: int) -> None:
    round.players[cheat].times_caught += 1
    round.players[cheat].slipping = None
    for player in round.players:
        if player.slipping is not None:
            player.reaches_left = min(player.reaches_left + 1, round.settings.reaches)
            player.slips_left = min(player.slips_left + 1, round.settings.slips)
    close_all_reaches(round)
    if MOTHS.issuperset(cards_for_cheat(round)):
        round.draw(cheat, "caught")
        change_guard(round, cheat)
    else:
        round.caught = cheat


def cards_for_cheat(round: Round) -> list[Card]:
    """The guard's cards, a promised one included: that gift is chosen again. A thrown card stays in its race."""
    guard = round.players[round.guard]
    return guard.hand if round.phase == "gifts" else guard.free_cards()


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


def _check_guard(round: Round, seat: int, target: int) -> None:
    if seat != round.guard:
        raise refusal("not_the_guard")
    if round.caught is not None:
        raise refusal("call_being_settled")
    if target.__class__ is not int or target not in round.players[seat].others:
        raise refusal("not_another_player")
