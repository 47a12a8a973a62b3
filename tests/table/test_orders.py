"""When standing orders answer, and that no wait betrays a card or an order."""

from itertools import product

import pytest

from dorehami.table.play.orders import ANSWER_SECONDS, RETURN_SECONDS, UNATTENDED_SECONDS
from dorehami.table.saved.waiting import describe_days, next_look
from tests.games.clue.positions import HANDS, position
from tests.games.life.positions import life_position
from tests.table.days import DAY, HOUR, MINUTE, Week
from tests.table.evening import Evening
from tests.table.test_days import moves_of
from tests.table.test_secrets import Stopwatch

GREEN_OR_KNIFE = {"type": "ask", "cards": ["green", "knife"]}
EVIL_EYE = {"type": "play", "card": "evil-eye", "target": "goldfish"}


def clue(**table):
    return Week.dealt(position(HANDS[3]), "Omid", "Sara", **table)


def life(hand="insurance-1 mynah", **table):
    game = life_position(["evil-eye change-of-scene", hand, "pigeons"], ["", "goldfish"], top="tortoise")
    return Week.dealt(game, "Omid", "Sara", **table)


def test_orders_are_stored_answer_as_the_players_own_and_tell_them_what_they_did():
    week, mina, omid, sara = clue()
    assert omid.you["days"]["orders"] == [
        {"member": 1, "orders": {"show": "shown_before", "join": "when_sure"}, "made": []}
    ]
    heard = len(mina.heard)
    assert omid.send("orders", member=omid.id, orders={"show": "weapon"}) == "done"
    assert len(mina.heard) == heard
    week.leave(mina, omid, sara)
    week.sleep(HOUR)
    assert mina.connect().move(GREEN_OR_KNIFE) == "done"
    week.wait(2)
    assert mina.view["seen"] == [{"card": "knife", "seat": 1}]
    assert week.table._play.log.stood_in == []
    week.leave(mina)
    week.sleep(HOUR)
    assert omid.connect().you["days"]["orders"][0]["made"] == [{"number": 1, "move": {"type": "show", "card": "knife"}}]
    assert "stood_in" not in [message["type"] for message in omid.heard]


def test_bad_orders_are_refused_with_their_cause_and_change_nothing():
    _, mina, omid, _ = clue()
    for member, orders, cause in [
        (0, {"show": "rope"}, "$.show"),
        (0, {"insure": "never"}, "insure"),
        (1, {}, "phone"),
    ]:
        assert mina.send("orders", member=member, orders=orders) == "bad_orders"
        assert cause in mina.last("refused")["message"]
    assert mina.you["days"]["orders"][0]["orders"] == omid.you["days"]["orders"][0]["orders"]
    assert Evening("moth").host.send("orders", member=0, orders={}) == "bad_orders"


def test_orders_outlast_a_game_and_the_setting_and_go_with_their_player():
    week, mina, omid, _ = clue()
    omid.send("orders", member=1, orders={"join": "always"})
    for kind, fields in [("end_game", {}), ("configure", {"settings": {}}), ("start", {})]:
        assert mina.send(kind, **fields) == "done"
    mina.send("configure", settings={"over_days": "one_day"})
    assert omid.you["days"]["orders"][0]["orders"]["join"] == "always"
    omid.send("remove", member=1)
    assert b"always" not in week.disk.state


def test_what_orders_did_in_one_game_is_not_told_as_moves_of_the_next():
    week, mina, omid, _ = clue()
    week.leave(omid)
    assert mina.move(GREEN_OR_KNIFE) == "done"
    week.wait(2)
    assert omid.connect().you["days"]["orders"][0]["made"]
    assert mina.send("end_game") == mina.send("configure", game="life") == "done"
    assert omid.you["days"]["orders"][0]["made"] == []


