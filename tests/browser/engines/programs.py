"""Starts and ends the programs that a browser needs."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import psutil


@contextmanager
def running(command, log, env=None):
    """Its output goes to the file `log`. It ends together with all that it has started."""
    assert shutil.which(command[0]), f"The browser tests need {command[0]} on the PATH."
    with log.open("wb") as output:
        process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=env)
    try:
        yield process
    finally:
        for started in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                started.kill()
        process.wait()


def home_in(folder):
    """An environment with none of the user's settings, proxies, screen or desktop."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder), "LANG": "C.UTF-8"}
