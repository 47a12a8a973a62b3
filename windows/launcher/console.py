"""The black window."""

import ctypes
import sys

_QUICK_EDIT = 0x40
_EXTENDED_FLAGS = 0x80


def keep_clicks_from_pausing() -> None:
    """A click in a console starts a selection, during which the next line of the log would stop every table."""
    if sys.platform == "win32":
        import msvcrt

        if sys.stdin and sys.stdin.isatty():
            console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno())), ctypes.c_ulong()
            if ctypes.windll.kernel32.GetConsoleMode(console, ctypes.byref(mode)):
                ctypes.windll.kernel32.SetConsoleMode(console, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)
