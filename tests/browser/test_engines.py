"""Each game is played to its result in WebKit and in Firefox, at a phone's size and on plain HTTP."""

import json
import random
import time

import pytest

from dorehami.games.registry import GAMES
from tests.browser.checks import SETTLE, SPILLS
from tests.browser.engines.firefox import firefox
from tests.browser.engines.proxy import proxy_to
from tests.browser.engines.webkit import webkit
from tests.browser.phones import _FIND_MOVE, GAME_SECONDS, HOST, PHONE, STORED
from tests.pocket.static_host import StaticHost
from tests.servers import new_token, wait_until

QUICK_MOTH = {"reach_seconds": 0.3, "cockroach_seconds": 0.3, "reach_pause": 0.2, "magnifier_delay": 0.2}
OPTIONS = {"moth": {"rounds": 1, "settings": QUICK_MOTH}}

# As the Back button would, with no new page load: WebKit's errors can be watched only once a page has loaded.
_GO_TO_TABLE = """([code, key, token]) => {
  localStorage[key] = token;
  history.pushState(null, "", `/t/${code}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""

_WATCH_FOR_A_CUE = """() => {
  const look = () => { window.sawCue ||= document.querySelector('[data-testid="cue"]')?.offsetWidth === innerWidth };
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
}"""

_GO_WRONG = """() => {
  console.error("logged");
  setTimeout(() => { throw new Error("thrown") });
  document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
}"""


@pytest.fixture(scope="module")
def proxy(server):
    with proxy_to(server) as running:
        yield running


@pytest.fixture(scope="module", params=[webkit, firefox], ids=["webkit", "firefox"])
def engine(request, proxy, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine"), proxy) as started:
        yield started


@pytest.fixture
def page(engine, proxy, server):
    """The front page. The test fails if the page logs an error, or the browser asks for another host."""
    engine.goto(f"http://{HOST}:{server.port}/")
    wait_for(engine, '[data-testid="make-table"]')
    yield engine
    assert engine.take_errors() == []
    assert proxy.refused == []


def wait_for(page, selector):
    wait_until(lambda: page.evaluate("(selector) => Boolean(document.querySelector(selector))", selector), selector)


def play(page):
    """Taps `data-move` controls at random until the result shows. A tap that is lost only makes the game longer."""
    chance, deadline = random.Random(0), time.monotonic() + GAME_SECONDS
    while "over" not in (found := page.evaluate(_FIND_MOVE, chance.random())):
        assert time.monotonic() < deadline, page.evaluate("() => document.body.innerText")
        assert "covered" not in found, f"A usable control is covered: {found}"
        if "x" in found:
            page.tap(found["x"], found["y"])
        time.sleep(0.05)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_result(page, server, game, tmp_path):
    assert page.evaluate("() => [innerWidth, innerHeight, isSecureContext]") == [*PHONE, False]
    token = new_token()
    # With no turn clock, only the taps can bring the game to its end.
    fields = {"name": "مینا", "bots": ["normal"] * 3, "settings": {"turn_seconds": 0, "starter": 0}, "start": True}
    code = server.new_table(token, game, options=OPTIONS.get(game, {}), **fields)
    page.evaluate(_WATCH_FOR_A_CUE)
    page.evaluate(_GO_TO_TABLE, [code, f"{STORED}table.{code}.token", json.dumps(token)])

    wait_for(page, "[data-move]")
    wait_until(lambda: page.evaluate(SPILLS) == [], "the board to fit")
    wait_until(lambda: page.evaluate("() => document.querySelector('video')?.paused === false"), "the blank video")
    (tmp_path / "board.png").write_bytes(page.screenshot())

    play(page)
    assert page.evaluate("() => window.sawCue")
    wait_until(lambda: page.evaluate(SPILLS) == [], "the result to fit")
    page.evaluate(SETTLE)
    (tmp_path / "result.png").write_bytes(page.screenshot())


def test_the_pocket_site_plays_a_game_with_no_server(page, proxy, server):
    with StaticHost() as host:
        proxy.table_port = host.port
        try:
            page.goto(host.url.replace("127.0.0.1", HOST))
            page.evaluate(f"() => {{ localStorage['{STORED}pace'] = 0 }}")
            wait_for(page, '[data-testid="play-clue"]')
            page.evaluate("""() => document.querySelector('[data-testid="play-clue"]').click()""")
            play(page)
        finally:
            proxy.table_port = server.port
    assert any(path.startswith("runtime/") for path, _ in host.sent)


def test_a_page_that_goes_wrong_is_noticed(page):
    page.evaluate(_GO_WRONG)
    errors = []
    wait_until(lambda: errors.extend(page.take_errors()) or len(errors) >= 3, "three errors")
    for part in ("logged", "thrown", "Content-Security-Policy"):
        assert any(part in error for error in errors), errors
