"""Python for Windows: conda-forge's build, less what a server does not need."""

import asyncio
import shutil
from pathlib import Path

import pefile
import rattler

from windows.licences import Part

PYTHON_VERSION = "3.13"

_UNUSED_MODULES = (
    *("__pycache__", "site-packages", "test", "ensurepip", "venv", "pydoc_data", "_pyrepl"),
    *("tkinter", "_tkinter.pyd", "idlelib", "turtle.py", "turtledemo", "*_test.pyd", "_test*.pyd", "xx*.pyd", "*.ico"),
    "_wmi.pyd",  # `platform` can do without it, and it crashes under Wine 8.
)
_PART_OF_WINDOWS = "ucrt"
"""Every Windows that this Python runs on has the C runtime, and ignores a copy."""
_SEARCH_PATH = "Lib\nDLLs\npackages\n"
"""A `._pth` file also makes Python ignore PYTHONPATH, PYTHONHOME and the registry, in worker processes too."""


def add_python(program: Path, cache: Path) -> list[Part]:
    """Add it last of all that is compiled: it brings each DLL that a file in `program` needs."""
    packages = asyncio.run(_fetch(cache))
    python = packages["python"]
    source = _folder(python)
    for name in ("Lib", "DLLs"):
        shutil.copytree(source / name, program / name, ignore=shutil.ignore_patterns(*_UNUSED_MODULES))
    shutil.copy(source / "python.exe", program)
    (program / "python._pth").write_text(_SEARCH_PATH, encoding="ascii")
    return [_part(packages[name]) for name in _add_dlls(program, packages)]


async def _fetch(cache: Path) -> dict[str, rattler.PrefixRecord]:
    """Python and the packages that it depends on, unpacked, by name."""
    gateway = rattler.Gateway(cache_dir=cache / "index")
    prefix = cache / "prefix"
    try:
        wanted = await rattler.solve(["conda-forge"], [f"python {PYTHON_VERSION}.*"], gateway, ["win-64", "noarch"])
        await rattler.install(
            wanted,
            prefix,
            cache_dir=cache / "packages",
            platform=rattler.Subdir("win-64"),
            execute_link_scripts=False,
            show_progress=False,
        )
    except Exception as error:  # rattler's errors have no common class.
        raise SystemExit(f"Python for Windows could not be fetched from conda-forge: {error}") from None
    records = map(rattler.PrefixRecord.from_path, prefix.glob("conda-meta/*.json"))
    return {record.name.normalized: record for record in records}


def _add_dlls(program: Path, packages: dict[str, rattler.PrefixRecord]) -> set[str]:
    """Returns the names of the packages that they came from. A DLL that no package has is Windows' own."""
    on_offer = {
        dll.name.lower(): (name, dll)
        for name, package in packages.items()
        if name != _PART_OF_WINDOWS
        for dll in _folder(package).rglob("*.dll")
    }
    used = set()
    binaries = [program / "python.exe", *program.rglob("*.pyd")]
    while binaries:
        for needed in _imports(binaries.pop()) & on_offer.keys():
            name, dll = on_offer.pop(needed)
            used.add(name)
            binaries.append(Path(shutil.copy(dll, program)))
    return used


def _imports(binary: Path) -> set[str]:
    with pefile.PE(binary, fast_load=True) as image:
        image.parse_data_directories(
            [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
        )
        return {entry.dll.decode().lower() for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", [])}


def _folder(package: rattler.PrefixRecord) -> Path:
    assert package.extracted_package_dir
    return Path(package.extracted_package_dir)


def _part(package: rattler.PrefixRecord) -> Part:
    texts = sorted(file for file in (_folder(package) / "info/licenses").rglob("*") if file.is_file())
    return Part(package.name.normalized, str(package.version), package.license or "see its text", texts)
