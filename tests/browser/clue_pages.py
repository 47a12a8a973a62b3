"""Sarnakh's pages, as a player handles them.

The lesson is the one game with a set deal. The learner holds Scarlet, the rope and the kitchen; Bahram, on the left,
Mustard, Green and the knife; Omid the rest; and it was Plum, with the candlestick, in the hall.
"""

import re

from playwright.sync_api import expect

from tests.browser.tables import move, usable

ENGLISH = {"stored": {"language": "en"}}


def tap(page, *names):
    for name in names:
        page.get_by_test_id(name).click()


def pick(page, *cards):
    move(page, *(f"file-{card}" for card in cards))


def ask(page, *cards):
    pick(page, *cards)
    move(page, "ask")


def in_file(page, card):
    return page.get_by_test_id(f"file-{card}")


def expect_file(page, *, struck, certain=()):
    """Exactly these cards are struck out, and exactly these marked as certain."""
    for standing, cards in (("struck", struck), ("certain", certain)):
        expect(page.locator(f".clue-column.{standing}")).to_have_count(len(cards))
        for card in cards:
            expect(in_file(page, card)).to_contain_class(standing)


def expect_lines(page, card, *signs):
    """What stands under a card for each other player: the name of a sign, a text, or nothing."""
    cells = in_file(page, card).locator(".clue-cell")
    expect(cells).to_have_count(len(signs))
    for index, sign in enumerate(signs):
        if sign.isalpha():
            expect(cells.nth(index).locator(".clue-sign")).to_contain_class(sign)
        elif sign:
            expect(cells.nth(index)).to_have_text(sign)
        else:
            expect(cells.nth(index).locator(".clue-sign")).to_have_count(0)


def play_lesson_to_the_accusation(page):
    ask(page, "candlestick", "knife")
    move(page, "hand-rope")
    ask(page, "scarlet", "plum")
    move(page, "hand-kitchen")
    expect(usable(page, "announce")).to_be_visible()


def accuse(page, *cards):
    """In the lesson. If it is too early, the guide objects, and the learner insists."""
    move(page, "announce", "announce")
    naming = page.get_by_test_id("accuse")
    expect(
        naming.or_(page.get_by_test_id("guide").filter(has_text=re.compile("Not yet!|هنوز زود است")))
    ).to_be_visible()
    if not naming.is_visible():
        move(page, "announce", "announce")
    expect(naming).to_be_visible()
    pick(page, *cards)
    move(page, "accuse", "accuse")
