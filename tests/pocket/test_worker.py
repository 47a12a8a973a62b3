"""The Python side of the worker, in a made-up browser."""

import base64
import json
from collections import defaultdict

import pytest

from dorehami.hosting import limits
from dorehami.pocket.worker import OWN, Worker
from dorehami.runner.jobs import Think
from tests.servers import new_token

GUEST = "guest"


class MadeUpBrowser:
    """Its store answers only in `settle`, and its clock moves only in `wait`."""

    def __init__(self):
        self.time, self.alarm = 0.0, None
        self.heard, self.closed, self.released = defaultdict(list), [], []
        self.state, self.log, self.later = None, [], []
        self.is_full = False
        self.python = Worker(self, pace=0)
        self.token = new_token()

    def now(self):
        return self.time

    def wake_in(self, seconds):
        self.alarm = self.time + seconds

    def send(self, link_id, frame):
        self.heard[link_id] += json.loads(frame)

    def close(self, link_id):
        self.closed.append(link_id)
        self.later.append(lambda: self.python.disconnect(link_id))

    def take(self, lease, code):
        self.lease = lease
        self.later.append(lambda: self.python.taken(lease, json.dumps({"state": self.state, "log": self.log})))

    def commit(self, lease, write):
        if not self.is_full:
            self.store(json.loads(write))
        answer = self.python.commit_failed if self.is_full else self.python.committed
        self.later.append(lambda: answer(lease))

    def release(self, lease):
        self.released.append(lease)

    def store(self, write):
        self.state = write["state"] or self.state
        self.log = ([] if write["clearLog"] else self.log) + ([write["page"]] if write["page"] else [])

    def settle(self):
        while self.later:
            self.later.pop(0)()

    def wait(self, seconds):
        end = self.time + seconds
        self.settle()
        while self.alarm is not None and self.alarm <= end:
            self.time, self.alarm = max(self.time, self.alarm), None
            self.python.wake()
            self.settle()
        self.time = end

    def new_table(self, **fields):
        wish = {"token": self.token, "game": "clue", "name": "Mina", "bots": ["hard", "hard"], "start": True, **fields}
        write = json.loads(self.python.new_table(json.dumps(wish), 0).removeprefix("+"))
        self.store(write)
        self.code = write["code"]

    def say(self, link_id, **request):
        self.python.receive(link_id, json.dumps(request))

    def connect(self, link_id, guest=OWN, token=None):
        self.python.connect(link_id, self.code, guest)
        self.say(link_id, type="hello", version=1, token=token)
        self.settle()

    def of_type(self, link_id, kind):
        return [message for message in self.heard[link_id] if message["type"] == kind]

    def move(self, link_id):
        update = next(update for update in self.of_type(link_id, "update")[::-1] if "legal" in update)
        move = update["legal"][0]
        self.say(link_id, type="move", id="m", prompt=update["prompts"][move["type"]], move=move)


@pytest.fixture
def browser():
    """The host is link 1, and is to move."""
    made_up = MadeUpBrowser()
    made_up.new_table(settings={"starter": 0})
    made_up.connect(1, token=made_up.token)
    return made_up


def refusal_in(answer):
    assert answer[0] == "-"
    return json.loads(answer[1:])["reason"]


def test_nothing_of_a_move_is_sent_until_the_store_has_answered(browser):
    before = len(browser.heard[1])
    browser.move(1)
    assert len(browser.heard[1]) == before
    browser.settle()
    assert [done["id"] for done in browser.of_type(1, "done")] == ["m"]


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(browser):
    browser.is_full = True
    browser.move(1)
    browser.settle()
    assert [refused["reason"] for refused in browser.of_type(1, "refused")] == ["not_saved"]
    browser.is_full = False
    browser.move(1)
    browser.settle()
    assert browser.of_type(1, "done")


def test_a_table_that_another_tab_took_closes_its_links_and_a_late_answer_reaches_nobody(browser):
    browser.move(1)
    old_lease, before = browser.lease, len(browser.heard[1])
    browser.python.lost(old_lease)
    browser.connect(2, token=browser.token)
    assert (browser.closed, browser.released, len(browser.heard[1])) == ([1], [old_lease], before)
    assert browser.of_type(2, "update")


def test_a_damaged_table_is_named(browser):
    browser.python.lost(browser.lease)
    browser.log = ["{"]
    browser.connect(2)
    assert [bye["reason"] for bye in browser.of_type(2, "bye")] == ["damaged_table"]


