"""A family's file, written on one host and taken in on another."""

import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest

from dorehami import replay
from dorehami.family import members
from dorehami.family.file import checking, limits, read_file, take_in, unpacking, write_file
from dorehami.family.head import Relative
from dorehami.family.visit import Outdated
from dorehami.protocol.memory import AskAlbum, AskGames, AskStandings
from dorehami.protocol.refusals import Refusal
from dorehami.store.contract import Unavailable
from dorehami.table.saved.finished import review_json
from tests.family.memory.household import BOT, DAY, GUEST, LINK, NOWRUZ_1404, Household
from tests.family.memory_store import finish

SAMPLE = Path(__file__).parent / "format-1.dorehami"


def with_a_past():
    home = Household()
    home.play("life", "ali", "dara", BOT, date=NOWRUZ_1404 - DAY, guesses={"cyrus": 2})
    home.play("clue", "bibi", GUEST, "ali", stood_in=["ali"])
    home.play("moth", "cyrus", "ali", "bibi")
    home.count(home.giving_up("life", "ali", "bibi", quitters=["bibi"]))
    home.merge("dara", into="bibi")
    home.change(lambda family: setattr(family.members["cyrus"], "has_left", True))
    return home


def empty(world=None):
    return Household(names=(), family_id="the-id-of-another-family", world=world)


def names(home):
    return {member.id: member.name for member in home.family.members.values()}


def test_a_copy_remembers_the_same_shows_the_same_reviews_and_writes_the_same_bytes():
    home, copy = with_a_past(), empty()
    content = home.export({"deck": "ours"})
    copy.take_in(content)
    assert copy.everything() == home.everything()
    assert (copy.family.members, copy.family.merged) == (home.family.members, home.family.merged)
    assert copy.export({"deck": "ours"}) == content == home.export({"deck": "ours"})
    read = finish(read_file(copy.world, content))
    assert (read.origin, read.name, read.customs) == ("origin", "Tehrani", {"deck": "ours"})

    def reviews(family):
        found = [family.world.store.games[game.review] for game in family.ask(AskGames).games if game.review]
        opened = [json.loads(review_json(content)) for content in found]
        return [review | {"players": [player | {"member": 0} for player in review["players"]]} for review in opened]

    assert reviews(copy) == reviews(home)


def test_the_file_has_nothing_that_opens_anything_on_the_old_host():
    home = with_a_past()
    home.change(lambda family: family.members["ali"].token_hashes.append("the-hash-of-a-token"))
    text = gzip.decompress(home.export()).decode()
    assert [
        secret for secret in [home.id, LINK, "the-hash-of-a-token", *home.world.store.games] if secret in text
    ] == []
    assert not any(game.id in home.world.store.games for game in home.ask(AskGames).games)


def test_taking_a_file_in_twice_or_back_home_changes_nothing():
    home, copy = with_a_past(), empty()
    copy.take_in(home.export())
    for family in (home, copy):
        before = (family.family, dict(family.papers), dict(family.world.store.games))
        family.take_in(copy.export())
        assert (family.family, family.papers, family.world.store.games) == before


def test_two_copies_that_have_each_played_on_are_made_alike_both_ways():
    laptop, phone = with_a_past(), empty()
    phone.take_in(laptop.export())
    phone.change(lambda family: family.members.update(elham=Relative("elham", "Elham", 1)))
    laptop.play("life", "ali", "bibi", date=NOWRUZ_1404 + 2 * DAY)
    phone.play("life", "elham", "ali", date=NOWRUZ_1404 + DAY)
    from_laptop, from_phone = laptop.export(), phone.export()
    laptop.take_in(from_phone)
    phone.take_in(from_laptop)
    assert laptop.everything() == phone.everything()
    assert (laptop.ask(AskStandings).games, names(laptop)) == (6, names(phone))


def test_a_second_family_on_one_host_gets_games_of_its_own_which_outlive_the_first():
    home = with_a_past()
    before = dict(home.world.store.games)
    copy = empty(home.world)
    copy.take_in(home.export())
    reviews = {game.review for game in copy.ask(AskGames).games if game.review}
    third = Household(names=(), family_id="the-id-of-a-third-family", world=home.world)
    third.take_in(home.export())
    assert before.items() <= home.world.store.games.items()
    assert len(home.world.store.games) == 3 * len(before)
    assert {home.world.store.owners[review] for review in reviews} == {copy.id}


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize("writes", range(4))
def test_an_import_that_is_cut_off_at_any_write_leaves_a_sound_family_and_a_repeat_finishes_it(
    writes, moment, monkeypatch
):
    monkeypatch.setattr(unpacking, "BATCH_GAMES", 2)
    home, copy = with_a_past(), empty()
    store, write = copy.world.store, copy.world.store.write

    async def failing(change):
        store.fail_next = moment if store.writes == 1 + writes else None
        return await write(change)

    with monkeypatch.context() as patch:
        patch.setattr(store, "write", failing)
        with pytest.raises(Unavailable):
            copy.take_in(home.export())
    assert copy.ask(AskStandings).games == len(copy.ask(AskGames).games)
    copy.take_in(home.export())
    assert copy.everything() == home.everything()


def test_only_missing_games_are_played_again_and_only_once_though_another_server_writes_first(monkeypatch):
    home, copy, replayed = with_a_past(), empty(), []
    copy.take_in(home.export())
    home.play("clue", "ali", "bibi")
    monkeypatch.setattr(checking, "replay", lambda record: replayed.append(record.game) or replay(record))
    read, overtaken = finish(read_file(copy.world, home.export())), copy.visit()
    copy.change(lambda family: None)
    with pytest.raises(Outdated):
        finish(take_in(overtaken, read))
    finish(take_in(copy.visit(), read))
    assert (replayed, copy.everything()) == (["clue"], home.everything())


