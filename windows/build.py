"""Builds the zip for Windows, on any system: `python -m windows.build ZIP CACHE`. See docs/windows.md."""

import shutil
import sys
import tomllib
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from windows import licences
from windows.batch_file import batch_file
from windows.libraries import add_libraries
from windows.runtime import add_python

ROOT = Path(__file__).parent.parent
_PACKAGE = ROOT / "src/dorehami"
_CLIENT = _PACKAGE / "server/static"


def build(target: Path, cache: Path) -> None:
    """Downloads are kept in `cache`."""
    if not (_CLIENT / "index.html").is_file():
        raise SystemExit("The client is not built. Run `make windows`, which builds it first.")
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as scratch:
        top = Path(scratch)
        program = top / "program"
        packages = program / "packages"
        parts = add_libraries(packages, ROOT / "pyproject.toml", cache / "wheels")
        parts += add_python(program, cache / "conda")
        parts += _add_dorehami(packages)
        licences.write(parts, program / "licences")
        (top / "Dorehami.bat").write_bytes(batch_file())
        _pack(top, target)


def _add_dorehami(packages: Path) -> list[licences.Part]:
    """Copied, since building a wheel would build the client again, under the feet of any server that runs from here."""
    unused = shutil.ignore_patterns("__pycache__", "*.br")  # On plain HTTP, no phone asks for Brotli.
    for source in (_PACKAGE, ROOT / "windows/launcher"):
        shutil.copytree(source, packages / source.name, ignore=unused)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    version = project["version"]
    metadata = packages / f"dorehami-{version}.dist-info/METADATA"  # The server reads its version from it.
    metadata.parent.mkdir()
    metadata.write_text(f"Metadata-Version: 2.1\nName: dorehami\nVersion: {version}\n", encoding="utf-8")
    return [
        licences.Part("dorehami", version, project["license"], [ROOT / "LICENSE"]),
        licences.Part("web-client", version, "several", sorted(_CLIENT.rglob("licences*.txt"))),
    ]


def _pack(folder: Path, target: Path) -> None:
    """With no folder round the files, because Windows' "Extract All" makes one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            archive.write(file, file.relative_to(folder))
    unfinished.replace(target)


if __name__ == "__main__":
    zip_file, downloads = map(Path, sys.argv[1:])
    build(zip_file, downloads.resolve())
    print(f"Built {zip_file}: {zip_file.stat().st_size / 1e6:.1f} MB.")