def test_orders_say_whether_to_join_but_the_accusation_waits_for_the_player():
    week, mina, omid, sara = clue()
    omid.send("orders", member=1, orders={"join": "always"})
    week.leave(omid, sara)
    mina.move({"type": "announce"})
    week.wait(HOUR)
    assert (mina.view["accusers"], list(week.awaited)) == ([0, 1], ["Mina", "Omid"])


def test_a_dropped_link_is_given_a_moment_and_an_open_page_a_quarter_of_an_hour():
    for is_dropped, seconds in [(True, RETURN_SECONDS), (False, UNATTENDED_SECONDS)]:
        week, mina, omid, _ = clue()
        mina.move(GREEN_OR_KNIFE)
        if is_dropped:
            omid.drop()
        week.wait(seconds - 1)
        assert moves_of(week, 1) == []
        week.wait(2)
        assert moves_of(week, 1) == ["show"]


def test_a_page_that_has_been_open_for_hours_still_has_a_minute_to_answer():
    week, mina, _, _ = clue()
    week.wait(5 * HOUR)
    mina.move(GREEN_OR_KNIFE)
    week.wait(ANSWER_SECONDS - 1)
    assert moves_of(week, 1) == []
    week.wait(2)
    assert moves_of(week, 1) == ["show"]


@pytest.mark.parametrize(
    ("omid_is", "is_insured"),
    [("silent", False), ("silent while Sara is away", True), ("away", True), ("leaving", True), ("unattended", True)],
)
def test_silence_allows_an_event_only_while_everyone_is_here(omid_is, is_insured):
    week, mina, omid, sara = life()
    week.leave(*{"away": [omid], "silent while Sara is away": [sara]}.get(omid_is, []))
    week.wait(HOUR if omid_is == "unattended" else 0)
    mina.move(EVIL_EYE)
    week.wait(3.9)
    if omid_is == "leaving":
        omid.drop()
    assert mina.view["pending"]
    week.wait(0.2)
    assert not mina.view["pending"]
    assert (mina.view["stories"][1] == ["goldfish"]) == is_insured


def test_a_turn_that_is_left_half_done_is_finished_by_orders_unless_it_holds_a_choice():
    week, mina, _ = Week.dealt(life_position(["mynah"], ["goldfish pigeons"]), "Omid")
    mina.move({"type": "play", "card": "mynah"})
    week.leave(mina)
    assert (moves_of(week, 0), list(week.awaited)) == (["play", "claim"], ["Omid"])


def test_in_a_game_with_no_orders_every_question_waits_but_one_under_a_timer(monkeypatch):
    monkeypatch.setattr("dorehami.table.people.orders.order_book", lambda _: None)
    week, mina, omid, _ = clue()
    mina.move(GREEN_OR_KNIFE)
    week.leave(omid)
    assert (moves_of(week, 1), list(week.awaited), mina.you["days"]["orders"]) == ([], ["Omid"], [])
    week, mina, omid, _ = life(settings={"calm": True})
    mina.move(EVIL_EYE)
    assert week.awaited == {}
    week.leave(omid)
    assert (moves_of(week, 1), list(week.awaited)) == (["allow"], ["Omid"])


def test_nothing_is_left_for_orders_to_do_once_a_players_own_answer_has_ended_the_game():
    week, mina, _ = Week.dealt(life_position(["mynah"], ["goldfish pigeons"], goals="pet-lover"), "Omid")
    mina.move({"type": "play", "card": "mynah"})
    mina.move({"type": "claim", "goal": "pet-lover"})
    assert (mina.room["phase"], week.due) == ("finished", None)


@pytest.mark.parametrize("game", ["clue", "life"])
def test_with_everyone_here_each_phone_is_sent_the_game_as_at_a_live_table(game):
    def updates(turn):
        week, *phones = Week.dealt(game, "Omid", bots=["normal"], turn=turn, phone=Stopwatch)
        for _ in range(40):
            for phone in phones:
                if phone.legal:
                    phone.move(phone.legal[0])
            week.wait(3)
        frames = [(when, message) for phone in phones for when, frame in phone.wire for message in frame]
        return [(when, message) for when, message in frames if message["type"] == "update"]

    live = updates(None)
    assert len(live) > 40
    assert updates("one_day") == live


