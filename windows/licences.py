"""The licences of all that the zip holds: a folder for each part, and a list of the parts."""

import shutil
from dataclasses import dataclass
from pathlib import Path

_PUBLIC_DOMAIN = "blessing"
"""SPDX's name for SQLite's terms. Its authors claim no copyright, so its package has no text to pass on."""


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licence: str
    texts: list[Path]


def write(parts: list[Part], folder: Path) -> None:
    lines = ["Dorehami for Windows is made of these parts. The licence of each is in the folder of its name.", ""]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        own = folder / part.name
        own.mkdir(parents=True)
        for text in part.texts:
            # Some wheels have several files of one name, for the code that they include.
            name = f"{text.parent.name}-{text.name}" if (own / text.name).exists() else text.name
            shutil.copyfile(text, own / name)
        if part.licence == _PUBLIC_DOMAIN and not part.texts:
            (own / "NOTICE.txt").write_text(f"{part.name} is in the public domain.\n", encoding="utf-8")
        elif not part.texts:
            raise SystemExit(f"{part.name} {part.version} comes with no licence text, so it cannot be passed on.")
        lines.append(f"{part.name} {part.version}: {part.licence}")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\r\n")
