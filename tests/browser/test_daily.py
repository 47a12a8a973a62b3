"""The case of the day: hints, the one accusation, the streak, and what the browser keeps."""

import re
from datetime import date, datetime

from playwright.sync_api import expect

from dorehami.coaching.clue.daily import case_of
from tests.browser.checks import assert_sound
from tests.browser.daily_pages import accuse
from tests.browser.tables import tap

MONDAY, TUESDAY, FRIDAY = "2027-01-04", "2027-01-05", "2027-01-08"


def open_at(phones, time, kept=None, *, path="/daily/clue", zone="Asia/Tehran", language="en"):
    """`time` is Tehran's, and `kept` what the browser has of each day."""
    stored = {f"clue-daily.1.{day}": progress for day, progress in (kept or {}).items()}
    page = phones.open(None, stored={"language": language, **stored}, timezone_id=zone)
    set_clock(page, time)
    page.goto(path)
    return page


def set_clock(page, time):
    page.clock.set_fixed_time(datetime.fromisoformat(f"{time}+03:30"))


def solved(begun, on=None):
    return {"begun": begun, "verdict": {"on": on or begun, "solved": True}}


def crime_of(day):
    return case_of(date.fromisoformat(day)).crime.cards


def certain(page):
    return page.locator(".clue-column.certain")


def test_hints_lead_through_fridays_case_and_outlast_a_reload_and_the_result_spoils_nothing(phones):
    page = open_at(phones, f"{FRIDAY}T09:00", path="/", language="fa")
    tap(page, "daily-case")
    expect(page.get_by_test_id("day")).to_have_text("جمعه ۱۸ دی")
    tap(page, "begin")
    expect(page.get_by_test_id("more-questions")).to_be_visible()
    status, told = page.get_by_test_id("status"), []
    for _ in range(10):
        before = status.inner_text()
        tap(page, "hint")
        expect(status).not_to_have_text(before)
        told.append(status.inner_text())
    page.reload()
    expect(status).to_have_text(told[-1])
    expect(certain(page)).to_have_count(3)
    # To be told that one has finished is no eleventh hint, after a reload either.
    tap(page, "hint")
    page.reload()
    tap(page, "hint")
    assert_sound(page)

    accuse(page)
    assert page.get_by_test_id("reasoning").locator("p").all_inner_texts() == told
    assert_sound(page)
    tap(page, "share")
    assert page.get_by_test_id("shared").input_value().splitlines() == [
        "معمای سرنخ، جمعه ۱۸ دی",
        "با ۱۰ راهنمایی حلش کردم: ۱ ستاره از ۳!",
        f"{phones.url}/daily/clue/{FRIDAY}",
    ]
    tap(page, "copy")
    expect(page.get_by_test_id("notice")).to_contain_text("کپی شد")


def test_a_hint_rubs_out_a_wrong_mark_and_passes_over_what_the_player_has_found(phones):
    case = case_of(date.fromisoformat(MONDAY))
    *found, (last,) = [step.cards for step in case.steps if step.seat is None]
    marks = {card: {"standing": "certain"} for (card,) in found} | {last: {"standing": "struck"}}
    page = open_at(phones, f"{MONDAY}T09:00", {MONDAY: {"begun": MONDAY, "marks": marks}})
    tap(page, "hint")
    expect(page.get_by_test_id("status")).to_contain_text("does not follow")
    expect(page.get_by_test_id(f"file-{last}")).to_contain_class("open")

    def leading_to(step):
        earlier = [case.steps[ground.number] for ground in step.grounds if ground.source == "step"]
        return {step}.union(*(leading_to(each) for each in earlier if each.seat is not None))

    left = len(leading_to(case.steps[-1]))
    assert left < len(case.steps)
    tap(page, *["hint"] * left)
    expect(certain(page)).to_have_count(3)
    tap(page, "hint", "hint")
    expect(page.get_by_test_id("status")).to_contain_text("You have all three")
    accuse(page)
    expect(page.get_by_test_id("result")).to_contain_text(f"with {left + 1} hints")


def test_a_wrong_accusation_is_final_and_ends_the_streak(phones):
    page = open_at(phones, f"{TUESDAY}T09:00", {MONDAY: solved(MONDAY)})
    expect(page.get_by_test_id("streak")).to_have_text("Day one")
    tap(page, "begin")
    case = case_of(date.fromisoformat(TUESDAY))
    seen = {*case.hand, *case.face_up, *(question.shown for question in case.questions)}
    innocent = next(card for card in case.kinds[0] if card not in {*seen, case.crime.suspect})
    accuse(page, innocent, case.crime.weapon, case.crime.room)
    page.reload()
    expect(page.get_by_test_id("result")).to_contain_text("The culprit got away")
    expect(page.get_by_test_id("streak")).to_have_count(0)
    page.evaluate("navigator.share = async ({ text }) => { window.sent = text }; null")
    tap(page, "share")
    assert page.evaluate("window.sent").splitlines()[1:-1] == ["The culprit got away"]


