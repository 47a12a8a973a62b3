import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_readable, assert_sound
from tests.browser.clue_pages import (
    ENGLISH,
    accuse,
    ask,
    in_file,
    pick,
    play_lesson_to_the_accusation,
    tap,
)
from tests.browser.phones import code_of, play
from tests.browser.stage import Stage
from tests.browser.tables import against_bots, move, press, usable
from tests.games.clue.positions import HANDS, position

CRIME = "It was Professor Plum, with the candlestick, in the hall."


def test_two_phones_and_a_bot_play_to_the_same_result_and_go_on_to_another_case(phones):
    pages = phones.two_and_a_bot("clue")
    first_case = pages[0].get_by_test_id("opening").locator("p").inner_text()
    play(*pages)
    crimes = [page.locator(".clue-scores > p > b").inner_text() for page in pages]
    assert crimes[0] == crimes[1]
    assert crimes[0].startswith("راز جنایت: ")
    assert len({page.get_by_test_id("confession").inner_text() for page in pages}) == 1

    tap(pages[0], "again")
    openings = {page.get_by_test_id("opening").locator("p").inner_text() for page in pages}
    assert len(openings) == 1
    assert first_case not in openings


def test_tapping_only_what_the_guide_points_at_wins_the_lesson(phones):
    page = phones.host("clue", lesson=True)
    pointed, result = page.locator("[data-pointed][data-move]").first, page.get_by_test_id("result")
    # Two questions of three taps, two answers, two taps to announce, and five to accuse.
    for _ in range(15):
        pointed.click()
    expect(result.get_by_role("heading").first).to_have_text("بردی!")
    expect(result).to_contain_text("پروفسور پلام، با شمعدان، در سرسرا")
    assert_sound(page)


def test_the_lesson_gets_back_on_track_after_a_wrong_move_at_every_step(phones):
    page = phones.host("clue", lesson=True, phone=ENGLISH)
    guide = page.get_by_test_id("guide")

    def expect_step(text, *pointed):
        """The learner owes a move, so nothing can take the words away before they are read."""
        expect(guide).to_contain_text(text)
        expect(page.get_by_test_id("status")).to_contain_class("mine")
        expect(page.locator("[data-pointed]")).to_have_count(len(pointed))
        for name in pointed:
            expect(page.get_by_test_id(name)).to_have_attribute("data-pointed", "")

    move(page, "announce", "announce")
    expect_step("Not yet!", "file-candlestick", "file-knife")
    pick(page, "green")
    expect_step("We do not need Mr Green", "file-green")
    ask(page, "hall")
    expect_step("Any question is allowed", "hand-scarlet", "hand-rope")
    move(page, "hand-scarlet")
    expect_step("so it is the hall! Tap the candlestick and the knife", "file-candlestick", "file-knife")
    ask(page, "candlestick", "knife")
    expect_step("so it was the candlestick!", "hand-kitchen")
    move(page, "hand-kitchen")

    ask(page, "plum", "white")
    expect_step("Any question is allowed", "hand-scarlet", "hand-rope")
    move(page, "hand-rope")
    expect_step("Now bluff", "file-scarlet", "file-plum")
    ask(page, "scarlet", "plum")
    expect_step("So he did it!", "hand-kitchen")
    move(page, "hand-kitchen")

    expect_step("You know all three!", "announce")
    ask(page, "rope", "hall")
    move(page, "hand-rope")
    expect_step("You know all three!", "announce")
    accuse(page, "white", "candlestick", "kitchen")
    expect_step("that would have put you out", "file-plum", "file-hall")
    move(page, "file-plum", "file-hall", "accuse", "accuse")
    expect(page.get_by_test_id("result")).to_contain_text("You win")


def test_a_game_can_be_won_by_keyboard_alone(phones):
    page = phones.host("clue", lesson=True, phone=ENGLISH)

    press(page, "file-candlestick", "file-knife", "ask", "hand-rope", "file-scarlet", "file-plum", "ask")
    expect(page.get_by_test_id("spoken")).to_contain_text("Everyone passed.")
    press(
        page, "hand-kitchen", "announce", "announce", "file-plum", "file-candlestick", "file-hall", "accuse", "accuse"
    )
    expect(page.get_by_test_id("result")).to_contain_text(CRIME)


def test_a_pick_can_be_changed_and_a_refused_tap_says_why(phones):
    page = phones.host("clue", lesson=True, phone=ENGLISH)
    page.get_by_test_id("ask").click(force=True)
    expect(page.get_by_test_id("notice")).to_contain_text("First tap two cards")

    pick(page, "plum", "knife")
    tap(page, "file-hall", "file-knife")
    expect(page.locator(".clue-column[aria-pressed=true] .card")).to_have_text(["Hall"])
    ask(page, "green")

    expect(usable(page, "hand-rope")).to_be_visible()
    page.get_by_test_id("hand-kitchen").click(force=True)
    expect(page.get_by_test_id("notice")).to_contain_text("Show one of the two cards")


