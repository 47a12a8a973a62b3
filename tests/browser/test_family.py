"""A family's story on four phones, from the evening on which it is founded to its arrival on another server."""

import re

from playwright.sync_api import expect

from dorehami.protocol.limits import NAME_LENGTH
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.family_pages import expect_to_be, look_again, relative
from tests.browser.phones import HOST, code_of
from tests.browser.tables import GAME_WITH_A_DECK, SHORT_GAME, open_member, tap
from tests.servers import Server

FAMILY = "<b>خانهٔ مادربزرگ</b> & co"
MINA = "مینا"
SAM = "<img src=x onerror=alert(1)>"
LONG = "W" * NAME_LENGTH
GRANNY = "بی‌بی"


def play_an_evening(phones):
    mina = phones.host(SHORT_GAME, name=MINA)
    expect(mina.get_by_test_id("found-family")).to_have_count(0)
    sam = phones.join(mina, SAM)
    tap(mina, "add-guest")
    mina.get_by_test_id("name").fill(GRANNY)
    tap(mina, "submit", "start")
    tap(sam, "menu")
    open_member(sam, SAM)
    tap(sam, "stand-in", "close")
    tap(mina, "uncover", "menu")
    for seat in (2, 0):
        mina.get_by_test_id("member").nth(seat).click()
        tap(mina, "stand-in")
    tap(mina, "close")
    expect(mina.get_by_test_id("result")).to_be_visible()
    return mina, sam


def found_the_family(mina, sam):
    tap(mina, "found-family", "submit")
    expect(mina.get_by_test_id("problem")).to_have_text("اول یک اسم بنویس.")
    mina.get_by_test_id("family-name").fill(FAMILY)
    assert_fits(mina)
    tap(mina, "submit")
    expect(mina.get_by_test_id("founded")).to_contain_text(FAMILY)
    expect(mina.get_by_test_id("qr")).to_be_visible()
    assert_fits(mina)
    link = mina.get_by_test_id("link").input_value()
    assert re.fullmatch(rf"http://{HOST}:\d+/f/[\w-]{{22,}}", link)
    tap(mina, "to-family")
    expect_to_be(mina, MINA)

    expect(sam.get_by_test_id("family-card")).to_contain_text(FAMILY)
    expect(sam.get_by_test_id("found-family")).to_have_count(0)
    sam.goto("/")
    expect(sam.get_by_test_id("family-card")).to_contain_text("در «سرنخ» برد")
    assert_fits(sam)
    tap(sam, "family-card")
    expect_to_be(sam, SAM)
    assert sam.url == link
    return link


def meet_again_typing_nothing(phones, mina, sam):

    tap(mina, f"start-{GAME_WITH_A_DECK}")
    expect(mina.get_by_test_id("member")).to_contain_text([MINA])
    code = code_of(mina)
    join = sam.locator(f'[data-testid="join"][href$="{code}"]')
    expect(join).to_be_visible()
    assert_sound(sam)
    join.click()
    expect(sam.get_by_test_id("member")).to_contain_text([MINA, SAM])

    tap(mina, "add-guest")
    expect(mina.get_by_test_id("seat-relative")).to_contain_text([GRANNY])
    assert_fits(mina)
    tap(mina, "seat-relative")
    guest = phones.join(mina, LONG)
    expect(guest.get_by_test_id("family-corner")).to_have_count(0)
    assert FAMILY not in guest.locator("body").inner_text()
    expect(mina.get_by_test_id("member")).to_contain_text([MINA, SAM, GRANNY, LONG])
    tap(mina, "family-guest", "yes")
    expect(guest.get_by_test_id("family-card")).to_contain_text(FAMILY)

    # Whoever is sent away is not seated again unasked.
    open_member(mina, SAM)
    tap(mina, "remove", "remove")
    expect(sam.get_by_test_id("come-in")).to_be_enabled()
    assert_fits(sam)
    expect(mina.get_by_test_id("member")).to_have_count(3)
    tap(mina, "start")
    guest.goto("about:blank")
    return code, guest


def come_in_on_a_new_phone(phones, link, sam, code):
    sam.goto(link)
    phone = phones.open(link)
    expect(phone.get_by_test_id("newcomer")).to_be_visible()
    expect(phone.get_by_test_id(f"start-{SHORT_GAME}")).to_have_count(0)
    assert_sound(phone)
    for answer in ("keep-out", "let-in"):
        relative(phone, SAM).click()
        tap(phone, "yes")
        number = phone.get_by_test_id("claim-number").inner_text()
        look_again(sam)
        tap(sam, "family-knock")
        expect(sam.get_by_test_id("claim-number")).to_have_text(number)
        if answer == "let-in":
            assert_fits(phone)
            assert_fits(sam)
        tap(sam, answer)
        expect(sam.get_by_test_id("family-knock")).to_have_count(0)
        look_again(phone)
        if answer == "keep-out":
            expect(phone.get_by_test_id("newcomer")).to_contain_text("راهت ندادند")
    expect_to_be(phone, SAM)
    phone.locator(f'[data-testid="watch"][href*="{code}"]').click()
    tap(phone, "menu")
    expect(phone.get_by_test_id("audience")).to_contain_text(SAM)

    phone.goto(link)
    relative(sam, SAM).click()
    tap(sam, "drop-phones", "yes")
    expect(sam.get_by_role("dialog")).to_have_count(0)
    look_again(phone)
    expect(phone.get_by_test_id("newcomer")).to_contain_text("دیگر عضو خانواده نیست")
    phone.close()


