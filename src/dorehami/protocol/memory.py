"""What may be asked of a family's memory, and the answers."""

from msgspec import Struct

from dorehami.protocol.family_request import FamilyRequest


class AskMemory(FamilyRequest, tag="memory"):
    pass


class Memory(Struct, frozen=True, tag="memory"):
    games: int


MemoryRequest = AskMemory
MemoryAnswer = Memory
