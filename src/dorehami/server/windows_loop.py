"""The event loop for Windows, where there is no uvloop.

Python's usual loop there, the proactor, will not do. It stops listening for good when a phone resets one connection
before it is accepted (https://github.com/python/cpython/issues/93821), and psycopg cannot run on it. So this is the
selector loop. That one cannot start a process, which is why `workers.py` does not ask it to.
"""

import asyncio
import errno
import select
import time
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector
from typing import Any

_MOST_AT_ONCE = 512
"""On Windows, `select()` raises an error when it is given more sockets, and the loop would end."""
_PAUSE_SECONDS = 0.005


def new_windows_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop(_SelectorOfMany())
    loop.set_exception_handler(_log_unless_reset)
    return loop


def _log_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """`accept()` raises an error for a phone that has already hung up, which is no fault of the server's."""
    if getattr(context.get("exception"), "errno", None) not in (errno.ECONNRESET, errno.ENOTCONN):
        loop.default_exception_handler(context)


class _SelectorOfMany(SelectSelector):
    """With more sockets than one call can wait for, it looks at them in groups, and pauses if none is ready."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= _MOST_AT_ONCE:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for first in range(0, len(keys), _MOST_AT_ONCE):
            ready += _ready_now(keys[first : first + _MOST_AT_ONCE])
        if not ready and (timeout is None or timeout > 0):
            time.sleep(min(timeout or _PAUSE_SECONDS, _PAUSE_SECONDS))
        return ready


def _ready_now(keys: list[SelectorKey]) -> list[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    # Windows reports a connection that could not be made in the third list, where other systems call it writable.
    readable, writable, failed = select.select(readers, writers, writers, 0)
    events = dict.fromkeys(readable, EVENT_READ)
    for number in writable + failed:
        events[number] = events.get(number, 0) | EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events]
