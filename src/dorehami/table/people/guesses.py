"""Watchers' guesses."""

from dorehami.protocol import requests as asks
from dorehami.protocol.refusals import Refusal
from dorehami.table.people.draft import Draft
from dorehami.table.saved.state import Member


def guess(draft: Draft, asker: Member, request: asks.MakeGuess) -> None:
    raise Refusal("bad_message")


def settle(draft: Draft) -> None:
    """The game is over: open the guesses, and give their points."""
