"""Rules 1 to 6: the deal, a turn, and the end of a round and of the game."""

from collections import Counter

import pytest

from dorehami import BadOptions, new_game
from dorehami.games.moth import Draw, Give, Play, Slap, Throw
from dorehami.games.moth.cards import DECK, KIND, NUMBER, penalty
from tests.games.moth.positions import COUNTS, expire, hand, offered, only, position, refused


def test_the_deck_has_71_cards():
    def copies(kind):
        numbers = Counter(NUMBER[card] for card in DECK if KIND[card] == kind)
        return [numbers[number] for number in range(1, 6)]

    assert len(DECK) == 71
    assert copies("number") == [9, 9, 9, 8, 8]
    assert copies("moth") == [1, 1, 2, 2, 2]
    assert copies("spider") == copies("mosquito") == copies("cockroach") == copies("ant") == [1] * 5


@pytest.mark.parametrize("players", COUNTS)
def test_everyone_gets_eight_cards_one_is_turned_up_and_the_guard_starts(players):
    game = new_game("moth", players, seed=1, starter=2)
    view = game.view(None)
    assert view.hand_sizes == (8,) * players
    assert (len(view.pile), view.draw_pile) == (1, 70 - 8 * players)
    assert view.guard == view.turn == 2
    assert game.waiting_for() == [2]


@pytest.mark.parametrize("players", COUNTS)
def test_the_first_guard_is_drawn_by_lot_unless_one_is_named(players):
    assert {new_game("moth", players, seed=seed).view(None).guard for seed in range(40)} == set(range(players))


def test_only_the_number_of_the_turned_up_card_counts():
    deals = [new_game("moth", seed=seed) for seed in range(60)]
    assert {KIND[game.view(None).top] for game in deals} == set(KIND.values())
    for game in deals:
        assert (game.view(None).phase, game.view(None).hand_sizes, game.timers()) == ("turn", (8, 8, 8), [])


@pytest.mark.parametrize("players", COUNTS)
def test_play_passes_to_the_left(players):
    game = position(players=players)
    for seat in [*range(players), 0]:
        assert refused(game, (seat + 1) % players, Draw()) == "not_your_turn"
        game.play(seat, Draw())


@pytest.mark.parametrize(("top", "fitting"), [(1, (2, 5)), (2, (1, 3)), (3, (2, 4)), (4, (3, 5)), (5, (1, 4))])
def test_a_card_fits_one_above_or_below_and_1_and_5_are_neighbours(top, fitting):
    game = position("number-1 number-2 number-3 number-4 number-5", top=f"number-{top}")
    assert offered(game, 0, "play", "draw") == [Play(f"number-{number}") for number in fitting]
    assert game.view(0).fitting == fitting
    assert refused(game, 0, Play(f"number-{top}")) == "does_not_fit"


def test_who_can_play_must():
    game = position("number-4 number-1")
    assert game.view(0).asked == "play"
    assert refused(game, 0, Draw()) == "must_play"
    assert refused(game, 0, Play("number-2")) == "card_not_held"


def test_with_no_card_that_fits_one_draws_and_the_turn_ends_even_if_that_card_fits():
    game = position("number-1", draw_pile="number-4")
    assert game.view(0).asked == "draw"
    game.play(0, Draw())
    assert hand(game, 0) == "number-1 number-4"
    assert game.waiting_for() == [1]


def test_only_the_guard_plays_a_moth_and_only_in_turn_and_where_it_fits():
    game = position("moth-4 moth-1", "moth-5 number-1")
    assert refused(game, 0, Play("moth-1")) == "does_not_fit"
    assert refused(game, 0, Draw()) == "must_play"
    game.play(0, Play("moth-4"))
    assert refused(game, 1, Play("moth-5")) == "only_guard_plays_moths"
    assert offered(game, 1, "play", "draw") == [Draw()]
    assert refused(position("moth-4 moth-1", turn=1), 0, Play("moth-4")) == "not_your_turn"


def test_a_moth_is_never_given_or_thrown():
    game = position("spider-4 mosquito-4 cockroach-4 moth-4")
    spider, mosquito, cockroach = game.copy(), game.copy(), game
    spider.play(0, Play("spider-4"))
    mosquito.play(0, Play("mosquito-4"))
    mosquito.play(2, Slap(300))
    mosquito.play(1, Slap(900))
    cockroach.play(0, Play("cockroach-4"))
    assert refused(spider, 0, Give("moth-4", 1)) == "moth_stays"
    assert refused(mosquito, 0, Give("moth-4", 1)) == "moth_stays"
    assert refused(cockroach, 0, Throw("moth-4", 0)) == "moth_stays"


