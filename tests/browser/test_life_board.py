"""Zendegi's board, in positions that a reader can see."""

import re

import pytest
from msgspec import structs
from playwright.sync_api import expect

from dorehami import to_json
from dorehami.games.life import Allow, Claim, Discard, Draw, Insure, Play
from dorehami.games.life.cards import MOST_GOAL_ICONS, Card, Deck, Goal
from dorehami.games.life.deck_file import default_deck
from tests.browser.checks import assert_accessible, assert_readable, assert_sound, settle
from tests.browser.fingers import Finger
from tests.browser.life_pages import expect_reason, expect_usable
from tests.browser.stage import Stage
from tests.browser.tables import move, tap, usable
from tests.games.life.positions import let_pass, life_position

ENGLISH = {"language": "en"}
EACH = MOST_GOAL_ICONS // 4
FULL_HAND = "shiraz-courtyard evil-eye kebab-smell astronaut tortoise pool insurance-1"
LONG_LIVES = [
    "persian-cat wedding university baker damavand yalda hafez merchant dizin twins",
    "goldfish footballer persepolis hormuz grandma teacher masuleh dolphins rosewater haft-sin taxi-driver camel-ride "
    "dhow korsi old-friend calligrapher tehran-flat carpet",
    "mynah sarabi-dog night-school engineer chalus-road kandovan lut-stars",
    "pigeons first-baby tea-house tour-guide night-train fire-jumping yazd-house geraniums bookseller setar-player",
]

# The cards of the stories that are cut off by their row or by the screen, or that something else covers.
_OUT_OF_SIGHT = """() => [...document.querySelectorAll(".life-story .card")].filter((card) => {
  const [box, row] = [card, card.closest(".life-story")].map((element) => element.getBoundingClientRect());
  const inRow = box.top >= row.top && box.bottom <= row.bottom && box.left >= row.left && box.right <= row.right;
  const seen = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  return !inRow || box.width < 16 || !card.contains(seen);
}).map((card) => card.textContent)"""

# The place, style and text of everything but the running time and what is printed on the cards of the hand.
_LOOKS = """() => [...document.querySelectorAll(".play *")]
  .filter((element) => !element.matches(".life-fuse *, .life-hand .card *, .life-hand .unseen"))
  .map((element) => {
    const style = getComputedStyle(element);
    const looks = ["color", "background", "border", "boxShadow", "outline", "filter", "opacity", "transform"];
    const box = JSON.stringify(element.getBoundingClientRect());
    return [box, element.children.length ? "" : element.textContent, ...looks.map((name) => style[name])].join();
  })"""

_NOTE_FLIGHTS = """() => {
  window.flown = [];
  const note = (flight) => flown.push(flight.querySelector(".card-title")?.textContent ?? "back");
  const observer = new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note)));
  observer.observe(document.querySelector(".flights"), { childList: true });
}"""

# What is written on a goal or in its explanation, and reaches beyond its own pill, its card or the screen.
_OUT_OF_ITS_BOX = """() => [...document.querySelectorAll(".life-goal *, .notice, .notice *")].filter((part) => {
  const holder = part.parentElement.closest(".life-bar, .life-need, .life-standings, .life-goal, .notice");
  const box = part.getBoundingClientRect();
  const room = holder?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  return box.width && (box.left < room.left - 1 || box.right > room.right + 1 || box.bottom > innerHeight);
}).map((part) => part.outerHTML)"""

# Letters overhang their line by some 4 px, and a line that is cut off is 14 px high.
_CRAMPED = """(all) => all
  .filter((title) => title.matches(".broken") || title.scrollWidth > title.clientWidth
    || title.scrollHeight > title.clientHeight + 8)
  .map((title) => title.textContent)"""


