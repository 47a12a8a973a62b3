"""Counting the cards on the board: by eye, by ear and by a screen reader, and never a free answer."""

from playwright.sync_api import expect

from dorehami.games.moth import Feint, Slip, Watch
from tests.browser.checks import settle
from tests.browser.moth_stage import ENGLISH, MothStage, status, table, tap

PLACES = "(cards) => cards.map((card) => card.getBoundingClientRect()).map(({ x, y }) => [Math.round(x), y])"


def test_only_counting_the_fan_tells_a_slip_from_a_feint(phones):
    stage = MothStage(phones, table(guard=0, counting=True), stored=ENGLISH)
    page, backs = stage.page, stage.page.get_by_test_id("fan").locator(".card")
    page.evaluate("() => { window.buzzes = []; navigator.vibrate = () => buzzes.push(performance.now()) }")
    tap(stage, "seat-1")
    expect(backs).to_have_count(7)
    page.get_by_test_id("by-ear").tap()

    def places():
        settle(page)
        return backs.evaluate_all(PLACES)

    looks = []
    for reach, cards in ((Slip("moth-3"), 6), (Feint(), 7)):
        before = places()
        stage.play(1, reach)
        expect(status(stage)).to_contain_text("Count: are all 7 there?")
        expect(backs).to_have_count(cards)
        expect(page.get_by_test_id("spoken")).to_contain_text(f"Should be 7: {'card, ' * (cards - 1)}card")
        expect(page.get_by_test_id("fan")).to_have_accessible_name(", ".join(["card"] * cards))
        first, *inner, last = places()
        assert not any(place in before for place in inner), "A card that stays put would show which one left."
        looks.append((first, last, page.get_by_test_id("board").inner_text()))
        page.wait_for_function("(cards) => buzzes.length === cards", arg=cards)
        stage.expire("reach")
        expect(page.get_by_test_id("dip-1")).to_have_count(0)
        assert len(page.evaluate("buzzes.splice(0)")) == cards
    assert looks[0] == looks[1]

    stage.send({"type": "hint", "move": {"type": "call", "seat": 1}})
    expect(page.get_by_test_id("notice")).to_contain_text("Count the fan")
    stage.pause(True)
    expect(backs).to_have_count(0)
    stage.pause(False)

    stage.set(table(guard=0))
    stage.play(0, Watch(1))
    expect(page.locator(".moth-lens")).to_have_count(0)

    stage.set(table(counting=True))
    stage.play(2, Watch(0))
    stage.expire("magnifier")
    expect(status(stage)).to_contain_text("The guard is counting your cards!")