def seen_by_others(week, mover, target, move, presence, answer):
    """All that the mover, a spectator and someone who polls the table are told, and when."""
    watcher, polled = week.phone(), []
    if presence in ("away", "everyone leaves"):
        week.leave(target)
    week.wait(HOUR if presence == "unattended" else 0)
    mover.wire.clear()
    assert mover.move(move) == "done"
    if presence == "everyone leaves":
        for phone in list(week.phones.values()):
            phone.drop()
    for second, pause in enumerate([0.5] * 12 + [5] * 4 + [MINUTE] * 17):
        if second == 2 and presence in ("answers", "answers and leaves") and target.legal:
            target.move(answer(target))
        if second == 3 and presence in ("leaves", "answers and leaves"):
            target.drop()
        if second == 2 and presence == "comes back":
            target.drop()
            target.connect()
        week.wait(pause)
        polled.append((describe_days(week.stored), next_look(week.stored)))
    return mover.wire, watcher.wire, polled


PRESENCES = ["away", "silent", "unattended", "leaves", "comes back", "answers", "answers and leaves", "everyone leaves"]
TABLES = [{}, {"calm": True}]


@pytest.mark.parametrize(("presence", "settings"), list(product(PRESENCES, TABLES)))
def test_no_wait_tells_whether_a_target_holds_insurance_or_what_their_orders_are(presence, settings):
    """The event goes through in each world: there is no Insurance, or it is held back."""
    seen = []
    for hand, orders in [
        ("carpet mynah", {}),
        ("carpet mynah", {"insure": "always"}),
        ("insurance-1 mynah", {"insure": "never"}),
    ]:
        week, mina, omid, _ = life(hand, phone=Stopwatch, settings=settings)
        assert omid.send("orders", member=1, orders=orders) == "done"
        seen.append(seen_by_others(week, mina, omid, EVIL_EYE, presence, lambda _: {"type": "allow"}))
        assert (week.game.view(None).stories[1], list(week.awaited)) == ((), ["Omid"])
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("presence", PRESENCES)
def test_insurance_that_is_used_shows_no_sooner_and_no_later_than_an_event_that_goes_through(presence):
    times = []
    for hand in ("carpet mynah", "insurance-1 mynah"):
        week, mina, omid, _ = life(hand, phone=Stopwatch)
        mover, watcher, polled = seen_by_others(week, mina, omid, EVIL_EYE, presence, lambda p: p.legal[-1])
        times.append(([when for when, _ in mover + watcher], polled))
    assert times[0] == times[1]


def test_nobody_can_tell_whether_a_target_who_is_here_has_answered():
    seen = []
    for presence in ("answers", "silent"):
        week, mina, omid, sara = life("carpet mynah", phone=Stopwatch)
        week.leave(sara)
        seen.append(seen_by_others(week, mina, omid, EVIL_EYE, presence, lambda _: {"type": "allow"}))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("presence", PRESENCES)
def test_no_wait_tells_whether_a_player_had_one_card_to_show_or_two(presence):
    one = [HANDS[3][0], "mustard peacock knife", "green white dining_room"]
    seen = []
    for hands, orders in [(one, {}), (one, {"show": "suspect"}), (HANDS[3], {"show": "weapon"})]:
        week, mina, omid, _ = Week.dealt(position(hands), "Omid", "Sara", phone=Stopwatch)
        assert omid.send("orders", member=1, orders=orders) == "done"
        show = {"type": "show", "card": "knife"}
        seen.append(seen_by_others(week, mina, omid, GREEN_OR_KNIFE, presence, lambda _, show=show: show))
        assert week.game.view(0).seen[0].card == "knife"
        assert week.awaited["Omid"] > week.date() + DAY - HOUR
    assert seen[0] == seen[1] == seen[2]
