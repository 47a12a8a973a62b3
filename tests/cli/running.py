"""Running `dorehami`, in this process or as a user's shell would."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from dorehami.cli import main

COMMAND = [sys.executable, "-m", "dorehami"]


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def run(*arguments, typed=""):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))):
        code = main([str(argument) for argument in arguments])
    return Ran(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def spawn(*arguments, **more):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], text=True, **pipes | more)


def assert_one_line(ran, code, cause):
    assert (ran.code, ran.out) == (code, "")
    assert ran.err.startswith("dorehami: ")
    assert ran.err.count("\n") == 1
    assert cause in ran.err
