"""A family's requests and answers. Each is the body of a `POST /api/family`, or of its response."""

from msgspec import Struct

from dorehami.protocol.family_request import FamilyRequest
from dorehami.protocol.memory import MemoryAnswer, MemoryRequest


class OpenFamily(FamilyRequest, tag="open"):
    pass


class RelativeInfo(Struct, frozen=True):
    id: str
    name: str
    portrait: int
    has_left: bool


class Home(Struct, frozen=True, tag="home"):
    id: str
    name: str
    members: tuple[RelativeInfo, ...]
    you: str | None


AnyFamilyRequest = OpenFamily | MemoryRequest
FamilyAnswer = Home | MemoryAnswer
