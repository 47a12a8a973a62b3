import re

from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.phones import Phones, code_of
from tests.browser.tables import ENGLISH, GAME_WITH_RACES, SHORT_GAME, open_member, tap
from tests.servers import Server


def test_a_table_is_made_shared_and_filled_through_the_page(phones):
    host = phones.open(**ENGLISH)
    tap(host, "make-table")
    host.get_by_test_id("name").fill("Mina")
    tap(host, "submit", "add-bot")
    expect(host.get_by_test_id("table-code")).to_have_text(code_of(host))
    expect(host.get_by_test_id("link")).to_have_value(host.url)
    expect(host.get_by_test_id("qr")).not_to_have_js_property("naturalWidth", 0)
    tap(host, "copy")
    expect(host.get_by_test_id("notice")).to_have_text("Copied.")

    guest = phones.join(host, "Sam", **ENGLISH)
    expect(guest.get_by_test_id("start")).to_have_count(0)
    open_member(host, "Normal")
    host.get_by_label("Hard").click()
    host.get_by_label("3", exact=True).click()
    expect(guest.get_by_test_id("member")).to_contain_text(["Mina", "Sam", "Hard"])
    tap(host, "remove")
    expect(guest.get_by_test_id("member")).to_have_count(2)

    tap(host, f"pick-{GAME_WITH_RACES}")
    expect(guest.get_by_test_id(f"pick-{GAME_WITH_RACES}")).to_have_attribute("aria-pressed", "true")
    expect(host.get_by_text("1 bot takes the empty seats.")).to_be_visible()
    tap(host, "start")
    expect(guest.get_by_test_id("board")).to_be_visible()


def test_a_host_on_localhost_shares_the_address_that_phones_can_reach(browser):
    with Server(None, "--public-url", "http://table.test:1234") as server, Phones(browser, server) as phones:
        host = phones.host(SHORT_GAME, phone={"base_url": server.url})
        expect(host.get_by_test_id("link")).to_have_value(f"http://table.test:1234/t/{code_of(host)}")


def test_everyone_sees_the_settings_and_two_quick_changes_both_hold(phones):
    host = phones.host(SHORT_GAME, name="Mina", phone=ENGLISH)
    guest = phones.join(host, "Sam", **ENGLISH)
    for page in (host, guest):
        tap(page, "options")
    labels = [re.compile("^Hints"), re.compile("^Lock the table")]
    boxes = [host.get_by_label(label).element_handle() for label in labels]
    host.evaluate("async (boxes) => { for (const box of boxes) await box.click() }", boxes)
    expect(guest.get_by_label(labels[1])).to_be_checked()
    expect(guest.get_by_label(labels[0])).not_to_be_checked()
    expect(guest.get_by_label(labels[0])).to_be_disabled()

    stranger = phones.open(host.url, **ENGLISH)
    tap(stranger, "submit")
    expect(stranger.get_by_role("alert")).to_contain_text("locked")


def test_a_name_that_is_taken_is_refused_and_a_name_can_be_changed(phones):
    host = phones.host(SHORT_GAME, name="Mina")
    guest = phones.open(host.url, **ENGLISH)
    guest.get_by_test_id("name").fill("mina")
    tap(guest, "submit")
    expect(guest.get_by_role("alert")).to_contain_text("has that name")
    guest.get_by_test_id("name").fill("Sam")
    tap(guest, "submit")
    open_member(guest, "Sam")
    tap(guest, "edit")
    guest.get_by_test_id("name").fill("Samira")
    tap(guest, "submit")
    expect(host.get_by_test_id("member").last).to_contain_text("Samira")


def test_the_host_can_hand_on_the_role_and_then_be_removed(phones):
    host = phones.host(SHORT_GAME, name="Mina", phone=ENGLISH)
    guest = phones.join(host, "Sam", **ENGLISH)
    open_member(host, "Sam")
    tap(host, "make-host")
    expect(guest.get_by_test_id("start")).to_be_visible()
    open_member(guest, "Mina")
    tap(guest, "remove")
    expect(guest.get_by_test_id("member")).to_have_count(2)
    tap(guest, "remove")
    expect(host.get_by_test_id("watch")).to_be_visible()


def test_names_and_chat_stay_text_and_keep_their_half_spaces_and_emoji(phones):
    name, line = "<img src=x onerror=alert(1)>", "<script>alert(1)</script> می‌آیم 👩‍👩‍👧 " + "W" * 200
    host = phones.host(SHORT_GAME, name="W" * 30)
    guest = phones.join(host, name)
    tap(guest, "chat")
    guest.get_by_test_id("say").fill(line)
    guest.keyboard.press("Enter")
    expect(guest.get_by_test_id("say")).to_have_value("")
    expect(host.get_by_test_id("chat")).to_have_text("گپ۱")
    expect(host.get_by_test_id("member").last).to_contain_text(name)
    tap(host, "chat")
    assert host.get_by_test_id("chat-lines").locator("p").text_content() == line
    expect(host.get_by_test_id("chat")).to_have_text("گپ")
    assert_fits(host)


def test_a_name_in_the_other_script_keeps_its_own_order_inside_a_sentence(phones):
    left_edges = """(sentence, letters) => letters.map((letter) => {
      const range = document.createRange(), at = sentence.textContent.indexOf(letter);
      range.setStart(sentence.firstChild, at);
      range.setEnd(sentence.firstChild, at + 1);
      return range.getBoundingClientRect().left;
    })"""
    for name, language, left_to_right in (("7 Up!", "fa", "ش7U!ظ"), ("۷ مینا!", "en", "W!م۷d")):
        guest = phones.join(phones.host(SHORT_GAME, name=name), "Sam", stored={"language": language})
        edges = guest.locator(".lobby-start p").evaluate(left_edges, list(left_to_right))
        assert edges == sorted(edges)
