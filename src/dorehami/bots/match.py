"""The released guide imports `play_match` from here. It lives in `dorehami.arena.match`."""

from dorehami.arena.match import play_match

__all__ = ["play_match"]