def longest_goals(players):
    """Goals of as many icons as a deck may ask for, of four kinds and of one. Seat 0 lacks one heart for the latter."""
    kinds = ("heart", "pet", "travel", "art")
    plain = {"salary": 0, "cost": 0, "needs": None, "effect": None, "affects": None, "everyone": False}
    cards = [
        Card(f"{kind}-{number}", "family", "مهمانی", "Party", "pizza", (kind,), **plain)
        for kind in kinds
        for number in range(2 * MOST_GOAL_ICONS)
    ]
    wishes = [kinds * EACH, ("heart",) * MOST_GOAL_ICONS] * 4
    goals = [Goal(f"wish-{number}", "آرزو", "Wish", "crown", icons, 100) for number, icons in enumerate(wishes)]
    hearts = " ".join(f"heart-{number}" for number in range(1, MOST_GOAL_ICONS))
    return life_position(
        ["art-0 art-1 art-2"],
        [hearts, "heart-0 pet-0", "travel-0", ""][:players],
        goals=" ".join(goal.id for goal in goals[:players]),
        deck=Deck(tuple(cards), tuple(goals)),
    )


def late_game():
    return life_position([FULL_HAND, "surprise-guests"], LONG_LIVES, takers=[None, None, 1, None])


def after_a_round():
    """The late game, with a line of news over every story."""
    game = life_position([FULL_HAND, "layoffs", "nurse"], LONG_LIVES, takers=[None, None, 1, None])
    game.play(0, Play("astronaut"))
    finish_turn(game)
    game.play(1, Play("layoffs", target="merchant"))
    let_pass(game)
    finish_turn(game)
    for seat, action in ((2, Play("nurse")), (3, Draw(1))):
        game.play(seat, action)
        finish_turn(game)
    return game


def finish_turn(game):
    while (view := game.view(0)).phase == "claim":
        game.play(view.turn, game.legal_moves(view.turn)[0])


def attacked(phones, hand):
    """Seat 0 has drawn, and seat 1 has aimed the Evil Eye at its doctor."""
    game = life_position([hand, "evil-eye"], ["doctor"], top="twins")
    stage = Stage(phones, game, stored={**ENGLISH, "muted": False})
    move(stage.page, "draw-1")
    assert stage.next_move() == to_json(Draw(1))
    expect(stage.page.get_by_test_id("hand-twins")).to_be_visible()
    settle(stage.page)
    stage.page.evaluate("() => { window.buzzes = []; navigator.vibrate = (buzz) => buzzes.push(buzz) }")
    stage.play(1, Play("evil-eye", target="doctor"))
    expect(usable(stage.page, "allow")).to_be_visible()
    return stage


