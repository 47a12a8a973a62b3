"""The twin of tests/store/test_contract.py, for the pocket site's store in a real browser."""

import random
import subprocess
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from dorehami.family.head import Family, ListedTable
from dorehami.family.store import FamilyChange
from dorehami.table.saved.changes import FinishedGame
from tests.browser.phones import play
from tests.browser.tables import log_of, tap
from tests.family.memory_store import finish
from tests.pocket.indexed import EMPTY, IndexedShelf, dump, fill, sample
from tests.pocket.killable import Phone
from tests.pocket.pockets import Pockets
from tests.pocket.static_host import StaticHost
from tests.store.family_contract import CONTRACT

HERE = Path(__file__).parent

_CALL = """async ([name, ...given]) => {
  const store = await import("./assets/store.js");
  return store[name](...given).catch((error) => `refused: ${error.reason}`);
}"""


class Store:
    """The functions of store.ts, in one tab."""

    def __init__(self, page):
        self.page = page

    def __getattr__(self, name):
        return lambda *given: self.page.evaluate(_CALL, [name, *given])

    def in_another_tab(self):
        tab = self.page.context.new_page()
        tab.goto("./")
        return Store(tab)

    def new_table(self, code="A"):
        """Returns its fence."""
        assert self.create(write(code, state="new"), "token") is True
        return self.take(code)["fence"]

    def saved(self, code="A"):
        taken = self.take(code)
        return taken["state"], taken["log"]


def write(code="A", **fields):
    nothing = {"state": None, "clearLog": False, "page": None, "pageNumber": 0, "finished": [], "letters": []}
    return {"code": code, "game": "clue", "phase": "lobby", **nothing, **fields}


def page(number, code="A"):
    return write(code, page=f"page {number}", pageNumber=number)


def pages(count):
    return [f"page {number}" for number in range(count)]


@pytest.fixture(scope="module")
def store_host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    build = ["npm", "run", "--silent", "build", "--", "--config", "tests/store/vite.config.js", "--outDir", folder]
    subprocess.run(build, cwd=HERE.parents[1] / "web", check=True)
    (folder / "index.html").write_text('<link rel="icon" href="data:,">', encoding="utf-8")
    with StaticHost(folder) as host:
        yield host


@pytest.fixture
def store(browser, store_host):
    with Pockets(browser, store_host) as pockets:
        yield Store(pockets.open())


def test_a_table_comes_back_letter_for_letter_and_in_order_after_a_restart(store):
    odd = '\0میز\u200c🦋"\\'
    store.create(write("میز", state=odd, page="", finished=[{"id": "g", "content": odd}]), "token")
    fence = store.take("میز")["fence"]
    for number in range(1, 12):
        assert store.commit(fence, write("میز", page=odd * 1000 * number, pageNumber=number)) is True
    store.page.reload()
    assert store.saved("میز") == (odd, [odd * 1000 * number for number in range(12)])
    assert store.finishedGame("g") == odd


def test_a_taken_code_is_refused_and_its_table_is_untouched(store):
    store.create(write(state="first"), "mine")
    assert store.create(write(state="second", page="x", finished=[{"id": "g", "content": "x"}]), "theirs") is False
    assert (store.saved(), store.table("A")["token"], store.finishedGame("g")) == (("first", []), "mine", None)


def test_of_many_who_want_one_code_one_gets_it(store):
    all_at_once = """async (writes) => {
      const { create } = await import("./assets/store.js");
      return Promise.all(writes.map((write) => create(write, "token")));
    }"""
    outcomes = store.page.evaluate(all_at_once, [write(state=str(number)) for number in range(9)])
    assert outcomes.count(True) == 1
    assert store.table("A")["state"] == str(outcomes.index(True))


def test_what_was_never_stored_is_missing_however_odd_its_name(store):
    store.new_table()
    for name in ["B", "a", "", "A\0", "__proto__", "A" * 10_000]:
        assert (store.table(name), store.take(name)) == ("refused: no_such_table",) * 2
        assert store.finishedGame(name) is None


def test_a_new_game_empties_the_log_and_the_finished_one_is_kept(store):
    fence, other = store.new_table(), store.new_table("AB")
    store.commit(other, page(0, "AB"))
    for number in range(3):
        store.commit(fence, page(number))
    ending = {"id": "g", "content": "record"}
    store.commit(fence, write(state="next", phase="playing", clearLog=True, page="deal", finished=[ending]))
    assert store.table("A")["phase"] == "playing"
    assert (store.saved(), store.finishedGame("g")) == (("next", ["deal"]), "record")

    store.commit(store.take("A")["fence"], write(clearLog=True))
    assert (store.saved(), store.saved("AB")) == (("next", []), ("new", pages(1)))


