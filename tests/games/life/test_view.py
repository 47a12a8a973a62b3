"""What a seat is shown, and what it is not."""

import random

import pytest

import dorehami
from dorehami.games.life import Allow, Draw, Insure, Play
from tests.games.life.positions import every_table, life_position, random_steps, refusal, settle


def told(game, seat, events):
    moves = [] if seat is None else game.legal_moves(seat)
    prompt = None if seat is None else game.prompt(seat, "play")
    return game.view(seat), moves, prompt, [event for event in events if event.reaches(seat)]


@pytest.mark.parametrize("seat", [0, None])
def test_rivals_hands_and_lifestyles_and_the_draw_pile_are_secret(seat):
    one = life_position(["twins", "dizin"], top="baker doctor", lifestyles=["family_first", "luxury_lover"])
    two = life_position(["twins", "insurance-1"], top="baker eidi", lifestyles=["family_first", "thrill_seeker"])
    for mover in (0, 1):
        assert told(one, seat, one.play(mover, Draw(1))) == told(two, seat, two.play(mover, Draw(1)))
    assert refusal(one, 0, Play("dizin")) == refusal(two, 0, Play("dizin"))
    assert refusal(one, 1, Play("dizin")) == refusal(two, 1, Play("dizin"))


@pytest.mark.parametrize("seat", [0, 2, None])
def test_nobody_can_tell_who_holds_insurance_or_who_has_answered(seat):
    games = [life_position(["change-of-scene", hand, "dizin"]) for hand in ("insurance-1", "insurance-1", "twins")]
    first, *others = [told(game, seat, game.play(0, Play("change-of-scene"))) for game in games]
    assert others == [first, first]
    unchanged = told(games[0], seat, [])
    for game, answer in zip(games, (Insure(), Allow(), Allow()), strict=True):
        assert told(game, seat, game.play(1, answer)) == unchanged
    assert games[0].timers() == games[1].timers() == games[2].timers()


@pytest.mark.parametrize("seat", [0, 1, None])
def test_insurance_that_was_offered_and_not_spent_stays_secret(seat):
    outcomes = []
    for hand, answer in (("insurance-2", Insure()), ("twins", Allow())):
        game = life_position(["change-of-scene", "insurance-1", hand])
        game.play(0, Play("change-of-scene"))
        events = [*game.play(2, answer), *game.play(1, Insure()), *settle(game)]
        outcomes.append(told(game, seat, events))
    assert outcomes[0] == outcomes[1]


def test_a_seat_sees_its_own_answer():
    game = life_position(["change-of-scene", "insurance-1", "twins", "dizin"])
    game.play(0, Play("change-of-scene"))
    game.play(1, Insure())
    game.play(2, Allow())
    assert [game.view(seat).answer for seat in range(4)] == [None, "insure", "allow", None]


@every_table
def test_the_log_is_the_public_events_and_lifestyles_are_shown_only_at_the_end(players):
    game, public = dorehami.new_game("life", players, seed=players), []
    for events in random_steps(game, random.Random(1)):
        public += [event for event in events if event.audience is None]
        assert game.view(0).log == game.view(None).log == tuple(public)
        assert bool(game.view(None).tallies) == game.is_over
    tallies = game.view(None).tallies
    assert [tally.lifestyle for tally in tallies] == [game.view(seat).lifestyle for seat in range(players)]
    sums = tuple(sum(chapter.points for chapter in tally.chapters) + tally.goal_points for tally in tallies)
    assert sums == tuple(tally.total for tally in tallies) == game.result.scores


@every_table
def test_a_card_in_hand_has_a_refusal_exactly_when_it_cannot_be_played(players):
    game = dorehami.new_game("life", players, seed=players)
    for _ in random_steps(game, random.Random(2)):
        view = game.view(game.view(None).turn)
        if view.phase == "act":
            playable = {move.card for move in game.legal_moves(view.seat) if move.type == "play"}
            assert {note.card for note in view.hand_notes if note.refusal is None} == playable


@every_table
def test_a_prompt_that_has_passed_never_comes_back(players):
    game = dorehami.new_game("life", players, seed=5)
    prompts = [game.prompt(0, "play") for _ in random_steps(game, random.Random(3))]
    changes = [prompt for prompt, last in zip(prompts, [None, *prompts], strict=False) if prompt != last]
    assert len(changes) == len(set(changes)) > 30
