"""The guide of Zendegi's lesson, for a learner who strays. tests/coaching/life/ takes every wrong step itself."""

import re

from playwright.sync_api import expect

from dorehami.coaching.life import LESSON
from dorehami.games.life import Allow, Claim, Discard, Draw, Insure, Play
from tests.browser.checks import assert_readable
from tests.browser.stage import Stage
from tests.browser.tables import move, tap
from tests.coaching.life.guide import guided
from tests.coaching.life.test_lesson import learners_turns

WRONG_STEPS = [
    {0: Draw(1)},
    {4: Allow(), 6: Allow()},
    {5: Play("gilan-cottage", pay=("kebab-smell",))},
    {6: Draw(3), 7: Draw(3), 8: Draw(3)},
]


class LessonStage(Stage):
    def send(self, *messages):
        rooms = [message for message in messages if message["type"] == "room"]
        for room in rooms:
            room["match"]["lesson"] = True
        super().send(*messages)


def first_tap(wanted):
    match wanted:
        case Play(card=card):
            return f"hand-{card}"
        case Discard(cards=cards):
            return "|".join(f"hand-{card}" for card in cards)
        case Claim(goal=goal):
            return f"goal-{goal}"
        case Draw() | Insure() | Allow():
            return wanted.type


def test_after_wrong_steps_the_guide_points_at_the_moves_that_finish_the_lesson(phones):
    stage = LessonStage(phones, LESSON.deal())
    pointed = stage.page.locator("[data-pointed][data-move]")
    for wrong in WRONG_STEPS:
        game = LESSON.deal()
        for step, legal in enumerate(learners_turns(game)):
            right = guided(game.view(0), legal)
            if step > min(wrong):
                stage.set(game)
                expect(pointed).to_have_attribute("data-testid", re.compile(f"^({first_tap(right)})$"))
            game.play(0, wrong.get(step, right))


def test_the_guide_has_a_wrong_card_put_back_and_shows_no_time_running_out(phones):
    game = LESSON.deal()
    turns = learners_turns(game)
    while Insure() not in (legal := next(turns)):
        game.play(0, guided(game.view(0), legal))
    stage = LessonStage(phones, game, size=(320, 568), stored={"language": "en"})
    page, guide = stage.page, stage.page.get_by_test_id("guide")
    expect(guide).to_contain_text("Take your time.")
    stage.show([game.view(0).pending])
    move(page, "allow")
    expect(guide).to_contain_text("Never mind")
    expect(page.get_by_test_id("fuse")).to_have_count(0)
    assert_readable(page)

    next(turns)
    stage.show()
    move(page, "hand-gilan-cottage")
    expect(page.locator("[data-pointed]")).to_have_text("Put back")
    tap(page, "put-back")
    expect(guide).to_contain_text("A Greedy Pet")
    assert page.get_by_test_id("board").evaluate("(board) => board.scrollHeight - board.clientHeight") == 0
