"""A table as text, in the render modes that Gymnasium and PettingZoo share."""

from gymnasium import logger

from dorehami.games.contract import AnyGame
from dorehami.games.errors import BadOptions

RENDER_MODES = ["ansi", "human"]


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOptions(f"The render modes are {' and '.join(RENDER_MODES)}, not {mode!r}.")
    return mode


def render(game: AnyGame, seat: int, mode: str | None) -> str | None:
    """What the seat sees: returned for `ansi`, and printed for `human`."""
    if mode is None:
        logger.warn("The environment was made without a render_mode.")
        return None
    text = game.narrator().view(game.view(seat), [f"player_{each}" for each in range(game.players)])
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None
