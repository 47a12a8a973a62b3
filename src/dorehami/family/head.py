"""A family's head: what is read for every request. It is stored as JSON."""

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

    def member_now(self, member_id: str) -> str:
        """Who goes by this id today."""
        return self.merged.get(member_id, member_id)
