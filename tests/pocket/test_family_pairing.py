"""A family on the host's phone, and a relative who pairs with it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.phones import play
from tests.browser.tables import move, tap
from tests.pocket.family_pages import FILE, save_file
from tests.pocket.handsets import give_name, handsets, scan_each_other

FAMILY, HOST, GUEST = "Tehrani", "Ali", "Bibi"


@pytest.fixture
def two(tmp_path_factory):
    with handsets(2, tmp_path_factory) as (host, guest), host.wiped(), guest.wiped():
        yield host, guest


def pair(host, guest):
    tap(host.page, "invite-phone")
    tap(guest.page, "join")
    scan_each_other(host, guest)
    tap(host.page, "pairing-done")


def test_a_relative_is_let_in_once_and_next_week_is_seated_as_themselves_and_plays_at_a_side_table(two):
    host, bibi = two
    host.open_to_host(language="fa")
    bibi.open(language="fa")
    host.page.goto("./#/f")
    host.page.get_by_test_id("family-file").set_input_files(FILE)
    host.page.get_by_test_id("relative").filter(has_text=HOST).click()
    tap(host.page, "yes", "start-clue")
    pair(host, bibi)
    give_name(bibi.page, "مامان‌جون")
    tap(host.page, "family-guest")
    expect(host.page.get_by_test_id("adopt-as")).to_contain_text([GUEST])
    assert_fits(host.page)
    tap(host.page, "adopt-as")
    assert_fits(host.page)
    tap(host.page, "yes")
    expect(bibi.page.get_by_test_id("family-card")).to_contain_text(FAMILY)

    for phone in two:
        phone.kill_page()
    tap(bibi.page, "family-card")
    expect(bibi.page.get_by_test_id("family-elsewhere")).to_be_visible()
    expect(bibi.page.get_by_role("heading", name=FAMILY)).to_be_visible()
    assert_fits(bibi.page)

    tap(host.page, "family-card", "start-clue")
    pair(host, bibi)
    expect(host.page.get_by_test_id("member")).to_contain_text([HOST, GUEST])
    tap(bibi.page, "family-card")
    expect(bibi.page.get_by_test_id("relative")).to_contain_text([GUEST, HOST])
    expect(bibi.page.get_by_test_id("start-clue")).to_have_count(0)
    assert len(host.page.workers) == 1
    assert save_file(bibi.page).startswith(b"\x1f\x8b")
    assert len(host.page.workers) == 2
    tap(bibi.page, "join")

    for phone, name in ((host, "شیرین"), (host, "امید"), (bibi, "کیان")):
        tap(phone.page, "add-guest")
        give_name(phone.page, name)
        expect(host.page.get_by_role("button").filter(has_text=name).first).to_be_visible()
    tap(host.page, "pick-life", "deal-everyone")
    move(bibi.page, "sat-down")
    expect(bibi.page.locator(".play-bar h1")).to_contain_text("میز")

    def moves_made():
        return sum(message["type"] == "done" for message in bibi.messages_heard())

    before = moves_made()
    play(bibi.page, until=lambda: moves_made() >= before + 2)
    assert moves_made() >= before + 2

    # As the big screen, a guest's phone opens one more link for each side table.
    tap(bibi.page, "menu", "big-screen")
    expect(bibi.page.get_by_test_id("side").get_by_test_id("captions")).to_have_count(2)
