"""Who is here, who is gone, and so whether time passes.

There are two clocks. *Table time* runs while play goes on. *Attended time* runs while any member is connected, in a
pause too, so that those who are here are never left waiting for those who have gone.

Over days, nobody is given a grace period and a stand-in for being gone, and table time runs with nobody here.
"""

from math import inf

from dorehami.table.people.stopwatch import Stopwatch
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.waiting import is_slow, plays_on_alone

REGROUP_SECONDS = 5.0
"""When play resumes with someone still missing, as after a restart, the clock waits this long for them."""
RETRY_SECONDS = 1.0


class Presence:
    def __init__(self) -> None:
        self.clock = Stopwatch()
        self.attended = Stopwatch()
        self.online: set[int] = set()
        self._gone_since: dict[int, float] = {}
        """In table time, after which a bot stands in."""
        self._missed_since: dict[int, float] = {}
        """In attended time, after which others take their role, or between games their seat."""
        self._long_gone: set[int] = set()
        self._restarted: dict[int, tuple[float, bool]] = {}
        """For each grace period that began again since the last commit: its old start, and whether it was over."""
        self._regrouping = False

    def follow(self, state: TableState, online: set[int], anyone_looking: bool, now: float) -> None:
        """Take in who has a link now."""
        self.online = online
        time, attended = self.clock.read(now), self.attended.read(now)
        absent = [member.id for member in state.members.values() if not member.bot and member.phone not in online]
        in_grace = [] if is_slow(state) else absent
        self._gone_since = {member: self._gone_since.get(member, time) for member in in_grace}
        self._missed_since = {member: self._missed_since.get(member, attended) for member in absent}
        self._long_gone &= self._gone_since.keys()
        if bool(online) != (self.attended.since is not None):
            self.attended.run_from(now if online else None, now)
        self._set_clock(state, anyone_looking, now)

    def restart_grace(self, member_id: int) -> None:
        if member_id in self._gone_since:
            self._restarted.setdefault(member_id, (self._gone_since.pop(member_id), member_id in self._long_gone))
        self._long_gone.discard(member_id)

    def mark_saved(self) -> None:
        self._restarted.clear()

    def is_played_by_bot(self, member: Member) -> bool:
        return member.bot is not None or member.stand_in is not None or member.id in self._long_gone

    def next_grace_end(self, state: TableState) -> float:
        waited_for = [since for member, since in self._gone_since.items() if member not in self._long_gone]
        return min(waited_for) + state.settings.grace_seconds if waited_for else inf

    def end_graces(self, state: TableState, time: float) -> None:
        grace = state.settings.grace_seconds
        self._long_gone |= {member for member, since in self._gone_since.items() if since + grace <= time}

    def long_missed(self, state: TableState, now: float) -> set[int]:
        before = self.attended.read(now) - state.settings.grace_seconds
        return {member for member, since in self._missed_since.items() if since <= before}

    def missed_since(self, member_id: int) -> float:
        """When someone who is gone was last here, in attended time."""
        return self._missed_since[member_id]

    def undo(self, now: float) -> None:
        """A write has failed. Time stands still for a moment, so that timers and bots neither spin nor run out."""
        for member_id, (since, was_over) in self._restarted.items():
            self._gone_since[member_id] = since
            if was_over:
                self._long_gone.add(member_id)
        self.skip(now, now + RETRY_SECONDS)
        self._regrouping = False

    def skip(self, start: float, end: float) -> None:
        """The time between these two does not count."""
        for clock in (self.clock, self.attended):
            if clock.since is not None:
                clock.run_from(end, start)

    def _set_clock(self, state: TableState, anyone_looking: bool, now: float) -> None:
        players = [member for member in state.seated() if not member.bot] if state.playing else []
        someone_here = any(member.phone in self.online for member in players) if players else anyone_looking
        missing = any(member.phone not in self.online and not self.is_played_by_bot(member) for member in players)
        if plays_on_alone(state):
            someone_here, missing = True, False
        if not someone_here or state.paused_by is not None:
            self.clock.run_from(None, now)
        elif self.clock.since is None:
            self._regrouping = missing
            self.clock.run_from(now + REGROUP_SECONDS if missing else now, now)
        elif self._regrouping and not missing:
            self._regrouping = False
            self.clock.run_from(now, now)

    def resume(self, now: float) -> None:
        """A countdown has ended, and has been wait enough for anyone who is missing."""
        self._regrouping = False
        self.clock.run_from(now, now)
