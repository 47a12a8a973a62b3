"""The package as a user gets it: an sdist, a wheel made from that with no Node, and only the declared dependencies."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import venv
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from dorehami import GAMES
from tests.server.wire import Wire
from tests.servers import Server, clean_environment, new_token

ROOT = Path(__file__).parent.parent
BUILT = ("build", "static", "generated", "__pycache__", ".*_cache")
NO_NODE = os.environ | {"PATH": ""}


def build(source, kind, env=None):
    command = [sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "--outdir", source.parent / kind, source]
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def with_only_a_compiler(folder):
    """It does not optimise, which is most of a build's time. `make test-compiled` tests the optimised code."""
    (tools := folder / "tools").mkdir()
    for name in ("as", "ld"):
        (tools / name).symlink_to(shutil.which(name))
    compiler = Path(shutil.which(sysconfig.get_config_var("CC").split()[0]))
    (tools / compiler.name).write_text(f'#!/bin/sh\nexec "{compiler}" "$@" -O0\n')
    (tools / compiler.name).chmod(0o755)
    return os.environ | {"PATH": str(tools)}


def needed_by(distribution):
    for requirement in map(Requirement, distribution.requires or []):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield (found := metadata.distribution(requirement.name))
            yield from needed_by(found)


def fresh_checkout(folder):
    """A copy, as building empties the folder that other tests are serving."""
    left_out = shutil.ignore_patterns(".git", ".venv", "node_modules", *BUILT)
    return shutil.copytree(ROOT, folder / "checkout", ignore=left_out)


def test_installed_from_a_wheel_outside_the_checkout_it_serves_the_page_and_every_game(tmp_path):
    checkout = fresh_checkout(tmp_path)
    (checkout / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    assert (built := build(checkout, "sdist")).returncode == 0, built.stdout
    with tarfile.open(next(tmp_path.glob("sdist/*"))) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name]
        sdist.extractall(tmp_path, filter="data")
    shutil.rmtree(checkout)
    unpacked = next(tmp_path.glob("dorehami-*"))
    assert (built := build(unpacked, "wheel", NO_NODE)).returncode == 0, built.stdout
    (plain,) = tmp_path.glob("wheel/*")
    assert plain.name.endswith("-py3-none-any.whl")
    plain.unlink()
    assert (built := build(unpacked, "wheel", with_only_a_compiler(tmp_path))).returncode == 0, built.stdout
    (compiled,) = tmp_path.glob("wheel/*")
    assert f"-cp{sys.version_info.major}{sys.version_info.minor}-" in compiled.name

    home = tmp_path / "home"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-index", "--no-deps", "-q"]
    subprocess.run([*pip, *tmp_path.glob("wheel/*")], check=True)
    packages = next(home.glob("lib/*/site-packages"))
    for dependency in needed_by(next(metadata.distributions(path=[str(packages)]))):
        for name in {file.parts[0] for file in dependency.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(dependency.locate_file(name))

    where = [home / "bin/python", "-I", "-c", "import dorehami.games.moth.rules as rules; print(rules.__file__)"]
    assert subprocess.check_output(where, text=True).strip().endswith(EXTENSION_SUFFIXES[0])

    with Server(tmp_path / "evening", command=[home / "bin/dorehami"], env={"PYTHONPATH": ""}) as server:
        files = re.findall(r'"\.(/assets/[^"]+)"', server.request("/")[2].decode())
        assert any(file.endswith(".js") for file in files)
        assert {server.request(file)[0] for file in files} == {200}
        assert server.request("/api/qr", {"text": server.url})[0] == 200
        for game in GAMES:
            with Wire(server, server.new_table(new_token(), game, start=True)) as wire:
                assert wire.next("update")["view"]["game"] == game
        assert server.log == ""

    serve = [home / "bin/dorehami", "--host=127.0.0.1", "--port=0", f"--database=postgresql:///none?host={tmp_path}"]
    ran = subprocess.run(serve, env=clean_environment(), capture_output=True, text=True, timeout=90)
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "dorehami[postgres]" in ran.stderr


def test_building_from_a_checkout_without_node_says_so(tmp_path):
    built = build(fresh_checkout(tmp_path), "wheel", NO_NODE)
    assert built.returncode != 0
    assert "needs Node 20" in built.stdout


@pytest.mark.parametrize(("wish", "wheels"), [("", 1), ("1", 0)])
def test_a_wheel_that_fails_to_compile_stays_plain_unless_compiling_was_asked_for(tmp_path, wish, wheels):
    checkout = fresh_checkout(tmp_path)
    (checkout / "PKG-INFO").write_text("Metadata-Version: 2.4\nName: dorehami\nVersion: 1.0.0\n")
    (checkout / "compile_package.py").write_text("raise SystemExit(1)")
    built = build(checkout, "wheel", os.environ | {"DOREHAMI_COMPILE": wish})
    assert "could not be compiled" in built.stdout
    assert len([*tmp_path.glob("wheel/*-py3-none-any.whl")]) == wheels == int(not built.returncode)
