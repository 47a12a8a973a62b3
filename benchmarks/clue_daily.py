"""How hard the case of the day is through the week, and how long it takes to make, here and in a browser.

make runtime && python -m benchmarks.clue_daily

A *chain* is a run of steps of which each rests on the one before. The *crimes left* are those that remain when the
cards that were seen are struck out. In the browser, the baseline is the start of the Python that makes the case.
"""

import json
from datetime import date, timedelta
from math import prod
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import typer

from dorehami.coaching.clue.daily import DailyCase, case_of
from tests.browser.phones import Phones, chromium
from tests.pocket.runtime_page import CachingHost, build_page, download, run

A_SATURDAY = date(2026, 12, 26)

TIMED = """
import datetime, json, time
from dorehami.coaching.clue.daily import case_of
def seconds(day):
    start = time.perf_counter()
    case_of(day)
    return time.perf_counter() - start
json.dumps([seconds(day) for day in {days!r}])
"""


def longest_chain(case: DailyCase) -> int:
    lengths: list[int] = []
    for step in case.steps:
        lengths.append(1 + max((lengths[each.number] for each in step.grounds if each.source == "step"), default=0))
    return max(lengths)


def crimes_left(case: DailyCase) -> int:
    seen = {*case.hand, *case.face_up, *(question.shown for question in case.questions)}
    return prod(len({*kind} - seen) for kind in case.kinds)


def timed(day: date) -> tuple[DailyCase, float]:
    start = process_time()
    return case_of(day), 1000 * (process_time() - start)


def print_the_week(weeks: int) -> None:
    print("| day | steps | longest chain | crimes left | median, ms | longest, ms |\n" + "|---" * 6 + "|")
    for weekday in range(7):
        cases, times = zip(*(timed(A_SATURDAY + timedelta(weekday, weeks=week)) for week in range(weeks)), strict=True)
        steps, chain = mean(len(case.steps) for case in cases), mean(map(longest_chain, cases))
        figures = (
            f"{steps:g} | {chain:.1f} | {mean(map(crimes_left, cases)):.0f} | {median(times):.0f} | {max(times):.0f}"
        )
        print(f"| {cases[0].day:%A} | {figures} |", flush=True)


def print_the_browsers_times(weeks: int) -> None:
    days = [A_SATURDAY + timedelta(days) for days in range(7 * weeks)]
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        CachingHost(build_page(Path(folder))) as host,
        Phones(browser, host) as phones,
    ):
        page = phones.open()
        download(page)
        start = perf_counter()
        run(page, "import dorehami.pocket.worker")
        baseline = perf_counter() - start
        times = json.loads(run(page, TIMED.format(days=days)))
    print(f"\nIn the browser, Python starts in {baseline:.2f} s.")
    for name, seconds in (("median", median(times)), ("longest", max(times))):
        print(f"The {name} case takes {seconds:.2f} s, {seconds / baseline:.2f}×.")


def main(weeks: int = 52, weeks_in_browser: int = 4) -> None:
    if weeks:
        print_the_week(weeks)
    if weeks_in_browser:
        print_the_browsers_times(weeks_in_browser)


if __name__ == "__main__":
    typer.run(main)
