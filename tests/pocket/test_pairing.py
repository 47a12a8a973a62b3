"""One phone hosts the others: three browsers on a Wi-Fi with no internet, which join by each other's QR codes."""

import json
import re
from contextlib import ExitStack
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from dorehami.hosting.limits import MESSAGE_BYTES
from dorehami.protocol.requests import PROTOCOL_VERSION
from tests.browser.checks import assert_sound
from tests.browser.phones import play
from tests.browser.tables import HAND, log_of, open_member, tap
from tests.pocket.handsets import code_as_text, give_name, handsets, paste, scan_each_other
from tests.pocket.pockets import code_of, make_table
from tests.servers import wait_until


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    with handsets(3, tmp_path_factory) as made:
        yield made


@pytest.fixture
def phones(three):
    with ExitStack() as wiped:
        yield [wiped.enter_context(phone.wiped()) for phone in three]


def problem_on(page):
    return page.get_by_test_id("pairing-problem")


def lists_in(value):
    """Every list of texts, at any depth, but for Clue's lists of all its cards."""
    if isinstance(value, dict):
        return [found for name, part in value.items() if name != "kinds" for found in lists_in(part)]
    if not isinstance(value, list):
        return []
    return [sorted(value)] if all(isinstance(part, str) for part in value) else lists_in(dict(enumerate(value)))


def updates_in_play(phone, game):
    """Those of that game before its end, when all is laid open."""
    updates = [message for message in phone.messages_heard() if message["type"] == "update"]
    start = next(at for at, update in enumerate(updates) if update.get("view", {}).get("game") == game)
    return list(takewhile(lambda new: not new.get("view", new.get("changed", {})).get("result"), updates[start:]))


def read_review(guest):
    """Opens the review, which comes from the host's phone. Returns every seat's hand at the deal."""
    tap(guest.page, "review")
    expect(guest.page.get_by_test_id("step")).to_be_visible()
    review = json.loads([text for text in guest.texts_heard() if text[0] == "answer"][-1][2])
    tap(guest.page, "to-table")
    return [sorted(update["view"]["hand"]) for update in review["frames"][0]["views"][:-1]]


def assert_heard_only_their_own_hand(guest, game, hands):
    updates = updates_in_play(guest, game)
    assert [hand for hand in hands if hand in lists_in(updates)] == [hands[updates[0]["view"]["seat"]]]


