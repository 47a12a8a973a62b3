"""Moth's bots, lesson and coach."""

from typing import Any, cast

from dorehami.bots.contract import LEVELS, Kit, Lesson, RandomBot
from dorehami.games.registry import new_game

KIT = Kit(dict.fromkeys(LEVELS, RandomBot), Lesson(lambda: new_game("moth", rounds=1), RandomBot), cast(Any, None))
