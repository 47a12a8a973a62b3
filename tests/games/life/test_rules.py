"""The set-up, a turn, the choice cards and the end."""

import pytest

import dorehami
from dorehami.games.life import Allow, Claim, Discard, Draw, Play
from dorehami.games.life.cards import LIFESTYLES
from dorehami.games.life.events import Ended
from dorehami.games.life.view import HandCard
from tests.games.life.positions import every_table, let_pass, life_position, refusal

SEVEN = "wedding twins yalda dizin dhow hafez baker"


def test_the_game_has_four_lifestyles_eighty_choices_and_four_goals_of_two_sides():
    deck = dorehami.new_game("life").options.deck
    assert (len(LIFESTYLES), len(deck.cards), len(deck.goals)) == (4, 80, 8)


@every_table
def test_each_player_gets_a_lifestyle_and_three_cards_and_the_rest_are_the_draw_pile(players):
    game = dorehami.new_game("life", players, seed=1)
    views = [game.view(seat) for seat in range(players)]
    assert len({view.lifestyle for view in views}) == players
    assert len({card for view in views for card in view.hand}) == 3 * players
    assert views[0].hand_sizes == (3,) * players
    assert views[0].draw_pile == 80 - 3 * players


@every_table
def test_as_many_goal_cards_as_players_lie_in_the_middle_each_on_a_side_picked_by_lot(players):
    sides = [goal.id for goal in dorehami.new_game("life").options.deck.goals]
    tables = [[goal.id for goal in dorehami.new_game("life", players, seed).view(None).goals] for seed in range(40)]
    assert all(len({sides.index(goal) // 2 for goal in table}) == len(table) == players for table in tables)
    assert {goal for table in tables for goal in table} == set(sides)


@every_table
def test_the_host_picks_who_starts_or_else_a_lot_and_play_passes_to_the_left(players):
    assert {dorehami.new_game("life", players, seed).view(None).turn for seed in range(30)} == set(range(players))
    game = dorehami.new_game("life", players, seed=1, starter=players - 1)
    for seat in [players - 1, *range(players)]:
        assert game.waiting_for() == [seat]
        game.play(seat, Draw(1))


@every_table
def test_a_turn_is_one_play_or_one_draw(players):
    game = life_position(["wedding twins"], players=players)
    assert refusal(game, 1, Draw(1)) == "not_your_turn"
    assert refusal(game, 0, Play("yalda")) == "not_in_hand"
    assert refusal(game, 0, Discard(("twins",))) == "play_or_draw"
    assert refusal(game, 0, Allow()) == "play_or_draw"
    game.play(0, Play("wedding"))
    assert (game.view(0).hand, game.view(None).stories[0]) == (("twins",), ("wedding",))
    assert refusal(game, 0, Draw(1)) == refusal(game, 0, Play("twins")) == "not_your_turn"


def test_you_draw_from_one_card_up_to_your_salary():
    game = life_position([""], ["merchant"], top="dizin dhow hafez")
    assert game.legal_moves(0) == [Draw(1), Draw(2)]
    assert refusal(game, 0, Draw(3)) == refusal(game, 0, Draw(0)) == refusal(game, 0, Draw(-1)) == "over_salary"
    game.play(0, {"type": "draw", "count": 2})
    assert game.view(0).hand == ("dizin", "dhow")


def test_you_draw_no_more_than_are_left():
    game = life_position([""], ["footballer"], left=2)
    assert game.legal_moves(0) == [Draw(1), Draw(2)]
    assert refusal(game, 0, Draw(3)) == "too_few_left"


@every_table
def test_a_goal_in_reach_must_be_taken_and_spends_no_story_card(players):
    game = life_position(["mynah twins"], ["persian-cat goldfish"], players=players)
    assert game.view(None).goals[0].missing[:2] == (("pet",), ("pet", "pet", "pet"))
    game.play(0, Play("mynah"))
    assert game.legal_moves(0) == [Claim("pet-lover")]
    assert refusal(game, 0, Draw(1)) == "claim_first"
    assert refusal(game, 0, Claim("good-life")) == "goal_out_of_reach"
    assert refusal(game, 0, Claim("sage")) == "no_such_goal"
    game.play(0, Claim("pet-lover"))
    view = game.view(0)
    assert (view.goals[0].taken_by, view.stories[0], view.turn) == (0, ("persian-cat", "goldfish", "mynah"), 1)


def test_icons_count_toward_a_goal_and_not_border_colours():
    story = "tortoise saffron-farmer gilan-cottage rosewater"
    game = life_position(["sizdah-bedar"], [story], goals="persian-garden pet-lover")
    assert game.view(0).goals[0].missing[0] == ("garden",)
    game.play(0, Play("sizdah-bedar"))
    assert game.legal_moves(0) == [Claim("persian-garden")]


def test_with_two_goals_in_reach_you_choose_one_and_the_other_follows_on_your_next_turn():
    story = "persian-cat goldfish saffron-farmer gilan-cottage rosewater pool"
    game = life_position(["tortoise"], [story], goals="pet-lover persian-garden sage", players=3)
    game.play(0, Play("tortoise"))
    assert game.legal_moves(0) == [Claim("pet-lover"), Claim("persian-garden")]
    game.play(0, Claim("persian-garden"))
    assert refusal(game, 0, Claim("pet-lover")) == "not_your_turn"
    for seat in (1, 2, 0):
        game.play(seat, Draw(1))
    assert game.legal_moves(0) == [Claim("pet-lover")]


def test_a_goal_is_never_lost_nor_taken_twice():
    game = life_position(["mynah", "kebab-smell"], ["persian-cat goldfish", "pigeons tortoise"])
    game.play(0, Play("mynah"))
    game.play(0, Claim("pet-lover"))
    game.play(1, Play("kebab-smell", target="mynah"))
    let_pass(game)
    assert (game.view(0).goals[0].taken_by, game.view(0).score, game.waiting_for()) == (0, 160, [0])


@every_table
def test_you_end_your_turn_by_discarding_down_to_seven_cards_of_your_choice(players):
    game = life_position([SEVEN], ["merchant"], top="pool korsi", players=players)
    game.play(0, Draw(2))
    assert (game.view(None).to_discard[0], len(game.legal_moves(0))) == (2, 36)
    assert refusal(game, 0, Play("wedding")) == "discard_first"
    assert refusal(game, 0, Discard(("pool",))) == refusal(game, 0, Discard(("pool", "pool"))) == "wrong_discard"
    assert refusal(game, 0, Discard(("pool", "doctor"))) == "not_in_hand"
    game.play(0, {"type": "discard", "cards": ["wedding", "pool"]})
    view = game.view(None)
    assert (view.hand_sizes[0], view.discards, view.turn) == (7, ("pool", "wedding"), 1)


def test_the_goal_comes_before_the_discard():
    game = life_position([SEVEN], ["persian-cat goldfish mynah"])
    game.play(0, Draw(1))
    assert game.view(0).phase == "claim"
    game.play(0, Claim("pet-lover"))
    assert game.view(0).phase == "discard"


@pytest.mark.parametrize(
    ("story", "salary"),
    [
        ("", 1),
        ("university", 1),
        ("baker", 1),
        ("merchant engineer", 2),
        ("footballer baker", 3),
        ("doctor astronaut", 3),
    ],
)
def test_salary_is_the_highest_single_one_in_the_story_and_one_without_any(story, salary):
    assert life_position([""], [story]).view(None).salaries == (salary, 1)


def test_some_careers_need_a_degree_which_serves_them_all_and_scores_as_a_career():
    game = life_position(["doctor engineer night-school"], lifestyles=["career_minded", "family_first"])
    assert refusal(game, 0, Play("doctor")) == "needs_degree"
    assert game.view(0).hand_notes[0] == HandCard("doctor", 30, "needs_degree")
    for card in ("night-school", "doctor", "engineer"):
        game.play(0, Play(card))
        game.play(1, Draw(1))
    assert (game.view(0).salaries[0], game.view(0).score) == (3, 90)


def test_a_house_is_paid_for_by_discarding_that_many_other_cards():
    game = life_position(["caspian-villa twins dizin dhow"])
    assert sum(move.type == "play" and move.card == "caspian-villa" for move in game.legal_moves(0)) == 3
    for pay in [(), ("twins",), ("twins", "twins"), ("twins", "caspian-villa"), ("twins", "yalda")]:
        assert refusal(game, 0, Play("caspian-villa", pay)) == "wrong_payment"
    assert refusal(game, 0, Play("twins", ("dizin",))) == "wrong_payment"
    game.play(0, {"type": "play", "card": "caspian-villa", "pay": ["twins", "dizin"]})
    view = game.view(0)
    assert (view.hand, view.stories[0], view.discards) == (("dhow",), ("caspian-villa",), ("dizin", "twins"))


def test_a_house_cannot_be_played_with_too_few_cards_to_pay():
    game = life_position(["caspian-villa twins"])
    assert refusal(game, 0, Play("caspian-villa", ("twins",))) == game.view(0).hand_notes[0].refusal == "cannot_afford"


def test_an_improvement_needs_a_house_and_is_not_one_itself():
    assert refusal(life_position(["pool"]), 0, Play("pool")) == "needs_house"
    assert refusal(life_position(["pool"], ["carpet"]), 0, Play("pool")) == "needs_house"
    assert Play("pool") in life_position(["pool"], ["masuleh"]).legal_moves(0)


@every_table
def test_the_game_ends_when_the_last_goal_is_taken(players):
    game = life_position(["mynah"], ["persian-cat goldfish"], players=players, takers=[None, 1, 1, 1][:players])
    game.play(0, Play("mynah"))
    assert not game.is_over
    assert game.play(0, Claim("pet-lover"))[-1] == Ended("last_goal")
    assert (game.is_over, game.waiting_for(), game.timers()) == (True, [], [])
    assert refusal(game, 1, Draw(1)) == "game_over"


@every_table
def test_the_game_ends_with_the_turn_in_which_the_draw_pile_runs_out(players):
    game = life_position([SEVEN], ["persian-cat goldfish mynah"], left=1, players=players)
    game.play(0, Draw(1))
    game.play(0, Claim("pet-lover"))
    assert not game.is_over
    assert game.play(0, Discard(("baker",)))[-1] == Ended("last_card")
    assert (game.is_over, game.view(None).draw_pile) == (True, 0)


def final_view(stories, lifestyles, takers=None):
    game = life_position(["twins yalda"], stories, left=1, lifestyles=lifestyles, takers=takers or ())
    game.play(0, Draw(1))
    return game.view(None)


@pytest.mark.parametrize(
    ("lifestyle", "rates"),
    [
        ("family_first", [30, 20, 20, 10]),
        ("career_minded", [10, 30, 20, 20]),
        ("luxury_lover", [20, 10, 30, 20]),
        ("thrill_seeker", [20, 20, 10, 30]),
    ],
)
def test_a_story_scores_by_the_lifestyle_and_cards_in_hand_score_nothing(lifestyle, rates):
    view = final_view(["wedding baker masuleh dizin"], [lifestyle, "family_first"])
    assert [chapter.points for chapter in view.tallies[0].chapters] == rates
    assert view.result.scores == (80, 0)


def test_a_house_that_costs_two_scores_double_an_improvement_as_a_house_and_goals_are_added():
    view = final_view(["caspian-villa masuleh pool"], ["luxury_lover", "family_first"], takers=[0, None])
    tally = view.tallies[0]
    assert (tally.lifestyle, tally.goals, tally.goal_points, tally.total) == ("luxury_lover", ("pet-lover",), 100, 220)
    assert (tally.chapters[2].doubled, tally.chapters[2].points) == (("caspian-villa",), 120)
    assert view.result.scores == (220, 0)


@pytest.mark.parametrize(
    ("stories", "takers", "winners"),
    [
        (["wedding old-friend baker merchant", ""], [1, None], (1,)),
        (["wedding", "old-friend dizin"], None, (1,)),
        (["wedding", "baker"], None, (0, 1)),
    ],
)
def test_ties_go_to_more_goals_then_to_more_story_cards_and_then_the_win_is_shared(stories, takers, winners):
    result = final_view(stories, ["family_first", "career_minded"], takers).result
    assert result.scores[0] == result.scores[1]
    assert result.winners == winners
