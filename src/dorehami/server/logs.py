"""The log: one line for each event, as text or JSON, on stderr.

No secret gets in, by construction. An event has a fixed name and plain fields. A table goes by a label, as its code
lets anyone watch. Of an exception only the type and the places are kept, as its text may quote a hand.
"""

import hashlib
import json
import logging
import secrets
import sys
import time

from dorehami.runner.tracebacks import describe

_log = logging.getLogger("dorehami")
_LABEL_KEY = secrets.token_bytes(16)


def note(event: str, level: int = logging.INFO, **fields: object) -> None:
    _log.log(level, event, extra={"fields": fields})


def fault(event: str, error: BaseException, **fields: object) -> None:
    note(event, logging.ERROR, **fields, **describe(error))


def label(code: str) -> str:
    """The same for one table until the server stops. It is keyed, as six digits are soon tried against a hash."""
    return hashlib.blake2b(code.encode(), key=_LABEL_KEY, digest_size=4).hexdigest()


class _Lines(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        # Other libraries put what they were handling into a message's arguments, or into its later lines.
        ours = record.name.partition(".")[0] == "dorehami"
        event = record.getMessage() if ours else str(record.msg).strip().partition("\n")[0].partition("(")[0]
        fields = dict(getattr(record, "fields", {}))
        if record.exc_info and record.exc_info[1]:
            fields |= describe(record.exc_info[1])
        level = record.levelname.lower()
        if self._as_json:
            when = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(record.created)) + f".{int(record.msecs):03}Z"
            return json.dumps({"time": when, "level": level, "event": event, **fields}, default=str)
        pairs = [f"{name}={json.dumps(value, default=str)}" for name, value in fields.items()]
        return " ".join([time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(record.created)), level, event, *pairs])


def start_logging(level: str, as_json: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Lines(as_json))
    # Below a warning, other libraries log addresses, URLs and whole frames.
    logging.basicConfig(handlers=[handler], level=max(logging.WARNING, getattr(logging, level.upper())), force=True)
    _log.setLevel(level.upper())
    logging.getLogger("uvicorn").setLevel(logging.ERROR)  # It would warn of each phone that tries HTTPS first.
