"""Families in the PostgreSQL store. Each step is one statement, and none locks a row that a table's commit needs."""

from typing import LiteralString

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.store.contract import Unavailable
from dorehami.store.families import LONGEST_WRITE, STEP_GAMES, STEP_PAPERS, TOO_SLOW, Families
from dorehami.store.postgres.connections import Connections
from dorehami.store.postgres.statements import NOW, SHOWN

_READ = f"""
    SELECT id, version, head, date_part('epoch', {NOW} - used_at) FROM dorehami.families
    WHERE id = %(key)s OR link = %(key)s LIMIT 1
"""
_NOTE_USE = f"UPDATE dorehami.families SET used_at = {NOW} WHERE id = %(family)s"

_OF_THE_FAMILY = f"""
    SELECT key, content FROM dorehami.papers
    WHERE family = %(family)s AND EXISTS (SELECT FROM dorehami.families WHERE id = %(family)s) AND {SHOWN}
"""
_PAPERS = f"{_OF_THE_FAMILY} AND key = ANY(%(keys)b::text[])"
_SCAN = f"{_OF_THE_FAMILY} AND key >= %(start)s AND key < %(end)s ORDER BY key"
SCAN_FORWARDS = f"{_SCAN} LIMIT %(limit)s"
SCAN_BACKWARDS = f"{_SCAN} DESC LIMIT %(limit)s"

_IN_TIME = f"""
    SELECT NOT %(staged)s OR EXISTS (
        SELECT FROM dorehami.scrap WHERE lot = %(lot)s AND listed_at > {NOW} - make_interval(secs => {LONGEST_WRITE})
    ) AS in_time
"""
_FILL = """
    put AS (
        INSERT INTO dorehami.papers SELECT %(family)s, new.key, %(lot)s, new.content
        FROM allowed, unnest(%(keys)b::text[], %(papers)b::bytea[]) AS new (key, content)
    ), added AS (
        INSERT INTO dorehami.family_games SELECT new.id, %(family)s, %(lot)s, new.content
        FROM allowed, unnest(%(game_ids)b::text[], %(games)b::bytea[]) AS new (id, content)
        WHERE NOT EXISTS (SELECT FROM dorehami.games WHERE id = new.id)
          AND NOT EXISTS (SELECT FROM dorehami.kept_games WHERE id = new.id)
        ON CONFLICT DO NOTHING
    )
"""
_STAGE = f"""
    WITH timing AS ({_IN_TIME}), allowed AS (SELECT FROM timing WHERE in_time), {_FILL}, listed AS (
        INSERT INTO dorehami.scrap SELECT %(lot)s, %(family)s, {NOW} WHERE NOT %(staged)s
    )
    SELECT in_time FROM timing
"""
# A rival that waited for the row finds its version changed. Nothing else is touched until the head is written.
_WRITE = f"""
    WITH timing AS ({_IN_TIME}), made AS (
        INSERT INTO dorehami.families SELECT %(family)s, %(link)s, 1, {NOW}, %(head)s FROM timing
        WHERE in_time AND %(version)s::bigint = 0 AND NOT EXISTS (SELECT FROM dorehami.scrap WHERE lot = %(family)s)
        ON CONFLICT DO NOTHING RETURNING id
    ), changed AS (
        UPDATE dorehami.families SET link = %(link)s, version = version + 1, used_at = {NOW}, head = %(head)s
        FROM timing WHERE in_time AND id = %(family)s AND version = %(version)s::bigint RETURNING id
    ), allowed AS (
        SELECT id FROM made UNION ALL SELECT id FROM changed
    ), dropped AS (
        DELETE FROM dorehami.papers
        WHERE EXISTS (SELECT FROM allowed) AND family = %(family)s AND key = ANY(%(drop)b::text[]) AND {SHOWN}
    ), {_FILL}, unlisted AS (
        DELETE FROM dorehami.scrap WHERE EXISTS (SELECT FROM allowed) AND lot = %(lot)s
    )
    SELECT in_time, EXISTS (SELECT FROM allowed) FROM timing
"""

