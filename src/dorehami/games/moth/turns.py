"""A turn: play a card that fits, or draw; and what an action card then does."""

from collections.abc import Mapping

from dorehami.games.contract import Move
from dorehami.games.moth import races
from dorehami.games.moth.cards import CARDS, KIND, MOTHS, Card, fits
from dorehami.games.moth.events import CardPlayed
from dorehami.games.moth.moves import DRAW, PLAYS, Draw, Play, moves_with
from dorehami.games.moth.refusals import refusal
from dorehami.games.moth.round import Round

_FOR_GUARD = {top: {card: PLAYS[card] for card in CARDS if fits(card, top)} for top in CARDS}
_FOR_OTHERS = {top: {card: PLAYS[card] for card in _FOR_GUARD[top] if card not in MOTHS} for top in CARDS}


def playable(round: Round, seat: int) -> Mapping[Card, Play]:
    """The cards of the deck that this seat could play on the pile."""
    return (_FOR_GUARD if seat == round.guard else _FOR_OTHERS)[round.pile[-1]]


def must_wait(round: Round) -> bool:
    """Whether the only card that fits is under the table."""
    player = round.players[round.turn]
    if player.slipping is None:
        return False
    fitting = playable(round, round.turn)
    return player.slipping in fitting and fitting.keys().isdisjoint(player.free_cards())


def must_draw(round: Round) -> bool:
    return playable(round, round.turn).keys().isdisjoint(round.players[round.turn].hand)


def legal_turns(round: Round, seat: int) -> list[Move]:
    fitting = playable(round, seat)
    player = round.players[seat]
    plays = moves_with(player.free_cards(), fitting)
    return plays if plays or player.slipping in fitting else [DRAW]


def play(round: Round, seat: int, move: Play) -> None:
    card = move.card
    _check_turn(round, seat)
    round.players[seat].check_free(card)
    if card not in playable(round, seat):
        raise refusal("only_guard_plays_moths" if card in MOTHS and seat != round.guard else "does_not_fit")
    round.turns += 1
    round.blocked_turns = 0
    round.pile.append(card)
    round.log.append(CardPlayed(seat, card))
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
