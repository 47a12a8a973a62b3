"""The zip that `make windows` builds, in the hands of a host. It runs under Wine, and listens on loopback only."""

import asyncio
import contextlib
import html
import json
import re
import shutil
import socket
import zipfile
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

import dorehami
from dorehami.client import Connection, new_table, play_with_bot
from tests.servers import PATIENCE, new_token
from tests.windows.wine import Laptop
from windows.build import ROOT, build
from windows.launcher import trouble

DLL_PACKAGES = {
    "python": "python",
    "vcruntime": "vc14_runtime",
    "libssl": "openssl",
    "libcrypto": "openssl",
    "sqlite": "libsqlite",
    "ffi": "libffi",
    "libbz": "bzip2",
    "zlib": "libzlib",
    "libexpat": "libexpat",
    "liblzma": "liblzma",
    "libmpdec": "libmpdec",
}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    build(folder / "dorehami-windows.zip", folder / "downloads")
    shutil.rmtree(folder / "downloads")
    with zipfile.ZipFile(folder / "dorehami-windows.zip") as opened:
        yield opened


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return response.read()


def origin_of(host_page):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/host#key=[\w-]{16,}", host_page), host_page
    return host_page.partition("/host")[0]


def text_of(file_url):
    return html.unescape(Path(unquote(urlsplit(file_url).path)).read_text(encoding="utf-8"))


@contextlib.contextmanager
def port_taken(port):
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # Then something else has taken it.
            stack.enter_context(socket.create_server(("127.0.0.1", port)))
        yield


async def deal(origin, token):
    link = await new_table(origin, "clue", token, bots=["hard", "easy"], settings={"turn_seconds": 0}, start=True)
    async with Connection(link, token) as table:
        await table.until(lambda: table.view)
        return link, table.view["hand"]


async def finish(link, token):
    async with Connection(link, token) as table:
        await table.until(lambda: table.view)
        hand = table.view["hand"]
        result = await play_with_bot(table, lambda name: dorehami.new_bot(name, "easy", seed=1), pace=0)
        return hand, result, await table.until(lambda: table.room.match.review)


def count_a_family(origin):
    """Its ratings come from openskill, which is compiled for Windows."""
    token = {"X-Dorehami-Token": new_token()}
    content = (ROOT / "tests/family/file/format-1.dorehami").read_bytes()
    link = json.loads(fetch(Request(f"{origin}/api/family/import", content, token)))["link"]
    asked = json.dumps({"type": "standings", "family": link}).encode()
    rows = json.loads(fetch(Request(f"{origin}/api/family", asked, {"Content-Type": "application/json"})))["rows"]
    return {row["rating"] for row in rows}


def check_the_files(archive):
    names = [PurePosixPath(name) for name in archive.namelist()]
    assert {name.parts[0] for name in names} == {"Dorehami.bat", "program"}
    # Windows allows 260 letters, and the host's folders and Python's own `__pycache__` need their share.
    assert max(len(str(name)) for name in names) <= 110
    assert all(str(name).isascii() for name in names)
    assert len({str(name).lower() for name in names}) == len(names)
    assert [name for name in names if name.suffix in (".pdb", ".h", ".lib", ".so") or "uvloop" in name.parts] == []


def check_the_licences(archive):
    names = [PurePosixPath(name) for name in archive.namelist()]
    wheels = {part.partition("-")[0] for name in names for part in name.parts[:3] if part.endswith(".dist-info")}
    dlls = {DLL_PACKAGES[re.match("[a-z]+", name.name)[0]] for name in names if name.suffix == ".dll"}
    assert {"starlette", "openskill", "colorama", "python", "openssl"} <= wheels | dlls
    texts = {}
    for name in names:
        if name.parts[1:2] == ("licences",) and len(name.parts) > 3:
            part = name.parts[2].lower().replace("-", "_")
            texts[part] = texts.get(part, b"") + archive.read(str(name))
    assert texts.keys() == wheels | dlls | {"web_client"}
    assert [
        part for part, text in texts.items() if not re.search(rb"(?i)copyright|licen[sc]e|public domain", text)
    ] == []
    assert texts["dorehami"] == (ROOT / "LICENSE").read_bytes()
    assert b"Vazirmatn" in texts["web_client"]


def check_inside_the_zip(laptop, archive):
    window = laptop.double_click(Path(archive.extract("Dorehami.bat", laptop.home / "Temp1_dorehami-windows.zip")))
    page = text_of(laptop.opened(window))
    assert window.exit_code() == 1
    assert all(line in page for line in (trouble.NOT_UNPACKED.fa.title, *trouble.NOT_UNPACKED.fa.steps, "</style>"))


def check_a_game(laptop, folder):
    """Returns where the server was."""
    own_python = laptop.home / "own"
    own_python.mkdir()
    (own_python / "msgspec.py").write_text("raise SystemExit('This is not the module in the zip.')")
    env = dict.fromkeys(("PYTHONPATH", "PYTHONHOME"), f"Z:{own_python}")
    token = new_token()

    with port_taken(8000):
        window = laptop.double_click(folder / "Dorehami.bat", **env)
        origin = origin_of(laptop.opened(window))
    assert not origin.endswith(":8000")
    assert b'<html lang="fa"' in fetch(f"{origin}/host")
    link, hand = asyncio.run(deal(origin, token))

    second = laptop.double_click(folder / "Dorehami.bat", **env)
    assert (laptop.opened(second), second.exit_code()) == (f"{origin}/host", 0)

    # The window is closed, and Dorehami is started from another folder, as a newer version would be.
    laptop.close(window)
    newer = folder.rename(folder.with_name("نسخهٔ تازه (2)"))
    window = laptop.double_click(newer / "Dorehami.bat", **env)
    assert origin_of(laptop.opened(window)) == origin
    hand_after, result, review = asyncio.run(finish(link, token))
    assert hand_after == hand
    assert any("dorehami.server.worker" in process.cmdline() for process in laptop.pythons())
    assert dorehami.replay(fetch(f"{origin}/api/games/{review}/record")).result == result
    assert fetch(f"{origin}/api/decks/life?format=xlsx").startswith(b"PK")
    assert len(count_a_family(origin)) > 1
    assert not re.search(r" (error|warning) |Traceback", window.text), window.text
    laptop.close(window)
    newer.rename(folder)


def check_failures(laptop, folder):
    store = laptop.home / "AppData/Local/dorehami/dorehami.sqlite3"
    assert store.is_file()
    store.write_bytes(b"Not a database. " * 100)
    window = laptop.double_click(folder / "Dorehami.bat")
    page = text_of(laptop.opened(window))
    assert (trouble.CANNOT_START.fa.title in page, "damaged" in page, window.exit_code()) == (True, True, 1)

    (folder / "program/python.exe").unlink()  # As an antivirus might.
    window = laptop.double_click(folder / "Dorehami.bat")
    assert (trouble.CANNOT_RUN.fa.title in text_of(laptop.opened(window)), window.exit_code()) == (True, 1)


# One test, because parallel workers would each build the zip and set up Wine again.
@pytest.mark.timeout(600)
def test_the_zip_is_tidy_and_licensed_serves_a_whole_game_and_explains_its_failures_in_persian(archive, tmp_path):
    check_the_files(archive)
    check_the_licences(archive)
    with Laptop(tmp_path) as laptop:
        check_inside_the_zip(laptop, archive)
        folder = laptop.home / "بازی‌های من & تو"
        archive.extractall(folder)
        check_a_game(laptop, folder)
        check_failures(laptop, folder)
