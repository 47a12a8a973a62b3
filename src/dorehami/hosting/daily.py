"""The request for a day's puzzle. It names its date, so a host needs no clock and no time zone."""

import re
from contextlib import suppress
from datetime import date

import msgspec

from dorehami.coaching.contract import Daily
from dorehami.coaching.registry import daily_for
from dorehami.hosting.errands import OK, Answer
from dorehami.protocol.refusals import Refusal

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def daily_of(game: str) -> Daily:
    if (daily := daily_for(game)) is None:
        raise Refusal("not_found", "This game has no puzzle of the day.")
    return daily


def day_named(name: str) -> date:
    if _DATE.fullmatch(name):
        with suppress(ValueError):
            return date.fromisoformat(name)
    raise Refusal("not_found", "A day is a date of the Gregorian calendar, written like 2027-03-21.")


def puzzle(game: str, day: date) -> Answer:
    return msgspec.json.encode(daily_of(game).puzzle_of(day)), OK
