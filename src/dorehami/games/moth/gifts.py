"""Giving a card: after a spider, to the slowest at a mosquito, and to a caught cheat."""

from dorehami.games.contract import Move
from dorehami.games.moth import cheating, races
from dorehami.games.moth.cards import MOTHS, Card, one_for_each
from dorehami.games.moth.events import GiftCause, Kept, Promised
from dorehami.games.moth.moves import GIVES, KEEP, Give, Keep
from dorehami.games.moth.refusals import refusal, refuse_if
from dorehami.games.moth.round import Round


def gift_due(round: Round, seat: int) -> GiftCause | None:
    """The gift that the seat is asked for now. The one to a caught cheat comes before any other."""
    if round.caught is not None:
        return "caught" if seat == round.guard else None
    if round.phase == "spider":
        return "spider" if seat == round.turn else None
    return "mosquito" if seat in round.givers else None


def why_not_give(round: Round, seat: int, card: Card, cause: GiftCause) -> str | None:
    if card not in _cards_for(round, seat, cause):
        return round.players[seat].why_not_free(card)
    return "moth_stays" if card in MOTHS else None


def legal_moves(round: Round, seat: int) -> list[Move]:
    cause = gift_due(round, seat)
    if cause is None:
        return []
    cards = [card for card in _cards_for(round, seat, cause) if card not in MOTHS]
    moves = [gift for to in _receivers(round, seat, cause) for gift in one_for_each(cards, GIVES[to])]
    # A giver who has just slipped their last gift passes by hand, or the slip itself would set play going.
    if cause == "spider" or not cards:
        moves.append(KEEP)
    return moves


def give(round: Round, seat: int, move: Give) -> None:
    cause = _asked_for(round, seat)
    card, to, player = move.card, move.to, round.players[seat]
    refuse_if(why_not_give(round, seat, card, cause))
    if to not in _receivers(round, seat, cause):
        raise refusal("wrong_receiver")
    player.gifts_chosen += 1
    if cause == "mosquito":
        player.pledged = card
        round.log.append(Promised(seat))
        _has_chosen(round, seat)
    elif cause == "spider":
        round.give(seat, card, to, cause)
        round.end_turn()
    else:
        _give_to_cheat(round, seat, card, to)


def keep(round: Round, seat: int, move: Keep) -> None:
    cause = _asked_for(round, seat)
    player = round.players[seat]
    if cause == "caught" or (cause == "mosquito" and player.can_give()):
        raise refusal("must_give")
    player.gifts_chosen += 1
    round.log.append(Kept(seat))
    if cause == "spider":
        round.end_turn()
    else:
        _has_chosen(round, seat)


def _give_to_cheat(round: Round, guard: int, card: Card, cheat: int) -> None:
    player = round.players[guard]
    if card not in player.free_cards():
        # It was promised to the slowest, so that choice is asked again.
        player.pledged = None
        round.givers += (guard,)
    round.give(guard, card, cheat, "caught")
    cheating.change_guard(round, cheat)
    if round.ending is not None:
        return
    if guard in round.givers and not player.can_give():
        _has_chosen(round, guard)
    elif round.phase in ("mosquito", "cockroach") and not round.race_open:
        races.settle(round)


def _has_chosen(round: Round, seat: int) -> None:
    """When the last giver has chosen, the gifts land together."""
    round.givers = tuple([giver for giver in round.givers if giver != seat])
    if round.givers:
        return
    slowest, round.slowest = round.slowest, None
    assert slowest is not None
    for giver in round.players[slowest].others:
        player = round.players[giver]
        card, player.pledged = player.pledged, None
        if card is not None:
            round.give(giver, card, slowest, "mosquito")
    round.end_turn()


def _asked_for(round: Round, seat: int) -> GiftCause:
    cause = gift_due(round, seat)
    if cause is None:
        raise refusal("no_gift_due" if round.caught is None else "call_being_settled")
    return cause


def _cards_for(round: Round, seat: int, cause: GiftCause) -> list[Card]:
    return cheating.cards_for_cheat(round) if cause == "caught" else round.players[seat].free_cards()


def _receivers(round: Round, seat: int, cause: GiftCause) -> tuple[int, ...]:
    receiver = round.caught if cause == "caught" else round.slowest
    return round.players[seat].others if receiver is None else (receiver,)
