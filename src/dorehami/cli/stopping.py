"""A command that is told to stop, or loses its terminal, ends as it does on Ctrl-C."""

import signal
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

_STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def interrupt() -> None:
    raise KeyboardInterrupt


@contextmanager
def on_stop(stop: Callable[[], object]) -> Iterator[None]:
    """A signal that is being ignored, as under `nohup`, stays so."""
    can_listen = threading.current_thread() is threading.main_thread()
    heeded = [number for number in _STOPS if can_listen and signal.getsignal(number) not in (signal.SIG_IGN, None)]
    before = {number: signal.signal(number, lambda *_: stop()) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def run_until_stopped(work: Callable[[], Awaitable[None]]) -> None:
    """`asyncio.run`. A stop cancels only this work, as Ctrl-C does, so it can still use its links to tidy up."""
    import asyncio

    async def stoppable() -> None:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        assert task
        with on_stop(lambda: loop.call_soon_threadsafe(task.cancel)):
            await work()

    try:
        asyncio.run(stoppable())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
