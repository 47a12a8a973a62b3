"""The bounds of a family's file."""

FILE_BYTES = 32 * 1024 * 1024
UNPACKED_BYTES = 256 * 1024 * 1024
LINE_BYTES = 4 * 1024 * 1024
"""The heading, or one game."""
NESTING = 16
MEMBERS = 1000
"""In any list of them. A family's own limit is lower, and holds when the file is taken in."""
GAMES = 10_000
RECORD_ENTRIES = 50_000
"""The moves, timers and shuffles of one game."""
SEATS = 40
GUESS_POINTS = 1000
"""For one watcher of one game."""
