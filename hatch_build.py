"""Builds the web client into the wheel and the sdist, so that both need only Python; and compiles a wheel.

A wheel is compiled where a C compiler is found. DOREHAMI_COMPILE=0 leaves it plain, and 1 makes a failure fatal.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return self.config["client"] + (self.config["compiler"] if self._compiles() else [])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # `make` builds the client of a checkout, and compiled modules would hide edits to their source.
        if not Path(self.root, "PKG-INFO").exists():  # An sdist brings its client.
            self._build_client()
        if self._compiles():
            self._compile(build_data)

    def _build_client(self) -> None:
        web, npm = Path(self.root, "web"), shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Dorehami from source needs Node 20 or later, and npm was not found.")
        source = os.pathsep.join(filter(None, [str(Path(self.root, "src")), os.environ.get("PYTHONPATH")]))
        subprocess.run(
            [sys.executable, web / "tools/constants.py"], env=os.environ | {"PYTHONPATH": source}, check=True
        )
        steps = [["run", "build"]] if (web / "node_modules").exists() else [["ci", "--include=dev"], ["run", "build"]]
        for step in steps:
            if subprocess.run([npm, *step], cwd=web).returncode:
                raise SystemExit(f"`npm {' '.join(step)}` failed in web/. Building Dorehami needs Node 20.19 or later.")

    def _compiles(self) -> bool:
        wish = os.environ.get("DOREHAMI_COMPILE", "")
        if wish not in ("", "0", "1"):
            raise SystemExit(f"DOREHAMI_COMPILE is 0 or 1, not {wish!r}.")
        if self.target_name != "wheel" or wish == "0":
            return False
        compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl").split()[0]
        return wish == "1" or (sys.implementation.name == "cpython" and shutil.which(compiler) is not None)

    def _compile(self, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()  # It must last until the wheel is written.
        folder = Path(self._scratch.name)
        if subprocess.run([sys.executable, "compile_package.py", folder], cwd=self.root).returncode:
            if os.environ.get("DOREHAMI_COMPILE"):
                raise SystemExit("Dorehami could not be compiled.")
            self.app.display_warning("Dorehami could not be compiled, so it stays plain Python, which is slower.")
            return
        for module in folder.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(module)] = module.relative_to(folder).as_posix()
        build_data["pure_python"], build_data["infer_tag"] = False, True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if hasattr(self, "_scratch"):
            self._scratch.cleanup()
