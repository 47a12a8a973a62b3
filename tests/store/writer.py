"""A process that commits pages to some tables and reports each outcome, for tests to kill, freeze or starve."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from dorehami.store import open_store
from dorehami.store.contract import LeaseLost, NotSaved
from dorehami.table.saved.changes import Change

LONGEST_RUN = 120


class Writer:
    def __init__(self, process):
        self.process = process
        self.acknowledged = {}
        """How many pages each table is known to have."""

    async def next_outcome(self):
        """`saved`, `refused` or `lost`; None once the process has ended."""
        line = await self.process.stdout.readline()
        if not line:
            return None
        outcome, code, count = line.decode().split()
        self.acknowledged[code] = int(count)
        return outcome

    async def wait_for(self, outcome, times=1):
        for _ in range(times):
            while (seen := await self.next_outcome()) != outcome:
                assert seen, f"The writer ended before it said {outcome}."

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        while await self.next_outcome():
            pass
        await self.process.wait()


@asynccontextmanager
async def running_writer(place, codes):
    process = await asyncio.create_subprocess_exec(
        sys.executable, __file__, place.data, place.url or "", *codes, stdout=asyncio.subprocess.PIPE
    )
    writer = Writer(process)
    try:
        yield writer
    finally:
        await writer.kill()


async def _write(store, code):
    saved, lease = await store.take(code)
    count, outcome = len(saved.log), None
    while outcome != "lost":
        try:
            await store.commit(lease, Change(code, state=b"%d" % (count + 1), page=b"%d" % count, page_number=count))
            count, outcome = count + 1, "saved"
        except NotSaved:
            outcome = "refused"
        except LeaseLost:
            outcome = "lost"
        sys.stdout.write(f"{outcome} {code} {count}\n")
        sys.stdout.flush()


async def _main(data, url, *codes):
    async with asyncio.timeout(LONGEST_RUN), await open_store(Path(data), url or None) as store:
        await asyncio.gather(*(_write(store, code) for code in codes))


if __name__ == "__main__":
    asyncio.run(_main(*sys.argv[1:]))
