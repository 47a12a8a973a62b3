"""An evening that lasts for days: its date can jump, and its table leaves memory as a server's does."""

from dorehami import to_json
from dorehami.hosting.idling import may_leave
from dorehami.table.saved.state import read_state
from dorehami.table.saved.waiting import DAY, describe_days, is_behind
from tests.table.evening import FIRST_DATE, Evening

MINUTE, HOUR = 60.0, 3600.0
__all__ = ["DAY", "HOUR", "MINUTE", "OverDays", "Week"]


class OverDays:
    """To be mixed into an evening."""

    clock_error = 0.0

    def date(self):
        return FIRST_DATE + self.now + self.clock_error

    def restart(self):
        self.conditions = self.conditions._replace(date=self.date)
        super().restart()

    @property
    def stored(self):
        return read_state(self.disk.state)

    @property
    def awaited(self):
        """Each name with its deadline, from what is stored."""
        return {person.name: person.until for person in describe_days(self.stored).awaited}

    def look(self):
        self.submit(lambda table: table.look(self.now))


class Week(OverDays, Evening):
    @classmethod
    def dealt(cls, game, *friends, turn="one_day", settings=None, **more):
        """`game` is a name, or a position to take the place of the deal."""
        name = game if isinstance(game, str) else game.name
        week, *phones = cls.playing(name, *friends, settings={"over_days": turn, **(settings or {})}, **more)
        if name is not game:
            week.submit(lambda _: week.table._change(lambda draft: setattr(draft, "game", game.copy()), week.now))
        return week, *phones

    def leave(self, *phones):
        """They close their pages, and the table goes on until it waits."""
        for phone in phones:
            phone.drop()
        self.wait(MINUTE)

    def sleep(self, seconds):
        """Time passes with the table out of memory."""
        assert not self.phones
        assert self.due is None
        assert may_leave(self.table, 0.0, self.now)
        self.now += seconds
        self.restart()

    def ask_after(self):
        """What a front page is told, as the route does it."""
        if is_behind(self.stored, self.date()):
            self.look()
            self.wait(1)
        return to_json(describe_days(self.stored))
