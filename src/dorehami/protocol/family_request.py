"""What every request to a family has."""

from msgspec import Struct

from dorehami.protocol.requests import Secret


class FamilyRequest(Struct, kw_only=True):
    family: Secret
    """Its link. A member may give its id instead, which stays when the link is changed."""
    token: Secret | None = None
    """Made at random by the client, and kept."""


class ExportFamily(FamilyRequest):
    """The body of `POST /api/family/export`."""

    year: int | None = None
    """Only the games of this Persian year, for a family that has outgrown one file."""
