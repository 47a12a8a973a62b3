"""A table's side of a family: founding one, seating its members, and writing to it."""

from dorehami.protocol import requests as asks
from dorehami.protocol.refusals import Refusal
from dorehami.table.people.draft import Draft
from dorehami.table.saved.state import Member


def carry_out(draft: Draft, asker: Member, request: asks.FoundFamily | asks.Adopt) -> None:
    raise Refusal("bad_message")
