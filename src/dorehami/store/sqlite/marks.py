"""How the store's files look from outside, so that a change which SQLite did not make can be seen."""

import os
from io import FileIO
from pathlib import Path
from typing import Self

from msgspec import Struct

_TAIL_BYTES = 8192
"""More than a page, so that the tail has the header of a frame in it, which is never all zeros."""


class Mark(Struct, frozen=True):
    identity: tuple[int, int] | None = None
    """The file's device and inode, or None if there is no such file."""
    size: int = 0
    modified: int = 0

    @classmethod
    def of(cls, file: Path | FileIO) -> Self:
        try:
            status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        except OSError:
            return cls()
        return cls((status.st_dev, status.st_ino), status.st_size, status.st_mtime_ns)


class Wal:
    """The write-ahead log, as the store last left it."""

    def __init__(self, file: FileIO) -> None:
        self._file = file
        self.expect(Mark.of(file))

    def expect(self, mark: Mark) -> None:
        self.mark = mark
        self._tail = self._read_tail()

    def has_a_hole(self) -> bool:
        """A log that is cut short grows back at SQLite's next write, with zeros where its end was."""
        tail = self._read_tail()
        return len(tail) == len(self._tail) and tail != self._tail and self._tail.startswith(tail.rstrip(b"\0"))

    def _read_tail(self) -> bytes:
        start = self._file.seek(max(0, self.mark.size - _TAIL_BYTES))
        return self._file.read(self.mark.size - start)
