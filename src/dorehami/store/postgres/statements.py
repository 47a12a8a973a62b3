"""The SQL that reads and writes tables, with their games and letters."""

from collections.abc import Sequence
from typing import LiteralString

from dorehami.store.families import USE_NOTED_EVERY
from dorehami.store.store_time import LONGEST_STEP
from dorehami.table.saved.changes import Change

EXPIRY_STEP = 100

# `dorehami.store.store_time` in SQL, as all servers share the database's clock.
_STEP = "date_part('epoch', now() - seen)"
_SKIPPED = f"skipped + CASE WHEN abs({_STEP}) > {LONGEST_STEP} THEN {_STEP} ELSE 0 END"
NOW = f"(SELECT now() - make_interval(secs => {_SKIPPED}) FROM dorehami.clock)"

SHOWN = "NOT EXISTS (SELECT FROM dorehami.scrap WHERE lot = papers.lot)"

STORE_TIME = f"SELECT date_part('epoch', {NOW})"
NOTE_THE_TIME = f"""
    WITH before AS (SELECT {_STEP} AS step FROM dorehami.clock FOR UPDATE)
    UPDATE dorehami.clock SET seen = now(), skipped = {_SKIPPED} FROM before RETURNING step
"""

# These follow a part named `allowed`, which has the fence of each change that may be stored. A new table's is 0.
_ENDED = """
    ended AS (
        SELECT game.* FROM unnest(%(game_fences)b::bigint[], %(game_ids)b::text[], %(games)b::bytea[])
        AS game (fence, id, content) WHERE fence IN (SELECT fence FROM allowed)
    )
"""
_FINISH = f"INSERT INTO dorehami.games SELECT id, {NOW}, content FROM ended"
_OR_REPLACE = "ON CONFLICT (id) DO UPDATE SET content = excluded.content"
_GAMES = f"{_ENDED}, finished AS ({_FINISH} {_OR_REPLACE})"
# A letter waits for no lock. It goes by the families that this statement sees, and skips the rows that others hold.
# A letter that races with its family's deletion counts as the earlier of the two, and is cleared away with the scrap.
_GAMES_AND_LETTERS = f"""
    {_ENDED}, posted AS (
        SELECT letter.* FROM unnest(
            %(letter_fences)b::bigint[], %(families)b::text[], %(founds)b::boolean[],
            %(keys)b::text[], %(letters)b::bytea[]
        ) WITH ORDINALITY AS letter (fence, family, founds, key, content, number)
        WHERE fence IN (SELECT fence FROM allowed)
    ), founded AS (
        INSERT INTO dorehami.families SELECT DISTINCT family, NULL, 1, {NOW}, NULL::bytea FROM posted
        WHERE founds AND NOT EXISTS (SELECT FROM dorehami.families WHERE id = posted.family)
          AND NOT EXISTS (SELECT FROM dorehami.scrap WHERE lot = posted.family)
        ON CONFLICT DO NOTHING RETURNING id
    ), delivered AS (
        SELECT * FROM posted WHERE family IN (SELECT id FROM founded)
           OR NOT founds AND EXISTS (SELECT FROM dorehami.families WHERE id = posted.family)
    ), used AS (
        UPDATE dorehami.families SET used_at = {NOW} WHERE id = ANY(ARRAY(
            SELECT id FROM dorehami.families WHERE id = ANY(ARRAY(SELECT family FROM delivered))
              AND used_at < {NOW} - make_interval(secs => {USE_NOTED_EVERY}) FOR NO KEY UPDATE SKIP LOCKED
        ))
    ), filed AS (
        INSERT INTO dorehami.papers SELECT family, key, family, content FROM delivered WHERE NOT EXISTS (
            SELECT FROM dorehami.papers WHERE family = delivered.family AND key = delivered.key AND {SHOWN}
        ) ORDER BY number ON CONFLICT DO NOTHING
    ), claimed AS (
        SELECT DISTINCT ON (id) id, family
        FROM unnest(%(claimers)b::bigint[], %(claims)b::text[]) AS claim (number, id) JOIN delivered USING (number)
        ORDER BY id, number
    ), kept AS (
        INSERT INTO dorehami.family_games SELECT id, family, family, content FROM (
            SELECT id, family, coalesce(
                (SELECT content FROM ended WHERE id = claimed.id LIMIT 1),
                (SELECT content FROM dorehami.games WHERE id = claimed.id)
            ) AS content FROM claimed
        ) found WHERE content IS NOT NULL ON CONFLICT DO NOTHING
    ), moved AS (
        DELETE FROM dorehami.games WHERE id = ANY(ARRAY(
            SELECT id FROM dorehami.games WHERE id = ANY(ARRAY(SELECT id FROM claimed)) FOR UPDATE SKIP LOCKED
        ))
    ), finished AS ({_FINISH} WHERE id NOT IN (SELECT id FROM claimed) {_OR_REPLACE})
"""

