from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.coaching.moth.coach import MOST_MOMENTS, Conduct, MothCoach
from dorehami.coaching.moth.lesson import deal
from dorehami.games.moth import Call, Feint, Give, Play, Slap, Slip, Watch
from dorehami.games.moth.narration import MothNarrator
from dorehami.games.records import replay_steps
from tests.games.moth.positions import let_time_pass


def test_the_review_names_what_happened_at_the_step_where_it_stands():
    game = deal()
    for seat, move in [(0, Watch(1)), (1, Feint()), (0, Call(1)), (None, None), (1, Slip("moth-2")), (None, None)]:
        game.play(seat, move) if move else let_time_pass(game)
    game.play(2, Slip("moth-1"))
    for seat, move in [(0, Call(2)), (0, Give("ant-3", 2)), (0, Play("number-4")), (1, Play("number-5"))]:
        game.play(seat, move)
    for seat, move in [(2, Play("mosquito-1")), (0, Slap(500)), (1, Slap(540))]:
        game.play(seat, move)
    review = MothCoach().review(game.record())
    steps = [step for _, step, _ in replay_steps(game.record())]
    assert [(m.kind, m.seat, m.other, m.card, m.amount) for m in review.moments] == [
        ("bluffed", 1, 0, None, 0),
        ("under_the_nose", 1, 0, "moth-2", 10),
        ("caught", 2, 0, "moth-1", 10),
        ("close_slap", 1, 0, None, 40),
    ]
    bluffed, vanished, caught, slapped = (steps[moment.step] for moment in review.moments)
    assert (bluffed.move, vanished.name, caught.move, slapped.move) == (Call(1), "reach", Call(2), Slap(540))
    assert (review.conduct[1].slips, review.conduct[1].feints, review.conduct[1].slaps_lost) == (1, 1, 1)
    assert [conduct.usual_slap_ms for conduct in review.conduct] == [500, 540, None]


def race(*times):
    """The lesson's first mosquito, slapped by seats 0 and 1. Returns the game and what its narrator says."""
    game = deal()
    for seat, move in [(0, Play("number-4")), (1, Play("number-5")), (2, Play("mosquito-1")), (0, Slap(times[0]))]:
        game.play(seat, move)
    events = game.play(1, Slap(times[1]))
    return game, "".join(MothNarrator().event(game.view(0), event, ["Ali", "Sam", "Mina"]) for event in events)


def test_a_race_by_lot_gives_the_review_and_the_narrator_no_times():
    game, told = race(0, 0)
    review = MothCoach().review(game.record())
    assert review.moments == ()
    assert [conduct.usual_slap_ms for conduct in review.conduct] == [None] * 3
    assert sum(conduct.slaps_lost for conduct in review.conduct) == 1
    assert told in ("The lot falls on Ali.", "The lot falls on Sam.")


def test_a_tie_between_real_times_keeps_them():
    game, told = race(400, 410)
    assert [(moment.kind, moment.amount) for moment in MothCoach().review(game.record()).moments] == [
        ("close_slap", 10)
    ]
    assert told.endswith("is the slowest, by lot (Ali 400 ms, Sam 410 ms).")


def test_the_review_of_a_whole_game_is_short_names_the_winners_lead_and_adds_up():
    game = play_match(new_game("moth", 4, seed=3), [new_bot("moth", "normal", seed) for seed in range(4)]).game
    review = MothCoach().review(game.record())
    assert len(review.moments) == MOST_MOMENTS
    assert [moment.step for moment in review.moments] == sorted(moment.step for moment in review.moments)
    assert tuple(moment.seat for moment in review.moments if moment.kind == "took_the_lead") == game.result.winners
    total = Conduct(*(sum(getattr(one, name) for one in review.conduct) for name in Conduct.__struct_fields__))
    assert total.times_caught == total.right_calls > 0
    assert total.slips >= total.got_away + total.times_caught


def test_under_counting_the_review_says_what_the_guard_was_shown():
    game = new_game("moth", 4, seed=1, starter=0, counting=True)
    for seat, move in [(0, Watch(1)), (1, Feint()), (0, Call(1))]:
        game.play(seat, move)
    for cheat in (1, 2):
        let_time_pass(game)
        game.play(cheat, Slip(game.view(cheat).hand[0]))
    game.play(0, Call(2))
    moments = MothCoach().review(game.record()).moments
    assert [(moment.kind, moment.fan) for moment in moments] == [
        ("bluffed", 8),
        ("under_the_nose", 7),
        ("caught", None),
    ]
