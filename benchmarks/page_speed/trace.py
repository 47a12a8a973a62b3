"""What a trace of Chromium says of each tap and each move."""

import json
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


@dataclass
class Times:
    """In milliseconds."""

    presses: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By label, each tap's time from the finger's landing to the next frame on the screen."""
    taps: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By label, each tap's time from the touch that acts to its frame on the screen."""
    tasks: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By label, the longest task after each tap and each move."""


def read(trace: bytes, clock: str) -> Times:
    """`clock` is how a task is timed: "dur" by the wall, or "tdur" by its thread's CPU time."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    stamps = [event for event in events if event["name"] == "TimeStamp"]
    labels = [stamp for stamp in stamps if stamp["args"]["data"]["message"].startswith("label:")]
    starts, page = [label["ts"] for label in labels], (labels[0]["pid"], labels[0]["tid"])
    longest, slowest, landings = ([0.0] * len(labels) for _ in range(3))
    for event in events:
        if (event["pid"], event["tid"]) != page:
            continue
        # A label is written during the task that it names, so work goes by the time at which it ends.
        if event["name"] == "RunTask" and (place := bisect_right(starts, event["ts"] + event.get("dur", 0)) - 1) >= 0:
            longest[place] = max(longest[place], event.get(clock, 0) / 1000)
        if event["name"] == "EventTiming" and (timing := event["args"].get("data", {})).get("interactionId"):
            handled = event["ts"] + 1000 * (timing["processingEnd"] - timing["timeStamp"])
            place = bisect_right(starts, handled + 200) - 1
            slowest[place] = max(slowest[place], timing["duration"])
            if timing["type"] == "pointerdown":
                landings[place] = timing["duration"]
    times = Times()
    for label, task, answer, landing in zip(labels, longest, slowest, landings, strict=True):
        text = label["args"]["data"]["message"].removeprefix("label:")
        if text:
            times.tasks[text].append(task)
        if text.startswith(("tap:", "other:")):
            assert min(answer, landing), f"The trace has no timing for {text}."
            times.presses[text].append(landing)
            times.taps[text].append(answer)
    return times
