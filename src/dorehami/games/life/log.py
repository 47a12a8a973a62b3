"""The public events of a game, as its views list them."""

from typing import Any

from dorehami.games.compiling import mypyc_attr
from dorehami.games.life.events import LifeEvent, LogEntry


@mypyc_attr(serializable=True)
class PublicLog:
    """Events are sorted into public and private only when the log is read, which a playout never does."""

    def __init__(self, entries: tuple[LogEntry, ...] = ()) -> None:
        self._entries = entries
        self._unread: list[Any] = []

    def add(self, events: list[LifeEvent]) -> None:
        self._unread.extend(events)

    def entries(self) -> tuple[LogEntry, ...]:
        if self._unread:
            self._entries += tuple([event for event in self._unread if event.audience is None])
            self._unread = []
        return self._entries

    def copy(self) -> "PublicLog":
        twin = PublicLog(self._entries)
        twin.add(self._unread)
        return twin
