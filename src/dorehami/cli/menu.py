"""Choosing one of many lines in a terminal, by its number or by words in it."""

import re
import shutil
import sys
from collections.abc import Callable, Sequence

from dorehami.cli.errors import CommandError
from dorehami.cli.terminal import plain, say

MOST_SHOWN = 24
HELP = "Type a number, or words of a move. `list` shows all, `hint` a good one, and `quit` leaves."


def pick(labels: Sequence[str], hint: Callable[[], tuple[int, list[str]]]) -> int | None:
    """The place of the chosen label, or None to leave. `hint` gives a place, and any lines that say why."""
    everything = range(len(labels))
    _show(labels, everything, MOST_SHOWN)
    while (answer := _read()) not in ("quit", "q"):
        if answer.isdecimal() and len(answer) < 9 and int(answer) - 1 in everything:
            return int(answer) - 1
        if answer == "list":
            _show(labels, everything, len(labels))
        elif answer == "hint":
            place, why = hint()
            _show(labels, [place], 1)
            say(*why)
        elif not (found := matching(labels, answer)):
            say(HELP)
        elif len({labels[place] for place in found}) == 1:
            return found[0]
        else:
            _show(labels, found, MOST_SHOWN)
    return None


def matching(labels: Sequence[str], answer: str) -> list[int]:
    """The labels that have just these words, or else those with a word that begins as each of them does."""
    wanted = _words(answer)
    if not wanted or answer.isdecimal():
        return []
    worded = [*enumerate(map(_words, labels))]
    exact = [place for place, words in worded if words == wanted]
    return exact or [place for place, words in worded if all(any(w.startswith(b) for w in words) for b in wanted)]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _read() -> str:
    sys.stdout.flush()  # If the question cannot be shown, `input` would wait for its answer all the same.
    try:
        answer = input("> ")
    except EOFError:
        say("")
        raise CommandError("The input ended before the game did.") from None
    except UnicodeError:
        return ""
    if not sys.stdin.isatty():
        say(answer)
    return answer.strip().casefold()


def _show(labels: Sequence[str], places: Sequence[int], most: int) -> None:
    """A long list loses its middle, since the moves that are unlike the rest stand at its ends."""
    shown = places if len(places) <= most else [*places[: most - 2], *places[-2:]]
    cells = [f"{place + 1:>3}  {plain(labels[place])}" for place in shown]
    width = max(map(len, cells)) + 2
    across = max(1, shutil.get_terminal_size().columns // width) if len(cells) > 8 else 1
    rows = -(-len(cells) // across)
    say(*("".join(cell.ljust(width) for cell in cells[row::rows]).rstrip() for row in range(rows)))
    if len(shown) < len(places):
        say(f"There are {len(places) - len(shown)} more. {HELP}")
