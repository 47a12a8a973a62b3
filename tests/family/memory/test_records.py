from dorehami import new_game, replay
from dorehami.coaching.clue.chronicle import questions_to_solve
from dorehami.coaching.clue.review import review
from dorehami.games.moth.events import Called, ReachEnded
from dorehami.games.records import replay_steps
from dorehami.protocol.memory import AskRecords
from tests.family.memory.household import BOT, NAMES, Household, played


def test_the_longest_streak_is_held_by_whoever_reached_it_first():
    home = Household()
    home.play("clue", "ali", "bibi")
    assert "streak" not in home.records()
    second = home.play("life", "ali", "bibi")
    for _ in range(2):
        home.play("clue", "bibi", "ali")
    home.play("clue", "ali", "cyrus")
    streak = home.ask(AskRecords).records[0]
    assert (streak.name, streak.member, streak.value, streak.review) == ("streak", "ali", 2, second.id)
    home.play("clue", "bibi", "cyrus")
    assert home.records()["streak"] == ("bibi", 3)


def test_quitting_ends_a_streak_and_a_stand_ins_win_or_a_game_with_bots_leaves_it_as_it_was():
    home = Household()
    home.play("clue", "ali", "bibi")
    home.play("clue", "ali", "bibi", stood_in=["ali"])
    home.play("clue", BOT, "ali")
    home.count(home.giving_up("clue", "ali", "bibi", quitters=["bibi"]))
    home.play("clue", "ali", "bibi")
    home.count(home.giving_up("clue", "ali", "bibi", quitters=["ali"]))
    home.play("clue", "ali", "bibi")
    assert home.records()["streak"] == ("ali", 2)


def test_the_richest_life_and_the_most_goals_are_the_best_of_all_games():
    home, games = Household(), [played("life", 3, seed) for seed in range(3)]
    home.count(*(home.letter(game, NAMES[:3]) for game in games))
    lives = [(name, tally) for game in games for name, tally in zip(NAMES, game.view(None).tallies, strict=False)]
    assert home.records()["richest_life"] == max(
        [(name, tally.total) for name, tally in lives], key=lambda life: life[1]
    )
    assert home.records()["most_goals"][1] == max(len(tally.goals) for _, tally in lives)


def test_moths_records_are_the_cards_that_vanished_and_the_cheats_that_were_caught():
    home, game = Household(), played("moth", 4, 1)
    home.count(home.letter(game, NAMES))
    events = [event for _, _, told in replay_steps(game.record()) for event in told]
    smugglers = [NAMES[event.seat] for event in events if isinstance(event, ReachEnded) and event.card]
    guards = [NAMES[event.guard] for event in events if isinstance(event, Called) and event.card]
    for name, doers in (("most_smuggled", smugglers), ("most_caught", guards)):
        member, value = home.records()[name]
        assert value == doers.count(member) == max(map(doers.count, doers))


def test_the_quickest_case_has_the_fewest_questions_and_was_no_guess():
    home, solved = Household(), []
    for seed in range(8):
        game = played("clue", 3, seed)
        home.count(home.letter(game, NAMES[:3]))
        guessed = {point.seat for point in review(game.record()).turning_points if point.kind == "lucky_guess"}
        for winner in set(game.result.winners) - guessed:
            solved.append((NAMES[winner], sum(question.asker == winner for question in game.view(None).questions)))
    assert len({questions for _, questions in solved}) > 1
    assert home.records()["quickest_case"] == min(solved, key=lambda case: case[1])


def test_a_lucky_guess_on_the_first_turn_is_no_record():
    game = new_game("clue", players=3, seed=1, starter=0)
    game.play(0, {"type": "announce"})
    for seat in (1, 2):
        game.play(seat, {"type": "join", "joins": False})
    game.play(0, dict(zip(("suspect", "weapon", "room"), game.crime.cards, strict=True), type="accuse"))
    assert game.result.winners == (0,)
    assert questions_to_solve(replay(game.record()), 0) is None
