"""How a bot of one's own is named: `FILE.py:NAME` or `package.module:NAME`, perhaps with literals as arguments."""

import ast
import re
from typing import Any, NamedTuple

from dorehami.bots.contract import LEVELS
from dorehami.games.errors import BadOptions

# A path may hold colons and brackets, and so may the arguments. The first colon that a name follows divides them.
_NAME = re.compile(r"(?P<source>.+?):(?P<maker>\w+)\s*(?P<arguments>\(.*)?", re.DOTALL)


class BotName(NamedTuple):
    source: str
    """A file or a module."""
    maker: str
    """A class in it, or a function that returns a bot."""
    arguments: list[Any]
    keywords: dict[str, Any]

    @property
    def is_file(self) -> bool:
        return self.source.endswith(".py")


def read_name(name: str) -> BotName:
    """The parts of a name, or `BadOptions`.

    >>> read_name("bots.deep:Search(3, path='a:b.npz')")
    BotName(source='bots.deep', maker='Search', arguments=[3], keywords={'path': 'a:b.npz'})
    """
    found = _NAME.fullmatch(name)
    if not found or not (found["source"].endswith(".py") or all(map(str.isidentifier, found["source"].split(".")))):
        raise BadOptions(
            f"There is no bot called {name!r}. The levels are {', '.join(LEVELS)}; "
            "name your own as mybot.py:MyBot or package.module:MyBot."
        )
    call = _parse(found["arguments"] or "()")
    if call is None:
        raise BadOptions(f"The arguments of {name} cannot be read. Write them as in MyBot(3, path='policy.npz').")
    keywords = {keyword.arg: _literal(keyword.value, name) for keyword in call.keywords if keyword.arg}
    if len(keywords) < len(call.keywords):
        raise BadOptions(f"Each keyword of {name} must be written out, and only once.")
    return BotName(found["source"], found["maker"], [_literal(argument, name) for argument in call.args], keywords)


def split_names(listed: str) -> list[str]:
    """The names in a list with commas. A comma among a bot's arguments divides nothing.

    >>> split_names("hard, mybot.py:MyBot(depth=2, weights=[1, 3]),easy")
    ['hard', 'mybot.py:MyBot(depth=2, weights=[1, 3])', 'easy']
    """
    names: list[str] = []
    for part in listed.split(","):
        if names and _has_open_arguments(names[-1]):
            names[-1] += f",{part}"
        else:
            names.append(part)
    return [name.strip() for name in names]


def _has_open_arguments(name: str) -> bool:
    found = _NAME.fullmatch(name.strip())
    return bool(found and found["arguments"] and _parse(found["arguments"]) is None)


def _parse(arguments: str) -> ast.Call | None:
    try:
        call = ast.parse(f"bot{arguments}", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return call if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) else None


def _literal(node: ast.expr, name: str) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        raise BadOptions(
            f"In {name}, {ast.unparse(node)} is not a Python literal. Text needs quotes, "
            "and a shell keeps them only inside other quotes: \"mybot.py:MyBot(path='policy.npz')\"."
        ) from None
