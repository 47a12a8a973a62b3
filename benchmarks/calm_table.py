"""How a slow player fares in Moth's races, at a usual table and at a calm one.

Run `python -m benchmarks.calm_table` from the project's root. Whole games are played at a real table on a made-up
clock, by two people and two `normal` bots. The people make the same choices and never cheat; one needs 11 seconds for
anything, and the other half a second.
"""

from collections import Counter
from typing import Any

from tests.table.network import SlowEvening
from tests.table.test_waits import Page

GAMES = 30
SECONDS = {"slow": 11.0, "quick": 0.5}
CHOICES = ("slap", "throw", "play", "draw", "give", "keep")


class Person(Page):
    """Makes the first move on offer, or passes, so many seconds after being asked."""

    seconds = 0.0
    asked: object = None

    def arrive(self, frame: list[dict[str, Any]]) -> None:
        super().arrive(frame)
        move = next(iter(self.offered(*CHOICES)), None)
        if move is not None:
            answer = {"type": "move", "move": move, "prompt": self.prompts[move["type"]]}
        elif self.view and self.view["seat"] in self.awaited:
            answer = {"type": "ready", "wait": self.wait["number"]}
        else:
            answer = None
        if answer is not None and answer != self.asked:
            self.evening.after(self.seconds, lambda: self.transmit(answer))
        self.asked = answer


def play(seed: int, calm: bool, races: Counter[tuple[str, str, str]]) -> float:
    """Counts the races that each person could enter, and lost. Returns the game's minutes."""
    evening = SlowEvening("moth", seed, Person, settings={"calm": calm})
    people = {"slow": evening.host, "quick": evening.guest("Omid")}
    for seat, (name, person) in enumerate(people.items()):
        person.seconds, open_to_them = SECONDS[name], []

        def opened(_: object, person: Person = person, could: list[bool] = open_to_them) -> None:
            could.append(bool(person.offered("slap", "throw")))

        def settled(race: dict[str, Any], seat: int = seat, name: str = name, could: list[bool] = open_to_them) -> None:
            if could[-1]:
                races[name, race["kind"], "entered"] += 1
                races[name, race["kind"], "lost"] += (race["seat"] == seat) == (race["kind"] == "mosquito")

        person.on_event = {"race_opened": opened, "race_settled": settled}
    for request in ("add_bot", "add_bot", "start"):
        evening.host.send(request)
    began = evening.now
    evening.wait_until(lambda: evening.game.is_over)
    return (evening.now - began) / 60


def main() -> None:
    for calm in (False, True):
        races: Counter[tuple[str, str, str]] = Counter()
        minutes = sum(play(seed, calm, races) for seed in range(GAMES)) / GAMES
        print(f"{'calm' if calm else 'usual'} table: {minutes:.0f} minutes a game")
        for kind in ("mosquito", "cockroach"):
            for name in SECONDS:
                lost, entered = races[name, kind, "lost"], races[name, kind, "entered"]
                print(f"  the {name} player lost {lost / entered:.0%} of {entered} {kind} races")


if __name__ == "__main__":
    main()