def test_a_wrong_accuser_alone_sees_the_crime_and_announcing_and_joining_take_two_taps(phones):
    mina = phones.host("clue", name="Mina", settings={"starter": 0}, phone=ENGLISH)
    sam, ali = (phones.join(mina, name, **ENGLISH) for name in ("Sam", "Ali"))
    tap(mina, "start")
    move(mina, "announce")
    expect(usable(mina, "announce")).to_contain_class("armed")
    move(mina, "announce")
    move(sam, "decline")
    move(ali, "decline")

    expect(mina.get_by_test_id("accuse")).to_be_visible()
    mina.locator(".clue-column.struck").first.click()
    for _ in range(2):
        mina.locator(".clue-column[data-move]").first.click()
    move(mina, "accuse", "accuse")
    expect(mina.get_by_test_id("crime").locator(".face")).to_have_count(3)
    expect(sam.get_by_test_id("moment")).to_contain_text("Mina\u2069 was wrong")
    expect(usable(sam, "announce")).to_be_visible()
    expect(sam.get_by_test_id("crime").locator(".face")).to_have_count(0)

    move(sam, "announce", "announce")
    move(ali, "join")
    assert_accessible(ali)
    expect(sam.get_by_test_id("status")).to_contain_text("\u2068Ali\u2069 is deciding")
    move(ali, "join")
    expect(mina.get_by_test_id("status")).to_contain_text("\u2068Sam\u2069 and \u2068Ali\u2069 are naming")

    ali.reload()
    tap(ali, "log")
    expect(ali.get_by_test_id("log-lines").get_by_role("listitem")).to_have_text(
        ["\u2068Sam\u2069 announced an accusation.", "\u2068Mina\u2069 accused wrongly, and is out."]
    )


def test_the_crime_is_turned_over_card_by_card_and_confessed_before_the_result(phones):
    page = phones.host("clue", lesson=True, phone={**ENGLISH, "motion": True})
    page.evaluate("""() => {
      window.turned = [];
      new MutationObserver(() => {
        const status = document.querySelector('[data-testid="status"]').textContent;
        if (document.querySelector('[data-testid="finale"]')) window.saidFirst ??= status;
      }).observe(document.body, { childList: true, subtree: true });
      addEventListener("animationstart", ({ animationName, target }) => {
        const delay = getComputedStyle(target).animationDelay;
        if (animationName === "clue-turn-up") turned.push([target.textContent, delay]);
      });
    }""")
    accuse(page, "plum", "candlestick", "hall")
    page.wait_for_function("() => turned.length === 3")
    assert page.evaluate("turned") == [["Plum", "0.4s"], ["Candle", "1.25s"], ["Hall", "2.1s"]]
    assert page.evaluate("saidFirst") == "The secret is out!"
    expect(page.get_by_test_id("status")).to_have_text(CRIME)
    assert_sound(page)
    spoken = page.locator(".clue-speech > *").all_inner_texts()
    assert spoken[0] == "Professor Plum confesses"
    move(page, "to-result")
    expect(page.get_by_test_id("result")).to_contain_text(CRIME)
    expect(page.get_by_test_id("confession").locator("b, p")).to_have_text(spoken)


def test_a_hint_is_shown_on_the_cards_and_says_why(phones):
    page = phones.host("clue", lesson=True)
    tap(page, "hint")
    expect(page.locator(".clue-column.hinted")).to_have_count(2)
    expect(page.get_by_test_id("notice")).to_contain_text("را می‌فهمی")


def test_a_hint_says_when_it_is_a_gamble(phones):
    stage = Stage(phones, position(HANDS[3]), stored={"language": "en"})
    stage.send(
        {"type": "hint", "move": {"type": "announce"}, "reason": {"why": "race", "gamble": True, "chance": 0.35}}
    )
    expect(stage.page.get_by_test_id("notice")).to_contain_text("A gamble, with a chance of about 35%")


def test_the_host_can_choose_the_grand_case_and_allow_a_question_and_an_accusation_in_one_turn(phones):
    page = phones.host("clue", bots=["easy", "easy"], settings={"starter": 0}, phone=ENGLISH)
    tap(page, "options")
    page.get_by_label("Grand case").check()
    page.get_by_label("Ask and accuse in one turn").check()
    tap(page, "close", "start")
    ask(page, "pestle", "roof")
    expect(usable(page, "end")).to_be_visible()
    expect(usable(page, "announce")).to_be_visible()