def test_three_phones_with_no_internet_play_moth_and_clue_through_a_lost_link_and_a_killed_host(phones):
    host, sam, ali = phones
    host.open_to_host()
    for guest in (sam, ali):
        guest.open()
    for phone in phones:
        phone.site.stop()

    make_table(host.page, "Mina")
    tap(host.page, "invite-phone")
    for guest, name, then in ((sam, "Sam", "next-guest"), (ali, "Ali", "pairing-done")):
        tap(guest.page, "join")
        scan_each_other(host, guest)
        give_name(guest.page, name)
        tap(host.page, then)
    for phone in phones:
        phone.page.wait_for_function("seen.tracks.length && seen.tracks.every((track) => track.readyState == 'ended')")

    tap(sam.page, "chat")
    sam.page.get_by_test_id("say").fill("سلام 🦋")
    sam.page.keyboard.press("Enter")
    tap(sam.page, "close")
    expect(ali.page.get_by_test_id("spoken")).to_contain_text("سلام 🦋")

    tap(host.page, "pick-moth", "options")
    host.page.get_by_role("group", name="Rounds").get_by_label("1").check()
    tap(host.page, "close", "start")
    play(host.page, sam.page, ali.page)
    scores = host.page.locator(".moth-figures td").all_inner_texts()
    assert scores
    hands = read_review(ali)
    assert [len(hand) for hand in hands] == [8, 8, 8]
    for guest in (sam, ali):
        expect(guest.page.locator(".moth-figures td")).to_have_text(scores)
        assert_heard_only_their_own_hand(guest, "moth", hands)

    # Sam's phone loses its page.
    tap(host.page, "to-lobby", "pick-clue", "start")
    expect(sam.page.locator(HAND)).to_have_count(3)
    sams_hand = sam.page.locator(HAND).all_text_contents()
    asked = []
    sam.page.once("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
    sam.page.reload()
    assert asked == ["beforeunload"]
    expect(host.page.get_by_test_id("away")).to_contain_text(re.compile("Sam. is not connected"))
    tap(host.page, "invite-again")
    expect(ali.page.get_by_test_id("resume")).to_be_visible()
    tap(sam.page, "scan-again")
    scan_each_other(host, sam)
    tap(host.page, "pairing-done", "resume")
    expect(sam.page.locator(HAND)).to_have_text(sams_hand)
    expect(host.page.get_by_test_id("away")).to_have_count(0)

    # The host's page is killed as soon as a guest has heard of a move.
    at_the_deal = log_of(ali.page)
    play(host.page, sam.page, ali.page, until=lambda: log_of(ali.page) != at_the_deal)
    host.kill_page()
    moves = log_of(ali.page)
    assert len(moves) > len(at_the_deal)
    tap(host.page, "known-table")
    assert len(log_of(host.page)) >= len(moves)
    expect(host.page.get_by_test_id("away")).to_contain_text("are not connected")
    tap(host.page, "invite-again")
    for guest, then in ((sam, "next-guest"), (ali, "pairing-done")):
        tap(guest.page, "scan-again")
        scan_each_other(host, guest)
        tap(host.page, then)
    tap(host.page, "resume")
    expect(sam.page.locator(HAND)).to_have_text(sams_hand)
    assert log_of(ali.page)[: len(moves)] == moves

    play(host.page, sam.page, ali.page)
    hands = read_review(sam)
    for guest in (sam, ali):
        assert_heard_only_their_own_hand(guest, "clue", hands)
        assert not [path for path, _ in guest.site.sent if path.startswith("runtime/")]
        assert not [url for url in guest.asked if re.search("runtime/|own-tables|host-sheet|guests", url)]
        assert not guest.page.workers


def test_phones_with_no_camera_paste_the_codes_and_each_mistake_is_answered(phones):
    host, sam, ali = phones
    make_table(host.open_to_host(camera="not asked for yet"), "Mina")
    tap(host.page, "invite-phone", "no-camera")
    invitation = code_as_text(host.page)

    # The host follows their own link, in another tab.
    tab = host.page.context.new_page()
    tab.goto(invitation)
    expect(problem_on(tab)).to_contain_text("this phone's own table")
    tab.close()

    # Both guests take the same invitation: Sam from a chat, and Ali as a link, with no network.
    tap(sam.open(camera="refused"), "join")
    paste(sam.page, "http://192.168.43.9:8000/t/482913")
    expect(problem_on(sam.page)).to_contain_text("a table on a computer")
    paste(sam.page, f"\u200fمینا: بیا {invitation[:99]}\n{invitation[99:]} زود")
    ali.open()
    ali.site.stop()
    ali.page.goto("about:blank")
    ali.page.clock.install()
    ali.page.goto(invitation)
    sams_reply, alis_reply = code_as_text(sam.page), code_as_text(ali.page)
    assert ".local" in sam.page.evaluate("seen.connections[0].localDescription.sdp")
    assert ali.device.address in ali.page.evaluate("seen.connections[0].localDescription.sdp")

    tap(host.page, "scan-reply")
    for text, answer in ((invitation, "a host's code"), (sams_reply[:-9], "missing"), ("hello", "not a guest's")):
        paste(host.page, text)
        expect(problem_on(host.page)).to_contain_text(answer)
    paste(host.page, sams_reply)
    give_name(sam.page, "Sam")
    expect(sam.page.get_by_test_id("ask-the-host")).to_be_visible()

    tap(host.page, "next-guest", "no-camera", "scan-reply")
    paste(host.page, alis_reply)
    expect(problem_on(host.page)).to_contain_text("an earlier code")
    ali.page.clock.fast_forward(20_000)
    expect(ali.page.get_by_test_id("show-reply")).to_contain_text("Each code is for one guest")
    tap(ali.page, "start-again")
    paste(ali.page, sams_reply)
    expect(problem_on(ali.page)).to_contain_text("another guest's code")

    # Ali becomes the big screen.
    tap(host.page, "show-again")
    paste(ali.page, code_as_text(host.page))
    tap(host.page, "scan-reply")
    paste(host.page, code_as_text(ali.page))
    tap(ali.page, "watch", "big-screen")
    expect(ali.page.locator(".big-lobby")).to_contain_text("Sam")

    sam.page.goto(invitation)
    expect(problem_on(sam.page)).to_contain_text("used that code already")


def test_a_seat_moves_to_a_new_phone_after_a_first_try_on_a_network_that_keeps_phones_apart(phones):
    """The screens on the way are checked, in Persian."""
    host, old, new = phones
    make_table(host.open_to_host(language="fa"), "مینا")
    tap(host.page, "invite-phone")
    tap(old.open(), "join")
    scan_each_other(host, old)
    give_name(old.page, "Sam")
    tap(host.page, "pairing-done", "start")
    expect(old.page.locator(HAND).first).to_be_visible()
    old.page.close()
    expect(host.page.get_by_test_id("away")).to_be_visible()
    assert_sound(host.page)
    tap(host.page, "hide-away")
    expect(host.page.get_by_test_id("away")).to_have_count(0)

    tap(host.page, "menu")
    open_member(host.page, "Sam")
    tap(host.page, "move-seat", "invite-phone")
    tap(new.open(language="fa", camera="not asked for yet"), "join", "help")
    new.camera.look_at(new.page, "site-qr")
    assert_sound(new.page)
    tap(new.page, "close")
    assert_sound(new.page)
    new.page.context.grant_permissions(["camera"])
    tap(new.page, "allow-camera")
    expect(problem_on(new.page)).to_contain_text("فقط نشانی سایت")
    assert_sound(new.page)

    new.device.go_out_of_reach()
    new.camera.look_at(host.page)
    host.camera.look_at(new.page)
    new.camera.look_away()
    assert_sound(host.page)
    tap(host.page, "scan-reply")
    assert_sound(new.page)
    expect(host.page.get_by_test_id("no-link")).to_contain_text("فیلترشکن")
    host.camera.look_away()
    assert_sound(host.page)

    tap(host.page, "start-again")
    tap(new.page, "start-again")
    new.device.come_into_reach()
    scan_each_other(host, new)
    expect(new.page.locator(HAND).first).to_be_visible()
    assert "ticket" not in new.page.url


class Misuse:
    """Writes straight into a guest's pipe, as another program might."""

    def __init__(self, phone):
        self._phone = phone

    def send(self, *message, times=1):
        write = "([piece, times]) => { while (times--) seen.channels.at(-1).send(piece) }"
        self._phone.page.evaluate(write, ["." + json.dumps(message), times])

    def hears(self, kind, number, part=""):
        def has_come():
            return any(text[:2] == [kind, number] and part in str(text) for text in self._phone.texts_heard())

        wait_until(has_come, f"{kind} {number} {part}")

    def is_cut_off(self):
        self._phone.page.wait_for_function("seen.channels.at(-1).readyState === 'closed'")


def test_a_guest_that_oversteps_is_refused_while_the_table_goes_on(phones):
    host, sam, rogue = phones
    make_table(host.open_to_host(), "Mina")
    other_table = code_of(host.page)
    tap(host.page, "home")
    make_table(host.page, "Mina")
    tap(host.page, "invite-phone")
    for guest in (sam, rogue):
        tap(guest.open(), "join")
        scan_each_other(host, guest)
        tap(host.page, "next-guest")
    give_name(sam.page, "Sam")

    misuse = Misuse(rogue)
    misuse.send("open", 101, other_table, "")
    misuse.hears("closed", 101)
    misuse.send("call", 102, "create", "x" * 24, json.dumps({"game": "clue", "token": "x" * 24}), "")
    misuse.hears("refused", 102, "not_found")
    misuse.send("call", 103, "deck_file", other_table, "csv", "")
    misuse.hears("refused", 103, "not_found")
    misuse.send("open", 104, code_of(host.page), "")
    misuse.hears("opened", 104)
    misuse.send("send", 104, json.dumps({"type": "hello", "version": PROTOCOL_VERSION}))
    misuse.send("send", 104, "{garbage")
    misuse.hears("frame", 104, "bad_message")
    misuse.send("send", 104, json.dumps({"type": "ping", "id": "x" * 8192}), times=300)
    misuse.hears("frame", 104, "too_fast")
    misuse.hears("closed", 104)
    assert not any(message.get("operator") for message in rogue.messages_heard())
    misuse.send("no", "number")
    misuse.is_cut_off()

    tap(rogue.page, "scan-again")
    scan_each_other(host, rogue)
    endless = "(pieces) => { while (pieces--) seen.channels.at(-1).send('+' + 'x'.repeat(8192)) }"
    rogue.page.evaluate(endless, 3 * MESSAGE_BYTES // 8192)
    misuse.is_cut_off()

    tap(host.page, "pairing-done", "start")
    expect(sam.page.locator(HAND).first).to_be_visible()
