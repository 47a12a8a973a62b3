"""The store of several servers: one PostgreSQL database."""
