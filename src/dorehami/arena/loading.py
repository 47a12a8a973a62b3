"""Finding the class or function that a bot's name stands for."""

import inspect
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module, invalidate_caches
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from dorehami.arena.faults import fault_from_error
from dorehami.arena.names import BotName, read_name
from dorehami.games.errors import BadOptions


class Recipe(NamedTuple):
    """A class or function with its arguments."""

    make: Callable[..., Any]
    wants_seed: bool
    file: str
    """Of the module that the name points to."""


def find_recipe(name: str) -> Recipe:
    """Or `BadOptions` for a wrong name, and `BotFault` for code that fails as it loads.

    The arguments are read anew each time, so a bot that changes them leaves nothing behind for the next one.
    """
    parts = read_name(name)
    module = _load_file(name, parts.source) if parts.is_file else _load_module(name, parts.source)
    maker: Any = getattr(module, parts.maker, None)
    is_class = isinstance(maker, type)
    if not callable(maker) or (is_class and not callable(getattr(maker, "choose", None))):
        raise BadOptions(
            f"{parts.source} has no class {parts.maker!r} with a method choose(view, legal_moves), "
            "and no function of that name that returns a bot."
        )
    make = partial(maker, *parts.arguments, **parts.keywords)
    return Recipe(make, _wants_seed(name, maker, parts), getattr(module, "__file__", None) or "")


def _wants_seed(name: str, maker: Callable[..., Any], parts: BotName) -> bool:
    try:
        signature = inspect.signature(maker)
    except ValueError:  # Compiled code may have none.
        return False
    try:
        given = signature.bind_partial(*parts.arguments, **parts.keywords).arguments
    except TypeError as error:
        raise BadOptions(f"The arguments of {name} do not fit {parts.maker}{signature}: {error}.") from None
    return "seed" in signature.parameters and "seed" not in given


def _load_file(name: str, file: str) -> ModuleType:
    # A shell leaves a ~ alone after a comma, and inside quotes.
    path = Path.home() / file[2:] if file.startswith("~/") else Path(file)
    if not path.is_file():
        raise BadOptions(f"There is no file {file}.")
    try:
        return _run_file(path.resolve())
    except (Exception, SystemExit) as error:
        raise fault_from_error(f"{name} could not be loaded:", error, str(path.resolve())) from error


@cache
def _run_file(path: Path) -> ModuleType:
    # The file may import its neighbours. Its own name is kept apart, so that a `random.py` displaces nothing.
    sys.path.append(str(path.parent))
    spec = spec_from_file_location(f"own_bot_{len(sys.modules)}_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _load_module(name: str, module: str) -> ModuleType:
    try:
        return sys.modules.get(module) or _import_from_here(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BadOptions(f"There is no module {module}, in this folder or installed.") from None
        raise fault_from_error(f"{name} could not be loaded:", error, "") from error


def _import_from_here(module: str) -> ModuleType:
    """The current folder comes first, as with `python -m`. Afterwards it comes last, to displace nothing of ours."""
    here = str(Path.cwd())
    sys.path.insert(0, here)
    invalidate_caches()
    try:
        return import_module(module)
    finally:
        sys.path.remove(here)
        sys.path.append(here)
