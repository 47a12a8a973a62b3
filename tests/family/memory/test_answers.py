import msgspec
import pytest

from dorehami.coaching.life.chronicle import LifeCard
from dorehami.protocol.memory import AskAlbum, AskEnding, AskGames, AskMemory, AskRecords, AskStandings, Season
from dorehami.protocol.refusals import Refusal
from tests.family.memory.household import BOT, DAY, GUEST, NOWRUZ_1404, Household, decided


def test_a_family_with_no_games_has_an_empty_memory():
    home = Household()
    memory = home.ask(AskMemory)
    assert (memory.standings.rows, memory.records, memory.games.games, memory.album_entries) == ((), (), (), 0)
    assert home.ask(AskAlbum, member="ali").entries == ()


def test_the_first_screen_has_what_the_single_answers_have():
    home = Household()
    home.play("life", "ali", "bibi")
    memory = home.ask(AskMemory)
    assert (memory.standings, memory.games) == (home.ask(AskStandings), home.ask(AskGames))
    assert (memory.records, memory.album_entries) == (home.ask(AskRecords).records, 2)


def test_games_come_newest_first_in_pages_that_a_new_game_does_not_shift():
    home = Household()
    letters = [home.finishing("life" if number % 20 == 0 else "clue", "ali", "bibi") for number in range(40)]
    home.count(*letters)
    first = home.ask(AskGames)
    home.play("clue", "ali", "bibi")
    second = home.ask(AskGames, after=first.more)
    assert [game.review for game in first.games + second.games] == [letter.id for letter in reversed(letters)]
    assert (len(first.games), second.more, second.total) == (20, None, 41)
    lives = home.ask(AskGames, game="life")
    assert ([game.review for game in lives.games], lives.total) == ([letters[20].id, letters[0].id], 2)


def test_one_seasons_games_are_paged_from_its_last_moment_to_its_first():
    home, summer = Household(), NOWRUZ_1404 + 93 * DAY
    spring = [NOWRUZ_1404 + number * DAY for number in range(39)] + [summer - 0.01]
    home.count(*(home.finishing("clue", "ali", "bibi", date=date) for date in [NOWRUZ_1404 - 0.01, *spring, summer]))
    pages = home.pages(AskGames, season=Season(1404, 0))
    assert [game.date for page in pages for game in page.games] == spring[::-1]
    assert [page.total for page in pages] == [40, 40]
    for far_off in (Season(1, 0), Season(9999, 3)):
        assert home.ask(AskGames, season=far_off).games == ()


def test_an_old_game_keeps_the_names_of_guests_bots_and_those_who_have_left():
    home = Household()
    home.play("clue", "ali", GUEST, BOT)
    home.change(lambda family: setattr(family.members["ali"], "has_left", True))
    seats = {(seat.member, seat.name, seat.bot) for seat in home.ask(AskGames).games[0].seats}
    assert seats == {("ali", "Ali", None), (None, "(Guest)", None), (None, "(Bot)", "easy")}


def test_the_album_has_each_members_life_with_a_card_and_its_ending_tells_the_rest():
    home = Household()
    letter = home.play("life", "ali", BOT, "bibi", stood_in=["bibi"])
    home.play("clue", "ali", "bibi")
    album = home.ask(AskAlbum)
    assert {(life.member, life.won, life.stood_in) for life in album.entries} == {
        ("ali", True, False),
        ("bibi", False, True),
    }
    ending = home.ask(AskEnding, review=letter.id)
    assert ending.view == decided("life", 3)[0].view(None)
    for life in album.entries:
        card, tally = msgspec.convert(life.card, LifeCard), ending.view.tallies[life.seat]
        assert (life.review, ending.players[life.seat].name) == (letter.id, life.member.title())
        assert (card.lifestyle, card.points) == (tally.lifestyle, tally.total)
        assert {highlight.id for highlight in card.highlights} <= set(ending.view.stories[life.seat])
        assert len(card.highlights) == sum(bool(chapter.cards) for chapter in tally.chapters)
        assert {goal.id for goal in card.goals} <= set(tally.goals)


def test_the_album_is_paged_for_all_and_for_one_member_with_those_merged_into_them():
    home = Household()
    letters = [home.finishing("life", "dara" if number % 3 else "ali", "bibi") for number in range(14)]
    home.count(*letters)
    home.merge("dara", into="ali")
    pages = home.pages(AskAlbum, member="ali")
    assert [len(page.entries) for page in pages] == [12, 2]
    lives = [(life.member, life.review) for page in pages for life in page.entries]
    assert lives == [("ali", letter.id) for letter in reversed(letters)]
    everyone = home.pages(AskAlbum)
    assert len({(life.review, life.seat) for page in everyone for life in page.entries}) == 28
    assert ([len(page.entries) for page in everyone], everyone[0].counts) == ([12, 12, 4], {"ali": 14, "bibi": 14})


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        (AskStandings, {"game": "شطرنج"}, "not_found"),
        (AskGames, {"game": ""}, "not_found"),
        (AskAlbum, {"member": "کسی"}, "no_such_relative"),
        (AskEnding, {"review": "x" * 22}, "no_such_game"),
    ],
)
def test_asking_for_what_is_not_there_is_refused(kind, fields, reason):
    with pytest.raises(Refusal) as refused:
        Household().ask(kind, **fields)
    assert refused.value.reason == reason


def test_the_ending_of_a_game_that_cannot_be_read_is_refused():
    home = Household()
    review, games = home.play("life", "ali", "bibi").id, home.world.store.games
    for spoilt in (games[review].replace(b'"seat":0', b'"seat":9'), b"{"):
        games[review] = spoilt
        with pytest.raises(Refusal) as refused:
            home.ask(AskEnding, review=review)
        assert refused.value.reason == "damaged_family"
