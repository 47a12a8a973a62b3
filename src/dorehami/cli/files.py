"""The files that commands read and write. The name `-` is standard input or output."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from dorehami.cli.errors import CommandError


def is_standard(file: Path | None) -> bool:
    return str(file) == "-"


def is_stream(file: Path) -> bool:
    """Whether it is a pipe or a device, where writing replaces nothing and cannot be taken back."""
    try:
        return is_standard(file) or (file.exists() and not file.is_file() and not file.is_dir())
    except OSError:
        return False


def read_file(file: Path, most_bytes: int) -> bytes:
    try:
        if is_standard(file):
            return sys.stdin.buffer.read(most_bytes)
        with file.open("rb") as opened:
            return opened.read(most_bytes)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None


def write_file(file: Path, content: bytes, replace: bool = False) -> None:
    """Or raise `CommandError`, leaving no part of a new file, and an old one as it was."""
    try:
        if is_standard(file):
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
        elif is_stream(file):
            file.write_bytes(content)
        elif replace and file.exists():
            _replace(file.resolve(), content)
        else:
            _create(file.resolve() if replace else file, content)
    except OSError as error:
        raise cannot_write(file, error) from None


def cannot_write(place: object, error: OSError) -> CommandError:
    return CommandError(f"Cannot write {place}: {error.strerror}.")


def _create(file: Path, content: bytes) -> None:
    opened = file.open("xb")
    try:
        with opened:
            opened.write(content)
    except BaseException:
        with suppress(OSError):
            file.unlink()
        raise


def _replace(file: Path, content: bytes) -> None:
    if file.is_dir() or not (os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)):
        file.write_bytes(content)  # It either cannot be swapped, or must not be: then this says why.
        return
    handle, draft = mkstemp(dir=file.parent, prefix=".dorehami-")
    try:
        with os.fdopen(handle, "wb") as opened:
            opened.write(content)
        shutil.copymode(file, draft)
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)
