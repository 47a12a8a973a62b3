from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_sound
from tests.browser.phones import code_of, play
from tests.browser.tables import against_bots, tap


def test_a_watcher_gives_a_name_guesses_the_culprit_and_is_seen_only_at_the_end(phones):
    host = against_bots(phones, "clue", phone={}, name="مینا")
    watcher = phones.open(f"/t/{code_of(host)}")
    tap(watcher, "watch", "guess")
    watcher.get_by_test_id("name").fill("خاله‌سارا")
    tap(watcher, "submit")
    expect(watcher.get_by_test_id("guess-plum")).to_be_visible()
    assert_sound(watcher)
    tap(watcher, "guess-plum")
    expect(watcher.get_by_test_id("my-guess")).to_have_text("حدس تو: پروفسور پلام (اگر درست باشد، ۳ امتیاز)")
    expect(watcher.get_by_test_id("sit")).to_be_visible()
    assert_fits(watcher)
    expect(host.get_by_test_id("guess").or_(host.get_by_test_id("guesses"))).to_have_count(0)

    play(host)
    for page in (host, watcher):
        expect(page.get_by_test_id("guesses")).to_contain_text("گفته بود پروفسور پلام")
    expect(watcher.locator(".result-scores > :first-child")).to_have_attribute("data-testid", "guesses")
    expect(host.locator(".result-scores > :first-child")).not_to_have_attribute("data-testid", "guesses")
    assert_sound(host)
