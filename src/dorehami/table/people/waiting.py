"""Games over days: who is awaited, their deadlines, and the one turn that a stand-in plays when a deadline passes.

Everyone is told who is awaited and until when, so both follow only from what is public.
A new deadline counts from the present, never from the last one: a forgotten table loses one turn for each look.
"""

from math import ceil

from msgspec import UNSET, structs

from dorehami.games.contract import AnyGame
from dorehami.games.history import Played
from dorehami.games.registry import race_types
from dorehami.protocol.refusals import Refusal
from dorehami.table.people import orders
from dorehami.table.people.draft import Draft
from dorehami.table.saved import waiting
from dorehami.table.saved.days import Days, Decision, MissedTurn
from dorehami.table.saved.state import TableState

NOT_OVER_DAYS = Days()


def check_setting(before: TableState, state: TableState) -> None:
    """A game with races refuses the setting, and choosing such a game turns it off."""
    if state.settings.over_days and race_types(state.game):
        if not before.settings.over_days:
            raise Refusal("not_over_days")
        state.settings = structs.replace(state.settings, over_days=UNSET)


def follow(draft: Draft) -> None:
    """Bring what is stored of the waiting up to date with the game, the setting and who is here."""
    state, game = draft.state, draft.game
    if not waiting.is_slow(state):
        if state.days != NOT_OVER_DAYS:
            state.days = Days(orders=orders.of_those_still_here(state))
        return
    old, seconds = state.days, waiting.turn_seconds(state)
    if old.match != state.matches_ever:
        old = Days(late_host=old.late_host)
    if old.seconds != seconds:
        old = structs.replace(old, decisions=(), host_until=None)
    host_is_here = state.host is None or state.host in draft.presence.online
    days = Days(
        state.matches_ever,
        seconds,
        ever_missed=old.ever_missed,
        late_host=old.late_host if old.late_host == state.host and not host_is_here else None,
        orders=orders.of_those_still_here(state),
        ordered=old.ordered,
    )
    if game and state.playing:
        days = _in_play(days, old, game, draft) if state.paused_by is None else days
    if seconds is None and days.decisions != old.decisions:  # The game has gone on, so nobody needs the host.
        old, days = structs.replace(old, host_until=None), structs.replace(days, late_host=None)
    if not host_is_here and days.late_host is None and not (seconds and state.playing):
        until = old.host_until or _deadline(draft.date, waiting.longest_wait(state))
        days = structs.replace(days, host_until=until)
    state.days = days


def meet_deadlines(draft: Draft) -> None:
    """Give each turn that is overdue to a stand-in. A deadline that is dropped here is set anew by `follow`."""
    state, game, date = draft.state, draft.game, draft.date
    days = state.days

    def has_passed(until: float | None) -> bool:
        return until is not None and until <= date

    def stands(until: float | None) -> bool:
        return until is None or not (has_passed(until) or waiting.is_out_of_reach(state, until, date))

    late = [each.seat for each in days.decisions if has_passed(each.until)]
    missed = [MissedTurn(seat, game.view(None).turn, len(game.history)) for seat in late if game]
    # A host who only watches has no deadline of their own, but someone must be able to deal with a late player.
    host_plays = any(member.phone == state.host for member in state.seated())
    host_is_late = any(state.members[state.seats[seat]].phone == state.host or not host_plays for seat in late)
    state.days = structs.replace(
        days,
        decisions=tuple([each for each in days.decisions if stands(each.until)]),
        missed=(*days.missed, *missed),
        ever_missed=(*days.ever_missed, *late),
        host_until=days.host_until if stands(days.host_until) else None,
        late_host=state.host if host_is_late or has_passed(days.host_until) else days.late_host,
    )


def _in_play(days: Days, old: Days, game: AnyGame, draft: Draft) -> Days:
    state, owing = draft.state, game.waiting_for()
    missed = tuple([turn for turn in old.missed if _goes_on(turn, game)])
    standing = {(each.seat, each.prompt): each for each in old.decisions}
    until = days.seconds and _deadline(draft.date, days.seconds)
    decisions = []
    for seat in sorted(set(owing) - {turn.seat for turn in missed}):
        if not draft.presence.is_played_by_bot(state.seated()[seat]) and not orders.is_routine(game, seat):
            prompt = orders.owed_prompt(game, seat)
            decisions.append(standing.get((seat, prompt)) or Decision(seat, prompt, _deadline(draft.date, 0), until))
    running = waiting.plays_on_alone(state) and (len(decisions) < len(owing) or not owing)
    return structs.replace(days, decisions=tuple(decisions), missed=missed, running=running)


def _goes_on(turn: MissedTurn, game: AnyGame) -> bool:
    """The last player in may keep the turn, so it also ends when the seat is asked the same kind of thing again."""
    if game.view(None).turn != turn.turn:
        return False
    played = [entry for entry in game.history[turn.began :] if isinstance(entry, Played)]
    made = {entry.move.type for entry in played if entry.seat == turn.seat}
    return not any(move.type in made for move in game.legal_moves(turn.seat) if move.tempo == "turn")


def _deadline(date: float, seconds: float) -> float:
    """A whole minute, so that it does not tell how long a bot or an order took."""
    return 60.0 * ceil((date + seconds) / 60)
