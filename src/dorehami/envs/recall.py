"""Perfect recall, as OpenSpiel's information states promise it.

A view holds what a seat has learned, but not always in which order, nor when the seat chose to wait. A digest of its
actions, and of the events that reached it, tells those histories apart. Steps are digested only when someone asks,
which a rollout never does.
"""

from hashlib import blake2b
from typing import Self

import msgspec

from dorehami.games.contract import Event, View


class Recall:
    def __init__(self, players: int) -> None:
        self._digests: dict[int | None, bytes] = dict.fromkeys((None, *range(players)), b"")
        self._unread: list[tuple[int, int, list[Event]]] = []

    def note(self, seat: int, action: int, events: list[Event]) -> None:
        self._unread.append((seat, action, events))

    def digest(self, seat: int | None) -> str:
        self._catch_up()
        return self._digests[seat].hex() or "-"

    def of_one(self, seat: int) -> "Recall":
        """For a game sampled by this seat, where the others remember only what is public."""
        self._catch_up()
        recall = Recall(0)
        recall._digests = {**dict.fromkeys(self._digests, self._digests[None]), seat: self._digests[seat]}
        return recall

    def __deepcopy__(self, memo: object) -> Self:
        twin = object.__new__(type(self))
        twin._digests, twin._unread = self._digests.copy(), self._unread.copy()
        return twin

    def _catch_up(self) -> None:
        # Who decides is public, so every step counts for every seat, even one that tells it nothing.
        for actor, action, events in self._unread:
            for seat, digest in self._digests.items():
                step = action if seat == actor else None, [event for event in events if event.reaches(seat)]
                self._digests[seat] = blake2b(digest + msgspec.json.encode(step), digest_size=12).digest()
        self._unread.clear()


def view_text(view: View) -> str:
    """The view in JSON, without the options: they can hold a whole deck, and never change."""
    fields = msgspec.structs.asdict(view)
    fields.pop("options", None)
    return msgspec.json.encode(fields).decode()
