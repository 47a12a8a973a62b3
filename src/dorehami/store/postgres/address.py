"""A database's URL, and errors worded so that its password is never in them."""

import re

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from dorehami.store.contract import CannotOpen

_DEFAULTS: dict[str, str | int | None] = {"connect_timeout": 3, "application_name": "dorehami"}
_SHAPE = re.compile(r"postgres(ql)?://([^@/]*@)?[^@\x00]*")


class Address:
    def __init__(self, url: str) -> None:
        # A stray @ or / makes libpq read part of a password as a host or a port, which it then quotes in its errors.
        # Its complaint about a URL that it cannot read at all quotes the whole URL.
        try:
            parts = conninfo_to_dict(url) if _SHAPE.fullmatch(url) else None
        except (psycopg.Error, UnicodeError):
            parts = None
        if parts is None or not re.fullmatch(r"[0-9,]*", str(parts.get("port", ""))):
            raise CannotOpen(
                "The database's URL must look like postgresql://user:password@host:5432/name, "
                "with any @, / or % in the password written as %40, %2F or %25."
            )
        self.conninfo = make_conninfo("", **{**_DEFAULTS, **parts, "client_encoding": "utf8"})
        self._password = str(parts.get("password", ""))

    def explain(self, error: psycopg.Error) -> str:
        """One line. An error's details are left out, because they quote the rows."""
        text = (error.diag.message_primary or str(error) or type(error).__name__).splitlines()[0]
        if self._password:
            text = text.replace(self._password, "***")
        return f"PostgreSQL: {' '.join(text.split()).rstrip('.')}."
