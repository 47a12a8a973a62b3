import asyncio

import pytest

from dorehami.store.batches import Batches

pytestmark = pytest.mark.anyio


async def test_what_arrives_during_a_write_makes_up_the_next_ones():
    written, started, disk = [], asyncio.Event(), asyncio.Event()

    async def write(batch):
        written.append(batch)
        started.set()
        await disk.wait()
        return [None] * len(batch)

    batches = Batches(write, largest=3)
    first = batches.add(0)
    await started.wait()
    later = [batches.add(item) for item in range(1, 5)]
    assert not first.done()
    disk.set()
    await asyncio.gather(first, *later)
    assert written == [[0], [1, 2, 3], [4]]


async def test_a_bug_in_a_write_reaches_its_callers_and_later_writes_go_on():
    async def write(batch):
        return [None for item in batch if 1 / item]

    batches = Batches(write)
    with pytest.raises(ZeroDivisionError):
        await batches.add(0)
    assert await batches.add(1) is None
