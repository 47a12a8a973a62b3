import pytest

from tests.family.memory_store import MemoryFamilies, finish
from tests.store.family_contract import CONTRACT
from tests.store.places import new_table

each_promise = pytest.mark.parametrize("promise", CONTRACT, ids=lambda test: test.__name__.removeprefix("test_"))


class StoreShelf:
    def __init__(self, store, lease):
        self.families, self.finished_game = store.families, store.finished_game
        self.post = lambda change: store.commit(lease, change)


class MemoryShelf:
    def __init__(self):
        self.families = MemoryFamilies()
        self.finished_game = self.families.finished_game

    async def post(self, change):
        self.families.post(change)


@each_promise
@pytest.mark.anyio
async def test_in_a_database(store, promise):
    await promise(StoreShelf(store, await new_table(store, "TABLE1")))


@each_promise
def test_in_memory(promise):
    finish(promise(MemoryShelf()))
