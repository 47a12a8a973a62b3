"""More people than seats: twelve phones and a big screen."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_readable, assert_sound
from tests.browser.clue_pages import pick
from tests.browser.phones import code_of
from tests.browser.tables import move, tap, usable
from tests.servers import wait_until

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
    """Each phone names its table and its company. Returns the names at each table."""
    told = {}
    for name, page in pages.items():
        card = page.get_by_test_id("your-table")
        table, company = card.get_by_role("heading").inner_text(), plain(card.get_by_role("listitem").all_inner_texts())
        assert name in company
        assert told.setdefault(table, company) == company
    return [told[table] for table in sorted(told)]


def find_crime(pages):
    """Six players hold all the other cards. The suspect comes first."""
    for page in pages:
        expect(page.get_by_test_id("board")).to_be_visible()
    cards = "(cards) => cards.map((card) => card.dataset.testid.slice(5))"
    held = [card for page in pages for card in page.locator('[data-testid^="hand-"]').evaluate_all(cards)]
    crime = [card for card in pages[0].locator(".clue-column").evaluate_all(cards) if card not in held]
    assert (len(held), len(crime)) == (18, 3)
    return crime


def announce(pages):
    """Returns the name of the player in turn, who says that they will accuse."""
    (name,) = wait_until(lambda: [name for name, page in pages.items() if usable(page, "announce").count()])
    move(pages[name], "announce", "announce")
    return name


def accuse(pages, accuser, crime):
    order = list(pages)
    at = order.index(accuser)
    for name in order[at + 1 :] + order[:at]:
        move(pages[name], "decline")
    pick(pages[accuser], *crime)
    move(pages[accuser], "accuse", "accuse")
    for page in pages.values():
        expect(page.get_by_test_id("result")).to_be_visible()


def tally_of(page):
    rows = page.get_by_test_id("tally").get_by_role("listitem")
    titles = rows.evaluate_all("(rows) => rows.map((row) => row.title)")
    return dict(zip(plain(rows.locator(".tally-name").all_inner_texts()), titles, strict=True))


def test_twelve_phones_play_at_once_keep_one_tally_and_are_mixed_anew(phones):
    host = phones.host("clue", name=NAMES[0])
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
    for page in pages.values():
        move(page, "sat-down")
    for page in pages.values():
        expect(page.get_by_test_id("board").get_by_test_id("notebook")).to_be_visible()
    shown = screen.get_by_test_id("side")
    for place, names in enumerate(tables):
        expect(shown.nth(place).get_by_test_id("whose-turn")).to_be_visible()
        assert plain(shown.nth(place).locator(".big-side-people li").all_inner_texts()) == names

    # The host's table ends first. Two of its people then watch the other, and one of them guesses right.
    first = 0 if NAMES[0] in tables[0] else 1
    early, late = ({name: pages[name] for name in tables[place]} for place in (first, 1 - first))
    winners = [announce(early)]
    accuse(early, winners[0], find_crime(list(early.values())))
    expect(shown.nth(first).get_by_test_id("side-result")).to_contain_text(winners[0])
    expect(host.get_by_test_id("side")).to_have_attribute("data-phase", "playing")
    expect(host.get_by_test_id("deal-everyone")).to_have_count(0)
    assert_sound(host)
    crime = find_crime(list(late.values()))
    guesser = next(name for name in early if name != NAMES[0])
    for page, suspect in ((pages[guesser], crime[0]), (host, "green" if crime[0] == "plum" else "plum")):
        tap(page, "watch-next", "guess", f"guess-{suspect}")
        expect(page.get_by_test_id("my-guess")).to_contain_text("حدس تو")
    assert host.get_by_test_id("strip").bounding_box()["height"] < 70
    expect(host.get_by_test_id("strip").get_by_role("status")).to_have_count(0)
    expect(host.locator(".play-bar h1")).to_have_text(f"میز {'۲۱'[first]}")
    expect(host.locator('[data-testid^="hand-"]')).to_have_count(0)

    winners.append(announce(late))
    expect(shown.nth(1 - first).locator(".caption").first).to_contain_text(winners[1])
    assert screen.evaluate(SCROLLING) == []
    assert_readable(screen)
    accuse(late, winners[1], crime)
    expect(shown.nth(1 - first).get_by_test_id("side-result")).to_contain_text(winners[1])
    expect(host.get_by_test_id("guesses")).to_be_visible()
    assert screen.evaluate(SCROLLING) == []

    tally = {name: "۱ برد از ۱ بازی" if name in winners else "۱ بازی، هنوز نبرده" for name in NAMES}
    tally[guesser] += "، ۳ امتیاز از حدس‌ها"
    assert tally_of(screen) == tally_of(host) == tally_of(late[winners[1]]) == tally

    tap(host, "deal-everyone")
    for names in find_chairs(pages):
        assert [len(set(names) & set(old)) for old in tables] == [3, 3]
    expect(screen.get_by_test_id("whose-turn")).to_have_count(2)
    assert tally_of(screen) == tally
