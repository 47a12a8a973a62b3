"""Tests of the two new games alone. They run in the copy that `tests/test_adding_a_game.py` makes."""

import asyncio
import json

import pytest

import compile_package
from dorehami import BadOptions, new_bot, replay, to_json
from dorehami.bots.contract import LEVELS, RandomBot
from dorehami.envs import openspiel_game, pettingzoo_env
from dorehami.protocol.refusals import Refusal
from dorehami.store import open_store
from dorehami.table.saved.finished import record_json, review_json
from tests.cli.running import assert_one_line, run
from tests.table.evening import CODE, Evening


class SqliteDisk:
    """An evening's disk that is a real store, which is closed and opened again to be read."""

    full = False

    def __init__(self, folder, runner):
        self._folder, self._run, self._lease = folder, runner.run, None
        self._store = self._run(open_store(folder))

    def commit(self, change):
        if self._lease is None:
            self._run(self._store.create(change))
            self.saved()
        else:
            self._run(self._commit(change))

    async def _commit(self, change):
        await self._store.commit(self._lease, change)

    def saved(self):
        self.close()
        self._store = self._run(open_store(self._folder))
        saved, self._lease = self._run(self._store.take(CODE))
        return saved

    def finished_game(self, game_id):
        self.saved()
        return self._run(self._store.finished_game(game_id))

    def close(self):
        self._run(self._store.close())


@pytest.fixture
def stored_evening(tmp_path):
    with asyncio.Runner() as runner:
        disk = SqliteDisk(tmp_path, runner)
        yield type("StoredEvening", (Evening,), {"disk_class": staticmethod(lambda: disk)})
        disk.close()


def play_until(evening, phones, condition):
    while not condition():
        evening.wait_until(lambda: condition() or any(phone.legal for phone in phones))
        for phone in phones:
            if phone.legal:
                assert phone.move(phone.legal[0]) == "done"


@pytest.mark.parametrize("players", [4, 8])
def test_people_and_bots_play_tricks_through_a_restart_from_sqlite_and_review_it(stored_evening, players):
    evening, *phones = stored_evening.playing("tricks", "Omid", "Sara", bots=["hard"] * (players - 3))
    mina = phones[0]
    play_until(evening, phones, lambda: len(mina.view["log"]) >= 11)
    before = [(phone.view, phone.legal, phone.prompts) for phone in phones]

    evening.restart()
    assert [(phone.connect().view, phone.legal, phone.prompts) for phone in phones] == before
    play_until(evening, phones, lambda: mina.room["phase"] == "finished")

    kept = evening.disk.finished_game(mina.room["match"]["review"])
    game, review = replay(record_json(kept)), json.loads(review_json(kept))
    assert (game.is_over, game.players) == (True, players)
    assert [phone.view for phone in phones] == [to_json(game.view(seat)) for seat in range(3)]
    assert (len(review["players"]), len(review["frames"])) == (players, 1 + 32)


def test_eight_at_tricks_all_have_different_portraits():
    mina = Evening("tricks", bots=["easy"] * 7, start=True).host
    assert len({player["portrait"] for player in mina.room["match"]["players"]}) == 8


def test_five_people_at_tricks_get_three_bots():
    _, mina, *_ = Evening.playing("tricks", "Omid", "Sara", "Bita", "Ali")
    assert [player["bot"] for player in mina.room["match"]["players"]] == [None] * 5 + ["normal"] * 3
    assert mina.room["player_counts"] == [4, 8]


def test_a_ninth_person_waits_for_a_seat_at_tricks():
    evening = Evening("tricks")
    *_, ninth = (evening.guest(f"Guest {number}") for number in range(8))
    assert (len(ninth.room["seats"]), ninth.room["queue"]) == (8, [ninth.id])


def test_tricks_has_no_lesson_and_says_so():
    with pytest.raises(Refusal, match="no lesson"):
        Evening("tricks", lesson=True)


@pytest.mark.parametrize("adapter", [pettingzoo_env, openspiel_game])
def test_high_card_is_no_environment_and_says_why(adapter):
    with pytest.raises(BadOptions, match="high_card cannot be an environment: it has no encoding"):
        adapter("high_card")


def test_tricks_has_random_bots_and_high_card_one_class_for_its_stronger_levels():
    assert {type(new_bot("tricks", level)) for level in LEVELS} == {RandomBot}
    assert [type(new_bot("high_card", level)).__name__ for level in LEVELS] == ["RandomBot"] * 2 + ["Cautious"] * 2


def test_the_commands_seat_four_at_tricks_unless_they_are_told_eight():
    def seated(*flags):
        return json.loads(run("simulate", "tricks", "--games", 2, "--jobs", 1, "--json", *flags).out)["bots"]

    assert seated() == ["hard", "normal", "normal", "normal"]
    assert len(seated("--bots", ",".join(["easy"] * 8))) == 8
    assert_one_line(run("play", "tricks", "--bots", "easy,easy"), 2, "tricks is for 4 or 8 players, not 3")


def test_the_trial_of_a_compiled_build_plays_tricks():
    assert b"card='spades-8'" in compile_package.trial(compile_package.SOURCE)