def test_an_empty_draw_pile_is_refilled_with_all_the_played_cards_but_the_top_one():
    game = position("number-3", draw_pile="", under="ant-1 ant-1 ant-1")
    assert only(game.play(0, Draw()), "refilled").cards == 3
    assert hand(game, 0) == "ant-1 number-3"
    assert (game.view(0).pile, game.view(0).draw_pile) == (("number-3",), 2)


def test_with_nothing_to_draw_nothing_is_drawn():
    game = position("number-3", draw_pile="")
    game.play(0, Draw())
    assert hand(game, 0) == "number-3"
    assert game.waiting_for() == [1]


@pytest.mark.parametrize("card", ["number-4", "spider-4", "mosquito-4", "cockroach-4", "ant-4"])
def test_an_empty_hand_ends_the_round_and_the_last_cards_action_is_not_carried_out(card):
    game = position(card)
    assert only(game.play(0, Play(card)), "round_ended").ending == "empty_hand"
    assert game.view(None).scores == (0, 3, 3)
    assert [timer.name for timer in game.timers()] == ["reveal"]


def test_a_gift_can_empty_a_hand():
    game = position("spider-4 ant-1")
    game.play(0, Play("spider-4"))
    game.play(0, Give("ant-1", 2))
    assert game.view(None).scores == (0, 3, 8)


@pytest.mark.parametrize("players", COUNTS)
def test_a_round_ends_after_a_whole_lap_in_which_nobody_could_play_or_draw(players):
    game = position(draw_pile="number-3", players=players)
    for seat in range(players):
        game.play(seat, Draw())
    assert game.view(None).phase == "turn"
    assert only(game.play(0, Draw()), "round_ended").ending == "blocked"


@pytest.mark.parametrize("players", COUNTS)
def test_a_round_ends_after_60_laps(players):
    game = position(players=players)
    game._round.turns = 59 * players
    for seat in range(players):
        events = game.play(seat, Draw())
    assert only(events, "round_ended").ending == "laps"


def test_cards_left_in_hand_score_their_penalty():
    game = position("number-4", "number-1 spider-1 mosquito-1 cockroach-1 ant-1", "moth-1 moth-2")
    assert game.view(1).hand_penalty == 21
    game.play(0, Play("number-4"))
    assert game.view(None).scores == (0, 21, 20)


def test_the_end_of_a_round_is_held_for_seven_seconds():
    game = position("number-4")
    game.play(0, Play("number-4"))
    (timer,) = game.timers()
    assert (timer.seconds, timer.skippable, game.waiting_for(), game.legal_moves(1)) == (7, True, [], [])
    assert refused(game, 1, Draw()) == "round_over"
    game.expire(timer)
    assert (game.view(0).round, game.view(0).hand_sizes, len(game.view(0).past_rounds)) == (2, (8, 8, 8), 1)


def test_the_next_guard_sits_to_the_left_of_the_last_starter_not_of_the_last_guard():
    game = position("number-4", guard=2)
    game.play(0, Play("number-4"))
    expire(game, "reveal")
    assert game.view(None).guard == game.view(None).turn == 1


@pytest.mark.parametrize("players", COUNTS)
def test_there_are_as_many_rounds_as_players_and_the_lowest_total_wins(players):
    game = new_game("moth", players, seed=4)
    while not game.is_over:
        if seats := game.waiting_for():
            game.play(seats[0], game.legal_moves(seats[0])[0])
        else:
            game.expire(game.timers()[0])
    rounds = game.view(None).past_rounds
    totals = tuple(sum(penalty(ended.scores[seat].hand) for ended in rounds) for seat in range(players))
    assert len(rounds) == players
    assert game.result.scores == game.view(None).scores == totals
    assert [totals[seat] for seat in game.result.winners] == [min(totals)] * totals.count(min(totals))
    assert game.timers() == []


def test_a_tie_is_shared():
    game = position("number-3", "number-3", "moth-3", draw_pile="", rounds=1)
    for seat in range(3):
        game.play(seat, Draw())
    assert game.result.winners == (0, 1)


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 21}, {"settings": {"reach_seconds": 0}}, {"settings": {"laps": 3}}, {"players": 2}],
)
def test_options_out_of_bounds_are_refused(options):
    with pytest.raises(BadOptions):
        new_game("moth", **options)
