"""Opening a stranger's file within its limits: its heading is checked, and its games are cut into batches."""

import gzip
import io
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

import msgspec
from msgspec import Struct

from dorehami.family.file import limits
from dorehami.family.file.lines import FORMAT, VERSION, Heading, Identified, Label
from dorehami.protocol.nesting import is_nested_beyond
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import name_key, read_name

T = TypeVar("T")

BATCH_BYTES = 2 * 1024 * 1024
BATCH_GAMES = 200
BLANK_LINES = 100
"""At its end, as an editor may leave them."""
_MIB = 1024 * 1024
_DETAIL_LENGTH = 200


class Batch(Struct):
    """As many games as one job can play again."""

    first_line: int
    packed: bytes
    ids: list[str] = []
    """What `ids_in` gives."""

    def lines(self) -> Iterator[tuple[int, bytes]]:
        return enumerate(io.BytesIO(zlib.decompress(self.packed)), self.first_line)


def unpack(content: bytes) -> tuple[Heading, list[Batch]]:
    """This is work for a worker process."""
    lines = _lines(content)
    heading = _heading(next(lines, b""))
    batches, waiting, size, games = [], [], 0, 0
    for games, line in enumerate(islice(lines, heading.games), 1):
        waiting.append(line)
        size += len(line)
        if size >= BATCH_BYTES or len(waiting) == BATCH_GAMES or games == heading.games:
            batches.append(Batch(games - len(waiting) + 2, zlib.compress(b"".join(waiting), 1)))
            waiting, size = [], 0
    if games < heading.games:
        raise bad_file(f"It is cut short: it has {games} of its {heading.games} games.")
    if any(line.strip() or blanks > BLANK_LINES for blanks, line in enumerate(lines, 1)):
        raise bad_file(f"It has more than the {heading.games} games that its heading names.")
    return heading, batches


def ids_in(batch: Batch) -> list[str]:
    """After this, its lines are known to be safe to decode. This is work for a worker process."""
    return [_read_line(line, number, Identified).id for number, line in batch.lines()]


def bad_file(cause: str, line: int | None = None) -> Refusal:
    cause = cause[:_DETAIL_LENGTH].rstrip(".")
    return Refusal("bad_family_file", f"{cause}." if line is None else f"Line {line}: {cause}.")


def decode_line(line: bytes, number: int, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise bad_file(str(error), number) from None


def cleaned(name: str, line: int) -> str:
    try:
        return read_name(name)
    except Refusal as refusal:
        raise bad_file(refusal.message, line) from None


def _read_line(line: bytes, number: int, kind: type[T]) -> T:
    if is_nested_beyond(line, limits.NESTING):
        raise bad_file(f"JSON may be nested {limits.NESTING} deep.", number)
    return decode_line(line, number, kind)


def _lines(content: bytes) -> Iterator[bytes]:
    if not content.startswith(b"\x1f\x8b"):
        raise bad_file("It is not packed with gzip." if content else "It is empty.")
    size = 0
    with gzip.GzipFile(fileobj=io.BytesIO(content)) as unpacked:
        try:
            while line := unpacked.readline(limits.LINE_BYTES + 1):
                size += len(line)
                if len(line) > limits.LINE_BYTES:
                    raise Refusal("too_large", f"One game in a family's file may take {limits.LINE_BYTES // _MIB} MiB.")
                if size > limits.UNPACKED_BYTES:
                    raise Refusal("too_large", f"A family's file may unpack to {limits.UNPACKED_BYTES // _MIB} MiB.")
                yield line
        except EOFError:
            raise bad_file("It is cut short.") from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise bad_file(f"It cannot be unpacked: {error}") from None


def _heading(line: bytes) -> Heading:
    label = _read_line(line, 1, Label)
    if label.format != FORMAT:
        raise bad_file(f'Its format is not "{FORMAT}".')
    if label.version > VERSION:
        raise Refusal("newer_family_file", f"It has format {label.version}; this release reads up to {VERSION}.")
    heading = decode_line(line, 1, Heading)
    if heading.games > limits.GAMES:
        raise Refusal("too_large", f"A family's file may have {limits.GAMES:,} games.")
    heading.name = cleaned(heading.name, 1)
    if not name_key(heading.name):
        raise bad_file("The family has no name.", 1)
    for member in heading.members:
        member.name = cleaned(member.name, 1)
    ids = {member.id for member in heading.members}
    if len(ids) < len(heading.members):
        raise bad_file("Two members have one id.", 1)
    if any(old in ids or new not in ids for old, new in heading.merged.items()):
        raise bad_file("A merge must lead from someone who is not listed to a member.", 1)
    return heading