def test_a_streak_outlasts_midnight_but_not_a_missed_day_which_a_late_answer_cannot_mend(phones):
    page = open_at(phones, f"{MONDAY}T23:58", {"2027-01-03": solved("2027-01-03")})
    streak = page.get_by_test_id("streak")
    tap(page, "begin")
    set_clock(page, f"{TUESDAY}T00:03")
    page.reload()
    expect(page.get_by_test_id("day")).to_contain_text("5 January")
    expect(streak).to_have_text("Day one")
    tap(page, "other-day")
    accuse(page, *crime_of(MONDAY))
    expect(streak).to_have_text("2 days in a row")

    set_clock(page, "2027-01-06T00:03")
    page.reload()
    tap(page, "past-days", f"day-{TUESDAY}")
    expect(page.get_by_test_id("opening")).to_contain_text("does not count for your streak")
    tap(page, "begin")
    accuse(page, *crime_of(TUESDAY))
    expect(page.get_by_test_id("stars")).to_have_accessible_name("3 of 3 stars")
    expect(streak).to_have_count(0)


def test_the_day_is_the_phones_own_and_a_flight_west_loses_nothing(phones):
    kept = {"2027-01-03": solved("2027-01-03"), MONDAY: solved(MONDAY), TUESDAY: solved(TUESDAY)}
    page = open_at(phones, f"{TUESDAY}T06:00", kept, zone="America/Toronto")
    expect(page.get_by_test_id("day")).to_contain_text("4 January")
    expect(page.get_by_test_id("streak")).to_have_text("3 days in a row")
    for day, trouble in [("2027-01-06", "has not come yet"), ("2026-02-30", "not a date"), ("soon", "not a date")]:
        page.goto(f"/daily/clue/{day}")
        expect(page.get_by_test_id("trouble")).to_contain_text(trouble)


def test_past_days_follow_the_persian_calendar_over_nowruz(phones):
    page = open_at(phones, "2025-03-22T09:00", language="fa")
    tap(page, "past-days")
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("heading", level=2)).to_have_text("فروردین ۱۴۰۴")
    expect(sheet.get_by_role("link")).to_have_text(["۱", "۲"])
    tap(page, "earlier")
    expect(sheet.get_by_role("heading", level=2)).to_have_text("اسفند ۱۴۰۳")
    expect(sheet.get_by_role("link")).to_have_count(30)
    tap(page, "day-2025-03-20")
    expect(page.get_by_test_id("day")).to_have_text("پنجشنبه ۳۰ اسفند")


def test_the_reasoning_says_why_each_thing_is_so(phones):
    page = open_at(phones, f"{MONDAY}T09:00", {"2026-12-21": solved("2026-12-21")}, path="/daily/clue/2026-12-21")
    expect(page.get_by_test_id("reasoning").locator("p")).to_contain_text(
        [
            "You do not hold Colonel Mustard, and nor does Bahram or Omid (question 4). So it is in the envelope.",
            "At question 2 Omid showed Mrs White or the candlestick. But you hold the candlestick. So Omid",
            "The envelope has Colonel Mustard, so somebody holds Mrs Peacock. You do not, and nor does",
            "Omid has only 3 cards: Mrs Peacock, Mrs White and either the rope or the dining room (question 5).",
            "You do not hold the knife, and nor does Bahram (question 6) or Omid (no room left).",
        ]
    )


def test_damaged_storage_loses_only_what_cannot_be_read_and_blocked_storage_still_plays(phones):
    suspect, weapon, room = crime_of(TUESDAY)
    marks = {suspect: {"standing": "certain"}, weapon: None, room: {"standing": 7, "guesses": "x"}, "ghost": {}}
    kept = {
        "2027-01-03": [],
        MONDAY: solved(MONDAY) | {"marks": 3, "hints": "many"},
        TUESDAY: {"begun": TUESDAY, "marks": marks, "hints": -1, "hinted": 99, "verdict": "yes"},
    }
    page = open_at(phones, f"{TUESDAY}T09:00", kept)
    expect(certain(page)).to_have_count(1)
    accuse(page, weapon, room)
    expect(page.get_by_test_id("streak")).to_have_text("2 days in a row")

    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    page.reload()
    tap(page, "begin", "hint")
    accuse(page, suspect, weapon, room)
    expect(page.get_by_test_id("stars")).to_have_accessible_name(re.compile("۲ ستاره"))