_CREATE = f"""
    allowed AS (
        INSERT INTO dorehami.tables (code, changed_at, state, lasting) VALUES (%(code)s, {NOW}, %(state)s, %(lasting)s)
        ON CONFLICT DO NOTHING RETURNING code, fence
    ), page AS (
        INSERT INTO dorehami.pages SELECT code, %(number)s, %(page)s FROM allowed WHERE %(page)s::bytea IS NOT NULL
    )
"""
_CREATE_PLAIN = f"WITH {_CREATE}, {_GAMES} SELECT code FROM allowed"
_CREATE_WITH_LETTERS = f"WITH {_CREATE}, {_GAMES_AND_LETTERS} SELECT code FROM allowed"

# The row lock orders a commit and a rival's claim: either the claim waits and then sees the commit, or the commit is
# left out. It skips a locked row, so that one table holds up no other, and tells who still seemed to have the lease.
# The parts of a statement cannot see one another's work, so clearing the log spares the new page.
_COMMIT = f"""
    allowed AS (
        SELECT change.* FROM unnest(
            %(codes)b::text[], %(fences)b::bigint[], %(states)b::bytea[], %(lastings)b::boolean[],
            %(clears)b::boolean[], %(pages)b::bytea[], %(numbers)b::integer[]
        ) AS change (code, fence, state, lasting, clear_log, page, number)
        JOIN dorehami.tables t ON t.code = change.code AND t.fence = change.fence
        FOR NO KEY UPDATE OF t SKIP LOCKED
    ), changed AS (
        UPDATE dorehami.tables t
        SET state = coalesce(allowed.state, t.state), lasting = coalesce(allowed.lasting, t.lasting), changed_at = {NOW}
        FROM allowed
        WHERE t.code = allowed.code AND (allowed.state IS NOT NULL OR t.changed_at < {NOW} - interval '1 minute')
    ), cleared AS (
        DELETE FROM dorehami.pages p USING allowed
        WHERE allowed.clear_log AND p.code = allowed.code AND (allowed.page IS NULL OR p.number != allowed.number)
    ), appended AS (
        INSERT INTO dorehami.pages SELECT code, number, page FROM allowed WHERE page IS NOT NULL
        ON CONFLICT (code, number) DO UPDATE SET content = excluded.content
    )
"""
_OUTCOMES = """
    SELECT ARRAY(SELECT fence FROM allowed), ARRAY(
        SELECT t.fence FROM unnest(%(codes)b::text[], %(fences)b::bigint[]) AS lease (code, fence)
        JOIN dorehami.tables t ON t.code = lease.code AND t.fence = lease.fence
        WHERE lease.fence NOT IN (SELECT fence FROM allowed)
    )
"""
_COMMIT_PLAIN = f"WITH {_COMMIT}, {_GAMES} {_OUTCOMES}"
_COMMIT_WITH_LETTERS = f"WITH {_COMMIT}, {_GAMES_AND_LETTERS} {_OUTCOMES}"

