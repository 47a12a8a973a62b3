"""Watchers' guesses at how a game will end. They earn points of their own, and change nothing in the game."""

from msgspec import structs

from dorehami.coaching.registry import riddle_for
from dorehami.protocol.guesses import Guess
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import MakeGuess
from dorehami.table.people.draft import Draft
from dorehami.table.saved.state import Member


def guess(draft: Draft, asker: Member, request: MakeGuess) -> None:
    state, game = draft.state, draft.game
    if game is None or not state.playing:
        raise Refusal("no_game")
    if any(_has_seen_hand(asker, player) for player in state.seated()):
        raise Refusal("players_do_not_guess")
    riddle, public = riddle_for(game.name), game.view(None)
    if request.answer not in riddle.answers(public):
        raise Refusal("bad_guess")
    # The same guess, sent again, keeps its stake.
    if not any((old.member, old.answer) == (asker.id, request.answer) for old in state.guesses):
        others = [old for old in state.guesses if old.member != asker.id and old.member in state.members]
        state.guesses = [*others, Guess(asker.id, request.answer, riddle.stake(public))]


def _has_seen_hand(asker: Member, player: Member) -> bool:
    """The bot that takes over from someone who leaves keeps their `relative`."""
    is_same_relative = asker.relative is not None and asker.relative == player.relative
    return asker.phone == player.phone or asker.token_hash in player.seen_by or is_same_relative


def settle(draft: Draft) -> None:
    """The game is over: judge the guesses of those who are still at the table, and give them their points."""
    state, game = draft.state, draft.game
    assert game is not None
    if not state.guesses:
        return
    solutions = riddle_for(game.name).solutions(game.view(None))
    standing = [made for made in state.guesses if made.member in state.members]
    state.guesses = [structs.replace(made, right=made.answer in solutions) for made in standing]
    for made in state.guesses:
        if made.right:
            state.members[made.member].guess_points += made.stake
