"""A turn: play a card that fits, or draw; and what an action card then does."""

from dorehami.games.contract import Move
from dorehami.games.moth import races
from dorehami.games.moth.cards import FITTING_CARDS, KIND, MOTHS, Card, one_for_each
from dorehami.games.moth.events import CardPlayed
from dorehami.games.moth.moves import DRAW, PLAYS, Draw, Play
from dorehami.games.moth.refusals import refuse_if
from dorehami.games.moth.round import Round


def why_no_turn(round: Round, seat: int) -> str | None:
    if round.caught is not None:
        return "call_being_settled"
    if round.phase != "turn":
        return "action_first"
    return None if seat == round.turn else "not_your_turn"


def why_not_play(round: Round, seat: int, card: Card) -> str | None:
    if reason := why_no_turn(round, seat):
        return reason
    can_play = card in round.players[seat].free_cards() and _playable(round, [card])
    return None if can_play else _why_unplayable(round, card)


def why_not_play_each(round: Round) -> list[str | None]:
    """For each card in the hand of the player whose turn it is."""
    player = round.players[round.turn]
    playable = _playable(round, player.free_cards())
    return [None if card in playable else _why_unplayable(round, card) for card in player.hand]


def _why_unplayable(round: Round, card: Card) -> str:
    if reason := round.players[round.turn].why_not_free(card):
        return reason
    return "only_guard_plays_moths" if card in MOTHS and round.turn != round.guard else "does_not_fit"


def why_not_draw(round: Round, seat: int) -> str | None:
    if reason := why_no_turn(round, seat):
        return reason
    if must_draw(round):
        return None
    return "reach_open" if must_wait(round) else "must_play"


def _playable(round: Round, cards: list[Card]) -> list[Card]:
    """Rules 2 and 3, for the player whose turn it is: a card must fit, and only the guard may play a moth."""
    fitting, on_guard = FITTING_CARDS[round.top()], round.turn == round.guard
    return [card for card in cards if card in fitting and (on_guard or card not in MOTHS)]


def must_draw(round: Round) -> bool:
    """Rule 2: who can play must. With no such card, draw one."""
    return not _playable(round, round.players[round.turn].hand)


def must_wait(round: Round) -> bool:
    """If the only card that fits is under the table, the turn waits for the reach to close."""
    player = round.players[round.turn]
    return player.slipping is not None and _playable(round, player.hand) == [player.slipping]


def legal_moves(round: Round, seat: int) -> list[Move]:
    if why_no_turn(round, seat):
        return []
    if cards := _playable(round, round.players[seat].free_cards()):
        return one_for_each(cards, PLAYS)
    return [] if must_wait(round) else [DRAW]


def play(round: Round, seat: int, move: Play) -> None:
    card = move.card
    refuse_if(why_not_play(round, seat, card))
    round.turns += 1
    round.blocked_turns = 0
    round.pile.append(card)
    round.log.append(CardPlayed(seat, card))
    round.shed(seat, card)
    if round.ending is not None:
        return  # Rule 5: a last card's action is not carried out.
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
    refuse_if(why_not_draw(round, seat))
    round.turns += 1
    round.blocked_turns = 0 if round.draw(seat, "turn") else round.blocked_turns + 1
    round.end_turn()
