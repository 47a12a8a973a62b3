"""One table, with no sockets, no clock and no disk. `table.py` puts its parts together, and `loop.py` runs it."""
