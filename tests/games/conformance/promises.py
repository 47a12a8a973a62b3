"""The contract of `dorehami.games.contract`, one promise a function. Each takes a `Case`, and asserts."""

import pickle
import random
from collections import Counter
from itertools import islice

import msgspec

import dorehami
from dorehami import IllegalMove, to_json
from dorehami.games.contract import COMMON_REFUSALS, Timer
from dorehami.games.records import replay_steps
from tests.games.conformance.strays import NOT_MOVES, strays
from tests.games.conformance.walks import Step, onlookers, positions, walk, walks


def views(game):
    return [game.view(seat) for seat in onlookers(game)]


def outward(game):
    """All that can be asked of a game."""
    moves = [game.legal_moves(seat) for seat in range(game.players)]
    return views(game), moves, game.waiting_for(), game.timers(), game.result, game.record()


def whole_state(game):
    # The views come first, since a game may fill caches as it makes them.
    return outward(game), pickle.dumps(game)


def refusal(game, step):
    try:
        step.take(game)
    except IllegalMove as error:
        reason, message = error.reason, error.message
    else:
        raise AssertionError(f"{step} is not listed, and was accepted.")
    assert reason in game.refusals or reason in COMMON_REFUSALS
    return reason, message


def random_games_end_with_a_result_that_everyone_sees(case):
    for game, steps in walks(case, 2000):
        for _ in steps:
            assert all(game.legal_moves(seat) for seat in game.waiting_for())
        assert len(game.result.scores) == case.players
        assert set(game.result.winners) <= set(range(case.players))
        assert all(view.result == game.result for view in views(game))
        assert not game.waiting_for() + game.timers()
        assert not any(game.legal_moves(seat) for seat in range(case.players))


def no_card_is_lost_or_doubled(case):
    for game, steps in walks(case, 2000):
        deck = Counter(case.referee.deck(game))
        assert Counter(case.referee.cards(game)) == deck
        for step, _ in steps:
            assert Counter(case.referee.cards(game)) == deck, step


def each_listed_move_is_accepted_as_an_object_and_as_json(case):
    for game in positions(case):
        for seat in range(case.players):
            moves = game.legal_moves(seat)
            assert len(set(moves)) == len(moves)
            assert game.passive_move(seat) in [None, *moves]
            for move in moves:
                assert game.copy().play(seat, move) == game.copy().play(seat, to_json(move))


def any_other_move_is_refused_and_changes_nothing(case):
    for number, position in enumerate(positions(case)):
        game = position.copy()
        steps = [Step(seat, move) for seat in range(case.players) for move in strays(case, game, seat, number, 20)]
        steps += [Step(number % case.players, thing) for thing in NOT_MOVES]
        steps += [Step(timer=Timer("nonsense", 1))]
        steps += [Step(timer=msgspec.structs.replace(timer, serial=-1)) for timer in game.timers()]
        for seat in game.waiting_for():
            steps += [Step(no_seat, game.legal_moves(seat)[0]) for no_seat in (seat - case.players, case.players, None)]
        before = whole_state(game)
        for step in steps:
            refusal(game, step)
        assert whole_state(game) == before


def a_copy_is_independent_and_has_the_same_future(case):
    for number, position in enumerate(positions(case)):
        # Not a copy, which is what is on trial.
        game = pickle.loads(pickle.dumps(position))
        before, twin = whole_state(game), game.copy()
        taken = [(step, events, twin.view(step.seat)) for step, events in islice(walk(twin, number), 25)]
        assert whole_state(game) == before
        for step, events, view in taken:
            assert (step.take(game), game.view(step.seat)) == (events, view)
        assert outward(game) == outward(twin)


def the_lists_that_a_game_hands_out_are_the_callers_own(case):
    for position in positions(case):
        game = position.copy()
        before = to_json(outward(game))
        for handed_out in (game.waiting_for(), game.timers(), *map(game.legal_moves, range(case.players))):
            handed_out.clear()
        assert to_json(outward(game)) == before


def a_view_never_changes_once_made(case):
    game = case.deal(seed=1)
    made = [
        (thing, msgspec.json.encode(thing))
        for number, (_, events) in enumerate(islice(walk(game, 1), 300))
        for thing in (game.view(onlookers(game)[number % (case.players + 1)]), *events)
    ]
    assert all(msgspec.json.encode(thing) == first for thing, first in made)


def a_seed_deals_one_game_and_another_seed_another(case):
    assert outward(case.deal(seed=5)) == outward(case.deal(seed=5))
    assert views(case.deal(seed=5)) != views(case.deal(seed=6))


def a_record_replays_to_the_same_views_and_events(case):
    for game, steps in walks(case, 300):
        dealt = [([], game.view(0))]
        seen = dealt + [(events, game.view(step.seat)) for step, events in steps]
        # Through JSON text, and with no seed: the record alone must hold every shuffle.
        text = msgspec.json.encode(to_json(game.record()))
        for (again, _, events), (first_events, view) in zip(replay_steps(text), seen, strict=True):
            assert (events, again.view(view.seat)) == (first_events, view)
        assert outward(again) == outward(game)
    for game in positions(case)[:5]:
        assert outward(dorehami.replay(game.record())) == outward(game)


