"""Requests that were carried out, and wait to hear whether they were stored."""

from dorehami.protocol.messages import Done, Ticket
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import FalseStart, Hold, Pause, Request, Watch
from dorehami.table.links.link import Link


class Receipts:
    def __init__(self) -> None:
        self._waiting: list[tuple[Link, Request]] = []

    def add(self, link: Link, request: Request) -> None:
        self._waiting.append((link, request))

    def acknowledge(self, counting_down: bool) -> None:
        """All is stored. A request to go on after a pause is done only when the countdown is over."""
        if not self._waiting:
            return
        waiting, self._waiting = self._waiting, []
        for link, request in waiting:
            if counting_down and isinstance(request, Pause) and not request.paused:
                self.add(link, request)
            elif request.id:
                link.outbox.append(Done(request.id))

    def refuse(self, refusal: Refusal) -> None:
        """The table has gone back to what is stored."""
        waiting, self._waiting = self._waiting, []
        for link, request in waiting:
            if isinstance(request, Hold | FalseStart | Watch):  # Nothing of these is stored, so nothing was undone.
                self.add(link, request)
            else:
                link.outbox[:] = [message for message in link.outbox if not isinstance(message, Ticket)]
                link.refuse(request.id, refusal)
