"""Keeps the host's laptop from going to sleep while people play on it from their phones.

The system is asked from a thread, as a desktop may be slow to answer. A machine that cannot be asked, such as a server
with no desktop, goes on without.
"""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator

from dorehami.server import logs

_LOOK_SECONDS = 1.0


@contextlib.contextmanager
def keeping_awake(is_in_use: Callable[[], bool]) -> Iterator[None]:
    """Within this block, the machine stays awake whenever `is_in_use()`, which is called from another thread."""
    stop = threading.Event()

    def watch() -> None:
        while not stop.wait(_LOOK_SECONDS):
            if is_in_use():
                with _awake():
                    while is_in_use() and not stop.wait(_LOOK_SECONDS):
                        pass
                logs.note("may_sleep")

    # Nobody waits for the thread: the system drops the request of a process that has ended.
    threading.Thread(target=watch, name="keeping awake", daemon=True).start()
    try:
        yield
    finally:
        stop.set()


@contextlib.contextmanager
def _awake() -> Iterator[None]:
    """It raises nothing of its own, whatever the system answers."""
    with contextlib.suppress(Exception), contextlib.ExitStack() as request:
        try:
            from wakepy import keep

            # On battery, a Windows laptop with Modern Standby stays awake for long only while its screen is on.
            mode = keep.presenting if sys.platform == "win32" else keep.running
            request.enter_context(mode(on_fail="error"))
        except Exception:
            logs.note("cannot_keep_awake")
        else:
            logs.note("keeping_awake")
        yield
