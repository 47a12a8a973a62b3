"""A game's set-up as OpenSpiel's parameters, which it writes as `name(key=value,...)`.

A parameter is a single value of a fixed type. So an option that is a flag or a number has its own, an option within
another is named `outer.inner`, and whatever is left, such as a deck, is packed into the parameter `options`.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import msgspec
from msgspec import inspect

from dorehami.games.errors import BadOptions
from dorehami.games.numbers import builtin_for_json
from dorehami.games.registry import game_class

CAP = "max_game_length"
LARGEST_INT = 2**31 - 1
# OpenSpiel has no None, so these stand for an option that is left to the game.
LEFT_OUT: Mapping[type, bool | int | float] = {inspect.BoolType: False, inspect.IntType: -1, inspect.FloatType: -1.0}


@dataclass(frozen=True)
class SetUp:
    game: str
    players: int
    cap: int
    """The most decisions in a game, or 0 for the adapter's own limit."""
    options: Mapping[str, Any]
    """As a caller gives them."""

    def __post_init__(self) -> None:
        game_class(self.game).read_options(self.players, self.options)
        if type(self.cap) is not int or not 0 <= self.cap <= LARGEST_INT:
            raise BadOptions(f"{CAP} is a number of decisions up to {LARGEST_INT}, or 0 for no cap, not {self.cap!r}.")

    @classmethod
    def read(cls, game: str, parameters: Mapping[str, Any]) -> Self:
        defaults = specification(game)
        given = dict(parameters)
        players, cap = given.pop("players", defaults["players"]), given.pop(CAP, 0)
        options = _unpacked(given.pop("options", ""))
        for name, value in given.items():
            if value == defaults.get(name) == -1:
                continue
            *outer, inner = name.split(".")
            place = options
            for part in outer:
                place = place.setdefault(part, {})
            place[inner] = value
        return cls(game, players, cap, options)

    def parameters(self) -> dict[str, Any]:
        """Those that `read` needs to make the same set-up."""
        rest = msgspec.json.decode(msgspec.json.encode(self.options, enc_hook=builtin_for_json))
        named = dict(_take_named(rest, specification(self.game)))
        if self.cap:
            named[CAP] = self.cap
        if rest:
            named["options"] = urlsafe_b64encode(msgspec.json.encode(rest)).decode().rstrip("=")
        return {**named, "players": self.players}


@cache
def specification(game: str) -> dict[str, Any]:
    """Each parameter's default, which also gives its type."""
    rules = game_class(game)
    options = dict(_defaults(inspect.type_info(rules.options_type)))
    return {**options, "players": rules.players_for(), CAP: 0, "options": ""}


def _defaults(struct: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for field in struct.fields:
        name, kinds = prefix + field.name, getattr(field.type, "types", [field.type])
        (kind, *others) = [kind for kind in kinds if not isinstance(kind, inspect.NoneType)]
        if isinstance(kind, inspect.StructType):
            yield from _defaults(kind, f"{name}.")
        elif not others and type(kind) in LEFT_OUT:
            left_out = LEFT_OUT[type(kind)]
            yield name, type(left_out)(field.default) if isinstance(field.default, int | float) else left_out


def _take_named(options: dict[str, Any], defaults: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Move out of the options all that have a parameter of their own."""
    for key, value in [*options.items()]:
        name = prefix + key
        if isinstance(value, dict):
            yield from _take_named(value, defaults, f"{name}.")
            if not value:
                del options[key]
        # OpenSpiel writes a float with 15 decimals.
        elif name in defaults and value is not None and round(value, 15) == value:
            yield name, type(defaults[name])(options.pop(key))


def as_written(game: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Without the defaults that `load_game` has filled in, which come last and in order of name.

    They have to go, since a flag that was left out, and so depends on the players, would pass for False.
    """
    given, defaults, later = dict(parameters), specification(game), "~"
    for name in reversed([*parameters]):
        if name > later or parameters[name] != defaults.get(name):
            break
        del given[name]
        later = name
    return given


def _unpacked(packed: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(urlsafe_b64decode(packed + "=="), type=dict[str, Any]) if packed else {}
    except (ValueError, msgspec.MsgspecError):
        raise BadOptions("The parameter `options` is not as str(game) wrote it. Name each option instead.") from None
