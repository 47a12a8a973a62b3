import pytest

from dorehami.protocol.limits import MEMBERS, PORTRAITS
from tests.table.evening import Evening


def faces(phone):
    return {member["id"]: member["portrait"] for member in phone.room["members"]}


def come(evening, name, **fields):
    phone = evening.phone(name)
    assert phone.send("join", name=name, **fields) == "done"
    return phone


@pytest.mark.parametrize("wanted", [None, 0])
@pytest.mark.parametrize("start", [False, True])
def test_twelve_people_all_have_different_faces_queue_included(wanted, start):
    evening = Evening("moth", bots=["easy", "easy"], start=start)
    for number in range(11):
        come(evening, f"Cousin {number}", portrait=wanted)
    assert evening.host.room["queue"]
    assert len(set(faces(evening.host).values())) == len(faces(evening.host)) >= 12
    assert faces(evening.host)[evening.host.id] == 0


def test_a_bot_gives_its_face_to_a_newcomer_who_wants_it():
    evening = Evening("clue", bots=["easy", "easy"])
    omid = come(evening, "Omid", portrait=1)
    assert faces(omid) == {0: 0, 1: 3, 2: 2, omid.id: 1}


def test_someone_in_the_queue_keeps_a_face_that_a_bot_in_the_game_has():
    evening = Evening("moth", bots=["easy", "easy"], start=True)
    omid = come(evening, "Omid", portrait=1)
    assert faces(omid) == {0: 0, 1: 1, 2: 2, omid.id: 1}


def test_nobody_can_take_the_face_of_someone_in_the_queue():
    evening = Evening("moth", bots=["easy", "easy"], start=True)
    omid, sara = come(evening, "Omid", portrait=PORTRAITS - 1), come(evening, "Sara", portrait=7)
    sara.send("join", name="Sara", portrait=PORTRAITS - 1)
    assert (faces(sara)[omid.id], faces(sara)[sara.id]) == (PORTRAITS - 1, 7)


def test_with_more_people_than_faces_every_face_is_used_and_those_seated_still_differ():
    evening = Evening("clue")
    cousins = [come(evening, f"Cousin {number}") for number in range(MEMBERS - 1)]
    for cousin in cousins[:-5]:
        cousin.send("sit", wanted=False)
    host = evening.host
    assert len(set(faces(host).values())) == PORTRAITS
    assert len({faces(host)[member] for member in host.room["seats"]}) == 6