def test_only_this_browser_is_the_operator_and_a_guest_with_no_seat_sees_no_hand(browser):
    browser.connect(2, GUEST, new_token())
    assert [browser.of_type(link, "you")[-1].get("operator", False) for link in (1, 2)] == [True, False]
    assert [bool(browser.of_type(link, "update")[0]["view"].get("hand")) for link in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("text", "kind", "reason"),
    [
        (" " * (limits.MESSAGE_BYTES + 1), "bye", "too_large"),
        ("[" * 100_000, "refused", "too_large"),
        ('{"type": "say", "text": "\ud800"}', "refused", "bad_message"),
    ],
    ids=["long", "deep", "half a letter"],
)
def test_a_guests_bad_message_is_refused_as_on_a_server(browser, text, kind, reason):
    browser.connect(2, GUEST)
    browser.python.receive(2, text)
    assert [message["reason"] for message in browser.of_type(2, kind)] == [reason]


def test_a_guest_who_floods_is_sent_away_and_the_game_goes_on(browser):
    browser.connect(2, GUEST)
    for _ in range(2 * limits.MESSAGES.burst):
        browser.say(2, type="ping")
    assert len(browser.of_type(2, "pong")) < limits.MESSAGES.burst
    assert ([bye["reason"] for bye in browser.of_type(2, "bye")], browser.closed) == (["too_fast"], [2])
    browser.move(1)
    browser.settle()
    assert browser.of_type(1, "done")


def test_each_guest_has_an_allowance_of_links_and_of_slow_requests(browser, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(1, 0))
    monkeypatch.setattr(limits, "HEAVY_REQUESTS", limits.Rate(1, 0))
    for link_id, guest in enumerate([GUEST, GUEST, "another", OWN, OWN], 2):
        browser.connect(link_id, guest)
    assert browser.closed == [3]
    answers = [browser.python.answer("deck_file", "{", "csv", guest) for guest in (GUEST, GUEST, OWN, OWN)]
    assert list(map(refusal_in, answers)) == ["damaged_table", "too_fast", "damaged_table", "damaged_table"]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (("read_deck", "life", "not base64!"), "bad_message"),
        (("read_deck", "life", base64.b64encode(bytes(100_001)).decode()), "too_large"),
        (("read_deck", "clue", ""), "not_found"),
        (("read_deck", "chess", ""), "not_found"),
        (("coach", "clue", "{}"), "bad_notes"),
        (("coach", "clue", " " * (limits.NOTES_BYTES + 1)), "too_large"),
        (("daily", "clue", "2027-02-30"), "not_found"),
        (("daily", "moth", "2027-01-01"), "not_found"),
        (("review", "{}", ""), "damaged_table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_names_its_cause(browser, call, reason):
    assert refusal_in(browser.python.answer(*call, GUEST)) == reason


def test_a_table_that_cannot_be_set_up_is_refused(browser):
    assert refusal_in(browser.python.new_table(json.dumps({"token": new_token(), "game": "chess"}), 0)) == "bad_options"


def test_hints_wait_their_turn_and_too_many_are_refused(browser):
    for _ in range(limits.JOBS_PER_TABLE + 1):
        browser.say(1, type="hint")
    assert (browser.of_type(1, "hint"), len(browser.of_type(1, "refused"))) == ([], 1)
    browser.wait(0)
    assert len(browser.of_type(1, "hint")) == limits.JOBS_PER_TABLE


def test_a_job_that_fails_stops_nothing_and_its_text_is_not_logged(browser, monkeypatch, caplog):
    monkeypatch.setattr(Think, "run", lambda job, hurry: {}["a secret hand"])
    browser.say(1, type="hint")
    browser.wait(0)
    assert [refused["reason"] for refused in browser.of_type(1, "refused")] == ["no_hint"]
    assert "KeyError" in caplog.text
    assert "secret" not in caplog.text


def test_a_silent_link_is_closed_and_then_the_worker_comes_to_rest(browser):
    browser.wait(limits.SILENT_SECONDS - 1)
    assert browser.closed == []
    browser.wait(5)
    assert (browser.closed, browser.released) == ([1], [])
    browser.wait(limits.TABLE_IDLE_SECONDS + 10)
    assert (browser.released, browser.alarm) == ([browser.lease], None)


@pytest.mark.parametrize(("name", "rate"), [("family", limits.REQUESTS), ("export_family", limits.HEAVY_REQUESTS)])
def test_a_guest_asks_a_family_no_faster_than_an_address_may(browser, name, rate):
    request = json.dumps({"family": new_token()} | ({"type": "open"} if name == "family" else {}))

    def begin(guest):
        return browser.python.begin_family_call(name, "the id", request, guest)

    assert {begin(GUEST)[0] for _ in range(rate.burst)} == {"?"}
    assert refusal_in(begin(GUEST)) == "too_fast"
    assert (begin("another guest")[0], begin(OWN)[0]) == ("?", "?")