def test_only_the_newest_lease_can_write_and_reading_leaves_it_standing(store):
    old, tab = store.new_table(), store.in_another_tab()
    new = tab.take("A")["fence"]
    assert store.commit(old, write(state="stale", page="stale", finished=[{"id": "g", "content": ""}])) is False
    assert store.table("A")["state"] == "new"
    assert tab.commit(new, write(state="moved")) is True
    assert tab.commit(new, page(0)) is True
    assert (store.saved(), store.finishedGame("g")) == (("moved", pages(1)), None)


@pytest.mark.parametrize("fault", [{"pageNumber": None}, {"finished": [{"content": "no id"}]}])
def test_a_bad_change_fails_whole_and_the_lease_stands(store, fault):
    fence = store.new_table()
    store.commit(fence, page(0))
    assert store.commit(fence, write(state="moved", clearLog=True, page="x", **fault)) == "refused: storage_blocked"
    assert store.commit(fence, page(1)) is True
    assert store.saved() == ("new", pages(2))


def test_a_full_phone_refuses_a_change_whole_until_there_is_room(store, store_host):
    origin, debugger = f"http://127.0.0.1:{store_host.port}", store.page.context.new_cdp_session(store.page)
    debugger.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
    fence = store.new_table()
    large = write(state="moved", page=random.Random(0).randbytes(300_000).hex())
    assert store.commit(fence, large) == "refused: storage_full"
    assert store.table("A")["state"] == "new"
    debugger.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert store.commit(fence, large) is True
    assert store.saved() == ("moved", [large["page"]])


def test_every_acknowledged_change_outlasts_its_tab_and_none_is_torn(store):
    keep_writing = """async (write) => {
      const { take, commit } = await import("./assets/store.js");
      const { fence, log } = await take("A");
      for (let number = log.length; ; number++) {
        await commit(fence, { ...write, state: `${number + 1}`, page: `page ${number}`, pageNumber: number });
        window.saved = number + 1;
      }
    }"""
    store.new_table()
    for commits in (7, 40):
        tab = store.in_another_tab().page
        tab.evaluate(f"(write) => void ({keep_writing})(write)", write())
        acknowledged = tab.wait_for_function(f"window.saved >= {commits} && saved").json_value()
        tab.close()
        state, log = store.saved()
        assert len(log) >= acknowledged
        assert (state, log) == (str(len(log)), pages(len(log)))


def test_tidying_keeps_the_newest_tables_and_games_and_the_tables_that_are_wanted(store):
    fill_up = """async (write) => {
      const { create, take, commit } = await import("./assets/store.js");
      for (let table = 0; table < 34; table++) await create({ ...write, code: `T${table}` }, "token");
      const { fence } = await take("T1");
      for (let game = 0; game < 202; game++) {
        await commit(fence, { ...write, code: "T1", finished: [{ id: `g${game}`, content: "record" }] });
      }
    }"""
    store.page.evaluate(fill_up, write(state="", page="old"))
    store.tidy(["T0"])
    assert [table["code"] for table in store.tables()] == ["T0", *(f"T{number}" for number in range(5, 34)), "T1"]
    assert [store.finishedGame(f"g{number}") for number in (0, 1, 2, 201)] == [None, None, "record", "record"]
    store.new_table("T2")
    assert (store.saved("T2"), store.saved("T0")) == (("new", []), ("", ["old"]))


def test_it_gives_way_to_a_newer_version_and_then_names_it(store):
    fence = store.new_table()
    upgrade = """() => new Promise((resolve) => {
      indexedDB.open(`dorehami${location.pathname}`, 99).onsuccess = () => resolve();
    })"""
    store.in_another_tab().page.evaluate(upgrade)
    assert store.commit(fence, page(0)) == "refused: storage_newer"


def test_it_keeps_the_promises_of_every_family_store(store):
    for promise in CONTRACT:
        store.page.evaluate(EMPTY)
        finish(promise(IndexedShelf(store.page)))


def test_a_change_with_a_bad_letter_stores_none_of_its_games_or_letters(store):
    fence, letter = store.new_table(), {"family": "F", "key": "letter/1", "content": "", "games": ["g"], "founds": True}
    change = write(state="moved", finished=[{"id": "g", "content": "x"}], letters=[letter, {"founds": True}])
    assert store.commit(fence, change) == "refused: storage_blocked"
    assert (store.table("A")["state"], store.finishedGame("g"), store.find("F")) == ("new", None, None)


