"""Reading a stranger's file as far as is needed to know which family it is a copy of."""

from msgspec import Struct

from dorehami.family.file import limits
from dorehami.family.file.lines import Heading
from dorehami.family.file.unpacking import Batch, bad_file, ids_in, unpack
from dorehami.family.surroundings import Surroundings
from dorehami.protocol.refusals import Refusal


class ReadFile(Struct):
    heading: Heading
    batches: list[Batch]
    checked: dict[tuple[str, ...], bytes] = {}
    """By the ids of the games. An import that has to begin again does not play them all again."""

    @property
    def origin(self) -> str:
        return self.heading.origin

    @property
    def name(self) -> str:
        return self.heading.name

    @property
    def customs(self) -> object:
        """Plain JSON, which has not been checked."""
        return self.heading.customs


async def read_file(world: Surroundings, content: bytes) -> ReadFile:
    """Raises a `Refusal` that names the first fault. The games are checked later, by `take_in`."""
    if len(content) > limits.FILE_BYTES:
        raise Refusal("too_large", f"A family's file may have {limits.FILE_BYTES // 2**20} MiB.")
    heading, batches = await world.work(unpack, content)
    for batch in batches:
        batch.ids = await world.work(ids_in, batch)
    if len({game_id for batch in batches for game_id in batch.ids}) < heading.games:
        raise bad_file("Two games have one id.")
    return ReadFile(heading, batches)
