"""Making requests take turns, within a bound."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dorehami.protocol.refusals import Refusal


class Queues:
    """One for each name, which exists only while someone is in it."""

    def __init__(self, longest: int, when_full: str) -> None:
        self._longest = longest
        self._when_full = when_full
        self._locks: dict[str, asyncio.Lock] = {}
        self._lengths: Counter[str] = Counter()

    @asynccontextmanager
    async def turn(self, name: str) -> AsyncIterator[None]:
        if self._lengths[name] >= self._longest:
            raise Refusal(self._when_full)
        self._lengths[name] += 1
        try:
            async with self._locks.setdefault(name, asyncio.Lock()):
                yield
        finally:
            self._lengths[name] -= 1
            if not self._lengths[name]:
                del self._lengths[name], self._locks[name]
