"""A game outlasts its tab, its browser, a second tab and a full phone."""

import json
import os
import random

from playwright.sync_api import expect

from tests.browser.phones import play, tap_a_move
from tests.browser.tables import ENGLISH, log_of, tap
from tests.pocket.killable import Phone
from tests.pocket.pockets import code_of, make_table, start_game
from tests.pocket.static_host import StaticHost
from tests.servers import wait_until

KILLS = int(os.environ.get("KILLS", "3"))

# Keeps every other writer of the store waiting, as a slow disk would, until `window.holding` is false.
_HOLD_THE_STORE = """() => new Promise((resolve) => {
  indexedDB.open(`dorehami${location.pathname}`).onsuccess = ({ target }) => {
    const pages = target.result.transaction(["tables", "pages", "games"], "readwrite").objectStore("pages");
    const again = () => { if (window.holding) pages.count().onsuccess = again };
    window.holding = true;
    pages.count().onsuccess = () => resolve(again());
  };
})"""

_HUSH = "self.post = BroadcastChannel.prototype.postMessage; BroadcastChannel.prototype.postMessage = () => {}; 0"

# Notes the text of all that passes between the page and its workers.
_LISTEN = """
window.said = [];
window.heard = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => typeof data === "string" && heard.push(data));
  }
  postMessage(text) {
    if (typeof text === "string") said.push(text);
    super.postMessage(text);
  }
};
"""


def messages(page, direction, kind):
    """The protocol's messages of one type that the page has `said` or `heard`."""
    carried = map(json.loads, page.evaluate(direction))
    inner = [json.loads(message[2]) for message in carried if message[0] in ("send", "frame")]
    found = [message for each in inner for message in (each if isinstance(each, list) else [each])]
    return [message for message in found if message["type"] == kind]


def send_a_move(page):
    chance, before = random.Random(0), len(messages(page, "said", "move"))
    while len(messages(page, "said", "move")) == before:
        assert tap_a_move(page, chance) != "over"
    return messages(page, "said", "move")[before]


def wait_for(page, condition):
    # Playwright delivers events only while it is being called.
    wait_until(lambda: page.wait_for_timeout(10) or condition())


def at_a_table(pockets, game="life"):
    page = pockets.open(None, service_workers="block", **ENGLISH)
    page.context.add_init_script(_LISTEN)
    page.goto("./")
    return start_game(page, game)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.get_by_test_id("board")).to_be_visible()
    return tab


def make_a_move(page):
    sent = send_a_move(page)
    wait_for(page, lambda: any(done["id"] == sent["id"] for done in messages(page, "heard", "done")))


def test_a_move_is_not_shown_until_it_is_stored(pockets):
    page = at_a_table(pockets)
    page.evaluate(_HOLD_THE_STORE)
    updates = len(messages(page, "heard", "update"))
    sent = send_a_move(page)
    # A pong that follows the move shows that Python has had the move.
    pongs = len(messages(page, "heard", "pong"))
    page.evaluate("dispatchEvent(new Event('focus'))")
    wait_for(page, lambda: len(messages(page, "heard", "pong")) > pongs)
    assert (len(messages(page, "heard", "update")), messages(page, "heard", "done")) == (updates, [])

    page.evaluate("window.holding = false")
    wait_for(page, lambda: messages(page, "heard", "done"))
    assert messages(page, "heard", "done")[0]["id"] == sent["id"]
    assert len(messages(page, "heard", "update")) > updates


def test_a_browser_that_is_killed_at_any_moment_goes_on_from_all_that_it_showed(browser, tmp_path):
    phone, chance, shown = Phone(browser, tmp_path), random.Random(1), []
    with StaticHost() as host:
        page = start_game(phone.open(host.url), "life")
        for _ in range(KILLS):
            lines = log_of(page)
            assert lines[: len(shown)] == shown
            play(page, until=iter([False] * chance.randint(4, 9) + [True]).__next__, seed=chance.random())
            if page.get_by_test_id("result").count():
                page.goto(host.url)
                start_game(page, "life")
            shown = log_of(page)
            tap_a_move(page, chance)
            phone.kill()
            page = phone.open(host.url)
            page.get_by_test_id("known-table").first.click()
        assert shown
        assert log_of(page)[: len(shown)] == shown
        expect(page.locator("[data-move]").first).to_be_visible()
        phone.context.close()


