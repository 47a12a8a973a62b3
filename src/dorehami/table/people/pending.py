"""What the people at a table are waiting for. None of it is stored, so a restart forgets it."""

from math import inf
from typing import NamedTuple

from msgspec import Struct


class OpenTicket(NamedTuple):
    """A ticket that was issued, and lets a seat move to another phone."""

    ticket_hash: str
    lapses: float
    from_token_hash: str | None
    """The ticket is used up once the seat has another token."""
    while_gone: bool
    """The host asked for it, for someone who was gone."""


class OpenClaim(NamedTuple):
    number: int
    member: int
    token_hash: str
    """Of the browser that asks."""
    made: float
    """In attended time."""
    agreed: bool


class Pending(Struct):
    tickets: dict[int, OpenTicket] = {}
    """By the member whose seat is to move."""
    claims: dict[int, OpenClaim] = {}
    """By the link that made the claim."""
    countdown_ends: float = inf
    """When a pause ends, in attended time."""

    def copy(self) -> "Pending":
        return Pending(dict(self.tickets), dict(self.claims), self.countdown_ends)
