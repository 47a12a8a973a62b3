"""How slow one link is, and whether it has gone silent.

In a game with races, some frames carry a *probe*, which the client echoes at once. Messages keep their order, so an
echo proves that the screen has all that was sent before the probe, and the table all that was done before.

An echo costs the server about as much as a frame, so outside races probes are few. Instead, each move says which
updates its screen had and for how long, and the table compares that with when it sent them.
"""

from math import inf
from statistics import median
from typing import Final

from dorehami.protocol.messages import Done, Message, Refused, Room, Update
from dorehami.protocol.requests import UPDATE_AGES, FalseStart, MakeMove, Screen

LONGEST_LAG: Final = 1.0
"""The most seconds that the table makes up for. A link that takes longer to answer in a race is silent."""
LARGEST_ALLOWANCE: Final = 1.25
"""The most seconds that a claimed reaction time may be below what the table measured: all that a lie can gain."""
LATE_SECONDS: Final = 0.75
"""A move is late if its link took this much longer than the table makes up for."""
REACTION_SECONDS: Final = 1.5
"""A player may still be acting on a frame for this long after it has reached them."""

PROBE_GAP_SECONDS: Final = 10.0
"""After so long without a probe, any frame carries one."""
SAMPLES_KEPT: Final = 8
SAMPLES_AT_FIRST: Final = 4
SAMPLE_GAP_SECONDS: Final = 1.0
"""The echoes that a stall has held back arrive together, and must not fill all the samples."""
ECHO_KEPT_SECONDS: Final = 4.0
MOST_UNANSWERED: Final = 64
UPDATES_KEPT: Final = 2 * UPDATE_AGES


class Lag:
    __slots__ = (
        "_echoes",
        "_probed_at",
        "_probes_ever",
        "_sampled_at",
        "_samples",
        "_unanswered",
        "_updates",
        "_updates_ever",
        "usual",
        "wants_probe",
    )

    def __init__(self) -> None:
        self.usual = 0.0
        """The round trip that the table makes up for."""
        self.wants_probe = True
        """A probe should be sent even with no other news."""
        self._samples: tuple[float, ...] = ()
        self._sampled_at = -inf
        self._probed_at = -inf
        self._probes_ever = 0
        self._unanswered: list[float] = []
        """When each of the latest probes was sent."""
        self._echoes: list[tuple[float, float]] = []
        """For the last echo, and each recent one slower than all after it: when its probe left, and when it came."""
        self._updates_ever = 0
        self._updates: list[float] = []
        """When each of the latest updates was sent."""

    def sent_update(self, now: float) -> None:
        self._updates_ever += 1
        self._updates.append(now)
        if len(self._updates) > UPDATES_KEPT:
            del self._updates[0]

    def needs_probe_on(self, frame: list[Message], can_race: bool, now: float) -> bool:
        """Whether a player's frame should carry a probe. Only this link's own frames decide, so it betrays nothing."""
        if now - self._probed_at >= PROBE_GAP_SECONDS:
            return True
        for message in frame:
            if isinstance(message, Update):
                if can_race and message.legal is not None:
                    return True
                # Such as a cheat that only the guard sees. The probe protects a client that sends no `Screen`.
                if _tells_only_secrets(message) and not isinstance(frame[-1], Done):
                    return True
            # A new room may end a pause in a race. A move may be refused because the link has become slower.
            elif isinstance(message, (Room, Refused)):
                return True
        return False

    def probe(self, now: float) -> int | None:
        """The number of a probe to send now, unless the client has stopped answering them."""
        self.wants_probe = False
        if len(self._unanswered) >= MOST_UNANSWERED:
            return None
        self._probed_at = now
        self._probes_ever += 1
        self._unanswered.append(now)
        return self._probes_ever

    def echoed(self, number: int, now: float) -> None:
        place = number - 1 - (self._probes_ever - len(self._unanswered))
        if not 0 <= place < len(self._unanswered):
            return
        sent = self._unanswered[place]
        del self._unanswered[: place + 1]
        while self._echoes and self._echoes[-1][1] - self._echoes[-1][0] <= now - sent:
            self._echoes.pop()
        self._echoes.append((sent, now))
        while now - self._echoes[0][1] >= ECHO_KEPT_SECONDS:
            del self._echoes[0]
        if len(self._samples) < SAMPLES_AT_FIRST or now - self._sampled_at >= SAMPLE_GAP_SECONDS:
            self._samples, self._sampled_at = (*self._samples, now - sent)[-SAMPLES_KEPT:], now
            self.usual = min(LONGEST_LAG, median(self._samples))
        # A new link is probed a few times in a row, and one that has stalled until it is seen to have recovered.
        unsure = len(self._samples) < SAMPLES_AT_FIRST or now - sent > self.usual + LATE_SECONDS
        self.wants_probe = unsure and not self._unanswered

    @property
    def allowance(self) -> float:
        """The slowest round trip that this link is likely to have."""
        if not self._samples:
            return LARGEST_ALLOWANCE
        return min(LARGEST_ALLOWANCE, 1.5 * max(self._samples) + 0.1)

    def silence(self, since: float, now: float) -> float:
        """The longest that a probe has waited for its echo since then. A client that never echoes is not judged."""
        if not self._echoes:
            return 0.0
        longest = now - max(self._unanswered[0], since) if self._unanswered else 0.0
        for sent, echoed in self._echoes:
            if echoed - sent > longest:
                longest = max(longest, echoed - max(sent, since))
        return max(0.0, longest)

    def is_overdue(self, now: float) -> bool:
        """Whether the link has failed to show that it works just now."""
        return not self._echoes or any(now - sent > self.allowance for sent in self._unanswered[:1])

    def is_late(self, request: MakeMove | FalseStart, now: float) -> bool:
        """Whether a request that arrives now was made on an old screen, or was long on its way.

        Each delay here is a way down plus a way up. Between probes, only what the request itself says can show one.
        """
        if not self._echoes:
            return False
        delays = [echoed - sent for sent, echoed in self._echoes if now - echoed < REACTION_SECONDS]
        delays += [now - sent for sent in self._unanswered[:1]]
        if request.since_echo_ms is not None:
            delays.append(now - self._echoes[-1][0] - request.since_echo_ms / 1000)
        if request.screen is not None:
            delays += self._update_delays(request.screen, now)
        return any(delay > self.usual + LATE_SECONDS for delay in delays)

    def _update_delays(self, screen: Screen, now: float) -> list[float]:
        """Of the updates that had not reached this screen, and of those that its player may have been acting on."""
        missing = max(0, self._updates_ever - screen.updates)
        shown = max(0, len(self._updates) - missing)
        delays = [now - sent for sent in self._updates[shown:]]
        for sent, age_ms in zip(reversed(self._updates[:shown]), reversed(screen.ages_ms), strict=False):
            if age_ms < 1000 * REACTION_SECONDS:
                delays.append(now - sent - age_ms / 1000)
        return delays


def _tells_only_secrets(update: Update) -> bool:
    return bool(update.events) and all(event.audience is not None for event in update.events)
