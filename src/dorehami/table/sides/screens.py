"""What a link is sent while there are side tables: the main table's news and one side's, as if they were one table."""

from typing import Literal

from msgspec import structs

from dorehami.protocol.messages import Chat, Message, Room, SideInfo, You
from dorehami.table.links.link import Link
from dorehami.table.saved.sides import Side


class Screens:
    def __init__(self) -> None:
        self._sources: tuple[object, ...] = ()
        self._rooms: dict[int | None, Room] = {}
        """By the side that a link is at."""
        self._sent: dict[int, tuple[You, Room]] = {}
        """By link."""

    def describe(self, main: Room, sides: tuple[Side, ...], rooms: dict[int, Room], extra_links: int) -> None:
        """`rooms` are the sides' own, by id. The `extra_links` are a big screen's, and count as no watchers."""
        sources = (main, sides, rooms, extra_links)
        if sources == self._sources:
            return
        self._sources = sources
        stood_in = {member.id for room in rooms.values() for member in room.members if member.stand_in}
        whole = structs.replace(
            main,
            phase="lobby",
            members=tuple([structs.replace(member, stand_in=member.id in stood_in) for member in main.members]),
            watchers=main.watchers - extra_links,
            seat_changes=(),
            sides=tuple(map(_describe_side, sides)),
        )
        self._rooms = {None: whole}
        for side_id, room in rooms.items():
            self._rooms[side_id] = structs.replace(
                whole,
                side=side_id,
                phase=room.phase,
                match=room.match,
                seats=room.seats if main.phase == "playing" else main.seats,
                paused_by=room.paused_by,
                counting_down=room.counting_down,
                guesses=room.guesses,
            )

    def frame(
        self, link: Link, twin: Link | None, side_id: int | None, from_main: list[Message], from_side: list[Message]
    ) -> list[Message]:
        """`twin` is the same link at its side table."""
        you = structs.replace(link.you, seats=twin.you.seats, guess=twin.you.guess) if twin else link.you
        room = self._rooms[side_id]
        had_you, had_room = self._sent.get(link.id, (None, None))
        self._sent[link.id] = you, room
        frame: list[Message] = []
        if you != had_you:
            frame.append(you)
        if room is not had_room and room != had_room:
            frame.append(room)
        frame += [message for message in from_side if not isinstance(message, You | Room | Chat)]
        return frame + [message for message in from_main if not isinstance(message, You | Room)]

    def forget(self, link_id: int) -> None:
        self._sent.pop(link_id, None)


def _describe_side(side: Side) -> SideInfo:
    phase: Literal["playing", "finished", "given_up"]
    phase = "playing" if side.playing else "given_up" if side.given_up_by else "finished"
    return SideInfo(side.match.number, phase, side.match.players, side.winners, paused=side.paused_by is not None)