@pytest.mark.parametrize("language", ["fa", "en"])
def test_late_in_a_game_of_four_every_story_is_in_sight_on_every_screen(phones, language):
    stage = Stage(phones, after_a_round(), stored={"language": language})
    page = stage.page
    expect(page.locator(".life-news")).to_have_count(4)
    expect(page.locator(".life-story .card")).to_have_count(len(" ".join(LONG_LIVES).split()) + 1)
    assert_sound(page)
    for width, height in [(320, 568), (640, 360), (768, 1024), (1280, 720), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        assert_readable(page)
        assert page.evaluate(_OUT_OF_SIGHT) == []
        assert page.get_by_test_id("board").evaluate("(board) => board.scrollHeight - board.clientHeight") == 0

    stage.set(late_game())
    move(page, "hand-kebab-smell")
    assert_accessible(page)
    stage.play(0, Draw(2))
    stage.play(0, stage.game.legal_moves(0)[0])
    stage.play(1, Play("surprise-guests"))
    expect(page.get_by_test_id("question")).to_be_visible()
    assert_sound(page)
    assert_readable(page)


def test_the_big_screen_shows_every_players_icons_on_each_goal_and_no_hand(phones):
    page = Stage(phones, longest_goals(4), path="/screen", seat=None, size=(1920, 1080), stored=ENGLISH).page
    standings = page.get_by_test_id("goal-wish-0").locator(".life-standings")
    expect(standings.locator(".life-need:visible")).to_have_text([f"\N{MULTIPLICATION SIGN}{EACH}"] * 4)
    expect(standings.locator(".life-bar:visible")).to_have_text([*f"{EACH}000", *"1100", *"0010", *"0000"])
    expect(page.locator(".life-hand, .life-lifestyle")).to_have_count(0)
    assert page.evaluate(_OUT_OF_ITS_BOX) == []
    assert_sound(page)


@pytest.mark.parametrize(("players", "language"), [(2, "fa"), (3, "en"), (4, "fa")])
def test_the_longest_goals_are_counted_by_kind_and_fit_the_smallest_phone(phones, players, language):
    page = Stage(phones, longest_goals(players), size=(320, 568), stored={"language": language}).page
    mixed, plain = (page.get_by_test_id(f"goal-wish-{number}") for number in (0, 1))
    written = str.maketrans(dict(zip("0123456789/", [*"۰۱۲۳۴۵۶۷۸۹", "از"], strict=True))) if language == "fa" else {}
    expect(plain.locator(".life-need")).to_have_text([f"{MOST_GOAL_ICONS - 1}/{MOST_GOAL_ICONS}".translate(written)])
    if players == 2:
        needs = [f"{EACH}/{EACH}", *[f"0/{EACH}"] * 3]
        expect(mixed.locator(".life-need")).to_have_text([need.translate(written) for need in needs])
    else:
        expect(mixed.locator(".life-sign-heart:not(.hollow)")).to_have_count(EACH)
        expect(mixed.locator(".life-sign.hollow")).to_have_count(3 * EACH)
    mixed.click()
    expect(page.get_by_test_id("notice").locator(".life-bar")).to_have_count(4 * players)
    settle(page)
    assert page.evaluate(_OUT_OF_ITS_BOX) == []
    assert page.get_by_test_id("board").evaluate("(board) => board.scrollHeight - board.clientHeight") == 0


def test_a_goal_shows_how_near_everyone_is_and_is_taken_by_a_tap(phones):
    stage = Stage(phones, life_position(["mynah"], ["persian-cat goldfish", "pigeons"]), stored=ENGLISH)
    page = stage.page
    expect(page.get_by_test_id("goal-pet-lover").locator(".life-runner")).to_have_text(["2", "1"])
    expect(page.get_by_test_id("goal-pet-lover").locator(".life-need")).to_have_text(["2/3"])
    expect_reason(page, "goal-pet-lover", re.compile("You need 1 pet. .Bahram. needs 2 pet."))
    move(page, "hand-mynah")
    assert stage.next_move() == to_json(Play("mynah"))
    expect_usable(page, "goal-pet-lover")
    move(page, "goal-pet-lover")
    assert stage.next_move() == to_json(Claim("pet-lover"))
    expect(page.get_by_test_id("goal-pet-lover")).to_contain_text("did it!")
    expect(page.get_by_test_id("moment")).to_contain_text(re.compile("Pet Lover.*You filled the house with animals."))


def test_a_card_shows_what_it_is_worth_and_why_it_cannot_be_played(phones):
    page = Stage(phones, life_position(["twins dizin doctor pool layoffs insurance-1"]), stored=ENGLISH).page
    expect(page.locator(".life-hand .card-corner")).to_have_text(["30", "10", "20", "20"])
    expect(page.locator(".life-lock")).to_have_text(["Degree", "House", "No use", "Keep"])
    expect_usable(page, "hand-twins", "hand-dizin", "draw")
    expect_reason(page, "hand-doctor", "no degree yet")
    expect_reason(page, "hand-pool", "no house yet")
    expect_reason(page, "hand-layoffs", "Discard a card with the work icon from a rival’s story.")


def test_an_event_shows_on_its_face_what_it_does_to_which_cards_and_to_whom(phones):
    events = {
        "kebab-smell": ("Steal", ["pet"]),
        "evil-eye": ("Burn", ["work"]),
        "leaky-roof": ("Undo", ["home", "token"]),
        "home-loan": ("Find", ["home"]),
        "change-of-scene": ("Discard", ["token", "token"]),
        "eidi": ("Draw 3", ["token"]),
    }
    page = Stage(phones, life_position([" ".join(events)], deck=default_deck()), stored=ENGLISH).page
    for card, (verb, marks) in events.items():
        face = page.get_by_test_id(f"hand-{card}")
        expect(face.locator(".life-verb:visible")).to_have_text(verb)
        expect(face.locator(".life-sign:visible")).to_have_class([re.compile(f"-{mark}$") for mark in marks])


def test_a_house_is_paid_for_on_the_cards_and_a_pick_can_be_taken_back(phones):
    stage = Stage(phones, life_position(["caspian-villa twins dizin doctor"]), stored=ENGLISH)
    page = stage.page
    move(page, "hand-caspian-villa", "hand-twins")
    expect_usable(page, "hand-dizin", "hand-doctor")
    tap(page, "hand-twins")
    expect(page.get_by_test_id("status")).to_contain_text("Tap 2 cards")
    move(page, "hand-doctor", "hand-dizin")
    assert stage.next_move() == to_json(Play("caspian-villa", pay=("dizin", "doctor")))


@pytest.mark.parametrize("motion", [False, True])
def test_an_event_is_aimed_where_its_targets_lie_or_in_a_story_that_is_spread_out(phones, motion):
    stage = Stage(phones, late_game(), bounces=True, motion=motion)
    page = stage.page
    Finger(page).bounce(usable(page, "hand-kebab-smell"))
    expect_usable(page, "laid-goldfish", "laid-mynah", "laid-sarabi-dog", "laid-pigeons")
    assert usable(page, "laid-mynah").bounding_box()["width"] >= 42
    tap(page, "hand-evil-eye")
    move(page, "story-1")
    assert_sound(page)
    move(page, "laid-footballer")
    assert stage.next_move() == to_json(Play("evil-eye", target="footballer"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".life-story > .life-whole")).to_have_count(len(LONG_LIVES))


def test_an_event_is_read_before_it_is_played_and_takes_its_card_from_the_discards(phones):
    stage = Stage(phones, life_position(["eidi friday-bazaar"], discards="carpet twins"), stored=ENGLISH, bounces=True)
    page = stage.page
    Finger(page).bounce(usable(page, "hand-eidi"))
    expect_usable(page, "hand-eidi")
    expect(page.locator(".life-caption")).to_have_text("Draw three cards.")
    tap(page, "put-back")
    move(page, "hand-friday-bazaar")
    expect_usable(page, "laid-carpet")
    move(page, "laid-carpet")
    assert stage.next_move() == to_json(Play("friday-bazaar", target="carpet"))
    expect(page.get_by_test_id("hand-carpet")).to_be_visible()


def test_the_pile_gives_a_whole_salary_and_the_surplus_is_discarded_on_the_cards(phones):
    stage = Stage(phones, life_position([FULL_HAND], ["footballer"], players=4, top="twins dizin baker"))
    move(stage.page, "draw")
    assert stage.next_move() == to_json(Draw(3))
    move(stage.page, "hand-pool", "hand-dizin", "hand-evil-eye")
    assert stage.next_move() == to_json(Discard(("pool", "dizin", "evil-eye")))


def test_a_hint_leads_from_the_card_to_its_target(phones):
    stage = Stage(phones, late_game())
    stage.send({"type": "hint", "move": to_json(Play("kebab-smell", target="pigeons"))})
    for name in ("hand-kebab-smell", "laid-pigeons"):
        expect(stage.page.locator(".hinted")).to_have_attribute("data-testid", name)
        move(stage.page, name)
    assert stage.next_move() == to_json(Play("kebab-smell", target="pigeons"))


def test_the_question_of_insurance_looks_and_sounds_the_same_with_it_and_without(phones):
    insured, bare = attacked(phones, "insurance-1"), attacked(phones, "eidi")

    def perceived(stage):
        page = stage.page
        page.mouse.move(0, 0)
        settle(page)
        spoken = page.get_by_test_id("spoken").inner_text().partition("The Evil Eye")[2]
        return page.evaluate(_LOOKS), spoken, page.evaluate("buzzes")

    # The alarm is followed a frame later by the buzz of one's turn.
    for stage in (insured, bare):
        stage.wait_for(lambda page=stage.page: page.evaluate("buzzes.length") >= 2)
    assert perceived(insured) == perceived(bare)
    move(insured.page, "insure")
    expect_reason(bare.page, "insure", "You hold no Insurance.")
    move(bare.page, "allow")
    for stage, answer in ((insured, Insure()), (bare, Allow())):
        assert stage.next_move() == to_json(answer)
        expect(stage.page.get_by_test_id("status")).to_contain_text("You have answered.")
    assert perceived(insured)[::2] == perceived(bare)[::2]


def test_the_questions_time_is_seen_to_run_and_is_not_made_up_after_a_reload(phones):
    page = attacked(phones, "insurance-1").page
    expect(page.get_by_test_id("fuse")).to_have_text("0")
    expect(page.get_by_test_id("fuse").locator("i")).to_have_css("transform", "matrix(0, 0, 0, 1, 0, 0)")
    assert_sound(page)
    page.reload()
    expect(page.get_by_test_id("question")).to_contain_text("Doctor")
    expect(page.get_by_test_id("fuse")).to_have_count(0)


def test_the_pile_is_in_sight_as_soon_as_it_can_be_tapped_after_a_question(phones):
    game = life_position(["", "evil-eye"], ["doctor"], top="twins")
    game.play(0, Draw(1))
    game.play(1, Play("evil-eye", target="doctor"))
    stage = Stage(phones, game, motion=True)
    pile = stage.page.get_by_test_id("draw")
    expect(pile).to_be_hidden()
    pile.evaluate("""(pile) => new MutationObserver(() => {
      window.looked ??= getComputedStyle(pile).visibility;
    }).observe(pile, { attributeFilter: ["data-move"] })""")
    let_pass(game)
    stage.show()
    expect(usable(stage.page, "draw")).to_be_visible()
    assert stage.page.evaluate("looked") == "visible"


def test_a_question_clears_away_a_story_that_was_being_read(phones):
    stage = Stage(phones, life_position(["", "evil-eye"], ["doctor"]))
    stage.play(0, Draw(1))
    expect(stage.page.locator(".life-hand .card")).to_have_count(1)
    tap(stage.page, "story-0")
    expect(stage.page.get_by_role("dialog")).to_be_visible()
    stage.play(1, Play("evil-eye", target="doctor"))
    expect_usable(stage.page, "allow")


def test_a_picture_that_is_not_known_has_a_stand_in(phones):
    ours = default_deck()
    cards = tuple(structs.replace(card, picture="no-such-picture") for card in ours.cards)
    goals = tuple(structs.replace(goal, picture="constructor") for goal in ours.goals)
    game = life_position(["twins doctor masuleh dizin eidi"], deck=structs.replace(ours, cards=cards, goals=goals))
    pictures = Stage(phones, game).page.locator(".life-hand image, .life-goal img")
    drawn = pictures.evaluate_all(
        "(all) => Promise.all(all.map((each) => each.decode().then(() => each.src ?? each.href.baseVal)))"
    )
    assert len(set(drawn)) == 6


def test_cards_fly_face_up_to_a_story_and_face_down_to_a_rivals_hand(phones):
    stage = Stage(phones, life_position(["masuleh twins", "dizin"]), stored=ENGLISH, motion=True)
    page = stage.page
    page.evaluate(_NOTE_FLIGHTS)
    move(page, "hand-masuleh", "hand-twins")
    assert stage.next_move() == to_json(Play("masuleh", pay=("twins",)))
    stage.play(1, Draw(1))
    stage.wait_for(lambda: "Twins" in (flown := page.evaluate("flown")) and flown[-1] == "back")
    assert page.evaluate("flown.slice(-3)") == ["Masuleh Terrace House", "Twins", "back"]
    expect(page.locator(".flight")).to_have_count(0)
    expect(page.locator('[data-anchor="story-card-masuleh"]')).to_have_css("opacity", "1")


@pytest.mark.parametrize("language", ["fa", "en"])
def test_no_title_of_our_own_deck_is_cut_short(phones, language):
    game = life_position(["twins"], left=1, deck=default_deck())
    page = Stage(phones, game, stored={"language": language}).page
    tap(page, "discards")
    titles = page.locator(".life-spread .card-title")
    expect(titles).to_have_count(len(game.options.deck.cards) - 2)
    settle(page)
    assert titles.evaluate_all(_CRAMPED) == []
    # The same at the width of a card in a hand of seven, where no word may be broken or reach beyond its card.
    page.locator(".life-spread").evaluate("(spread) => spread.style.setProperty('--card', '50px')")
    settle(page)
    assert titles.evaluate_all(_CRAMPED) == []
