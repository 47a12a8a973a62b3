"""The store of one server: a SQLite file."""
