import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from dorehami.family.memory import counting, papers
from dorehami.games.errors import BadRecord
from dorehami.protocol.memory import AskMemory
from tests.family.memory.household import BOT, DAY, GUEST, NAMES, NOWRUZ_1404, Household
from tests.family.memory_store import finish


@st.composite
def games(draw):
    names = draw(st.permutations([*NAMES, BOT, GUEST]))[:3]
    return {
        "game": draw(st.sampled_from(["clue", "life", "moth"])),
        "names": names,
        "marked": draw(st.lists(st.sampled_from(names), unique=True, max_size=2)),
        "given_up": draw(st.integers(0, 4)) == 0,
        "date": NOWRUZ_1404 + draw(st.integers(-2, 2)) * 60 * DAY,
        "guesses": draw(st.dictionaries(st.sampled_from(NAMES), st.integers(1, 3), max_size=2)),
    }


def letter_of(home, game, names, marked, given_up, date, guesses):
    if given_up:
        return home.giving_up(game, *names, quitters=marked, date=date)
    return home.finishing(game, *names, stood_in=marked, date=date, guesses=guesses)


@settings(max_examples=30)
@given(st.lists(games(), min_size=2, max_size=7), st.data())
def test_games_in_any_order_with_repeats_and_a_merge_come_to_the_same_as_a_recount_and_as_one_by_one(plan, data):
    orderly, chaotic = Household(), Household()
    letters = [letter_of(orderly, **game) for game in plan]
    assert [letter_of(chaotic, **game) for game in plan] == letters

    arrivals = data.draw(st.permutations([*letters, *letters[::2], "merge", "look"]))
    for arrival in arrivals:
        if arrival == "merge":
            chaotic.merge("dara", into="ali")
        elif arrival == "look":
            chaotic.ask(AskMemory)
        else:
            chaotic.count(arrival)

    orderly.merge("dara", into="ali")
    for letter in sorted(letters, key=lambda letter: (letter.date, counting.derived_id("result", letter.id))):
        orderly.count(letter)
    assert not orderly.family.summary.needs_recount
    one_by_one = orderly.everything()
    assert chaotic.everything() == one_by_one

    visit = orderly.visit()
    finish(counting.recount(visit))
    finish(visit.save())
    assert orderly.everything() == one_by_one


def test_a_letter_that_comes_again_changes_nothing_even_with_another_date():
    home = Household()
    letter = home.finishing("life", "ali", "bibi")
    home.count(letter, letter)
    before = dict(home.papers)
    home.count(structs.replace(letter, date=letter.date + DAY))
    assert (home.papers, home.family.summary.games, home.rows()["ali"].games) == (before, 1, 1)


def test_a_recount_in_the_visit_that_counted_a_game_does_not_lose_it():
    home = Household()
    visit = home.visit()
    finish(counting.count(visit, home.finishing("life", "ali", "bibi")))
    finish(counting.recount(visit))
    finish(visit.save())
    assert home.ratings() == {"ali": 111, "bibi": 89}


def test_a_late_game_costs_one_recount_in_batches_and_looking_costs_no_work_after_it(monkeypatch):
    monkeypatch.setattr(counting, "RESULTS_AT_ONCE", 2)
    home = Household()
    home.count(*reversed([home.finishing("clue", "ali", "bibi") for _ in range(5)]))
    home.world.jobs = 0
    for _ in range(2):
        assert home.ask(AskMemory).standings.games == 5
        assert home.world.jobs == 3


def test_a_game_that_cannot_be_played_again_leaves_no_trace_and_is_counted_once_it_can_be():
    home = Household()
    letter = home.finishing("clue", "ali", "bibi")
    games, visit = home.world.store.games, home.visit()
    content = games.pop(letter.id)
    for stored in ({}, {letter.id: content.replace(b'"announce"', b'"a-newer-move"')}):
        games |= stored
        with pytest.raises(BadRecord):
            finish(counting.count(visit, letter))
    finish(visit.save())
    assert (home.papers, home.family.summary.games) == ({}, 0)
    games[letter.id] = content
    home.count(letter)
    assert home.rows()["ali"].wins == 1


@pytest.mark.parametrize("lost", [papers.OVERVIEW, papers.board("life", None)])
def test_a_paper_of_the_ledger_that_damage_has_taken_is_made_again(lost):
    home, whole = Household(), Household()
    for each in (home, whole):
        each.play("life", "ali", "bibi")
    del home.papers[lost]
    for each in (home, whole):
        each.play("life", "bibi", "ali")
    assert home.everything() == whole.everything()
    del home.papers[lost]
    assert home.everything() == whole.everything()


@pytest.mark.parametrize("date", [-5.0, 1e15])
def test_a_game_from_a_phone_whose_clock_is_far_out_is_counted_and_travels(date):
    home, copy = Household(), Household(names=())
    home.play("clue", "ali", "bibi", date=date)
    copy.take_in(home.export())
    assert copy.ratings() == {"ali": 111, "bibi": 89}


@pytest.mark.parametrize("spoilt", [papers.OVERVIEW, papers.board("life", None)])
def test_a_paper_of_the_ledger_that_cannot_be_read_is_made_again(spoilt):
    home = Household()
    home.play("life", "ali", "bibi")
    home.papers[spoilt] = b"{"
    home.play("life", "ali", "bibi")
    assert home.rows(game="life")["ali"].wins == 2