def test_of_two_tabs_that_write_over_one_version_of_a_family_one_does(store):
    keep_adding = """async () => {
      const { find, write } = await import("./assets/store.js");
      for (let added = 0; added < 15; ) {
        const { version, head } = (await find("F")) ?? { version: 0, head: "" };
        added += await write({ id: "F", version, link: "L", head: `${head}x`, put: {}, drop: [], games: [] });
      }
    }"""
    tabs = [store.page, store.in_another_tab().page]
    for tab in tabs:
        tab.evaluate(f"() => void (window.adding = ({keep_adding})())")
    for tab in tabs:
        tab.evaluate("adding")
    assert store.find("L") == {"id": "F", "version": 30, "link": "L", "head": "x" * 30}


def test_tidying_spares_a_familys_games_the_tables_that_it_lists_and_those_that_wait_for_days(store):
    families = IndexedShelf(store.page).families
    head = msgspec.json.encode(
        Family(origin="o", name="تهرانی", link="L", keeper=None, tables=[ListedTable("listed", 0.0, False, None)])
    )
    finish(families.write(FamilyChange("F", 0, "L", head, games=(FinishedGame("imported", b"record"),))))
    finish(families.write(FamilyChange("gone", 0, "M", head)))
    finish(families.delete("gone", 1))
    for code, family in [("listed", "F"), ("unlisted", "F"), ("orphan", "gone")]:
        store.create(write(code, state="", family=family), "token")
    unread = {"family": "G", "key": "letter/1", "content": "", "games": ["played"], "founds": True}
    played = [{"id": "played", "content": "record"}, {"id": "unclaimed", "content": "record"}]
    store.create(write("founding", state="", family="G", finished=played, letters=[unread]), "token")
    for code in ("slow", "was slow"):
        store.create(write(code, state="", lasting=True), "token")
    store.commit(0, write("slow", page="a move", lasting=False))
    store.commit(0, write("was slow", state="over", lasting=False))

    newer = [{"id": f"g{number}", "content": "record"} for number in range(200)]
    for number in range(30):
        store.create(write(f"T{number}", state="", finished=newer if number == 0 else []), "token")
    store.tidy([])
    assert [table["code"] for table in store.tables()[:-30]] == ["listed", "founding", "slow"]
    assert [store.finishedGame(game) for game in ("imported", "played", "unclaimed", "g0")] == [
        *("record", "record", None, "record")
    ]


# Lets the upgrade take its last step, and then keeps its transaction from ending.
_STALL_THE_UPGRADE = """() => new Promise((resolve) => {
  const { createIndex } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.createIndex = function (name, ...rest) {
    const again = () => { this.count().onsuccess = () => resolve(again()) };
    const index = createIndex.call(this, name, ...rest);
    if (name === "family") again();
    return index;
  };
  import("./assets/store.js").then((store) => store.tables());
})"""


def test_a_browser_that_is_killed_during_the_upgrade_loses_nothing(browser, store_host, tmp_path):
    phone, rows = Phone(browser, tmp_path), sample(1)["indexedDB"]
    page = phone.open(store_host.url)
    fill(page, 1, rows)
    page.evaluate(_STALL_THE_UPGRADE)
    phone.kill()
    page = phone.open(store_host.url)
    assert dump(page) == (1, rows)
    assert Store(page).tables() == sorted(rows["tables"], key=lambda table: table["order"])
    assert dump(page) == (2, {**rows, "families": [], "papers": []})
    phone.context.close()


def open_sample(pockets, version):
    stored = sample(version)
    phone = pockets.open("./manifest.json", stored={"language": "en"})
    pockets.expect_errors("404")  # A bare file has no icon.
    fill(phone, version, stored["indexedDB"])
    phone.evaluate("(kept) => Object.assign(localStorage, kept) && null", stored["localStorage"])
    phone.goto("./")
    return phone, stored


def test_what_version_1_stored_opens_whole(pockets):
    phone, stored = open_sample(pockets, 1)
    tap(phone, "past-game")
    expect(phone.get_by_test_id("step")).to_be_visible()
    phone.goto("./")
    phone.get_by_test_id("known-table").first.click()
    assert log_of(phone)[: len(stored["log"])] == stored["log"]
    play(phone)
