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
        if not (root / "web" / "node_modules").exists():
            subprocess.run([npm, "ci"], cwd=root / "web", check=True)
        subprocess.run([npm, "run", "build"], cwd=root / "web", check=True)
