"""Why a move is refused. No reason depends on anything that the mover may not know.

In the rules, a function named `why_...` gives one of these reasons, or None if nothing stands in the way.
"""

from dorehami.games.contract import COMMON_REFUSALS
from dorehami.games.errors import IllegalMove

REFUSALS = {
    "round_over": "The round is over; wait for the next deal.",
    "call_being_settled": "Play has stopped until the guard gives the cheat a card.",
    "not_your_turn": "It is not your turn.",
    "action_first": "The card on top must be dealt with first.",
    "card_not_held": "You do not hold that card.",
    "card_in_use": "That card is under the table, promised or thrown.",
    "does_not_fit": "The card must be one above or one below the top card.",
    "only_guard_plays_moths": "Only the guard may play a moth.",
    "must_play": "You have a card that fits, so you must play.",
    "reach_open": "Wait until your hand is back from under the table.",
    "no_gift_due": "You have no card to give now.",
    "must_give": "You must give a card.",
    "wrong_receiver": "The card cannot go to that player.",
    "moth_stays": "A moth cannot be given or thrown.",
    "no_mosquito": "There is no mosquito to slap.",
    "own_mosquito": "You do not slap your own mosquito.",
    "no_cockroach": "There is no cockroach to throw a card on.",
    "already_raced": "You are already in this race.",
    "wrong_number": "The card must have the cockroach's number.",
    "guard_cannot_cheat": "The guard cannot cheat.",
    "reaches_paused": "Nobody can reach under the table just after a call.",
    "no_reach_left": "You have no reach left until your next turn ends.",
    "no_slip_left": "You have no slip left until your next turn ends.",
    "last_card": "Your last card cannot be slipped.",
    "not_the_guard": "Only the guard can do that.",
    "not_another_player": "Choose one of the other players.",
    "already_watching": "The magnifier is already on that player.",
    "calls_paused": "Wait a moment before the next call.",
}


def refusal(reason: str) -> IllegalMove:
    return IllegalMove(reason, REFUSALS.get(reason) or COMMON_REFUSALS[reason])


def refuse_if(reason: str | None) -> None:
    if reason is not None:
        raise refusal(reason)
