"""Telling what went wrong in someone's bot.

A fault's message is one line. Its traceback is text in the exception's notes, which survive the way from a worker.
"""

import importlib
import threading
from itertools import dropwhile
from pathlib import Path
from traceback import FrameSummary, StackSummary, TracebackException, extract_stack
from types import FrameType

from dorehami.runner.answers import BotFault

_ARENA = Path(__file__).parent
_CALLERS = (str(_ARENA), str(Path(importlib.__file__).parent), "<frozen importlib", threading.__file__)


def fault_from_error(opening: str, error: BaseException, file: str) -> BotFault:
    """`opening` begins the message, and `file` is the bot's own, if that is known."""
    told = TracebackException.from_exception(error)
    told.stack = _from_own_code(told.stack)
    what = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    fault = BotFault(f"{opening} {what}{_place(told.stack, file)}.")
    if told.stack or isinstance(error, SyntaxError):
        fault.add_note("".join(told.format()).rstrip())
    return fault


def fault_from_hang(opening: str, frame: FrameType, file: str) -> BotFault:
    """`frame` is the one that the bot's thread is in."""
    stack = _from_own_code(extract_stack(frame))
    fault = BotFault(f"{opening}{_place(stack, file)}.")
    if stack:
        fault.add_note("".join(["Stack (most recent call last):\n", *stack.format()]).rstrip())
    return fault


def _from_own_code(stack: StackSummary) -> StackSummary:
    """Without the frames that led to the bot. Those of our own bots and adapters stay if there are no others."""

    def is_ours(frame: FrameSummary) -> bool:
        return Path(frame.filename).is_relative_to(_ARENA.parent)

    called = list(dropwhile(lambda frame: frame.filename.startswith(_CALLERS), stack))
    own = list(dropwhile(is_ours, called))
    return StackSummary.from_list(own or called)


def _place(stack: StackSummary, file: str) -> str:
    """The innermost line in the bot's own file, or else in the file where the stack begins."""
    frames = [frame for frame in stack if frame.filename == file]
    frames = frames or [frame for frame in stack if frame.filename == stack[0].filename]
    return f" (line {frames[-1].lineno} of {Path(frames[-1].filename).name})" if frames else ""
