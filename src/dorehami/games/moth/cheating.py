"""Reaches under the table, the guard's magnifier, and calls.

A reach is told to its owner, and to the guard only if the magnifier was on it as it began. What the guard is told,
and when, is the same for a slip and a feint. Only the `fan`, under the option `counting`, tells them apart.
"""

from dorehami.games.contract import Move, Timer
from dorehami.games.moth.cards import MOTHS, PENALTY, Card, one_for_each
from dorehami.games.moth.events import (
    Called,
    DipEnded,
    Dipped,
    Escape,
    GuardChanged,
    MagnifierSeen,
    PauseEnded,
    Reached,
    ReachEnded,
    Watched,
)
from dorehami.games.moth.moves import CALLS, FEINT, SLIPS, WATCHES, Call, Feint, Slip, Watch
from dorehami.games.moth.refusals import refusal, refuse_if
from dorehami.games.moth.round import Round


def why_no_reach(round: Round, seat: int) -> str | None:
    """What stops both a slip and a feint."""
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


def why_no_slip(round: Round, seat: int) -> str | None:
    player = round.players[seat]
    if reason := why_no_reach(round, seat):
        return reason
    if len(player.hand) == 1:
        return "last_card"
    return None if player.slips_left else "no_slip_left"


def why_not_slip(round: Round, seat: int, card: Card) -> str | None:
    return why_no_slip(round, seat) or round.players[seat].why_not_free(card)


def why_no_guarding(round: Round, seat: int) -> str | None:
    """What stops both the magnifier and a call."""
    if seat != round.guard:
        return "not_the_guard"
    return None if round.caught is None else "call_being_settled"


def why_not_watch(round: Round, seat: int, target: int) -> str | None:
    return why_no_guarding(round, seat) or ("already_watching" if target == round.watching else None)


def why_no_call(round: Round, seat: int) -> str | None:
    return why_no_guarding(round, seat) or ("calls_paused" if round.calls_paused else None)


def legal_moves(round: Round, seat: int) -> list[Move]:
    """In or out of turn, the guard may watch and call, and the others may slip and feint."""
    player = round.players[seat]
    if seat == round.guard:
        moves: list[Move] = [WATCHES[other] for other in player.others if not why_not_watch(round, seat, other)]
        if not why_no_call(round, seat):
            moves += [CALLS[other] for other in player.others]
        return moves
    moves = [] if why_no_slip(round, seat) else one_for_each(player.free_cards(), SLIPS)
    if not why_no_reach(round, seat):
        moves.append(FEINT)
    return moves


def slip(round: Round, seat: int, move: Slip) -> None:
    refuse_if(why_not_slip(round, seat, move.card))
    round.players[seat].slips_left -= 1
    _reach(round, seat, move.card)


def feint(round: Round, seat: int, move: Feint) -> None:
    refuse_if(why_no_reach(round, seat))
    _reach(round, seat, None)


def _reach(round: Round, seat: int, card: Card | None) -> None:
    """The guard sees the hand dip only if the magnifier is on that player as the reach begins."""
    player = round.players[seat]
    player.reaches_left -= 1
    player.reaches_made += 1
    player.reaching, player.slipping, player.seen = True, card, round.watching == seat
    player.watched, player.size_at_reach = player.seen, player.apparent_size()
    round.log.append(Reached(seat, card, audience=(seat,)))
    if player.seen:
        round.log.append(Dipped(seat, audience=(round.guard,)))
    time_reach(round, seat)


def time_reach(round: Round, seat: int) -> None:
    round.timers.start("reach", round.settings.reach_seconds, seat, (round.guard,))


def reach_runs_out(round: Round, timer: Timer) -> None:
    seat = timer.seat
    assert seat is not None
    player = round.players[seat]
    card = player.slipping
    if card is not None:
        player.lose(card)
        player.vanished += (card,)
        player.missing += 1
        escape = Escape(seat, card, PENALTY[card], round.guard, player.size_at_reach, player.seen, player.watched)
        round.escapes += (escape,)
    _close_reach(round, seat)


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
    round.timers.stop("reach")


def watch(round: Round, seat: int, move: Watch) -> None:
    """The magnifier moves at once, and everyone sees that a moment later."""
    refuse_if(why_no_guarding(round, seat))
    target = _other_player(round, seat, move)
    refuse_if(why_not_watch(round, seat, target))
    round.watching = target
    round.players[target].watched = True
    round.log.append(Watched(target, audience=(seat,)))
    round.timers.start("magnifier", round.settings.magnifier_delay, target)


def fan(round: Round) -> int | None:
    """The hand under the magnifier looks its usual size, less one while a slip that the guard saw dip is open."""
    if round.watching is None:
        return None
    player = round.players[round.watching]
    return player.apparent_size() - int(player.seen and player.slipping is not None)


def magnifier_shows(round: Round, timer: Timer) -> None:
    # A place that a later one has overtaken is never shown.
    round.timers.stop("magnifier", started_before=timer)
    round.magnifier = seat = timer.seat
    assert seat is not None
    round.log.append(MagnifierSeen(seat))


def call(round: Round, seat: int, move: Call) -> None:
    """A call is right if a slip is open, seen or not. Either way, pauses follow."""
    refuse_if(why_no_guarding(round, seat))
    target = _other_player(round, seat, move)
    refuse_if(why_no_call(round, seat))
    guard, card, settings = round.players[seat], round.players[target].slipping, round.settings
    round.log.append(Called(seat, target, card))
    round.timers.stop("reach_pause")
    round.reaches_paused = round.calls_paused = True
    round.timers.start("reach_pause", settings.reach_pause)
    round.timers.start("call_pause", settings.wrong_call_pause if card is None else settings.call_pause)
    if card is not None:
        guard.right_calls += 1
        _catch(round, target)
        return
    guard.wrong_calls += 1
    if not round.draw(seat, "wrong_call"):
        guard.fines += 1


def _catch(round: Round, cheat: int) -> None:
    """The cheat takes the card back. Every other open slip returns too, and its owner gets that reach back."""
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
    round.timers.stop("magnifier")
    round.log.append(GuardChanged(seat))


def resume_reaches(round: Round, timer: Timer) -> None:
    round.reaches_paused = False
    round.log.append(PauseEnded("reach"))


def resume_calls(round: Round, timer: Timer) -> None:
    round.calls_paused = False
    round.log.append(PauseEnded("call"))


def _other_player(round: Round, seat: int, move: Watch | Call) -> int:
    """The player whom the guard watches or calls."""
    if move.seat not in round.players[seat].others:
        raise refusal("not_another_player")
    return move.seat
