"""The big screen in a set position, with as many people round it as a table takes."""

import random

from playwright.sync_api import expect

import dorehami
from dorehami.protocol.limits import MEMBERS
from tests.browser.checks import assert_readable, settle
from tests.browser.stage import Stage

TELEVISIONS = [(1280, 720), (1366, 768), (1920, 1080)]
NAMES = ["بی‌بی خدیجه‌سلطان", "Amir-Hossein", "عمو رضا", "خاله پری", "Sam", "آرش"]
ENDS_EARLY = ("announce", "join")

# A fake clock's animation frames do not wait for the browser's own, in which the page hears of a new size.
_LAID_OUT = "new Promise((drawn) => new ResizeObserver(() => drawn()).observe(document.body))"

_OUT_OF_SIGHT = """() => {
  const name = (element) => `${element.tagName}.${element.getAttribute("class")} ${element.textContent.slice(0, 30)}`;
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const scrolls = (element) =>
    (element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowY)) &&
    element.scrollHeight > element.clientHeight + 1;
  const isOff = (element) => {
    if (element.children.length || !element.textContent.trim() || element.closest(".unseen, svg")) return false;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  return [...document.querySelectorAll("html, body *")].filter(isSeen).flatMap((element) => [
    ...(scrolls(element) ? [`scrolls by ${element.scrollHeight - element.clientHeight}: ${name(element)}`] : []),
    ...(isOff(element) ? [`off the screen: ${name(element)}`] : []),
  ]);
}"""


def long_game(name, players):
    """A game near its end, when its table is fullest, and the same game once it is over."""
    game, chance, positions = dorehami.new_game(name, players, seed=1), random.Random(1), []
    while not game.is_over:
        positions.append(game.copy())
        if not (seats := game.waiting_for()):
            game.expire(game.timers()[0])
            continue
        moves = game.legal_moves(seats[0])
        patient = [move for move in moves if move.type not in ENDS_EARLY and move.tempo != "aside"]
        game.play(seats[0], chance.choice(patient if patient and len(positions) < 10 * players else moves))
    return positions[min(len(positions) * 4 // 5, 150)], game


class BigScreen(Stage):
    def __init__(self, phones, game, **phone):
        super().__init__(phones, game, **{"path": "/screen", "seat": None, "size": TELEVISIONS[0], **phone})

    def change_room(self, **changes):
        self._room = {**self._room, **changes}
        self.send(self._room)

    def fill(self):
        """Gives the players long names, and fills the queue, the audience and the evening's tally."""
        room = self._room
        more = [{**room["members"][0], "id": 100 + n} for n in range(MEMBERS - len(room["members"]))]
        members = [
            {**member, "name": f"{NAMES[n % len(NAMES)]} {n}", "games": 12, "wins": n % 12}
            for n, member in enumerate(room["members"] + more)
        ]
        names = {member["id"]: member["name"] for member in members}
        players = [{**player, "name": names[player["member"]]} for player in room["match"]["players"]]
        queue = [member["id"] for member in more[::2]]
        self.change_room(members=members, queue=queue, match={**room["match"], "players": players})
        expect(self.page.get_by_test_id("whose-turn")).to_contain_text(players[self.game.view(None).turn]["name"])

    def assert_all_in_sight(self, what):
        """On every television. The smallest comes last, and there every slide is read."""
        page = self.page
        for width, height in reversed(TELEVISIONS):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(_LAID_OUT)
            settle(page)
            self._assert_in_sight(f"{what} at {width}x{height}")
        assert_readable(page)
        for number, slide in list(enumerate(page.get_by_test_id("slide").all(), 1))[1:]:
            slide.dispatch_event("click")
            expect(slide).to_have_attribute("aria-current", "true")
            assert_readable(page)
            self._assert_in_sight(f"slide {number} of {what}")

    def _assert_in_sight(self, where):
        faults = self.page.evaluate(_OUT_OF_SIGHT)
        assert not faults, f"In {where}: {faults}"
