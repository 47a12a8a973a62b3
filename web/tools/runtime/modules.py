"""Chooses the runtime's Python modules and compiles them. pack.js runs this in Pyodide, whose bytecode it must be.

A module is packed if a chain of import statements leads to it from our packages or from Pyodide's start. Imports inside
functions count too, so a rare path cannot lack its module unless `LEFT_OUT` says so.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path, PurePosixPath
from typing import NamedTuple

OUR_PACKAGES = ("games", "bots", "coaching", "runner", "protocol", "table", "family", "hosting", "pocket")

# No import statement names these: C code or a codec's name asks for them.
ASKED_FOR_BY_NAME = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "cp1256", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8", "8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")),
    "_pylong",
    "_strptime",
    "decimal",
    "uuid",
)

# Import statements name these, on paths that a table never takes.
LEFT_OUT = (
    # A released import path, which leads to the arena.
    "dorehami.bots.match",
    # Command lines, help, debuggers and self-tests.
    *("_pyrepl", "argparse", "getopt", "py_compile", "pydoc", "rlcompleter"),
    *("doctest", "pdb", "tracemalloc", "unittest"),
    # Other processes, the network and installing packages.
    *("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing", "ctypes"),
    *("email", "http.client", "urllib.request", "xmlrpc", "importlib.metadata", "tarfile"),
    # File formats that we never read.
    *("plistlib", "tomllib"),
    # openpyxl reads XML only with ElementTree.
    *("xml.dom", "xml.sax", "defusedxml.expatbuilder", "defusedxml.expatreader", "defusedxml.minidom"),
    *("defusedxml.pulldom", "defusedxml.sax", "defusedxml.xmlrpc"),
    # Twins of modules that are built into Pyodide.
    *("_py_abc", "_pydatetime", "_threading_local", "importlib._bootstrap", "importlib._bootstrap_external"),
)


class Module(NamedTuple):
    path: PurePosixPath
    source: bytes
    is_standard: bool

    @property
    def package(self) -> str:
        return ".".join(self.path.parent.parts)


def name_of(path: PurePosixPath) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def within(name: str, packages: tuple[str, ...]) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def standard_files() -> dict[PurePosixPath, bytes]:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        return {PurePosixPath(name): library.read(name) for name in library.namelist() if name.endswith(".py")}


def files_under(root: Path, pattern: str) -> dict[PurePosixPath, bytes]:
    paths = (path for path in root.glob(pattern) if path.is_file() and "__pycache__" not in path.parts)
    return {PurePosixPath(path.relative_to(root)): path.read_bytes() for path in paths}


def our_files(source: Path) -> dict[PurePosixPath, bytes]:
    files = files_under(source, "dorehami/__init__.py")
    for package in OUR_PACKAGES:
        files |= files_under(source, f"dorehami/{package}/**/*")
    return files


def imports_in(node: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be a module which this code imports."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            base = resolve_name("." * level + (module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in names)
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Compare(ast.Name("__name__"), [ast.Eq()]), _, otherwise):
            for statement in otherwise:
                yield from imports_in(statement, package)
        case _:
            for block in ("body", "orelse", "handlers", "finalbody", "cases"):
                for statement in getattr(node, block, ()):
                    yield from imports_in(statement, package)


def reached(roots: list[str], modules: dict[str, Module]) -> set[str]:
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if within(name, LEFT_OUT):
            continue
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if name in modules and name not in found:
            found.add(name)
            module = modules[name]
            imports = list(imports_in(ast.parse(module.source, module.path), module.package))
            if within(name, ("dorehami",)) and (cut := [other for other in imports if within(other, LEFT_OUT)]):
                raise LookupError(f"{name} imports {cut[0]}, which LEFT_OUT keeps from the runtime.")
            waiting.extend(imports)
    return found


def bytecode(module: Module) -> bytes:
    """A .pyc file that needs no source. Only the standard library is known to work without docstrings and asserts."""
    is_cpython = module.is_standard and not within(module.package, ("pyodide", "_pyodide"))
    code = compile(module.source, str(module.path), "exec", dont_inherit=True, optimize=2 if is_cpython else 0)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def part_of(path: PurePosixPath, is_standard: bool) -> str:
    if is_standard:
        return "standard"
    return "dorehami" if path.parts[0] == "dorehami" else "libraries"


def pack(source: str, libraries: str, at_start: list[str]) -> dict[str, dict[str, bytes]]:
    """The files of each part, by path. `at_start` names the modules that Pyodide imports by itself."""
    standard, ours, theirs = standard_files(), our_files(Path(source)), files_under(Path(libraries), "**/*")
    modules = {
        name_of(path): Module(path, content, path in standard)
        for path, content in (standard | theirs | ours).items()
        if path.suffix == ".py"
    }
    if gone := [name for name in ASKED_FOR_BY_NAME if name not in modules]:
        raise LookupError(f"ASKED_FOR_BY_NAME has modules that no longer exist: {', '.join(gone)}")

    parts: dict[str, dict[str, bytes]] = {"standard": {}, "libraries": {}, "dorehami": {}}
    roots = [*at_start, *ASKED_FOR_BY_NAME, *(name_of(path) for path in ours if path.suffix == ".py")]
    for name in sorted(reached(roots, modules)):
        module = modules[name]
        if not FrozenImporter.find_spec(name):
            parts[part_of(module.path, module.is_standard)][f"{module.path}c"] = bytecode(module)
    parts["libraries"] |= {str(path): content for path, content in theirs.items() if path.suffix == ".so"}
    parts["dorehami"] |= {str(path): content for path, content in ours.items() if path.suffix != ".py"}
    return parts
