"""An evening with more people than seats."""

from dorehami import to_json
from tests.table.evening import Evening

SHORT = {"moth": {"rounds": 1}}


def gather(game, people, evening_class=Evening, **more):
    """Everyone has joined, and nothing is dealt yet. The phones come in the order of their members' ids."""
    evening = evening_class(game, **{"options": SHORT.get(game, {}), **more})
    return evening, [evening.host, *(evening.guest(f"Guest {number}") for number in range(1, people))]


def dealt(game, people, **more):
    evening, phones = gather(game, people, **more)
    assert evening.host.send("deal_everyone") == "done"
    return evening, phones


def tables(phone):
    """The members at each side table."""
    return [[player["member"] for player in side["players"]] for side in phone.room["sides"]]


def at_table(phones, place):
    return [phone for phone in phones if phone.id in tables(phones[0])[place]]


def apart(phones):
    """The phones at the host's table, and those at another."""
    place = next(place for place, people in enumerate(tables(phones[0])) if phones[0].id in people)
    return at_table(phones, place), at_table(phones, place - 1)


def game_at(evening, side_id):
    """The truth, which no phone has."""
    return evening.loop.hall.sides.tables[side_id]._play.game


def finish(evening, phones):
    """Stand-ins play these phones' games to the end."""
    for phone in phones:
        assert phone.send("stand_in", member=phone.id, wanted=True) == "done"
    evening.wait_until(lambda: all(phone.room["phase"] == "finished" for phone in phones))


def assert_true_screen(evening, phone):
    """It shows its own seat's view of the side that it is at, or else the public one."""
    game, match = game_at(evening, phone.room["side"]), phone.room["match"]
    assert match["number"] == phone.room["side"]
    assert phone.view["seat"] in (None, *phone.you["seats"])
    assert phone.view == to_json(game.view(phone.view["seat"]))
    for seat in phone.you["seats"]:
        assert evening.table.state.members[match["players"][seat]["member"]].phone == phone.id