def keep_the_family(link, mina, sam, guest):
    mina.goto(link)
    tap(mina, "family-menu")
    assert_fits(mina)
    tap(mina, "add")
    mina.get_by_test_id("name").fill(MINA)
    tap(mina, "submit")
    expect(mina.get_by_role("alert")).to_contain_text("همین اسم را دارد")
    mina.get_by_test_id("name").fill("مادربزرگ")
    tap(mina, "submit")
    expect(mina.get_by_test_id("relative")).to_have_count(5)

    relative(mina, GRANNY).click()
    tap(mina, "merge")
    assert_fits(mina)
    mina.get_by_test_id("twin").filter(has_text="مادربزرگ").click()
    tap(mina, "yes")
    expect(mina.get_by_test_id("relative")).to_have_count(4)
    relative(mina, SAM).click()
    tap(mina, "edit")
    mina.get_by_test_id("name").fill("سام")
    tap(mina, "submit")
    tap(mina, "family-menu", "rename")
    mina.get_by_test_id("family-name").fill(LONG)
    tap(mina, "submit")
    expect(mina).to_have_title(re.compile(LONG))

    relative(mina, LONG).click()
    tap(mina, "remove")
    assert_fits(mina)
    tap(mina, "yes")
    expect(mina.get_by_test_id("relative")).to_have_count(3)
    guest.goto(link)
    expect(guest.get_by_test_id("newcomer")).to_contain_text("دیگر عضو خانواده نیست")

    tap(mina, "family-menu", "change-link", "yes")
    expect(mina.get_by_test_id("qr")).to_be_visible()
    new_link = mina.get_by_test_id("link").input_value()
    assert new_link != link
    tap(mina, "close")
    expect(mina).to_have_url(new_link)
    look_again(guest)
    expect(guest.get_by_test_id("family-gone")).to_be_visible()
    assert_fits(guest)
    sam.goto(link)
    expect(sam).to_have_url(new_link)
    expect_to_be(sam, "سام")
    relative(sam, MINA).click()
    expect(sam.get_by_role("dialog").get_by_role("button")).to_have_count(1)
    tap(sam, "close")

    relative(mina, "سام").click()
    tap(mina, "make-keeper", "yes", "family-menu")
    expect(mina.get_by_test_id("delete")).to_have_count(0)
    tap(mina, "close")


def save_and_delete(mina, sam, file):
    look_again(sam)
    tap(sam, "family-menu", "delete")
    expect(sam.get_by_test_id("yes")).to_be_disabled()
    with sam.expect_download() as download:
        tap(sam, "save-family")
    download.value.save_as(file)
    assert re.fullmatch(rf"dorehami-{LONG}-[\d-]{{10}}\.dorehami", download.value.suggested_filename)
    sam.get_by_test_id("family-name").fill(LONG.lower())
    assert_fits(sam)
    tap(sam, "yes")
    expect(sam.get_by_test_id("make-table")).to_be_visible()
    expect(sam.get_by_test_id("family-card")).to_have_count(0)

    look_again(mina)
    expect(mina.get_by_test_id("family-gone")).to_contain_text(LONG)
    mina.goto("/")
    expect(mina.get_by_test_id("family-card")).to_contain_text("دیگر با این گوشی باز نمی‌شود")
    tap(mina, "family-card", "forget-family", "yes")
    expect(mina.get_by_test_id("make-table")).to_be_visible()
    expect(mina.get_by_test_id("family-card")).to_have_count(0)


def bring_it_to_another_server(mina, file, address):
    mina.goto(address)
    mina.get_by_role("link", name="آوردن خانواده از فایل").click()
    picker = mina.get_by_test_id("family-file")
    for content, problem in [(b"", "خالی است"), (file.read_bytes()[:-40], "خراب شده")]:
        picker.set_input_files({"name": "family", "mimeType": "application/octet-stream", "buffer": content})
        expect(mina.get_by_test_id("problem")).to_contain_text(problem)
    assert_fits(mina)
    picker.set_input_files(file)
    expect(mina.get_by_test_id("newcomer")).to_contain_text("خانواده رسید")
    relative(mina, MINA).click()
    tap(mina, "yes")
    expect_to_be(mina, MINA)
    link = mina.url

    tap(mina, "family-menu")
    expect(mina.get_by_test_id("delete")).to_be_visible()
    picker.set_input_files(file)
    expect(mina.get_by_role("dialog")).to_have_count(0)
    assert mina.url == link
    expect(mina.get_by_test_id("relative")).to_contain_text([MINA, "سام", GRANNY])
    tap(mina, f"start-{SHORT_GAME}")
    expect(mina.get_by_test_id("family-card")).to_contain_text("با ۱ بازی")


def test_a_table_becomes_a_family_that_meets_again_and_moves_house(phones, tmp_path):
    phones.expect_errors("status of 4")
    mina, sam = play_an_evening(phones)
    link = found_the_family(mina, sam)
    code, guest = meet_again_typing_nothing(phones, mina, sam)
    come_in_on_a_new_phone(phones, link, sam, code)
    keep_the_family(link, mina, sam, guest)
    save_and_delete(mina, sam, tmp_path / "family")
    with Server() as elsewhere:
        bring_it_to_another_server(mina, tmp_path / "family", f"http://{HOST}:{elsewhere.port}/")
        mina.close()