@pytest.mark.parametrize(
    ("players", "options", "language"),
    [
        (2, {"advanced": True}, "en"),
        (4, {"advanced": True}, "fa"),
        (2, {"grand": True}, "fa"),
        (5, {}, "en"),
        (6, {}, "fa"),
    ],
)
def test_the_fullest_tables_fit_a_small_phone_with_no_scrolling(phones, players, options, language):
    page = phones.host(
        "clue",
        bots=["easy"] * (players - 1),
        start=True,
        options=options,
        settings={"coach": True, "starter": 0},
        phone={"stored": {"language": language}},
    )
    expect(page.locator(".clue-tag:not(.own)").first).to_be_visible()
    pick(page, "plum", "hall")
    assert_readable(page)
    assert page.get_by_test_id("board").evaluate("(board) => board.scrollHeight - board.clientHeight") == 0
    sides = (
        page.get_by_test_id("board")
        .locator("button")
        .evaluate_all("(buttons) => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight])")
    )
    assert min(sides) >= 44
    assert_sound(page)


def test_the_big_screen_shows_what_was_said_and_no_hand(phones):
    page = phones.host("clue", lesson=True)
    screen = phones.open(f"/t/{code_of(page)}/screen", size=(1920, 1080), **ENGLISH)
    ask(page, "candlestick", "knife")
    expect(in_file(screen, "knife").locator(".clue-sign")).to_have_text(["1"])
    expect(screen.locator(".clue-column.struck, [data-move]")).to_have_count(0)
    assert_sound(screen)


def test_the_review_opens_every_hand_and_says_when_each_could_have_known(phones):
    page = phones.host("clue", lesson=True, phone=ENGLISH)
    play_lesson_to_the_accusation(page)
    accuse(page, "plum", "candlestick", "hall")
    tap(page, "review")
    expect(page.get_by_test_id("open-1")).to_have_accessible_name("Colonel Mustard, Mr Green and Knife")
    expect(page.get_by_test_id("crime").locator(".face")).to_have_text(["Plum", "Candle", "Hall"])
    assert_sound(page)
    assert_readable(page)

    tap(page, "turning-points")
    chart = page.get_by_test_id("odds-0")
    expect(chart).to_contain_text("could have known after question 4.")
    expect(chart.locator(".clue-bar")).to_have_count(7)
    expect(chart.locator(".clue-bar.sure")).to_have_count(3)
    assert_sound(page)
    page.get_by_test_id("moment").filter(has_text="After question 4").first.click()
    expect(page.get_by_test_id("inquiry").locator(".face")).to_have_text(["Scarlet", "Plum"])


def test_a_cards_page_the_choice_to_join_the_turning_points_and_the_rules_are_sound_in_persian(phones):
    mina, sam = phones.two_and_a_bot("clue", settings={"starter": 0})
    sam.locator(".clue-column.open").first.click()
    assert_sound(sam)
    tap(sam, "close")
    move(mina, "announce", "announce")
    move(sam, "join")
    assert_accessible(sam)

    page = phones.host("clue", lesson=True)
    tap(page, "rules")
    assert_sound(page)
    tap(page, "close")
    play_lesson_to_the_accusation(page)
    accuse(page, "plum", "candlestick", "hall")
    tap(page, "review", "turning-points")
    assert_sound(page)


def test_the_rules_give_the_advice_and_say_which_rulings_are_ours(phones):
    page = phones.open("/rules/clue", **ENGLISH)
    expect(page.locator("section", has_text="Advice")).to_contain_text("Remember who passed")
    expect(page.locator("section", has_text="Our rulings")).to_contain_text("second tap")
    assert_sound(page)


# Which seat says what is the deal's luck, so the longest word is put by every seat at once.
_ALL_SAY = """(word) => {
  for (const seat of document.querySelectorAll(".clue-table .seat-person")) {
    seat.insertAdjacentHTML("beforeend", `<span class="seat-says"><span class="clue-says">${word}</span></span>`);
  }
}"""


@pytest.mark.parametrize(("language", "word"), [("fa", "یافتم!"), ("en", "Solved")])
@pytest.mark.parametrize("players", [4, 5, 6])
def test_what_any_seat_says_stays_on_the_screen(phones, language, word, players):
    phone = {"stored": {"language": language}}
    host = against_bots(phones, "clue", phone=phone, bots=["easy"] * (players - 1))
    watcher = phones.open(f"/t/{code_of(host)}", **phone)
    tap(watcher, "watch")
    for page in (host, watcher):
        tap(page, "begin")
        expect(page.locator(".clue-table .seat-person")).to_have_count(players)
        page.evaluate(_ALL_SAY, word)
        assert_fits(page)
