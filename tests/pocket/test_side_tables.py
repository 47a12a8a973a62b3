"""Side tables on a phone that hosts, whose guests reach only its one code."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.tables import move, open_member, tap
from tests.pocket.handsets import give_name, handsets, scan_each_other
from tests.pocket.pockets import make_table


def test_a_paired_phone_plays_at_a_side_table_and_then_shows_them_all(tmp_path_factory):
    with handsets(2, tmp_path_factory) as made, ExitStack() as wiped:
        host, guest = (wiped.enter_context(phone.wiped()) for phone in made)
        make_table(host.open_to_host(), "Mina")
        tap(host.page, "pick-life")
        for name in ("Ali", "Bibi", "Kian"):
            tap(host.page, "add-guest")
            give_name(host.page, name)
            expect(host.page.get_by_test_id("member").filter(has_text=name)).to_be_visible()
        tap(host.page, "invite-phone")
        tap(guest.open(), "join")
        scan_each_other(host, guest)
        give_name(guest.page, "Sam")
        tap(host.page, "pairing-done", "deal-everyone")
        expect(host.page.get_by_test_id("your-table").get_by_role("listitem")).to_have_count(4)
        expect(guest.page.get_by_test_id("your-table").get_by_role("listitem")).to_have_count(2)

        move(guest.page, "sat-down")
        tap(guest.page, "menu")
        open_member(guest.page, "Sam")
        tap(guest.page, "stand-in", "big-screen")
        sides = guest.page.get_by_test_id("side")
        expect(sides.filter(has_text="Sam").get_by_test_id("side-result")).to_be_visible()
        expect(sides.filter(has_text="Mina").get_by_test_id("whose-turn")).to_be_visible()
        expect(guest.page.get_by_test_id("tally")).to_contain_text("Sam")
