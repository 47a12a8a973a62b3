"""A change to a table's people, in the making.

A request works on a draft, which holds copies. If the request succeeds, the table takes the draft up. If it is
refused, at whatever point, the draft is thrown away, and nothing has changed.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from dorehami.games.contract import AnyGame
from dorehami.protocol import limits
from dorehami.protocol.messages import Chat, Line, Message, Notice
from dorehami.table.people.pending import Pending
from dorehami.table.people.presence import Presence
from dorehami.table.saved.changes import FinishedGame, Letter
from dorehami.table.saved.state import Member, TableState


class Sender(NamedTuple):
    """The link that a request came over."""

    link: int
    token_hash: str | None
    member: int | None
    seats: tuple[int, ...]
    is_operator: bool


class Draft:
    def __init__(
        self,
        state: TableState,
        pending: Pending,
        game: AnyGame | None,
        presence: Presence,
        entropy: Random,
        now: float,
        date: float,
        code: str,
    ) -> None:
        self.state = state.copy()
        self.pending = pending.copy()
        self.game = game
        """To be read, or replaced by another deal or by None; never played."""
        self.presence = presence
        """To be read only."""
        self.entropy = entropy
        self.now = now
        self.date = date
        """Seconds since 1970."""
        self.code = code
        self.announcements: list[Message] = []
        """For everyone, once what they tell of is stored."""
        self.replies: list[Message] = []
        """For the sender."""
        self.handed_back: list[int] = []
        self.finished: list[FinishedGame] = []
        self.letters: list[Letter] = []

    @property
    def attended(self) -> float:
        """The present, in attended time."""
        return self.presence.attended.read(self.now)

    def new_secret(self) -> str:
        return urlsafe_b64encode(self.entropy.randbytes(18)).decode()

    def announce(self, member: Member, text: str = "", notice: Notice | None = None) -> None:
        line = Line(member.id, member.name, member.portrait, text, notice)
        self.state.chat = [*self.state.chat, line][-limits.CHAT_LINES_KEPT :]
        self.announcements.append(Chat((line,), whole=False))

    def hand_back(self, member: Member) -> None:
        """No bot plays for them now. If they are gone, their grace period begins again."""
        member.stand_in = None
        self.handed_back.append(member.id)


Edit = Callable[[Draft], None]
"""Changes a draft, or raises `Refusal`. A function that serves as one takes the draft last, to suit `partial`."""