READ_TABLE = """
    SELECT state, ARRAY(SELECT content FROM dorehami.pages WHERE code = %(code)s ORDER BY number)
    FROM dorehami.tables WHERE code = %(code)s AND fence = %(fence)s
"""
READ_STATE = "SELECT state FROM dorehami.tables WHERE code = %(key)s"
READ_GAME = """
    SELECT content FROM dorehami.games WHERE id = %(key)s
    UNION ALL SELECT content FROM dorehami.kept_games WHERE id = %(key)s LIMIT 1
"""

# Every server expires, so each skips what another is removing. A silent server holds its tables until struck off.
EXPIRE_TABLES = f"""
    DELETE FROM dorehami.tables WHERE code IN (
        SELECT code FROM dorehami.tables t
        WHERE changed_at < {NOW} - make_interval(secs => %(age)s)
          AND (NOT lasting OR changed_at < {NOW} - make_interval(secs => %(lasting_age)s))
          AND (owner IS NULL OR NOT EXISTS (SELECT FROM dorehami.servers WHERE id = t.owner))
        LIMIT %(step)s FOR UPDATE SKIP LOCKED
    ) RETURNING 1
"""
EXPIRE_GAMES = f"""
    DELETE FROM dorehami.games WHERE id IN (
        SELECT id FROM dorehami.games WHERE ended_at < {NOW} - make_interval(secs => %(age)s)
        LIMIT %(step)s FOR UPDATE SKIP LOCKED
    ) RETURNING 1
"""
EXPIRE_SERVERS = """
    WITH struck_off AS (DELETE FROM dorehami.servers WHERE alive_until < now() - interval '1 day')
    DELETE FROM dorehami.handovers WHERE NOT EXISTS (SELECT FROM dorehami.servers WHERE id = server)
"""

CAN_WRITE = "SELECT current_setting('transaction_read_only') = 'off' FROM dorehami.version"


def create(change: Change) -> tuple[LiteralString, dict[str, object]]:
    """It answers with a row if the code was free."""
    values = _game_values([change], [0]) | {
        "code": change.code,
        "state": change.state,
        "lasting": change.lasting,
        "page": change.page,
        "number": change.page_number,
    }
    if change.letters:
        return _CREATE_WITH_LETTERS, values | _letter_values([change], [0])
    return _CREATE_PLAIN, values


def commit(changes: Sequence[Change], fences: list[int]) -> tuple[LiteralString, dict[str, object]]:
    """It answers with the fences of the changes that were stored, and of those whose rows were locked."""
    values = _game_values(changes, fences) | {
        "codes": [change.code for change in changes],
        "fences": fences,
        "states": [change.state for change in changes],
        "lastings": [None if change.state is None else change.lasting for change in changes],
        "clears": [change.clear_log for change in changes],
        "pages": [change.page for change in changes],
        "numbers": [change.page_number for change in changes],
    }
    if any(change.letters for change in changes):
        return _COMMIT_WITH_LETTERS, values | _letter_values(changes, fences)
    return _COMMIT_PLAIN, values


def _game_values(changes: Sequence[Change], fences: list[int]) -> dict[str, object]:
    games = [(fence, game) for change, fence in zip(changes, fences, strict=True) for game in change.finished]
    return {
        "game_fences": [fence for fence, _ in games],
        "game_ids": [game.id for _, game in games],
        "games": [game.content for _, game in games],
    }


def _letter_values(changes: Sequence[Change], fences: list[int]) -> dict[str, object]:
    letters = [letter for change in changes for letter in change.letters]
    return {
        "letter_fences": [fence for change, fence in zip(changes, fences, strict=True) for _ in change.letters],
        "families": [letter.family for letter in letters],
        "founds": [letter.founds for letter in letters],
        "keys": [letter.key for letter in letters],
        "letters": [letter.content for letter in letters],
        "claimers": [number for number, letter in enumerate(letters, 1) for _ in letter.games],
        "claims": [game for letter in letters for game in letter.games],
    }
