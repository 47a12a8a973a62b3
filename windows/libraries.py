"""The libraries that Dorehami depends on, as Windows' wheels have them."""

import shutil
import subprocess
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

from windows.licences import Part
from windows.runtime import PYTHON_VERSION

_UNUSED = ("pydantic", "rich")
"""Only the command line needs them, and they would add 700 files. pydantic does not load under Wine 8 either."""


def add_libraries(packages: Path, pyproject: Path, cache: Path) -> list[Part]:
    # Not pip: it reads markers such as `sys_platform != 'win32'` for this machine, even when given another platform.
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
    command += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    command += ["--only-binary", ":all:", "--link-mode", "copy", "--cache-dir", str(cache)]
    command += ["--requirements", str(pyproject), "--excludes", "-", "--target", str(packages)]
    if subprocess.run(command, input="\n".join(_UNUSED), text=True).returncode:
        raise SystemExit("The libraries for Windows could not be fetched from PyPI.")
    for commands_or_manuals in ("bin", "share"):
        shutil.rmtree(packages / commands_or_manuals, ignore_errors=True)
    (packages / ".lock").unlink(missing_ok=True)
    return [_part(library) for library in distributions(path=[str(packages)])]


def _part(library: Distribution) -> Part:
    texts = [
        Path(file.locate())
        for file in library.files or []
        if file.parts[0].endswith(".dist-info") and ("licen" in str(file).lower() or "COPYING" in file.name)
    ]
    named = library.metadata.get_all("License-Expression") or library.metadata.get_all("License") or ["see its text"]
    return Part(library.name, library.version, named[0].partition("\n")[0], texts)
