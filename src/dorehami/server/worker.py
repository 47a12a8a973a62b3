"""A worker process: it reads a pickled call, makes it, and writes what came of it, until its input ends.

Only the server holds the other end of that input, so the worker ends with the server, however the server ends.
"""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
from typing import IO, Any

from dorehami.runner.tracebacks import describe

_LENGTH = struct.Struct("!I")


def framed(value: object) -> bytes:
    content = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return _LENGTH.pack(len(content)) + content


def read_framed(source: IO[bytes]) -> bytes:
    """The next pickle, or `EOFError` if the other process has ended."""

    def read(size: int) -> bytes:
        if len(content := source.read(size)) < size:
            raise EOFError
        return content

    return read(*_LENGTH.unpack(read(_LENGTH.size)))


def _listen(source: IO[bytes], calls: queue.SimpleQueue[bytes]) -> None:
    try:
        while True:
            calls.put(read_framed(source))
    finally:
        os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        seconds, function, arguments = pickle.loads(call)
        _end_within(int(seconds) + 2)
        return framed((True, function(*arguments)))
    except Exception as error:
        return framed((False, describe(error)))
    finally:
        _end_within(0)


def _end_within(seconds: int) -> None:
    """A call that hangs inside C code keeps the listening thread from running, but not the kernel's alarm."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole terminal, and is the server's to answer.
    if sys.platform != "win32":
        os.nice(5)
    answers: Any = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()
    while True:
        answers.write(_answer(calls.get()))
        answers.flush()


if __name__ == "__main__":
    main()
