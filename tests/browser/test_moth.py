"""Whole games of Moth through the page, against the real server."""

import time

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.phones import GAME_SECONDS, code_of, play

QUICK = {"reach_seconds": 0.3, "cockroach_seconds": 0.3, "reach_pause": 0.2, "magnifier_delay": 0.2}

# What the guide says, and the first thing that it points at, if a tap there would work.
_POINTED = """() => {
  if (document.querySelector('[data-testid="result"]')) return { over: true };
  const text = document.querySelector('[data-testid="guide"]')?.textContent;
  const pointed = document.querySelectorAll('[data-pointed], [data-testid="see-result"]');
  const controls = [...pointed].map((element) => element.closest("[data-move]"));
  const usable = controls.filter((control) => control && !control.matches(".selected"));
  const first = (selector) => usable.find((control) => control.matches(selector));
  const box = (first(".moth-slip") ?? first(".card-control") ?? usable[0])?.getBoundingClientRect();
  return box ? { text, x: box.left + box.width / 2, y: box.top + box.height / 2 } : { text };
}"""


def follow_the_guide(page, read=lambda text: None):
    """Taps only what the guide points at, and calls `read` with each new thing that it says."""
    deadline, said = time.monotonic() + GAME_SECONDS, None
    while "over" not in (found := page.evaluate(_POINTED)):
        assert time.monotonic() < deadline, f"The lesson stopped at: {said}"
        if found["text"] != said:
            said = found["text"]
            read(said)
        elif "x" in found:
            page.touchscreen.tap(found["x"], found["y"])
        page.wait_for_timeout(100)


def test_two_phones_and_a_bot_play_to_a_result_that_adds_up_and_can_be_reviewed(phones):
    english = {"stored": {"language": "en"}}
    host, guest = phones.two_and_a_bot("moth", phone=english, options={"rounds": 2, "settings": QUICK})
    watcher = phones.open(f"/t/{code_of(host)}/screen", size=(1280, 720), **english)
    play(host, guest)

    sheets = [page.locator(".moth-figures td").all_inner_texts() for page in (host, guest)]
    assert sheets[0] == sheets[1]
    figures = [int(figure) for figure in sheets[0] if figure]
    first, second, totals = figures[:3], figures[3:6], figures[6:]
    assert totals == [one + two for one, two in zip(first, second, strict=True)]
    assert_sound(host)

    host.get_by_test_id("review").click()
    expect(host.locator(".moth-open .card")).to_have_count(3 * 8)
    assert_sound(host)
    # Last, since the big screen shows its replay first.
    expect(watcher.locator(".moth-figures tfoot td")).to_have_text([str(total) for total in totals])


def test_a_learner_who_follows_the_guide_counts_catches_a_cheat_gets_away_with_two_moths_and_wins(phones):
    page = phones.host("moth", lesson=True, phone={"size": (320, 568)})
    piles, fans = set(), []

    def read(text):
        piles.add(str(page.locator(".moth-pile").bounding_box()))
        if "کارت‌های سبز" in (text or ""):
            fans.append(page.get_by_test_id("fan").locator(".card").count())

    follow_the_guide(page, read)
    assert (fans[0], fans[-1]) == (6, 5), "A feint and then a slip, from a hand of six."
    assert len(piles) == 1, "The pile moved as the guide spoke."

    result = page.get_by_test_id("result")
    expect(result.locator(".own .moth-loot .moth-kind-moth")).to_have_count(2)
    expect(result.locator("tfoot td").first).to_have_text("۰")

    page.get_by_test_id("review").click()
    page.get_by_test_id("turning-points").click()
    assert_sound(page)
    page.locator(".moth-moment").filter(has_text="مچ").click()
    expect(page.get_by_test_id("verdict")).to_contain_text("لو رفت")


def test_the_host_chooses_the_rounds_a_gentle_speed_and_no_counting(phones):
    page = phones.host("moth", bots=["easy", "easy"], phone={"stored": {"language": "en"}})
    page.get_by_test_id("options").click()
    page.get_by_role("group", name="Rounds").get_by_label("2").check()
    page.get_by_label("Gentle").check()
    expect(page.get_by_label("Counting the cards")).to_be_checked()
    page.get_by_label("Counting the cards").click()
    expect(page.get_by_label("Counting the cards")).not_to_be_checked()
    page.reload()
    page.get_by_test_id("options").click()
    expect(page.get_by_label("Gentle")).to_be_checked()
    expect(page.get_by_label("Counting the cards")).not_to_be_checked()
    page.get_by_test_id("close").click()
    page.get_by_test_id("start").click()
    expect(page.get_by_test_id("board")).to_contain_text("Round 1 of 2")
