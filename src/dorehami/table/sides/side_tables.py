"""The side tables of one table, kept in step with it: after each input, every side has a fresh lens and its links."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from msgspec import structs

from dorehami.protocol.messages import Message
from dorehami.protocol.refusals import Refusal
from dorehami.table.people.draft import Draft, Edit
from dorehami.table.saved.changes import Change, Saved
from dorehami.table.saved.sides import join_pages, part_pages
from dorehami.table.saved.state import TableState
from dorehami.table.sides import lens
from dorehami.table.sides.places import Places
from dorehami.table.sides.screens import Screens
from dorehami.table.table import Conditions, Output, Table


class SideTables:
    def __init__(self, main: Table, conditions: Conditions, job_ids: Iterator[int]) -> None:
        self.main = main
        self.conditions = conditions
        self.tables: dict[int, Table] = {}
        """By id. A deal or a return to one table replaces the dict."""
        self.places = Places()
        self._stored = self.tables
        self._closing: list[Table] = []
        """Tables that are gone, and may still have results to store and requests to answer."""
        self._followed: TableState | None = None
        """The main state that the lenses were made from."""
        self._lenses: dict[Table, TableState] = {}
        self._screens = Screens()
        self._pages = 0
        self._wrote_page = False
        self._job_ids = job_ids
        self._jobs: dict[int, tuple[Table, int]] = {}

    def restore(self, log: list[bytes], now: float) -> None:
        code, state = self.main.code, self.main.state
        try:
            logs = part_pages(log)
        except (msgspec.MsgspecError, UnicodeError):
            raise Refusal("damaged_table") from None
        for side in state.sides:
            saved = Saved(code, msgspec.json.encode(lens.lens_of(state, side)), logs.get(side.match.number, []))
            self.tables[side.match.number] = Table.restore(saved, self.conditions, now)
        self._pages = len(log)
        self._spread(now)

    def replace(self, tables: dict[int, Table]) -> None:
        self._closing += self.tables.values()
        self.tables, self._followed = tables, None

    # Keeping in step.

    def follow_main(self, now: float) -> None:
        """After an input to the main table."""
        state = self.main.state
        if state.sides and (state.match or state.settings.over_days or all(side.given_up_by for side in state.sides)):
            self.main.edit(back_to_one_table, now)
        elif state.sides and state is not self._followed and (even := lens.even_out(state)) != state:
            self.main.edit(partial(_become, even), now)
        if self.tables and not self.main.state.sides:
            self.replace({})
        self._spread(now)

    def follow_side(self, table: Table, now: float) -> None:
        """After an input to a side table. A move seldom changes its state, and then there is nothing to do."""
        if table.state is not self._lenses.get(table, table.state):
            side_id = next(side_id for side_id, other in self.tables.items() if other is table)
            self.main.edit(partial(lens.take_in, table.state, side_id), now)
            self._followed = None
            self.follow_main(now)

    def edit_side(self, table: Table, edit: Edit, now: float) -> None:
        table.edit(edit, now)
        self.follow_side(table, now)

    def edit_all_in_play(self, edit: Edit, now: float) -> None:
        """Each gets a fresh lens just before its turn, which spares the others one for every edit."""
        for side in [side for side in self.main.state.sides if side.playing]:
            table = self.tables[side.match.number]
            table.edit(partial(_become, lens.lens_of(self.main.state, side)), now)
            table.edit(edit, now)
            self.main.edit(partial(lens.take_in, table.state, side.match.number), now)

    def _spread(self, now: float) -> None:
        state = self.main.state
        with_new_links = self.places.follow(self.main, self.tables)
        for side in state.sides:
            table = self.tables[side.match.number]
            if state is not self._followed or table in with_new_links:
                table.edit(partial(_become, lens.lens_of(state, side)), now)
        self._followed, self._lenses = state, {table: table.state for table in self.tables.values()}

    # Time and jobs.

    def next_due(self) -> float | None:
        dues = [table.next_due() for table in (self.main, *self.tables.values())]
        return min([due for due in dues if due is not None], default=None)

    def tick(self, now: float) -> None:
        """Each table does the first thing that is due at it, so that none waits for another's commits."""
        for table in (*self.tables.values(), self.main):
            due = table.next_due()
            if due is not None and due <= now and table not in self._closing:
                table.tick(now)
                if table is self.main:
                    self.follow_main(now)
                else:
                    self.follow_side(table, now)

    def finish_job(self, job_id: int, result: Any, now: float) -> None:
        if job_id in self._jobs:
            table, own_id = self._jobs.pop(job_id)
            table.finish_job(own_id, result, now)
        else:
            self.main.finish_job(job_id, result, now)

    # The steps that follow the inputs.

    def unsaved(self) -> Change | None:
        """The main table's change, with the sides' pages as one page, and all their results and letters."""
        changes = {table: change for table in (*self._closing, *self.tables.values()) if (change := table.unsaved())}
        open_changes = {side_id: changes[table] for side_id, table in self.tables.items() if table in changes}
        pages = {side_id: change.page for side_id, change in open_changes.items() if change.page}
        finished = tuple([game for change in changes.values() for game in change.finished])
        letters = tuple([letter for change in changes.values() for letter in change.letters])
        whole = self.main.unsaved()
        self._wrote_page = bool(pages)
        if whole is None and not pages and not letters:
            return None
        whole = whole or Change(self.main.code)
        is_new = self.tables is not self._stored and bool(self.tables or self._stored)
        if pages:
            whole = structs.replace(whole, page=join_pages(pages), page_number=0 if is_new else self._pages)
        return structs.replace(
            whole,
            clear_log=whole.clear_log or is_new,
            finished=whole.finished + finished,
            letters=whole.letters + letters,
        )

    def undo(self, now: float) -> None:
        everyone = [*self._closing, *self.tables.values()]
        for table in (self.main, *everyone):
            table.undo(now)
        self.tables, self._followed, self._wrote_page = self._stored, None, False
        self._closing = [table for table in everyone if table not in self.tables.values()]
        self._spread(now)

    def publish(self, now: float) -> Output:
        """The sides go first, since the main table sends whatever is left in a link's outbox."""
        self._pages = (self._pages if self.tables is self._stored else 0) + self._wrote_page
        self._stored, self._wrote_page, moves = self.tables, False, 0
        for table in self._closing:
            table.refuse_held_moves(now)
            moves += table.publish(now).moves
        self._closing = []
        if not self.tables:
            self.main.links.tell_anew()
            output = self.main.publish(now)
            output.moves += moves
            return output

        from_sides: dict[int, list[Message]] = {}
        jobs, bot_delays = {}, []
        for table in self.tables.values():
            output = table.publish(now)
            from_sides |= output.frames
            moves += output.moves
            bot_delays += output.bot_delays
            for own_id, job in output.jobs.items():
                jobs[job_id := next(self._job_ids)] = job
                self._jobs[job_id] = table, own_id
        output, places = self.main.publish(now), self.places
        self._describe()
        for link in self.main.links.by_id.values():
            twin, side_id = places.twin_of(link.id), places.side_of(link.id)
            from_main, from_side = output.frames.pop(link.id, []), from_sides.get(link.id, [])
            if frame := self._screens.frame(link, twin, side_id, from_main, from_side):
                output.frames[link.id] = frame
        output.jobs, output.moves, output.bot_delays = jobs, moves, bot_delays
        return output

    def forget(self, link_id: int) -> None:
        self._screens.forget(link_id)

    def _describe(self) -> None:
        links = self.main.links
        assert links.room is not None
        rooms = {side_id: table.links.room for side_id, table in self.tables.items() if table.links.room}
        extra_links = sum([links.by_id[link_id].token_hash is None for link_id in self.places.wishes])
        self._screens.describe(links.room, self.main.state.sides, rooms, extra_links)


def back_to_one_table(draft: Draft) -> None:
    state = draft.state
    if state.match is None:
        state.given_up_by = next((side.given_up_by for side in state.sides if side.given_up_by), None)
    state.set_sides(())


def _become(state: TableState, draft: Draft) -> None:
    draft.state = state
