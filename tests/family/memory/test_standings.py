import pytest
from msgspec import structs

from dorehami.games.registry import GAMES, game_class
from dorehami.protocol.memory import AskGames, AskStandings, Rivalry, Season
from tests.family.memory.household import BOT, DAY, GUEST, NAMES, NOWRUZ_1404, Household, decided, moves_of, played


@pytest.fixture
def home():
    return Household()


@pytest.mark.parametrize("game", GAMES)
def test_any_game_is_listed_and_counted_for_its_winners(home, game):
    ended = played(game, game_class(game).players_for(4))
    names = [*NAMES, *[BOT] * ended.players][: ended.players]
    home.count(letter := home.letter(ended, names))
    (listed,) = home.ask(AskGames).games
    assert (listed.game, listed.review, listed.date) == (game, letter.id, letter.date)
    assert [seat.won for seat in listed.seats] == [seat in ended.result.winners for seat in range(ended.players)]
    wins = {name: int(seat in ended.result.winners) for seat, name in enumerate(NAMES)}
    assert {member: row.wins for member, row in home.rows(game=game).items()} == wins


def test_a_win_raises_the_rating_from_100_and_a_loss_lowers_it(home):
    home.play("life", "bibi", "ali")
    rows = [structs.astuple(row) for row in home.ask(AskStandings).rows]
    assert rows == [("bibi", 1, 1, 0, 111, 11), ("ali", 1, 0, 0, 89, -11)]


@pytest.mark.parametrize(("game", "most_first"), [("life", True), ("moth", False)])
def test_those_who_did_not_win_are_ranked_by_their_scores_whichever_way_those_run(home, game, most_first):
    home.play(game, "dara", "ali", "cyrus", "bibi")
    scores = {seat.member: seat.score for seat in home.ask(AskGames).games[0].seats}
    assert list(home.rows()) == sorted(scores, key=scores.get, reverse=most_first) == ["dara", "ali", "cyrus", "bibi"]


def test_those_who_did_not_solve_a_case_are_level_and_have_no_score(home):
    home.play("clue", "ali", "bibi", "cyrus")
    ratings = home.ratings()
    assert ratings["ali"] > 100 > ratings["bibi"] == ratings["cyrus"]
    assert {seat.score for seat in home.ask(AskGames).games[0].seats} == {None}


def test_beating_bots_and_guests_gives_wins_but_no_rating_and_no_streak(home):
    for _ in range(3):
        home.play("clue", "ali", BOT, GUEST)
    home.play("life", "bibi", "cyrus")
    rows = home.rows()
    assert list(rows) == ["bibi", "cyrus", "ali"]
    assert (rows["ali"].wins, rows["ali"].rating) == (3, None)
    assert "streak" not in home.records()


def test_members_are_rated_against_each_other_when_a_bot_wins(home):
    home.play("life", BOT, "ali", "bibi")
    assert home.ratings() == {"ali": 111, "bibi": 89}
    home.play("clue", BOT, "ali", "bibi")
    assert home.ratings() == {"ali": 111, "bibi": 89}


def test_each_game_and_each_season_has_its_own_standings(home):
    home.play("life", "ali", "bibi", date=NOWRUZ_1404 - 1)
    home.play("life", "bibi", "ali", date=NOWRUZ_1404)
    home.play("clue", "bibi", "cyrus", date=NOWRUZ_1404 + DAY)
    winter, spring = Season(1403, 3), Season(1404, 0)
    overall = home.ask(AskStandings)
    assert (overall.games, overall.played) == (3, {"life": 2, "clue": 1})
    assert (overall.seasons, overall.this_season) == ((spring, winter), Season(1404, 1))
    assert home.ratings(season=winter) == {"ali": 111, "bibi": 89}
    assert home.ratings(season=spring, game="life") == {"bibi": 111, "ali": 89}
    assert home.rows(season=spring)["bibi"].wins == 2
    assert home.rows(season=winter, game="clue") == {}


