"""The SQL that reads and writes tables and games."""

from collections.abc import Sequence

from dorehami.store.store_time import LONGEST_STEP
from dorehami.table.saved.changes import Change

EXPIRY_STEP = 100

# `dorehami.store.store_time` in SQL, as all servers share the database's clock.
_STEP = "date_part('epoch', now() - seen)"
_SKIPPED = f"skipped + CASE WHEN abs({_STEP}) > {LONGEST_STEP} THEN {_STEP} ELSE 0 END"
_NOW = f"(SELECT now() - make_interval(secs => {_SKIPPED}) FROM dorehami.clock)"

STORE_TIME = f"SELECT date_part('epoch', {_NOW})"
NOTE_THE_TIME = f"""
    WITH before AS (SELECT {_STEP} AS step FROM dorehami.clock FOR UPDATE)
    UPDATE dorehami.clock SET seen = now(), skipped = {_SKIPPED} FROM before RETURNING step
"""

CREATE = f"""
    WITH created AS (
        INSERT INTO dorehami.tables (code, changed_at, state) VALUES (%(code)s, {_NOW}, %(state)s)
        ON CONFLICT DO NOTHING RETURNING code
    ), page AS (
        INSERT INTO dorehami.pages SELECT code, %(number)s, %(page)s FROM created WHERE %(page)s::bytea IS NOT NULL
    ), game AS (
        INSERT INTO dorehami.games SELECT %(game_id)s::text, {_NOW}, %(game)s FROM created
        WHERE %(game)s::bytea IS NOT NULL
        ON CONFLICT (id) DO UPDATE SET content = excluded.content
    )
    SELECT code FROM created
"""

# The row lock orders a commit and a rival's claim: either the claim waits and then sees the commit, or the commit is
# left out. It skips a locked row, so that one table holds up no other, and tells who still seemed to have the lease.
# The parts of a statement cannot see one another's work, so clearing the log spares the new page.
COMMIT = f"""
    WITH allowed AS (
        SELECT change.* FROM unnest(
            %(codes)b::text[], %(fences)b::bigint[], %(states)b::bytea[], %(clears)b::boolean[],
            %(pages)b::bytea[], %(numbers)b::integer[], %(game_ids)b::text[], %(games)b::bytea[]
        ) AS change (code, fence, state, clear_log, page, number, game_id, game)
        JOIN dorehami.tables t ON t.code = change.code AND t.fence = change.fence
        FOR NO KEY UPDATE OF t SKIP LOCKED
    ), changed AS (
        UPDATE dorehami.tables t SET state = coalesce(allowed.state, t.state), changed_at = {_NOW} FROM allowed
        WHERE t.code = allowed.code AND (allowed.state IS NOT NULL OR t.changed_at < {_NOW} - interval '1 minute')
    ), cleared AS (
        DELETE FROM dorehami.pages p USING allowed
        WHERE allowed.clear_log AND p.code = allowed.code AND (allowed.page IS NULL OR p.number != allowed.number)
    ), appended AS (
        INSERT INTO dorehami.pages SELECT code, number, page FROM allowed WHERE page IS NOT NULL
        ON CONFLICT (code, number) DO UPDATE SET content = excluded.content
    ), finished AS (
        INSERT INTO dorehami.games SELECT game_id, {_NOW}, game FROM allowed WHERE game_id IS NOT NULL
        ON CONFLICT (id) DO UPDATE SET content = excluded.content
    )
    SELECT ARRAY(SELECT fence FROM allowed), ARRAY(
        SELECT t.fence FROM unnest(%(codes)b::text[], %(fences)b::bigint[]) AS lease (code, fence)
        JOIN dorehami.tables t ON t.code = lease.code AND t.fence = lease.fence
        WHERE lease.fence NOT IN (SELECT fence FROM allowed)
    )
"""

READ_TABLE = """
    SELECT state, ARRAY(SELECT content FROM dorehami.pages WHERE code = %(code)s ORDER BY number)
    FROM dorehami.tables WHERE code = %(code)s AND fence = %(fence)s
"""
READ_STATE = "SELECT state FROM dorehami.tables WHERE code = %(key)s"
READ_GAME = "SELECT content FROM dorehami.games WHERE id = %(key)s"

# Every server expires, so each skips what another is removing. A silent server holds its tables until struck off.
EXPIRE_TABLES = f"""
    DELETE FROM dorehami.tables WHERE code IN (
        SELECT code FROM dorehami.tables t
        WHERE changed_at < {_NOW} - make_interval(secs => %(age)s)
          AND (owner IS NULL OR NOT EXISTS (SELECT FROM dorehami.servers WHERE id = t.owner))
        LIMIT %(step)s FOR UPDATE SKIP LOCKED
    ) RETURNING 1
"""
EXPIRE_GAMES = f"""
    DELETE FROM dorehami.games WHERE id IN (
        SELECT id FROM dorehami.games WHERE ended_at < {_NOW} - make_interval(secs => %(age)s)
        LIMIT %(step)s FOR UPDATE SKIP LOCKED
    ) RETURNING 1
"""
EXPIRE_SERVERS = """
    WITH struck_off AS (DELETE FROM dorehami.servers WHERE alive_until < now() - interval '1 day')
    DELETE FROM dorehami.handovers WHERE NOT EXISTS (SELECT FROM dorehami.servers WHERE id = server)
"""

CAN_WRITE = "SELECT current_setting('transaction_read_only') = 'off' FROM dorehami.version"


def first_values(change: Change) -> dict[str, object]:
    """For `CREATE`."""
    game = change.finished[0] if change.finished else None
    return {
        "code": change.code,
        "state": change.state,
        "page": change.page,
        "number": change.page_number,
        "game_id": game and game.id,
        "game": game and game.content,
    }


def batch_values(changes: Sequence[Change], fences: list[int]) -> dict[str, object]:
    """For `COMMIT`."""
    return {
        "codes": [change.code for change in changes],
        "fences": fences,
        "states": [change.state for change in changes],
        "clears": [change.clear_log for change in changes],
        "pages": [change.page for change in changes],
        "numbers": [change.page_number for change in changes],
        "game_ids": [change.finished[0].id if change.finished else None for change in changes],
        "games": [change.finished[0].content if change.finished else None for change in changes],
    }
