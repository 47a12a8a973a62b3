"""A host whose storage is in memory. Nothing in it ever waits, so its tests need no event loop."""

import functools
import inspect

from tests.family.driver import LocalHost
from tests.family.memory_store import MemoryFamilies, finish


class MemoryStorage:
    def __init__(self):
        self.families, self.states = MemoryFamilies(), {}
        self.finished_game = self.families.finished_game

    async def commit(self, change, is_new):
        if change.state:
            self.states[change.code] = change.state
        self.families.post(change)

    async def table_state(self, code):
        return self.states.get(code)


def in_memory(test):
    """Makes a plain test of `async def test(host, ...)`."""

    @functools.wraps(test)
    def run(**fixtures):
        finish(test(LocalHost(MemoryStorage()), **fixtures))

    del run.__wrapped__
    run.__signature__ = inspect.Signature(list(inspect.signature(test).parameters.values())[1:])
    return run
