"""How to share people out among tables. A *party* is the people at one phone, who stay together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, count
from random import Random

Party = tuple[int, ...]
Plan = tuple[tuple[int, ...], ...]
"""For each table, the sizes of its parties."""

SWAPS_PER_PERSON = 40


@lru_cache(maxsize=256)
def plan_tables(sizes: tuple[int, ...], seats: int) -> Plan:
    """As few tables as will hold parties of these sizes, and as even as can be. No party is larger than a table."""
    plans = (_most_even(sizes, seats, tables) for tables in count(-(-sum(sizes) // seats)))
    return next(plan for plan in plans if plan is not None)


def mix(parties: Sequence[Party], seats: int, met: Iterable[Sequence[int]], lots: Random) -> list[list[int]]:
    """The people of each table in the order of their seats, each with those whom they have `met` least."""
    waiting = lots.sample(parties, len(parties))
    plan = plan_tables(tuple(sorted(map(len, parties))), seats)
    tables = [[_take(waiting, size) for size in sizes] for sizes in plan]
    meetings = Counter(pair for table in met for pair in combinations(sorted(table), 2))
    # Squared, so that a third meeting of two people weighs more than a second of two others.
    weights = {pair: times**2 for pair, times in meetings.items()}

    def staleness(table: list[Party]) -> int:
        return sum([weights.get(pair, 0) for pair in combinations(sorted(_people(table)), 2)])

    stale = [staleness(table) for table in tables]
    for _ in range(SWAPS_PER_PERSON * len(_people(parties)) if weights and len(tables) > 1 else 0):
        one, other = lots.sample(range(len(tables)), 2)
        swapped = _swap(tables[one], tables[other], lots)
        if swapped and sum(after := [staleness(table) for table in swapped]) <= stale[one] + stale[other]:
            tables[one], tables[other] = swapped
            stale[one], stale[other] = after
    return [_people(lots.sample(table, len(table))) for table in tables]


def _most_even(sizes: tuple[int, ...], seats: int, tables: int) -> Plan | None:
    """Tries each way to place those who share a phone. People on their own then fill the emptiest tables."""
    plans: list[Plan] = [((),) * tables]
    for size in [size for size in sizes if size > 1]:
        grown = (_adding(plan, at, size) for plan in plans for at in _places(plan, seats - size))
        plans = list({_loads(plan): plan for plan in grown}.values())
    for _ in range(sizes.count(1)):
        grown = (_adding(plan, at, 1) for plan in plans for at in _places(plan, seats - 1)[:1])
        plans = list({_loads(plan): plan for plan in grown}.values())
    return min(plans, key=lambda plan: sum(load**2 for load in _loads(plan)), default=None)


def _loads(plan: Plan) -> tuple[int, ...]:
    return tuple(sorted(map(sum, plan)))


def _places(plan: Plan, fullest: int) -> list[int]:
    """One table of each load up to this one, the emptiest first."""
    by_load = {sum(sizes): at for at, sizes in enumerate(plan)}
    return [by_load[load] for load in sorted(by_load) if load <= fullest]


def _adding(plan: Plan, at: int, size: int) -> Plan:
    return (*plan[:at], (*plan[at], size), *plan[at + 1 :])


def _take(waiting: list[Party], size: int) -> Party:
    return waiting.pop([len(party) for party in waiting].index(size))


def _people(parties: Iterable[Party]) -> list[int]:
    return [person for party in parties for person in party]


def _swap(one: list[Party], other: list[Party], lots: Random) -> tuple[list[Party], list[Party]] | None:
    """A party of one table changes places with as many people of the other, if their parties add up to that."""
    going = lots.choice(one)
    coming, room = [], len(going)
    for party in lots.sample(other, len(other)):
        if len(party) <= room:
            coming.append(party)
            room -= len(party)
    if room:
        return None
    return [p for p in one if p != going] + coming, [p for p in other if p not in coming] + [going]
