"""Commits the waiting changes of all tables together.

A flush to disk costs the same for one move as for hundreds. A change that finds the store idle is written at
once, and those that arrive during a write make up the next one.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from dorehami.store.contract import NotSaved, StoreError

Item = TypeVar("Item")
Outcomes = Sequence[StoreError | None]
"""For each item of a batch in turn, why it failed, or None if it is stored."""

LARGEST_BATCH = 512
# A write costs about as much CPU as a move itself, and little more for each change in it. So while several tables are
# writing, a batch that has fewer changes than `FULL_ENOUGH` waits a few pauses for more.
PAUSE_SECONDS = 0.006
MOST_PAUSES = 4
FULL_ENOUGH = 32


class Spoiled(Exception):
    """Nothing of a batch was stored, and perhaps only one item is to blame, which would then fail with `error`."""

    def __init__(self, error: StoreError) -> None:
        self.error = error


class Batches(Generic[Item]):
    """Feeds `write` one batch at a time, in the order of arrival."""

    def __init__(self, write: Callable[[list[Item]], Awaitable[Outcomes]], largest: int = LARGEST_BATCH) -> None:
        self._write = write
        self._largest = largest
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[Item, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._closed = False

    def add(self, item: Item) -> asyncio.Future[None]:
        """The future is done when the item is stored, or fails with the reason why it was not."""
        done = self._loop.create_future()
        if self._closed:
            done.set_exception(NotSaved("The store is closed."))
            return done
        self._waiting.append((item, done))
        if self._writer is None:
            self._writer = self._loop.create_task(self._write_all())
        return done

    async def close(self) -> None:
        """Write what waits, and accept no more."""
        self._closed = True
        if self._writer:
            await asyncio.shield(self._writer)

    async def _write_all(self) -> None:
        try:
            while batch := self._waiting[: self._largest]:
                del self._waiting[: self._largest]
                await self._settle(batch)
                if 1 < len(batch) + len(self._waiting) < FULL_ENOUGH:
                    await self._wait_for_more()
        finally:
            self._writer = None

    async def _wait_for_more(self) -> None:
        """It stops at the first pause that brings nothing."""
        for _ in range(MOST_PAUSES):
            before = len(self._waiting)
            await asyncio.sleep(PAUSE_SECONDS)
            if not before < len(self._waiting) < FULL_ENOUGH:
                return

    async def _settle(self, batch: list[tuple[Item, asyncio.Future[None]]]) -> None:
        outcomes: Sequence[Exception | None]
        try:
            outcomes = await self._write([item for item, _ in batch])
        except Spoiled as spoiled:
            if half := len(batch) // 2:
                await self._settle(batch[:half])
                await self._settle(batch[half:])
                return
            outcomes = [spoiled.error]
        except Exception as bug:
            # Each caller must hear of it, or its table would wait for ever.
            outcomes = [bug] * len(batch)
        for (_, done), error in zip(batch, outcomes, strict=True):
            if done.cancelled():
                continue
            if error is None:
                done.set_result(None)
            else:
                done.set_exception(error)