def test_a_merge_in_the_file_is_made_here_unless_it_would_move_a_phone_or_the_keeper_or_put_someone_out():
    edits = {
        "plain": lambda family: None,
        "phone": lambda family: family.members["dara"].token_hashes.append("hash"),
        "keeper": lambda family: setattr(family, "keeper", "dara"),
        "out": lambda family: setattr(family.members["bibi"], "has_left", True),
    }
    for case, edit in edits.items():
        here = Household(family_id="the-id-of-another-family")
        here.play("clue", "dara", "ali")
        here.change(edit)
        here.take_in(with_a_past().export())
        assert ("dara" in here.family.members, "dara" in here.rows()) == (case != "plain",) * 2, case


def test_copies_that_merged_two_members_in_opposite_ways_each_keep_their_own():
    here = Household(family_id="the-id-of-another-family")
    here.merge("bibi", into="dara")
    here.take_in(with_a_past().export())
    assert (here.family.merged, sorted(here.rows())) == ({"bibi": "dara"}, ["ali", "cyrus", "dara"])


def test_a_file_neither_renames_nor_brings_back_a_member_and_a_namesake_gets_a_name_of_their_own():
    here = Household(names=("ali",), family_id="the-id-of-another-family")
    here.change(
        lambda family: family.members.update(ali=Relative("ali", "Agha", 3, has_left=True), b=Relative("b", "Bibi", 0))
    )
    here.take_in(with_a_past().export())
    assert here.family.members["ali"] == Relative("ali", "Agha", 3, has_left=True)
    assert (names(here)["b"], names(here)["bibi"][:4]) == ("Bibi", "Bibi")
    assert names(here)["bibi"] != "Bibi"


def test_a_file_that_would_overfill_the_family_changes_nothing():
    here = Household(names=[f"cousin-{number}" for number in range(members.MEMBERS - 1)])
    with pytest.raises(Refusal, match="no room"):
        here.take_in(with_a_past().export())
    assert here.world.store.writes == 1


def test_a_game_that_ends_during_an_export_makes_it_begin_again():
    home = with_a_past()
    visit = home.visit()
    home.play("clue", "ali", "bibi")
    with pytest.raises(Outdated):
        finish(write_file(visit, None))


def test_games_that_damage_has_taken_do_not_keep_the_others_from_travelling(monkeypatch, caplog):
    home, copy = with_a_past(), empty()
    gone, damaged, _ = home.world.store.games
    del home.world.store.games[gone]

    async def finished_game(game_id):
        if game_id == damaged:
            raise Refusal("damaged_table")
        return home.world.store.games.get(game_id)

    monkeypatch.setattr(home.world, "finished_game", finished_game)
    copy.take_in(home.export())
    assert [game.game for game in copy.ask(AskGames).games] == ["life", "moth"]
    assert "2 of a family's finished games" in caplog.text


def test_the_sample_of_format_1_opens():
    copy = empty()
    copy.take_in(SAMPLE.read_bytes())
    assert names(copy) == {"ali": "Ali", "bibi": "Bibi", "cyrus": "Cyrus"}
    rows = {member: (row.games, row.wins, row.guess_points) for member, row in copy.rows().items()}
    assert rows == {"ali": (3, 1, 0), "bibi": (4, 1, 0), "cyrus": (1, 1, 2)}
    assert copy.ask(AskAlbum).counts == {"ali": 1, "bibi": 1}


@pytest.mark.parametrize("limit", ["GAMES", "FILE_BYTES", "UNPACKED_BYTES"])
def test_a_family_that_has_outgrown_one_file_is_told_so_and_travels_a_year_at_a_time(limit, monkeypatch):
    home, copy = with_a_past(), empty()
    whole = home.export()
    size = {"GAMES": 4, "FILE_BYTES": len(whole), "UNPACKED_BYTES": len(gzip.decompress(whole))}[limit]
    monkeypatch.setattr(limits, limit, size)
    empty().take_in(home.export())
    monkeypatch.setattr(limits, limit, size - 1)
    with pytest.raises(Refusal, match="one `year` at a time"):
        home.export()
    for year in (1404, 1403, 1402):
        copy.take_in(finish(write_file(home.visit(), None, year)))
    assert copy.everything() == home.everything()


@pytest.mark.parametrize(("limit", "value"), [("LINE_BYTES", 1000), ("RECORD_ENTRIES", 5)])
def test_a_game_that_is_too_long_for_a_file_does_not_keep_the_others_from_travelling(limit, value, monkeypatch):
    home, copy = with_a_past(), empty()
    monkeypatch.setattr(limits, limit, value)
    copy.take_in(home.export())
    assert [game.review for game in copy.ask(AskGames).games] == [None]


def test_a_host_too_slow_to_check_a_file_in_one_go_gets_further_each_time(monkeypatch):
    monkeypatch.setattr(unpacking, "BATCH_GAMES", 1)
    home, copy, replayed, totals = with_a_past(), empty(), [], []
    copy.world.conditions = copy.world.conditions._replace(date=lambda: NOWRUZ_1404 + 100 * DAY + 40 * len(replayed))

    def slowly(record):
        replayed.append(record)
        if len(replayed) % 2 == 0:
            raise TimeoutError
        return replay(record)

    monkeypatch.setattr(checking, "replay", slowly)
    for _ in range(3):
        with suppress(TimeoutError):
            copy.take_in(home.export())
        totals.append(copy.ask(AskGames).total)
    assert (totals, copy.everything()) == ([1, 3, 4], home.everything())
