"""A turn: play a card that fits, or draw; and what an action card then does."""

from typing import Final

from dorehami.games.contract import Move
from dorehami.games.moth import races
from dorehami.games.moth.cards import CARDS, KIND, MOTHS, fits
from dorehami.games.moth.events import CardPlayed
from dorehami.games.moth.hands import NO_MOTHS, Menu, mask_of
from dorehami.games.moth.moves import DRAW, PLAYS, Draw, Play
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.round import SEATS, Round

_PLAYS: Final = Menu(PLAYS)
_FITS_ON: Final = {top: mask_of([card for card in CARDS if fits(card, top)]) for top in CARDS}
_PLAYED: Final = [{card: CardPlayed(seat, card) for card in CARDS} for seat in SEATS]


def fitting(round: Round, seat: int, cards: int) -> int:
    """Those of the cards that this seat could play on the pile."""
    return (cards if seat == round.guard else cards & NO_MOTHS) & _FITS_ON[round.pile[-1]]


def must_wait(round: Round) -> bool:
    """Whether the only card that fits is under the table."""
    player = round.players[round.turn]
    return player.slipping is not None and not fitting(round, round.turn, player.free()) and not must_draw(round)


def must_draw(round: Round) -> bool:
    return not fitting(round, round.turn, round.players[round.turn].held)


def offer_turns(round: Round, seat: int, moves: list[Move]) -> None:
    if cards := fitting(round, seat, round.players[seat].free()):
        _PLAYS.offer(cards, moves)
    elif must_draw(round):
        moves.append(DRAW)


def play(round: Round, seat: int, move: Play) -> None:
    card = move.card
    _check_turn(round, seat)
    if not fitting(round, seat, round.players[seat].check_free(card)):
        raise refusal("only_guard_plays_moths" if card in MOTHS and seat != round.guard else "does_not_fit")
    round.turns += 1
    round.blocked_turns = 0
    round.pile.append(card)
    round.log.append(_PLAYED[seat][card])
    round.shed(seat, card)
    if round.ending is not None:
        return
    match KIND[card]:
        case "number" | "moth":
            round.end_turn()
        case "spider":
            round.phase = "spider"
        case "mosquito":
            races.open_race(round, "mosquito")
        case "cockroach":
            races.open_race(round, "cockroach")
        case "ant":
            for other in round.players[seat].others:
                round.draw(other, "ant")
            round.end_turn()


def draw(round: Round, seat: int, move: Draw) -> None:
    _check_turn(round, seat)
    if not must_draw(round):
        raise refusal("reach_open" if must_wait(round) else "must_play")
    round.turns += 1
    round.blocked_turns = 0 if round.draw(seat, "turn") else round.blocked_turns + 1
    round.end_turn()


def _check_turn(round: Round, seat: int) -> None:
    if round.caught is not None:
        raise refusal("call_being_settled")
    if round.phase != "turn":
        raise refusal("action_first")
    if seat != round.turn:
        raise refusal("not_your_turn")