def test_watchers_points_add_up_beside_the_games(home):
    home.play("clue", "ali", "bibi", guesses={"cyrus": 3, "nobody": 2})
    home.play("clue", "ali", "bibi", guesses={"cyrus": 2})
    assert structs.astuple(home.ask(AskStandings).rows[-1]) == ("cyrus", 0, 0, 5, None, 0)
    assert len(home.rows()) == 3


def test_who_beats_whom_counts_places_and_not_only_wins(home):
    home.play("life", "cyrus", "bibi", "ali")
    home.play("clue", "cyrus", "bibi", "ali")
    home.play("life", "ali", "bibi")
    assert home.ask(AskStandings).rivalries == (
        Rivalry("ali", "bibi", 3, 1, 1),
        Rivalry("ali", "cyrus", 2, 0, 2),
        Rivalry("bibi", "cyrus", 2, 0, 2),
    )


def test_a_stand_ins_win_is_marked_and_earns_nothing_and_costs_nobody(home):
    home.play("life", "ali", "bibi", stood_in=["ali"])
    assert {seat.member: seat.stood_in for seat in home.ask(AskGames).games[0].seats} == {"ali": True, "bibi": False}
    assert home.ratings() == {"ali": 100, "bibi": 100}
    assert home.ask(AskStandings).rivalries == ()
    assert {member for member, _ in home.records().values()} == {"bibi"}


def test_a_stand_ins_loss_counts_in_full(home):
    home.play("life", "bibi", "ali", stood_in=["ali"])
    assert home.ratings() == {"bibi": 111, "ali": 89}
    assert home.ask(AskStandings).rivalries == (Rivalry("ali", "bibi", 1, 0, 1),)


def test_a_seat_is_marked_only_past_half_of_its_moves_and_races_are_not_among_them(home):
    ended, _ = decided("moth", 3)
    turns = [place for place in moves_of(ended, 0) if ended.history[place].move.tempo == "turn"]
    others = sorted(set(moves_of(ended, 0)) - set(turns))
    assert others
    half = len(turns) // 2
    home.count(home.letter(ended, NAMES[:3], stood_in=turns[:half] + others))
    home.count(home.letter(ended, NAMES[:3], stood_in=turns[: half + 1]))
    assert [game.seats[0].stood_in for game in home.ask(AskGames).games] == [True, False]


def test_giving_up_is_a_loss_for_the_quitter_and_no_game_for_those_who_stayed(home):
    home.count(home.giving_up("life", "ali", "bibi", BOT, quitters=["ali"]))
    rows = [structs.astuple(row) for row in home.ask(AskStandings).rows]
    assert rows == [("bibi", 0, 0, 0, 111, 11), ("ali", 1, 0, 0, 89, -11)]
    (listed,) = home.ask(AskGames).games
    assert (listed.review, [seat.quit for seat in listed.seats]) == (None, [True, False, False])


def test_however_ratings_stand_no_quitter_gains_and_nobody_who_stayed_loses(home):
    for _ in range(15):
        home.play("life", "ali", "bibi", "cyrus", "dara")
    home.count(home.giving_up("life", *NAMES, quitters=["bibi", "cyrus", "dara"]))
    assert home.rows()["dara"].change == 0
    home.count(home.giving_up("life", *NAMES, quitters=["dara"]))
    assert home.rows()["ali"].change == 0


def test_a_game_given_up_with_no_quitter_is_listed_and_counts_for_nobody(home):
    home.count(home.giving_up("life", "ali", "bibi", quitters=[]))
    assert (home.ask(AskGames).total, home.rows()) == (1, {})


def test_merged_members_add_up_and_a_game_that_they_shared_counts_once(home):
    home.play("life", "ali", "cyrus", guesses={"dara": 1})
    home.play("life", "dara", "cyrus", guesses={"ali": 2})
    home.play("life", "dara", "ali")
    home.merge("dara", into="ali")
    assert structs.astuple(home.rows()["ali"])[:4] == ("ali", 3, 3, 3)
    assert home.ask(AskStandings).rivalries == (Rivalry("ali", "cyrus", 2, 2, 0),)
    assert home.records()["streak"] == ("ali", 2)
    newest = home.ask(AskGames).games[0]
    assert sorted((seat.member, seat.name) for seat in newest.seats) == [("ali", "Ali"), ("ali", "Dara")]
