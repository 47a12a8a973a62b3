"""Seats, host, timers, races, stand-ins and messages, with no sockets, no clock and no disk."""
