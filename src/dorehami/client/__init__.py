"""A client of the table's protocol, for programs that play or watch. See docs/protocol.md."""

from dorehami.client.addresses import new_table, new_token
from dorehami.client.connection import Connection
from dorehami.client.errors import LinkLost, RequestRefused
from dorehami.client.seat import play_with_bot

__all__ = ["Connection", "LinkLost", "RequestRefused", "new_table", "new_token", "play_with_bot"]