def test_a_seat_that_localstorage_has_lost_comes_back_from_the_store(pockets):
    page = at_a_table(pockets)
    page.evaluate("localStorage.clear()")
    tab = page.context.new_page()
    page.close()
    tab.goto("./")
    tap(tab, "known-table")
    make_a_move(tab)


def test_the_familys_table_outlasts_games_left_unfinished_and_one_that_is_off_the_list_can_be_found(pockets):
    page = pockets.open(service_workers="block", **ENGLISH)
    make_table(page, "Mina")
    tap(page, "add-guest")
    page.get_by_test_id("name").fill("Nima")
    tap(page, "submit")
    expect(page.get_by_test_id("member")).to_have_count(2)
    codes = [code_of(page)]
    for _ in range(8):
        page.goto("./#/")
        codes.append(code_of(start_game(page, "clue")))
    page.goto("./#/")
    tables = page.get_by_test_id("known-table")
    expect(tables).to_have_count(8)
    expect(tables.last).to_contain_text(codes[0])
    tap(page, "other-tables")
    tables.filter(has_text=codes[1]).click()
    expect(page.locator("[data-move]").first).to_be_visible()


def test_a_second_tab_plays_through_the_first_and_takes_over_when_that_closes(pockets):
    first = at_a_table(pockets)
    second = another_tab(first)
    before = log_of(first)
    play(second, until=lambda: log_of(first) != before)
    assert second.workers == []

    shown = log_of(second)
    first.close()
    wait_for(second, lambda: messages(second, "heard", "update"))
    make_a_move(second)
    assert log_of(second)[: len(shown)] == shown


def test_a_tab_that_does_not_answer_loses_the_table_and_then_plays_through_the_other(pockets):
    first = at_a_table(pockets)
    # Neither it nor its worker hears of the other tab, as if both were frozen.
    first.evaluate(_HUSH)
    second = first.context.new_page()
    second.goto("./")
    wait_for(second, lambda: second.workers and second.evaluate("heard.length"))
    second.workers[0].evaluate(_HUSH)
    tap(second, "known-table")
    make_a_move(second)
    assert code_of(second) == code_of(first)

    # The first still shows the deal. Its move is for a game that has gone on without it, and must not be stored.
    first.evaluate("BroadcastChannel.prototype.postMessage = post; 0")
    shown = log_of(second)
    assert log_of(first) != shown
    send_a_move(first)
    wait_for(first, lambda: log_of(first) == log_of(second))
    assert messages(first, "heard", "done") == []
    assert log_of(first) == shown


def test_a_full_phone_says_so_refuses_the_move_and_goes_on_once_there_is_room(pockets):
    page = at_a_table(pockets)
    before = log_of(page)
    full = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    page.workers[0].evaluate(f"self.put = IDBObjectStore.prototype.put; {full}; 0")
    send_a_move(page)
    expect(page.get_by_test_id("store-trouble")).to_contain_text("out of space")
    expect(page.get_by_test_id("notice")).to_contain_text("was not done")
    assert log_of(page) == before

    page.workers[0].evaluate("IDBObjectStore.prototype.put = put; 0")
    make_a_move(page)
    expect(page.get_by_test_id("store-trouble")).to_have_count(0)


def test_a_phone_with_no_room_for_the_runtime_says_so(pockets, host):
    page = pockets.open(**ENGLISH)
    expect(page.get_by_test_id("guest-ready")).to_be_visible()
    origin = f"http://127.0.0.1:{host.port}"
    debugger = page.context.new_cdp_session(page)
    debugger.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 3_000_000})
    tap(page, "play-clue")
    expect(page.get_by_test_id("runtime-trouble")).to_contain_text("out of space")
    debugger.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.get_by_test_id("board")).to_be_visible()


def test_blocked_storage_is_said_aloud_and_no_game_begins(pockets):
    page = pockets.open(None, **ENGLISH)
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto("./")
    tap(page, "play-clue")
    expect(page.get_by_test_id("notice")).to_contain_text("does not let the site save")
    expect(page.get_by_test_id("runtime")).to_have_count(0)


def test_a_python_that_dies_is_replaced_and_the_game_goes_on(pockets):
    pockets.expect_errors("Out of memory")
    page = at_a_table(pockets)
    make_a_move(page)
    shown, [worker] = log_of(page), page.workers
    with page.expect_worker():
        worker.evaluate("setTimeout(() => { throw new Error('Out of memory') }); 0")
    expect(page.get_by_test_id("link-down")).to_have_count(0)
    make_a_move(page)
    assert log_of(page)[: len(shown)] == shown
