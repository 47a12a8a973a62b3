"""More people than seats: twelve phones and a big screen."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_readable, assert_sound
from tests.browser.phones import code_of, play
from tests.browser.tables import SHORT_GAME, move, tap

NAMES = [
    "مینا",
    "بابابزرگ",
    "خاله‌سارا",
    "امید",
    "نیلوفر",
    "دایی رضا",
    "Sam",
    "آرش",
    "مامان‌جون",
    "کیان",
    "شیرین",
    "پریسا",
]
TELEVISION = (1280, 720)
SCROLLING = """[...document.querySelectorAll("html, main, .big-side-table, .tally ol")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


def plain(texts):
    return [text.strip("\u2068\u2069") for text in texts]


def find_chairs(pages):
    """Each phone names its table and its company, and sits down. Returns the names at each table."""
    told = {}
    for name, page in pages.items():
        card = page.get_by_test_id("your-table")
        table, company = card.get_by_role("heading").inner_text(), plain(card.get_by_role("listitem").all_inner_texts())
        assert name in company
        assert told.setdefault(table, company) == company
        move(page, "sat-down")
        expect(page.locator(".play-bar h1")).to_have_text(table)
    return [told[table] for table in sorted(told)]


def tally_of(page):
    rows = page.get_by_test_id("tally").get_by_role("listitem")
    titles = rows.evaluate_all("(rows) => rows.map((row) => row.title)")
    return dict(zip(plain(rows.locator(".tally-name").all_inner_texts()), titles, strict=True))


def test_twelve_phones_play_at_once_keep_one_tally_and_are_mixed_anew(phones):
    host = phones.host(SHORT_GAME, name=NAMES[0])
    pages = {NAMES[0]: host}
    for name in NAMES[1:]:
        expect(host.get_by_test_id("deal-everyone")).to_have_count(int(len(pages) > 6))
        pages[name] = phones.join(host, name)
    screen = phones.open(f"/t/{code_of(host)}/screen", size=TELEVISION)
    expect(host.get_by_test_id("deal-everyone")).to_have_text("همه بازی کنیم، سر ۲ میز")
    assert_fits(host)

    tap(host, "deal-everyone")
    expect(host.get_by_test_id("your-table")).to_be_visible()
    assert_sound(host)
    tables = find_chairs(pages)
    assert (list(map(len, tables)), sorted(tables[0] + tables[1])) == ([6, 6], sorted(NAMES))
    shown = screen.get_by_test_id("side")
    for place, names in enumerate(tables):
        expect(shown.nth(place).get_by_test_id("whose-turn")).to_be_visible()
        assert plain(shown.nth(place).locator(".big-side-people li").all_inner_texts()) == names

    # The host's table ends first. All of it then watches the other, and names a different culprit each.
    first = 0 if NAMES[0] in tables[0] else 1
    early, late = ([pages[name] for name in tables[place]] for place in (first, 1 - first))
    play(*early)
    expect(shown.nth(first).get_by_test_id("side-result")).to_be_visible()
    expect(host.get_by_test_id("side")).to_have_attribute("data-phase", "playing")
    expect(host.get_by_test_id("deal-everyone")).to_have_count(0)
    assert_sound(host)
    for place, page in enumerate(early):
        tap(page, "watch-next", "guess")
        page.locator(".guess-choices button").nth(place).click()
        expect(page.get_by_test_id("my-guess")).to_contain_text("حدس تو")
    expect(host.locator(".play-bar h1")).to_have_text(f"میز {'۲۱'[first]}")
    assert_fits(host)

    captions = shown.nth(1 - first).locator(".caption")
    play(*late, until=captions.count)
    assert screen.evaluate(SCROLLING) == []
    assert_readable(screen)
    play(*late, *early)
    expect(screen.get_by_test_id("side-result")).to_have_count(2)
    assert screen.evaluate(SCROLLING) == []

    tally = tally_of(screen)
    assert tally == tally_of(host) == tally_of(late[0])
    assert sorted(tally) == sorted(NAMES)
    assert all("۱ بازی" in record for record in tally.values())
    ends = screen.get_by_test_id("side-result").all_inner_texts()
    winners = {name for name in NAMES if any(f"\u2068{name}\u2069" in end for end in ends)}
    assert {name for name, record in tally.items() if "۱ برد" in record} == winners
    (guesser,) = [name for name, record in tally.items() if "حدس" in record]
    assert guesser in tables[first]

    tap(host, "deal-everyone")
    for names in find_chairs(pages):
        assert [len(set(names) & set(old)) for old in tables] == [3, 3]
    expect(screen.get_by_test_id("whose-turn")).to_have_count(2)
    assert tally_of(screen) == tally
