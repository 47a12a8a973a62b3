"""Which server may write which table.

Safety rests on the fence alone: taking a table gives it a new number, and a commit under any other is refused. Time,
always the database's, only decides who may take a table.

The proxy decides where players' sockets go, so a table follows the newest socket, even away from a healthy server.
That server finds a notice at its next heartbeat and drops the table's sockets, which come back to the new owner.
While the proxy is in two minds, two servers would snatch a table to and fro. So one that was taken from a living
server is kept for a while, twice as long each time, during which the other turns sockets away until they have all
found the owner.

A heartbeat renews one row for the server, however many tables it holds.
"""

import asyncio
import logging
import time
import uuid
from contextlib import suppress
from datetime import timedelta

from dorehami.store.contract import HeldElsewhere, Lease, NoSuchTable, OnLost, Unavailable
from dorehami.store.postgres.connections import Connections

log = logging.getLogger(__name__)

HEARTBEAT = 0.5
ALIVE_FOR = timedelta(seconds=4)
SHORTEST_KEEP = timedelta(seconds=1)
LONGEST_KEEP = timedelta(seconds=8)
CUT_OFF_AFTER = 30.0
"""Seconds without the database after which a server gives up its tables, which others may be playing by then.

It is long enough to sit out a restart of the database without reloading every table.
"""

_JOIN = """
    INSERT INTO dorehami.servers VALUES (%(me)s, now() + %(alive_for)s)
    ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until
"""
_LEAVE = "DELETE FROM dorehami.servers WHERE id = %(me)s"

# A notice is removed only by the next heartbeat, so that an answer lost on the way loses none.
_BEAT = """
    WITH renewed AS (
        UPDATE dorehami.servers SET alive_until = now() + %(alive_for)s WHERE id = %(me)s RETURNING id
    ), removed AS (
        DELETE FROM dorehami.handovers WHERE server = %(me)s AND fence = ANY(%(heard)s::bigint[])
    )
    SELECT notice.code, notice.fence FROM renewed LEFT JOIN LATERAL (
        SELECT code, fence FROM dorehami.handovers
        WHERE server = renewed.id AND fence != ALL(%(heard)s::bigint[]) LIMIT 500
    ) notice ON true
"""

# A claim that is turned away locks nothing, or it would get in the way of the owner's commits.
# A table that seems to be kept for far longer than any can be is free: the clock has been set back since.
_CLAIM = """
    WITH locked AS (
        SELECT code, owner, fence, kept_for, kept_until FROM dorehami.tables t
        WHERE code = %(code)s AND NOT (kept_until > now() AND kept_until < now() + 2 * %(longest)s AND EXISTS (
            SELECT FROM dorehami.servers WHERE id = t.owner AND id != %(me)s AND alive_until > now()
        ))
        FOR NO KEY UPDATE
    ), old AS (
        SELECT locked.*, rival.id AS rival, coalesce(rival.alive_until > now(), false) AS contested
        FROM locked LEFT JOIN dorehami.servers rival ON rival.id = locked.owner AND rival.id != %(me)s
    ), allowed AS (
        SELECT old.*, CASE
            WHEN NOT contested THEN interval '0'
            WHEN kept_until < now() - 4 * %(longest)s THEN %(shortest)s
            ELSE least(%(longest)s, greatest(%(shortest)s, 2 * kept_for))
        END AS keep
        FROM old
    ), taken AS (
        UPDATE dorehami.tables t
        SET owner = %(me)s,
            fence = nextval('dorehami.fences'),
            kept_for = CASE WHEN allowed.owner = %(me)s THEN allowed.kept_for ELSE keep END,
            kept_until = CASE
                WHEN allowed.owner = %(me)s THEN allowed.kept_until WHEN contested THEN now() + keep ELSE '-infinity'
            END
        FROM allowed WHERE t.code = allowed.code RETURNING t.fence
    ), told AS (
        INSERT INTO dorehami.handovers SELECT rival, fence, code FROM allowed WHERE rival IS NOT NULL
    )
    SELECT (SELECT fence FROM taken), greatest(kept_until, now()) - now() FROM dorehami.tables WHERE code = %(code)s
"""

