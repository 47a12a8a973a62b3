"""Who is here, who is gone, and so whether table time passes."""

from math import inf

from dorehami.table.clock import Clock
from dorehami.table.state import Member, TableState

REGROUP_SECONDS = 5.0
"""When play resumes with someone still missing, as after a restart, the clock waits this long for them."""
RETRY_SECONDS = 1.0


class Presence:
    def __init__(self) -> None:
        self.clock = Clock()
        self.online: set[int] = set()
        self._gone_since: dict[int, float] = {}
        self._long_gone: set[int] = set()
        self._regrouping = False

    def follow(self, state: TableState, online: set[int], anyone_looking: bool, now: float) -> None:
        """Take in who has a link now."""
        self.online = online
        time = self.clock.read(now)
        people = [member for member in state.members.values() if not member.bot]
        self._gone_since = {m.id: self._gone_since.get(m.id, time) for m in people if m.phone not in online}
        self._long_gone &= self._gone_since.keys()
        self._set_clock(state, anyone_looking, now)

    def restart_grace(self, member: Member) -> None:
        self._long_gone.discard(member.id)
        self._gone_since.pop(member.id, None)

    def is_played_by_bot(self, member: Member) -> bool:
        return member.bot is not None or member.stand_in is not None or member.id in self._long_gone

    def next_grace_end(self, state: TableState) -> float:
        waited_for = [since for member, since in self._gone_since.items() if member not in self._long_gone]
        return min(waited_for) + state.settings.grace_seconds if waited_for else inf

    def end_graces(self, state: TableState, time: float) -> None:
        grace = state.settings.grace_seconds
        self._long_gone |= {member for member, since in self._gone_since.items() if since + grace <= time}

    def next_host(self, state: TableState) -> Member | None:
        """Who takes the role, if the host has left. No watcher does while a person plays: a host can move seats."""
        if state.host is not None and state.host not in self._long_gone:
            return None
        phones = [state.members[member.phone] for member in state.seated() if not member.bot]
        candidates = phones if state.playing and phones else [*phones, *state.members.values()]
        return next((member for member in candidates if member.id in self.online), None)

    def rest(self, now: float) -> None:
        """Stand still for a moment after a failed write, so that timers and bots neither spin nor run out."""
        if self.clock.since is not None:
            self.clock.run_from(now + RETRY_SECONDS, now)
            self._regrouping = False

    def _set_clock(self, state: TableState, anyone_looking: bool, now: float) -> None:
        players = [member for member in state.seated() if not member.bot] if state.playing else []
        someone_here = any(member.phone in self.online for member in players) if players else anyone_looking
        missing = any(member.phone not in self.online and not self.is_played_by_bot(member) for member in players)
        if not someone_here or state.paused_by is not None:
            self.clock.run_from(None, now)
        elif self.clock.since is None:
            self._regrouping = missing
            self.clock.run_from(now + REGROUP_SECONDS if missing else now, now)
        elif self._regrouping and not missing:
            self._regrouping = False
            self.clock.run_from(now, now)
