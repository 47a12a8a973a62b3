"""Bringing the runtime to a phone, on plain HTTP, over a link and into storage that fail."""

import threading
from collections import Counter

import pytest

from tests.browser.phones import Phones, chromium
from tests.pocket.runtime_page import DOWNLOAD, PIECES, CachingHost, build_page, download, manifest, run
from tests.servers import PATIENCE

STORE = """async ([name, bytes]) => {
  const opening = indexedDB.open("dorehami-runtime /");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("pieces", "readwrite");
  writing.objectStore("pieces").put(new Uint8Array(bytes).buffer, name);
  await new Promise((resolve) => (writing.oncomplete = resolve));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build_page(tmp_path_factory.mktemp("page"))


@pytest.fixture
def host(folder):
    with CachingHost(folder) as running:
        yield running


@pytest.fixture
def page(browser, host):
    with Phones(browser, host) as phones:
        phones.expect_errors("Failed to load resource")
        yield phones.open()


@pytest.fixture
def sizes():
    """Of each piece by name, in the order in which they are fetched."""
    return {piece["name"]: piece["size"] for part in manifest().values() for piece in part}


def answer_with(content, length=None):
    def answer(request):
        request.send_response(200)
        request.send_header("Content-Type", request.guess_type(request.path))
        request.send_header("Content-Length", str(length or len(content)))
        request.end_headers()
        request.wfile.write(content)

    return answer


def pieces_asked(host):
    return Counter(name for name in host.asked if name.endswith(".bin"))


def stored_bytes(page):
    return page.evaluate("storedBytes(root)")


def test_a_dropped_download_goes_on_where_it_stopped_even_after_a_reload(page, host, sizes):
    cut = list(sizes)[10]
    host.faults[cut] = answer_with((PIECES / cut).read_bytes()[:1000], length=sizes[cut])
    assert download(page) == "unreachable"
    page.reload()
    kept = stored_bytes(page)
    assert kept >= sum(list(sizes.values())[:10])

    assert download(page) is None
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (kept, sum(sizes.values()))
    assert stored_bytes(page) == page.evaluate("RUNTIME_BYTES") == sum(sizes.values())
    assert pieces_asked(host) == Counter([*sizes, cut])


def test_what_is_not_the_piece_is_neither_kept_nor_taken_again_from_the_cache(page, host, sizes):
    name = next(iter(sizes))
    good = (PIECES / name).read_bytes()
    portal, changed = b"<h1>Sign in to this Wi-Fi</h1>", bytes([good[0] ^ 1]) + good[1:]
    for wrong in (portal, changed, good[:-1], good + b"\n", b""):
        host.faults[name] = answer_with(wrong)
        assert download(page) == "unreachable"
    assert download(page) is None
    assert pieces_asked(host) == Counter([*sizes, *[name] * 5])


def test_a_piece_that_has_gone_from_the_site_means_a_newer_version_and_a_failing_host_does_not(page, host, sizes):
    for status, reason in [(404, "runtime_gone"), (503, "unreachable")]:
        host.faults[next(iter(sizes))] = lambda request, status=status: request.send_error(status)
        assert download(page) == reason


@pytest.mark.parametrize("ending", ["silence", "the caller"])
def test_a_link_that_stalls_shows_what_came_and_is_given_up(page, host, sizes, ending):
    name, over = next(iter(sizes)), threading.Event()

    def stall(request):
        answer_with(b"x" * 1000, length=sizes[name])(request)
        over.wait(PATIENCE)

    host.faults[name] = stall
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.evaluate(f"() => {{ window.giveUp = new AbortController(); signal = giveUp.signal; result = ({DOWNLOAD})() }}")
    rest = sum(sizes.values()) - sizes[name]
    page.wait_for_function("(bytes) => progress.at(-1) === bytes", arg=rest + 1000)
    if ending == "silence":
        page.clock.fast_forward(20_000)
    else:
        page.evaluate("giveUp.abort()")
    page.evaluate("() => void result.then((reason) => (window.reason = reason))")
    page.wait_for_function("() => window.reason === 'unreachable'", timeout=PATIENCE * 1000 / 4)
    over.set()


def test_two_downloads_at_once_do_no_harm(page, sizes):
    assert page.evaluate(f"Promise.all([({DOWNLOAD})(), ({DOWNLOAD})()])") == [None, None]
    assert stored_bytes(page) == sum(sizes.values())


def test_full_storage_and_blocked_storage_are_each_named(page, host):
    quota = {"origin": host.url.rstrip("/"), "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    assert download(page) == "storage_full"
    page.evaluate("() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError') } }")
    assert download(page) == "storage_blocked"


def test_other_versions_are_dropped_and_other_sites_of_the_host_are_left_alone(page, sizes):
    assert not page.evaluate("hasAnyPiece(root)")
    page.evaluate(STORE, ["older.bin", 10])
    assert page.evaluate("hasAnyPiece(root)")
    assert stored_bytes(page) == 0
    assert not page.evaluate("hasAnyPiece(new URL('other/', root))")
    page.evaluate("dropOtherVersions(new URL('other/', root))")
    assert page.evaluate("hasAnyPiece(root)")
    page.evaluate("dropOtherVersions(root)")
    assert not page.evaluate("hasAnyPiece(root)")

    assert download(page) is None
    page.evaluate("dropOtherVersions(root)")
    assert stored_bytes(page) == sum(sizes.values())


def test_pieces_that_were_damaged_in_storage_are_fetched_again(page, host, sizes):
    damaged = [list(sizes)[3], list(sizes)[-1]]
    assert download(page) is None
    for name in damaged:
        page.evaluate(STORE, [name, sizes[name]])
    assert page.evaluate("run('1')") == {"failure": "runtime_missing"}
    assert download(page) is None
    assert pieces_asked(host) == Counter([*sizes, *damaged])
    assert run(page, "import dorehami\ndorehami.new_game('clue').players") == 3


def test_a_phone_that_cannot_compile_python_says_so_and_keeps_its_pieces(page, host, folder, sizes):
    (script,) = folder.glob("assets/worker-*.js")
    no_memory = b"WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError('Out of memory'));"
    host.faults[script.name] = answer_with(no_memory + script.read_bytes())
    assert download(page) is None
    assert page.evaluate("run('1')") == {"failure": "Out of memory"}
    assert stored_bytes(page) == sum(sizes.values())


OLDER_BROWSERS = [
    "delete window.WebAssembly",
    "WebAssembly.validate = () => false",
    "delete window.DecompressionStream",
    "window.Worker = class {}",
]


def test_a_browser_that_lacks_what_pyodide_needs_is_known(page, host):
    for lack in OLDER_BROWSERS:
        assert page.evaluate("canRun()")
        page.evaluate(f"() => {{ {lack} }}")
        assert not page.evaluate("canRun()"), lack
        page.reload()
