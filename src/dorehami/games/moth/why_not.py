"""The rules' reasons, gathered for one seat's view, so that a screen can say why without knowing any rule."""

from typing import Final

from dorehami.games.moth import cheating, gifts, races, turns
from dorehami.games.moth.round import Round
from dorehami.games.moth.view import WhyNot

_OVER: Final = "round_over"


def why_not(round: Round, seat: int) -> WhyNot:
    if round.ending is not None:
        return WhyNot(any_card=_OVER, draw=_OVER, slap=_OVER, slip=_OVER, feint=_OVER, watch=_OVER, call=_OVER)
    any_card, each_card = _why_not_use(round, seat)
    pledged, watching = round.players[seat].pledged, round.watching
    draw, slap = turns.why_not_draw(round, seat), races.why_not_slap(round, seat)
    slip = cheating.why_no_slip(round, seat) if pledged is None else cheating.why_not_slip(round, seat, pledged)
    if seat != round.guard:
        return WhyNot(any_card, each_card, draw, slap, slip, feint=cheating.why_no_reach(round, seat))
    watch = cheating.why_no_guarding(round, seat) if watching is None else cheating.why_not_watch(round, seat, watching)
    return WhyNot(any_card, each_card, draw, slap, slip, watch=watch, call=cheating.why_no_call(round, seat))


def _why_not_use(round: Round, seat: int) -> tuple[str | None, tuple[str | None, ...]]:
    """What stops every card, or else what stops each."""
    hand = round.players[seat].hand
    if cause := gifts.gift_due(round, seat):
        return None, tuple([gifts.why_not_give(round, seat, card, cause) for card in hand])
    if races.is_open(round, "cockroach"):
        if reason := races.why_no_throw(round, seat):
            return reason, ()
        return None, tuple([races.why_not_throw(round, seat, card) for card in hand])
    if reason := turns.why_no_turn(round, seat):
        return reason, ()
    return None, tuple(turns.why_not_play_each(round))