def views_moves_and_events_survive_json_and_pickling(case):
    for number, position in enumerate(positions(case)):
        game = position.copy()
        things = [(view, game.view_type) for view in (game.view(number % case.players), game.view(None))]
        for step, events in islice(walk(game, number), 10):
            things += [(event, game.event_type) for event in events] + [(step.move, game.move_type)] * bool(step.move)
        for thing, kind in things:
            assert msgspec.convert(to_json(thing), kind) == thing
            assert pickle.loads(pickle.dumps(thing)) == thing


def a_prompt_passes_when_answered_never_comes_back_and_outlasts_simultaneous_moves(case):
    def open_prompts(game):
        offered = ((seat, move.type) for seat in range(case.players) for move in game.legal_moves(seat))
        return {question: game.prompt(*question) for question in dict.fromkeys(offered)}

    for game, steps in walks(case, 600):
        latest, passed = open_prompts(game), set()
        before, owing = latest.copy(), game.waiting_for()
        for step, _ in steps:
            if step.move and step.move.tempo == "turn":
                passed.add(((step.seat, step.move.type), before[step.seat, step.move.type]))
            now = open_prompts(game)
            for question, prompt in now.items():
                if latest.setdefault(question, prompt) != prompt:
                    passed.add((question, latest[question]))
                    latest[question] = prompt
                assert (question, prompt) not in passed, f"The prompt for {question} is an old one after {step}."
                seat, move_type = question
                rivals = step.move and step.move.type == move_type and step.seat != seat
                if rivals and {seat, step.seat} <= set(owing) and seat in game.waiting_for():
                    assert before.get(question, prompt) == prompt, f"{step} made seat {seat}'s move stale."
            before, owing = now, game.waiting_for()


def a_sample_gives_the_same_view_and_moves_from_a_whole_deck(case):
    # A sample for a large table takes long, so there the onlookers take turns.
    stride = 3 if case.players > 5 else 1
    for number, game in enumerate(positions(case)):
        for seat in onlookers(game)[number % stride :: stride]:
            view = game.view(seat)
            sample = case.rules.sample(view, number)
            assert sample.view(seat) == view
            assert Counter(case.referee.cards(sample)) == Counter(case.referee.deck(game))
            if seat is not None:
                assert sample.legal_moves(seat) == game.legal_moves(seat)


def a_sample_follows_from_the_json_of_a_view_and_a_seed_and_can_be_played_on(case):
    for number, game in enumerate(positions(case)):
        view = game.view(onlookers(game)[number % (case.players + 1)])
        sample = dorehami.sample_game(to_json(view), seed=number)
        assert views(sample) == views(dorehami.sample_game(view, seed=number))
        for _ in islice(walk(sample, number), None if number < 3 else 40):
            pass
        assert Counter(case.referee.cards(sample)) == Counter(case.referee.deck(game))
    view = case.deal(seed=0).view(0)
    assert len({dorehami.sample_game(view, seed).view(1) for seed in range(10)}) > 1


def every_move_has_its_own_action_and_every_view_the_same_size(case):
    encoding = case.deal(seed=99).encoding()
    for game in positions(case):
        for view in views(game):
            assert len(bytes(encoding.observe(view))) == encoding.observation_size
            moves = [] if view.seat is None else game.legal_moves(view.seat)
            actions = encoding.actions(view, moves) if moves else {}
            assert Counter(actions.values()) == Counter(moves)
            assert all(0 <= action < encoding.action_count for action in actions)


def the_narrator_has_words_for_every_view_move_and_event(case):
    narrator, names = case.rules.narrator(), [f"Player {seat}" for seat in range(case.players)]
    for number, position in enumerate(positions(case)):
        game = position.copy()
        for view in views(game):
            assert narrator.view(view, names).strip()
            moves = [] if view.seat is None else game.legal_moves(view.seat)
            assert all(narrator.move(view, move, names).strip() for move in moves)
        seat = random.Random(number).choice(onlookers(game))
        for _, events in islice(walk(game, number), 10):
            told = [narrator.event(game.view(seat), event, names) for event in events if event.reaches(seat)]
            assert all(isinstance(sentence, str) for sentence in told)


PROMISES = [
    random_games_end_with_a_result_that_everyone_sees,
    no_card_is_lost_or_doubled,
    each_listed_move_is_accepted_as_an_object_and_as_json,
    any_other_move_is_refused_and_changes_nothing,
    a_copy_is_independent_and_has_the_same_future,
    the_lists_that_a_game_hands_out_are_the_callers_own,
    a_view_never_changes_once_made,
    a_seed_deals_one_game_and_another_seed_another,
    a_record_replays_to_the_same_views_and_events,
    views_moves_and_events_survive_json_and_pickling,
    a_prompt_passes_when_answered_never_comes_back_and_outlasts_simultaneous_moves,
    a_sample_gives_the_same_view_and_moves_from_a_whole_deck,
    a_sample_follows_from_the_json_of_a_view_and_a_seed_and_can_be_played_on,
    the_narrator_has_words_for_every_view_move_and_event,
]