_RELEASE = """
    UPDATE dorehami.tables t SET owner = NULL, fence = 0
    FROM unnest(%(codes)s::text[], %(fences)s::bigint[]) AS lease (code, fence)
    WHERE t.code = lease.code AND t.fence = lease.fence
"""


class Leases:
    """The leases of one server."""

    def __init__(self, connections: Connections, on_lost: OnLost) -> None:
        self._connections = connections
        self._on_lost = on_lost
        self._me = uuid.uuid4()
        self._held: dict[str, Lease] = {}
        self._to_release: set[Lease] = set()
        self._heard: list[int] = []
        self._stopping = asyncio.Event()
        self._heart: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._join()
        self._heart = asyncio.create_task(self._keep_beating())

    async def stop(self) -> None:
        """Frees every table at once: an owner that is not among the servers counts for nothing."""
        self._stopping.set()
        self._held.clear()
        if self._heart:
            await self._heart
            with suppress(Unavailable):
                await self._connections.run(_LEAVE, {"me": self._me})

    def stands(self, lease: Lease) -> bool:
        """As far as this server has heard."""
        return self._held.get(lease.code) == lease

    async def claim(self, code: str, connections: Connections) -> Lease:
        """It runs on the caller's connections, so that a crowd of arrivals cannot hold up the heartbeat."""
        values = {"code": code, "me": self._me, "shortest": SHORTEST_KEEP, "longest": LONGEST_KEEP}
        rows = await connections.run(_CLAIM, values)
        if not rows:
            raise NoSuchTable
        [(fence, kept_for)] = rows
        if fence is None:
            raise HeldElsewhere((kept_for or SHORTEST_KEEP).total_seconds())
        lease = Lease(code, fence)
        if fence > self._held.get(code, Lease(code, 0)).fence:
            self._held[code] = lease
        return lease

    def give_up(self, lease: Lease) -> None:
        """End a lease here at once, and in the database at the next heartbeat that gets through."""
        if self.stands(lease):
            del self._held[lease.code]
            self._to_release.add(lease)

    async def release(self, lease: Lease, connections: Connections) -> None:
        if self.stands(lease):
            self.give_up(lease)
            with suppress(Unavailable):
                await self._release([lease], connections)

    async def _release(self, leases: list[Lease], connections: Connections) -> None:
        codes, fences = [lease.code for lease in leases], [lease.fence for lease in leases]
        await connections.run(_RELEASE, {"codes": codes, "fences": fences})
        self._to_release.difference_update(leases)

    async def _join(self) -> None:
        await self._connections.run(_JOIN, {"me": self._me, "alive_for": ALIVE_FOR})

    async def _keep_beating(self) -> None:
        silent_since: float | None = None
        while not await self._stops_within(HEARTBEAT):
            try:
                await self._beat()
            except Unavailable as error:
                if silent_since is None:
                    silent_since = time.monotonic()
                    log.warning("database_away", extra={"fields": {"cause": str(error)}})
                if time.monotonic() - silent_since >= CUT_OFF_AFTER:
                    self._lose_all()
            else:
                if silent_since is not None:
                    log.info("database_back")
                silent_since = None

    async def _stops_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)
        return self._stopping.is_set()

    async def _beat(self) -> None:
        rows = await self._connections.run(_BEAT, {"me": self._me, "alive_for": ALIVE_FOR, "heard": self._heard})
        lost = [Lease(code, fence) for code, fence in rows if code is not None]
        self._heard = [lease.fence for lease in lost]
        for lease in lost:
            if self.stands(lease):
                del self._held[lease.code]
                self._tell(lease)
        if not rows:
            # This server was silent for so long that it was struck off, and its notices with it.
            self._lose_all()
            await self._join()
        if self._to_release:
            with suppress(Unavailable):
                await self._release(list(self._to_release), self._connections)

    def _lose_all(self) -> None:
        for lease in list(self._held.values()):
            self.give_up(lease)
            self._tell(lease)

    def _tell(self, lease: Lease) -> None:
        # Not called here, where an exception of the server's would stop the heartbeat.
        asyncio.get_running_loop().call_soon(self._on_lost, lease)
