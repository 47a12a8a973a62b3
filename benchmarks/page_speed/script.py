"""A seeded game among bots at the fullest table, as the steps that the phone in seat 0 is shown."""

from dataclasses import dataclass
from typing import Any

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.games.contract import AnyGame, Event, Move
from dorehami.games.history import Expired, Played
from dorehami.games.registry import game_class
from tests.browser.taps import kind_of

SEAT = 0
OPTIONS: dict[str, dict[str, Any]] = {"clue": {"grand": True, "accuse_after_asking": True}}
"""For the largest deck and every kind of move."""
STEPS_TRIED = 20_000
LAST_STEPS = 2


@dataclass
class Step:
    game: AnyGame
    """As the step leaves it."""
    events: list[Event]
    own_move: Move | None

    @property
    def name(self) -> str:
        return ", ".join(dict.fromkeys(event.__struct_config__.tag for event in self.events)) or "no event"


def deal(name: str, seed: int) -> AnyGame:
    rules = game_class(name)
    options = {**rules.table_options, **OPTIONS.get(name, {})}
    return new_game(name, players=rules.player_counts[-1], seed=seed, **options)


def played(name: str, seed: int) -> AnyGame:
    game = deal(name, seed)
    return play_match(game, [new_bot(name, "normal", seed * 10 + seat) for seat in range(game.players)]).game


def richness(game: AnyGame) -> tuple[bool, int, int]:
    own = [entry.move for entry in game.history if isinstance(entry, Played) and entry.seat == SEAT]
    return game.is_over, len({kind_of(move) for move in own}), len(game.history)


def script_of(name: str) -> list[Step]:
    """From the deal on. Of many games, it is the one in which the phone makes the most kinds of move."""
    games: list[AnyGame] = []
    while sum(len(game.history) for game in games) < STEPS_TRIED:
        games.append(played(name, len(games)))
    seed = games.index(max(games, key=richness))
    game = deal(name, seed)
    steps = [Step(game.copy(), [], None)]
    for entry in games[seed].history:
        if isinstance(entry, Played):
            events, move = game.play(entry.seat, entry.move), entry.move if entry.seat == SEAT else None
        elif isinstance(entry, Expired):
            wanted = (entry.name, entry.seat, entry.serial)
            timer = next(timer for timer in game.timers() if (timer.name, timer.seat, timer.serial) == wanted)
            events, move = game.expire(timer), None
        else:
            continue
        seen = [event for event in events if event.reaches(SEAT)]
        if seen or move or game.view(SEAT) != steps[-1].game.view(SEAT):
            steps.append(Step(game.copy(), seen, move))
    return steps


def latest_of_each_kind(steps: list[Step]) -> list[int]:
    """The places of the phone's last move of each kind, of the last event of each type, and of the game's end."""
    latest: dict[object, int] = {}
    for place, step in enumerate(steps[1:], 1):
        kinds = [kind_of(step.own_move)] if step.own_move else [type(event) for event in step.events]
        latest |= dict.fromkeys(kinds, place)
    return sorted({*latest.values(), *range(len(steps) - LAST_STEPS, len(steps))})
