"""A family changes its cards on the phone."""

import re
from itertools import cycle

from msgspec import structs
from playwright.sync_api import expect

from dorehami import to_json
from dorehami.games.life import first_deck, read_deck
from dorehami.games.life.cards import FEWEST_CARDS, LONGEST_TITLE, MOST_GOAL_ICONS, Deck
from dorehami.games.life.deck_file import default_deck, pictures
from tests.browser.checks import assert_readable, assert_sound
from tests.browser.phones import STORED, code_of
from tests.browser.tables import ENGLISH, GAME_WITH_A_DECK, tap, usable
from tests.browser.test_deck import download
from tests.servers import new_token

RENAMED = '<b>پیشی</b> 🐈, "Tom"'
ADDED = "=خاله Maryam; +۱"
ABOVE_THE_KEYBOARD = 280

CAT = next(card for card in default_deck().cards if card.id == "persian-cat")
# Any of its cards can be played at once, and no story can reach a goal.
SHORT_DECK = Deck(
    tuple(structs.replace(CAT, id=f"cat-{number}") for number in range(FEWEST_CARDS)),
    tuple(structs.replace(goal, icons=("pet",) * MOST_GOAL_ICONS, icons_for_two=()) for goal in default_deck().goals),
)


def name(page, title):
    page.get_by_test_id("card-name").fill(title)


def rename(page, card, title):
    tap(page, f"edit-{card}")
    name(page, title)
    tap(page, "card-done")


def expect_standing(page, words):
    expect(page.get_by_test_id("editor-standing")).to_contain_text(words)


def deck_of(phones, page):
    return read_deck(page.request.get(f"{phones.server.url}/api/tables/{code_of(page)}/deck").body())


def titled(item, title, **more):
    return structs.replace(item, title_fa=title, title_en=title, **more)


def test_a_renamed_card_and_an_added_one_reach_another_phone_in_a_game(phones):
    host = phones.host(GAME_WITH_A_DECK, options={"deck": to_json(SHORT_DECK)}, settings={"starter": 1})
    guest = phones.join(host, "Sam", **ENGLISH)
    tap(host, "options")
    assert not host.evaluate("performance.getEntries().some(({ name }) => name.includes('editor'))")
    tap(host, "deck-edit")
    rename(host, "cat-0", RENAMED)

    tap(host, "editor-new", "card-done")
    expect(host.get_by_test_id("card-problem")).to_have_text("اول برایش اسم بگذار.")
    field = host.get_by_test_id("card-name").bounding_box()
    assert field["y"] + field["height"] < ABOVE_THE_KEYBOARD
    name(host, ADDED)
    labels = host.locator(".life-editor-pictures input").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    assert len(set(labels)) == len(pictures())
    assert not re.search("[a-z]", "".join(labels))
    host.get_by_role("radio", name="سماور").check()
    host.get_by_role("radio", name="حیوان", exact=True).check()
    assert_readable(host)
    assert_sound(host)
    tap(host, "card-done")
    expect_standing(host, "میز با همین کارت‌ها")
    assert_sound(host)

    added = titled(CAT, ADDED, id="card-1", picture="samovar")
    ours = Deck((titled(SHORT_DECK.cards[0], RENAMED), *SHORT_DECK.cards[1:], added), SHORT_DECK.goals)
    assert deck_of(phones, host) == ours
    tap(host, "editor-more")
    saved = download(host, "editor-save")[1]
    assert read_deck(saved) == ours
    assert "'=خاله Maryam;' +۱" in saved.decode()
    tap(host, "close", "editor-done", "close", "start")

    # Each plays every card at once, and the guest draws the last, so the guest sees them all.
    board, unseen = guest.get_by_test_id("board"), {RENAMED, ADDED}
    expect(board).to_be_visible()
    for page in cycle([guest, host]):
        expect(usable(page, "draw").or_(page.get_by_test_id("result"))).to_be_visible()
        # A story's cards may be too small for titles, but its label names them all.
        named = " ".join(board.locator(".card-title, .life-whole > .unseen").all_text_contents())
        unseen = {title for title in unseen if title not in named}
        if not unseen or page.get_by_test_id("result").count():
            break
        hand = page.locator('[data-testid^="hand-"][data-move]')
        (hand.first if hand.count() else usable(page, "draw")).click()
    assert not unseen
    expect(board.locator(".card-title b")).to_have_count(0)


def test_no_change_is_lost_to_a_refusal_a_reload_or_a_dead_link_and_next_week_takes_one_tap(phones, relay):
    phones.expect_errors("422", "ERR_", "WebSocket")
    damaged = {f"deck.{GAME_WITH_A_DECK}": {"deck": {"cards": [None]}, "start": {}, "file": "x"}}
    page = phones.host(GAME_WITH_A_DECK, phone={"stored": {"language": "en", **damaged}, "base_url": relay.url})
    tap(page, "options", "deck-edit")
    too_long = "W" * (LONGEST_TITLE + 1)
    rename(page, "persian-cat", too_long)
    expect(page.get_by_test_id("editor-problem")).to_contain_text(re.compile(f"{too_long}.*41.*40"))
    assert deck_of(phones, page) == default_deck()
    tap(page, "editor-mend")
    expect(page.get_by_test_id("card-name")).to_have_value(too_long)
    name(page, "Pishi")
    page.reload()
    expect(page.get_by_text("plays with a deck of its own")).to_be_visible()
    assert deck_of(phones, page).cards[0] == titled(CAT, "Pishi")

    tap(page, "options", "deck-edit", "editor-new")
    relay.lose("up", "down")
    name(page, "Grandpa's shop")
    page.get_by_role("radio", name="Job").check()
    tap(page, "card-done")
    expect_standing(page, "Saved on this phone")
    page.context.set_offline(True)
    relay.mend()
    expect(page.get_by_test_id("editor-problem")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect_standing(page, "The table plays with these")
    ours = deck_of(phones, page)
    assert (ours.cards[-1].title_fa, ours.cards[-1].type, ours.cards[-1].salary) == ("Grandpa's shop", "career", 2)

    token = new_token()
    code = phones.server.new_table(token, GAME_WITH_A_DECK)
    page.evaluate(
        "([key, token]) => { localStorage[key] = JSON.stringify(token) }", [f"{STORED}table.{code}.token", token]
    )
    page.goto(f"/t/{code}")
    expect(page.get_by_test_id("lobby-family-deck")).to_be_enabled()
    assert deck_of(phones, page) == default_deck()
    tap(page, "lobby-family-deck")
    expect(page.get_by_test_id("lobby-family-deck")).to_have_count(0)
    assert deck_of(phones, page) == ours

    tap(page, "options", "deck-edit", "editor-more", "editor-first")
    expect(page.get_by_test_id("deck-state")).to_contain_text("The first deck")
    assert deck_of(phones, page) == first_deck()
    tap(page, "deck-edit", "edit-card-1", "card-remove", "edit-persian-cat", "card-undo", "card-done")
    expect_standing(page, "The table plays with these")
    assert deck_of(phones, page) == default_deck()

    rename(page, "pet-lover", "Zookeeper")
    expect_standing(page, "The table plays with these")
    assert deck_of(phones, page).goals[0].title_fa == "Zookeeper"
    tap(page, "editor-more", "editor-forget", "editor-sure")
    expect(page.get_by_test_id("edit-pet-lover")).to_contain_text("Pet Lover")
    tap(page, "editor-done")
    expect(page.get_by_test_id("deck-state")).to_contain_text("the usual deck")
    expect(page.get_by_test_id("deck-family")).to_have_count(0)
