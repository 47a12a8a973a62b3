"""Which side table each link is at. There it has a *twin*: a link with the same token, lag and outbox."""

from dorehami.table.links.link import Link
from dorehami.table.saved.state import TableState
from dorehami.table.table import Table


class Places:
    def __init__(self) -> None:
        self.wishes: dict[int, int] = {}
        """By link, the side that it has asked to watch."""
        self._tables: dict[int, Table] = {}
        self._sides: dict[int, int] = {}

    def side_of(self, link_id: int) -> int | None:
        return self._sides.get(link_id)

    def table_of(self, link_id: int) -> Table | None:
        return self._tables.get(link_id)

    def twin_of(self, link_id: int) -> Link | None:
        table = self._tables.get(link_id)
        return table.links.by_id.get(link_id) if table else None

    def follow(self, main: Table, tables: dict[int, Table]) -> set[Table]:
        """Take each link to where it belongs: its own game, else what it watches, else its own result.

        Returns the tables whose links have changed.
        """
        links, changed = main.links.by_id, set()
        self.wishes = {link_id: side for link_id, side in self.wishes.items() if link_id in links}
        shown = {side.match.number: side for side in main.state.sides if side.given_up_by is None}
        own = sides_by_phone(main.state)
        self._sides = {}
        for link in links.values():
            side_id = None if link.member is None else own.get(link.member)
            if not (side_id in shown and shown[side_id].playing) and self.wishes.get(link.id) in shown:
                side_id = self.wishes[link.id]
            if side_id is not None and side_id in shown:
                self._sides[link.id] = side_id
        wanted = {link_id: tables[side_id] for link_id, side_id in self._sides.items()}
        for link_id, table in self._tables.items():
            if wanted.get(link_id) is not table:
                twin = table.links.by_id.pop(link_id, None)
                if twin and link_id in links:  # A hint or a held move may still be on its way for that seat.
                    twin.take_seats(())
                changed.add(table)
        for link_id, table in wanted.items():
            if self._tables.get(link_id) is not table:
                table.links.by_id[link_id] = links[link_id].twin()
                changed.add(table)
        self._tables = wanted
        return changed


def sides_by_phone(state: TableState) -> dict[int, int]:
    """The side at which each phone was dealt in."""
    dealt = [(state.members.get(player.member), side) for side in state.sides for player in side.match.players]
    return {member.phone: side.match.number for member, side in dealt if member}
