"""An evening over slow links: each message takes half a round trip, give or take, and keeps its order."""

import heapq
from random import Random

from dorehami.client.timing import MoveTiming
from tests.table.evening import Evening, Phone


class SlowPhone(Phone):
    round_trip = 0.0
    jitter = 0.25
    times_its_moves = True
    """It sends `since_echo_ms` and `screen`, which a client need not do."""

    def __init__(self, evening, token):
        super().__init__(evening, token)
        self.on_event = {}
        self._last_arrival = {}
        self._held_until = {}
        self._timing = MoveTiming()

    def stall(self, seconds, *directions):
        """What is sent "up" or "down" in the next seconds arrives only when they are over."""
        self._held_until |= dict.fromkeys(directions, self.evening.now + seconds)

    def transmit(self, request):
        link, now = self.link, self.evening.now
        if request["type"] == "hello":
            self._timing = MoveTiming()
        elif request["type"] == "echo":
            self._timing.echoed(request["number"], now)
        elif request["type"] in ("move", "false_start") and self.times_its_moves:
            request = {**request, **self._timing.fields(now)}
        self._cross((link, "up"), lambda: self.evening.deliver(link, request))

    def hear(self, link, frame):
        self._cross((link, "down"), lambda: self.arrive(frame) if link == self.link else None)

    def arrive(self, frame):
        super().hear(self.link, frame)
        for message in frame:
            if message["type"] == "update":
                self._timing.updated(self.evening.now)
            elif message["type"] == "probe":
                self.transmit({"type": "echo", "number": message["number"]})
            for event in message.get("events", ()):
                if react := self.on_event.get(event["type"]):
                    react(event)

    def _cross(self, lane, arrive):
        if not self.round_trip:
            return arrive()
        evening = self.evening
        delay = self.round_trip / 2 * evening.weather.uniform(1 - self.jitter, 1 + self.jitter)
        sent = max(evening.now, self._held_until.get(lane[1], 0.0))
        self._last_arrival[lane] = when = max(sent + delay, self._last_arrival.get(lane, 0.0))
        return evening.at(when, arrive)


class SlowEvening(Evening):
    def __init__(self, game, seed=1, phone=SlowPhone, **table):
        self.weather, self.agenda = Random(seed), []
        super().__init__(game, seed, phone=phone, **table)

    def at(self, when, action):
        heapq.heappush(self.agenda, (when, next(self.numbers), action))

    def after(self, seconds, action):
        self.at(self.now + seconds, action)

    def deliver(self, link, request):
        if link in self.phones:
            super().deliver(link, request)

    def step(self, limit):
        if not self.agenda or self.agenda[0][0] > limit:
            return super().step(limit)
        if not super().step(self.agenda[0][0]):
            self.now, _, action = heapq.heappop(self.agenda)
            action()
        return True
