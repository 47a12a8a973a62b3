"""The bounds of one host, each well above what a family uses. `protocol/limits.py` has those of one table.

A phone that hosts applies those on messages and requests, and treats each guest as a server treats an address.
"""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGE_BYTES = 256 * 1024
"""A WebSocket message or a request's body. It has room for a deck."""
NESTING = 16
QR_BYTES = 512
NOTES_BYTES = 32 * 1024

MESSAGES = Rate(500, 50)
"""For each link. A long message counts once more for each 1,024 bytes."""
UNSENT_BYTES = 1024 * 1024
"""A reader that falls this far behind is dropped, and catches up by reconnecting."""
WAITING_INPUTS = 1000
"""For each table, while it waits for the store."""
SILENT_SECONDS = 25.0
"""Or without a hello."""
REQUEST_SECONDS = 120.0
"""For one HTTP request, from its first byte to the last of its answer."""

# An address may be a whole family, or a mobile network's town.
SOCKETS_PER_ADDRESS = 1000
"""WebSockets, and as many connections for HTTP."""
REQUESTS = Rate(2000, 100)
"""To the API. The client's own files cost no more to send than a refusal, and are not counted."""
NEW_TABLES = Rate(200, 0.5)
"""One that brings a deck counts once more for each 8 KiB."""
HEAVY_REQUESTS = Rate(120, 2)
"""Those that take a worker process: reviews, decks, notes for the coach, puzzles of the day and QR codes."""
HEAVY_REQUESTS_AT_ONCE = 60
WRONG_CODES = Rate(40, 0.1)
"""Different codes that name no table, and links that name no family."""
CODES_REMEMBERED = 200
"""For each address: the codes that it has asked for, so that none counts twice."""
ADDRESSES_REMEMBERED = 100_000
EXPORTS = Rate(20, 1 / 60)
IMPORTS = Rate(20, 1 / 300)
"""Of a family's file. One counts once more for each `IMPORT_STEP_BYTES`."""
IMPORT_STEP_BYTES = 4 * 1024 * 1024

FAMILY_REQUEST_BYTES = 4096
KNOWN_FAMILIES = 50
"""That an import may name, as those that it could be a copy of."""
WAITING_FOR_A_FAMILY = 200
"""Requests for one family take turns."""
WAITING_FILES = 8
"""So do all imports, and all exports, since each holds its file in memory."""

JOB_SECONDS = 30.0
JOBS_PER_TABLE = 16
"""So that one table's flood of hints keeps no other table's bots waiting."""
WAITING_JOBS = 1000
WAITING_REQUESTS = 200
WORKER_IDLE_SECONDS = 300.0

TABLE_IDLE_SECONDS = 60.0
"""A table with no link leaves memory after this long."""
OVERLOAD_LAG_SECONDS = 0.05
OVERLOAD_BUSY_SHARE = 0.9
"""The server is overloaded while, over the last seconds, its work waits this long or takes this much of a core."""
TABLES_ALWAYS_WELCOME = 100
"""With fewer in memory, the load comes from other programs on the machine, and refusing a table would not help."""
