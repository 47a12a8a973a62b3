"""`dorehami` as it runs on Windows, as nearly as Linux can: on the same event loop, and under the same limits."""

import asyncio
import errno
import select
import socket
import sys
from types import SimpleNamespace

COMMAND = [sys.executable, __file__]
MOST_SELECTED = 512

_select, _accept = select.select, socket.socket.accept


def _limited_select(readers, writers, failing, timeout=None):
    if max(map(len, (readers, writers, failing))) > MOST_SELECTED:
        raise ValueError("too many file descriptors in select()")
    return _select(readers, writers, failing, timeout)


def _accept_unless_reset(listener):
    connection, address = _accept(listener)
    if connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        connection.close()
        raise OSError(errno.ECONNRESET, "An existing connection was forcibly closed by the remote host")
    return connection, address


def _no_processes(*_, **__):
    raise NotImplementedError


if __name__ == "__main__":
    import selectors

    from dorehami.cli import main
    from dorehami.server import running

    select.select = _limited_select
    selectors.SelectSelector._select = staticmethod(_limited_select)
    socket.socket.accept = _accept_unless_reset
    asyncio.SelectorEventLoop.subprocess_exec = _no_processes
    running.sys = SimpleNamespace(platform="win32")
    sys.exit(main())
