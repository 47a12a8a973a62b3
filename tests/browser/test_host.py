"""The page that `dorehami serve --open` opens on the host's computer."""

import sys
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.phones import STORED, Phones
from tests.servers import Server, wait_until

LAPTOP = (1366, 650)
WIFI, CABLE = "http://192.168.1.5:8000", "http://10.0.0.7:8000"


def expect_code_of(page, server, address):
    expect(page.get_by_test_id("address")).to_have_text(address)
    svg = server.request("/api/qr", {"text": address})[2].decode()
    wait_until(lambda: unquote(page.get_by_test_id("qr").get_attribute("src")).endswith(svg), "that address's code")


def test_serve_opens_a_page_that_keeps_the_operator_key_and_leads_to_the_games(browser, tmp_path):
    # This browser does not return while the server runs, like one in a terminal.
    script = "import os, sys, time\nopen('opened', 'w').write(sys.argv[1])\nparent = os.getppid()\n"
    (tmp_path / "browser.py").write_text(script + "while os.getppid() == parent: time.sleep(0.1)")
    env, opened = {"BROWSER": f"{sys.executable} browser.py %s"}, tmp_path / "opened"
    with Server(tmp_path, "--open", env=env) as server, Phones(browser, server) as phones:
        page = phones.open(wait_until(lambda: opened.exists() and opened.read_text(), "the browser"), size=LAPTOP)
        expect(page.get_by_test_id("no-network")).to_be_visible()
        assert page.url == f"{server.url}/host"
        key = page.evaluate("(name) => JSON.parse(localStorage[name])", f"{STORED}operator-key")
        assert f"#key={key} " in server.output
        page.get_by_test_id("play-here").click()
        expect(page.get_by_test_id("play-clue")).to_be_visible()


def test_the_code_follows_the_networks_and_the_page_says_when_the_server_has_stopped(phones, server):
    phones.expect_errors("ERR_FAILED")
    addresses = [WIFI, CABLE]
    page = phones.open(None, size=LAPTOP)
    page.clock.install()
    page.route("**/api/server", lambda route: route.fulfill(json={"addresses": addresses}))
    page.goto(f"{server.url}/host")
    expect_code_of(page, server, WIFI)
    expect(page.get_by_test_id("qr")).to_be_in_viewport(ratio=1)
    expect(page.get_by_test_id("firewall").get_by_text("Public networks")).to_be_in_viewport()
    page.get_by_test_id("other-address").click()
    expect_code_of(page, server, CABLE)
    page.get_by_test_id("firewall").locator("summary").click()
    assert_sound(page)

    addresses.clear()
    page.clock.fast_forward(3000)
    expect(page.get_by_test_id("no-network")).to_be_visible()
    addresses.append(WIFI)
    page.clock.fast_forward(3000)
    expect_code_of(page, server, WIFI)
    expect(page.get_by_test_id("other-address")).to_be_hidden()

    page.route("**/api/server", lambda route: route.abort())
    page.clock.fast_forward(3000)
    expect(page.get_by_test_id("stopped")).to_be_visible()
    page.get_by_test_id("language").click()
    expect(page.get_by_test_id("stopped")).to_contain_text("Dorehami is off")
