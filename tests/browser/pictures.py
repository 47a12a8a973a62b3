"""Retakes docs/pictures from the running product, and draws the home screen's icons: `make pictures`."""

import io
import random
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from dorehami.games.registry import GAMES
from tests.browser.checks import settle
from tests.browser.family_pages import Household, Seat, look_again, relative
from tests.browser.phones import Phones, chromium, code_of, play, tap_a_move
from tests.browser.tables import GAME_WITH_A_DECK, HOST_STARTS, SHORT_GAME, Wire, tap
from tests.servers import Server

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WEB = Path(__file__).parents[2] / "web" / "src"
SCALE = 1.5
PHONE = {"size": (360, 700), "device_scale_factor": SCALE}
MOVES_MADE = {GAME_WITH_A_DECK: 13}
"""Enough for a table to look played on, where three are not."""
RELATIVES = [("مینا", 0), ("بابا", 1), ("امید", 2), ("مادربزرگ", 15), ("آقاجون", 20), ("نازی", 6), ("کیان", 9)]
QUIET_MS = 4000
"""For races and speech bubbles to pass."""
MARGIN, BEZEL, CORNER = 30, 13, 30
SMOOTHING = 4
COLOURS = 255


def photograph(page, escape=True):
    """Escape takes away a notice, and also a sheet."""
    page.mouse.move(0, 0)
    if escape:
        page.keyboard.press("Escape")
    page.evaluate("document.activeElement.blur()")
    page.evaluate("Promise.allSettled([...document.images].map((image) => image.decode()))")
    settle(page)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def rounded(size, radius):
    large = Image.new("L", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    ImageDraw.Draw(large).rounded_rectangle((0, 0, *large.size), radius * SMOOTHING, fill=255)
    return large.resize(size, Image.Resampling.LANCZOS)


def on_phones(screens):
    """Side by side, each in a phone's body."""
    body = (screens[0].width + 2 * BEZEL, screens[0].height + 2 * BEZEL)
    picture = Image.new("RGB", (len(screens) * (body[0] + MARGIN) + MARGIN, body[1] + 2 * MARGIN), "#f7ecd6")
    for index, screen in enumerate(screens):
        left = MARGIN + index * (body[0] + MARGIN)
        picture.paste("#1d1517", (left, MARGIN), rounded(body, CORNER + BEZEL))
        picture.paste(screen, (left + BEZEL, MARGIN + BEZEL), rounded(screen.size, CORNER))
    return picture


def save(name, picture):
    FOLDER.mkdir(exist_ok=True)
    few = picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    few.save(FOLDER / f"{name}.png", optimize=True)
    print(f"docs/pictures/{name}.png")


def take_a_step(page, wire, chance):
    """As the hint says where it can, so that the table makes sense."""
    hinted = page.locator(".hinted[data-move]:not(.selected)")
    if not hinted.count():
        answers = len(wire.messages("hint") + wire.messages("refused"))
        tap(page, "hint")
        wire.wait_for(lambda: len(wire.messages("hint") + wire.messages("refused")) > answers)
    if not hinted.evaluate_all("(controls) => { controls[0]?.click(); return controls.length }"):
        tap_a_move(page, chance)


def midgame(phones, game):
    """A game some moves in, with the host to move."""
    settings = {**HOST_STARTS, "turn_seconds": 0}
    page = phones.host(game, name="مینا", bots=["easy", "easy"], settings=settings, start=True, phone=PHONE)
    wire, chance = Wire(page), random.Random(0)
    while True:
        page.locator('.status.mine, [data-testid="result"]').first.wait_for()
        if page.get_by_test_id("result").count():
            page.close()
            return midgame(phones, game)
        if len(wire.messages("move")) >= MOVES_MADE.get(game, 3):
            page.wait_for_timeout(QUIET_MS)
            if page.locator(".status.mine").count():
                return page
        else:
            take_a_step(page, wire, chance)


def the_table(phones):
    front = phones.open(**PHONE)
    expect(front.get_by_test_id("make-table")).to_be_visible()
    lobby = phones.host(GAME_WITH_A_DECK, name="مینا", phone=PHONE)
    phones.join(lobby, "بابا")
    tap(lobby, "add-bot")
    expect(lobby.get_by_test_id("member")).to_have_count(3)
    expect(lobby.get_by_test_id("qr")).to_be_visible()
    result = midgame(phones, SHORT_GAME)
    play(result)
    return on_phones([photograph(page) for page in (front, lobby, result)])


def the_big_screen(phones):
    code = code_of(midgame(phones, GAME_WITH_A_DECK))
    screen = phones.open(f"/t/{code}/screen", size=(1280, 720), stored={"language": "en"})
    expect(screen.get_by_test_id("captions")).to_be_visible()
    return photograph(screen)


def the_family(phones):
    family = Household(phones.server, "خانهٔ مادربزرگ", RELATIVES)
    names = [name for name, _ in RELATIVES]
    Seat(phones.server, family.code, family.tokens[names[0]]).leave()
    family.play(names[:3], SHORT_GAME)
    front = phones.open(stored=family.on_phone_of(names[-1]), **PHONE)
    expect(front.get_by_test_id("family-card")).to_contain_text("برد")
    pictures = [photograph(front)]
    seats = family.seat(names[:3], GAME_WITH_A_DECK)
    tap(front, "family-card")
    expect(front.get_by_test_id("family-table")).to_be_visible()
    new_phone = phones.open(f"/f/{family.link}", **PHONE)
    relative(new_phone, names[3]).click()
    tap(new_phone, "yes")
    expect(new_phone.get_by_test_id("claim-number")).to_be_visible()
    pictures += [photograph(new_phone)]
    tap(new_phone, "not-me")
    expect(new_phone.get_by_test_id("newcomer")).to_be_visible()
    look_again(front)
    expect(front.get_by_test_id("family-knock")).to_have_count(0)
    pictures.insert(1, photograph(front))
    for seat in seats:
        seat.close()
    return on_phones(pictures)


def draw_icons(browser):
    """The emblem, within the circle that every home screen leaves whole."""
    emblem = (WEB / "look" / "emblem.svg").read_text(encoding="utf-8")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 14%; background: #4d1019">{emblem}</body>')
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        picture.quantize(32).save(WEB / "pocket" / "offline" / f"icon-{size}.png", optimize=True)
        page.close()


def main():
    with Server() as server, chromium() as browser, Phones(browser, server) as phones:
        draw_icons(browser)
        save("games", on_phones([photograph(midgame(phones, game)) for game in GAMES]))
        save("table", the_table(phones))
        save("family", the_family(phones))
        save("big-screen", the_big_screen(phones))


if __name__ == "__main__":
    main()
