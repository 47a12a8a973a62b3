"""A player's standing orders."""

from dorehami.protocol import requests as asks
from dorehami.protocol.refusals import Refusal
from dorehami.table.people.draft import Draft
from dorehami.table.saved.state import Member


def set_orders(draft: Draft, asker: Member, request: asks.SetOrders) -> None:
    raise Refusal("bad_message")