_LIST_AS_SCRAP = f"INSERT INTO dorehami.scrap SELECT id, id, {NOW} FROM gone ON CONFLICT DO NOTHING"
_SCRAP = f"""
    WITH gone AS (
        DELETE FROM dorehami.families WHERE id = %(family)s AND version = %(version)s RETURNING id
    ), listed AS ({_LIST_AS_SCRAP})
    SELECT count(*) FROM gone
"""
_SCRAP_UNUSED = f"""
    WITH gone AS (
        DELETE FROM dorehami.families WHERE id IN (
            SELECT id FROM dorehami.families WHERE used_at < {NOW} - make_interval(secs => %(age)s)
            FOR UPDATE SKIP LOCKED
        ) RETURNING id
    ), listed AS ({_LIST_AS_SCRAP})
    SELECT count(*) FROM gone
"""
_LIST_SCRAP = f"SELECT family, lot, date_part('epoch', {NOW} - listed_at) FROM dorehami.scrap"
_FORGET = "DELETE FROM dorehami.scrap WHERE lot = %(lot)s"


def _clearing(table: LiteralString, which: LiteralString, most: int) -> LiteralString:
    """It waits for another server that is clearing the same rows: a lot must be empty before it is forgotten."""
    return f"""
        WITH few AS (SELECT ctid FROM dorehami.{table} WHERE {which} LIMIT {most}), gone AS (
            DELETE FROM dorehami.{table} WHERE ctid = ANY(ARRAY(SELECT ctid FROM few))
        )
        SELECT count(*) FROM few
    """


_CLEAR_GAMES = _clearing("family_games", "family = %(family)s", STEP_GAMES)
_CLEAR_PAPERS = _clearing("papers", "family = %(family)s", STEP_PAPERS)
_CLEAR_LOTS_GAMES = _clearing("family_games", "family = %(family)s AND lot = %(lot)s", STEP_GAMES)
_CLEAR_LOTS_PAPERS = _clearing("papers", "lot = %(lot)s", STEP_PAPERS)


class PostgresFamilies(Families):
    def __init__(self, connections: Connections) -> None:
        self._run = connections.run

    async def _read(self, link_or_id: str) -> tuple[StoredFamily, float] | None:
        rows = await self._run(_READ, {"key": link_or_id})
        return (StoredFamily(*rows[0][:3]), rows[0][3]) if rows else None

    async def _note_use(self, family: str) -> None:
        await self._run(_NOTE_USE, {"family": family})

    async def _papers(self, family: str, keys: list[str]) -> list[tuple[str, bytes]]:
        return await self._run(_PAPERS, {"family": family, "keys": keys})

    async def _scan(self, family: str, start: str, end: str, limit: int, backwards: bool) -> list[tuple[str, bytes]]:
        values = {"family": family, "start": start, "end": end, "limit": limit}
        return await self._run(SCAN_BACKWARDS if backwards else SCAN_FORWARDS, values)

    async def _stage(self, step: FamilyChange, lot: str, *, first: bool) -> None:
        [(in_time,)] = await self._run(_STAGE, _lot_values(step, lot, staged=not first))
        if not in_time:
            raise Unavailable(TOO_SLOW)

    async def _write(self, change: FamilyChange, lot: str, *, staged: bool) -> bool:
        values = _lot_values(change, lot, staged=staged) | {
            "version": change.version,
            "link": change.link,
            "head": change.head,
            "drop": list(change.drop),
        }
        [(in_time, written)] = await self._run(_WRITE, values)
        if not in_time:
            raise Unavailable(TOO_SLOW)
        return bool(written)

    async def _scrap(self, family: str, version: int) -> bool:
        return await self._count(_SCRAP, family=family, version=version) == 1

    async def _scrap_unused(self, seconds: float) -> int:
        return await self._count(_SCRAP_UNUSED, age=seconds)

    async def _list_scrap(self) -> list[tuple[str, str, float]]:
        return await self._run(_LIST_SCRAP, {})

    async def _clear_games(self, family: str, lot: str) -> int:
        return await self._count(_CLEAR_GAMES if lot == family else _CLEAR_LOTS_GAMES, family=family, lot=lot)

    async def _clear_papers(self, family: str, lot: str) -> int:
        return await self._count(_CLEAR_PAPERS if lot == family else _CLEAR_LOTS_PAPERS, family=family, lot=lot)

    async def _forget(self, lot: str) -> None:
        await self._run(_FORGET, {"lot": lot})

    async def _count(self, statement: LiteralString, **values: object) -> int:
        [(count,)] = await self._run(statement, values)
        return int(count)


def _lot_values(step: FamilyChange, lot: str, *, staged: bool) -> dict[str, object]:
    return {
        "family": step.id,
        "lot": lot,
        "staged": staged,
        "keys": list(step.put),
        "papers": list(step.put.values()),
        "game_ids": [game.id for game in step.games],
        "games": [game.content for game in step.games],
    }
