"""A family's head: what is read for every request. It is stored as JSON.

A *phone* is the hash of a token. A date is in seconds since 1970.
"""

from msgspec import Struct, field

from dorehami.family.memory.summary import Summary

HEAD_VERSION = 1


class Relative(Struct):
    """A member of a family. One who has left stays here, so that old games keep a name and a face."""

    id: str
    """Random, so it is the same in every copy of the family. It is no secret."""
    name: str
    portrait: int
    token_hashes: list[str] = []
    """One for each of their phones. Someone who plays on another's phone, or came from a file, has none."""
    has_left: bool = False
    left_at: float = 0.0
    on_trial: dict[str, float] = {}
    """Those of their phones that came in on another's word, each with the date from which it is trusted."""


class Claim(Struct):
    number: int
    member: str
    phone: str
    date: float


class ListedTable(Struct):
    code: str
    date: float
    """When it last wrote."""
    lasting: bool
    opened_by: str | None


class Family(Struct, kw_only=True):
    version: int = HEAD_VERSION
    origin: str
    """The same in every copy of the family, wherever its file is imported. It opens nothing."""
    name: str
    link: str
    keeper: str | None
    members: dict[str, Relative] = {}
    merged: dict[str, str] = {}
    """The ids of members who were merged away, each with the id of the one that they became."""
    summary: Summary = field(default_factory=Summary)
    importer: str | None = None
    """The phone that brought the family's file, until it has said which member it is."""
    claims: list[Claim] = []
    tables: list[ListedTable] = []
    """The latest first."""
    last_game: str | None = None
    deck_names: dict[str, str] = {}
    """By game."""
    retry_at: float | None = None
    """When to try again the letters that could not be read."""
    retry_past: str | None = None
    retries: int = 0
    check_unfinished_at: float | None = None
    """When to see whether the tables of games that were left open are still there."""

    def present(self) -> list[Relative]:
        return [member for member in self.members.values() if not member.has_left]

    def holder_of(self, phone: str | None) -> Relative | None:
        return next((member for member in self.members.values() if phone in member.token_hashes), None)

    def member_now(self, member_id: str) -> str:
        """Who goes by this id today."""
        return self.merged.get(member_id, member_id)
