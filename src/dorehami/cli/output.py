"""Standard output that cannot be written, as when its disk is full or its pipe is closed."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from dorehami.cli.errors import CommandError
from dorehami.cli.files import cannot_write


class PipeClosed(CommandError):
    """The reader has had enough, as in `| head`, which needs no message."""


@contextmanager
def checked_output() -> Iterator[None]:
    """A write that fails raises `CommandError`. Typer and Rich would take an `OSError` and exit without a word."""
    if sys.stdout is None:  # A service may be started with none.
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            yield
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a letter shows a question mark for it.
        sys.stdout.reconfigure(errors="replace")
    checked: Any = _Checked(sys.stdout, [])
    with redirect_stdout(checked):
        try:
            yield
        except BaseException:
            with suppress(CommandError):  # The first trouble is the one to tell.
                checked.flush()
            raise
        checked.flush()


class _Checked:
    """Once it has failed it goes on failing, since some callers, such as `input`, ignore the first error."""

    def __init__(self, stream: Any, errors: list[OSError]) -> None:
        self._stream = stream
        self._errors = errors

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def buffer(self) -> "_Checked":
        return _Checked(self._stream.buffer, self._errors)

    def write(self, content: str | bytes) -> Any:
        return self._check(self._stream.write, content)

    def flush(self) -> None:
        self._check(self._stream.flush)

    def _check(self, action: Callable[..., Any], *arguments: object) -> Any:
        if not self._errors:
            try:
                return action(*arguments)
            except OSError as error:
                self._errors.append(error)
            # Python flushes once more as it exits, and would complain again.
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
        failure = cannot_write("to standard output", self._errors[0])
        raise PipeClosed(*failure.args) if isinstance(self._errors[0], BrokenPipeError) else failure
