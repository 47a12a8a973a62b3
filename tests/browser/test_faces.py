from playwright.sync_api import expect

from dorehami.protocol.limits import PORTRAITS
from tests.browser.checks import assert_sound
from tests.browser.phones import code_of

GRANDMOTHER_IN_RED_GLASSES = 10
GRANDFATHER_IN_PURPLE = 4


def test_a_newcomer_picks_one_of_thirty_faces_and_plays_under_its_name(phones):
    host = phones.host("life", name="Mina", portrait=GRANDFATHER_IN_PURPLE)
    page = phones.open(f"/t/{code_of(host)}", size=(320, 568))
    for mark in ("name", "more-faces", "submit"):
        expect(page.get_by_test_id(mark)).to_be_in_viewport(ratio=1)
    offered = page.get_by_role("radio")
    row = offered.evaluate_all("(radios) => radios.map((radio) => radio.ariaLabel)")
    offered.last.check()
    assert offered.evaluate_all("(radios) => radios.map((radio) => radio.ariaLabel)") == row

    page.get_by_test_id("more-faces").click()
    faces = page.locator(".all-faces button")
    expect(faces).to_have_count(PORTRAITS)
    for trait in ("face.ariaLabel", "face.querySelector('.portrait').style.backgroundImage.replace(/%23\\w+/g, '')"):
        assert len(set(faces.evaluate_all(f"(faces) => faces.map((face) => {trait})"))) == PORTRAITS
    expect(page.get_by_test_id(f"face-{GRANDFATHER_IN_PURPLE}")).to_be_disabled()
    assert_sound(page)
    page.get_by_test_id(f"face-{GRANDMOTHER_IN_RED_GLASSES}").click()
    expect(page.get_by_role("radio", name="پروین")).to_be_checked()
    page.get_by_test_id("submit").click()

    expect(host.get_by_text("پروین").first).to_be_visible()
    host.get_by_test_id("start").click()
    # Both faces wear purple, so the later seat is given another colour.
    expect(host.locator(".life-place.life-dress-4")).to_have_count(1)
    expect(host.locator(".life-place.life-dress-0")).to_contain_text("پروین")
