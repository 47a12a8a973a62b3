"""Builds the web client into the wheel and the sdist, so that both need only Python."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        from_sdist = (root / "PKG-INFO").exists()
        if version == "editable" or from_sdist:
            return  # `make` builds the client of a checkout, and an sdist brings its own.
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Dorehami from source needs Node 20 or later, and npm was not found.")
        steps = (
            [["run", "build"]]
            if (root / "web" / "node_modules").exists()
            else [["ci", "--include=dev"], ["run", "build"]]
        )
        for step in steps:
            if subprocess.run([npm, *step], cwd=root / "web").returncode:
                raise SystemExit(f"`npm {' '.join(step)}` failed in web/. Building Dorehami needs Node 20.19 or later.")
