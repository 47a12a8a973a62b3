"""Two games that differ only in what a seat may not know look alike from that seat."""

from random import Random

import pytest

from dorehami import IllegalMove, new_game, sample_game
from dorehami.games.moth import Call, Draw, Feint, Give, Keep, Play, Slap, Slip, Throw, Watch
from dorehami.games.moth.cards import DECK
from dorehami.games.moth.sight import Sight
from tests.games.moth.positions import COUNTS, expire, let_time_pass, position, step

CHEAT = "moth-3 number-1 number-4"
TRIES = [Play("number-4"), Draw(), Give("number-3", 1), Keep(), Slap(0), Throw("number-3", 0)]
TRIES += [Slip("number-3"), Feint(), Watch(1)]


def seen_from(game, seat):
    """The view, whose log has every event told, with the legal moves, prompts and refusals."""
    if seat is None:
        return game.view(None)
    prompts = [game.prompt(seat, move.type) for move in [*TRIES, Call(1)]]
    return game.view(seat), game.legal_moves(seat), prompts, [answer_to(game, seat, move) for move in TRIES]


def answer_to(game, seat, move):
    try:
        game.copy().play(seat, move)
    except IllegalMove as refusal:
        return refusal.reason
    return "accepted"


def assert_alike(one, other, *seats):
    for seat in (*seats, None):
        assert seen_from(one, seat) == seen_from(other, seat)


@pytest.mark.parametrize("reach", [Slip("moth-3"), Slip("number-4"), Feint()])
@pytest.mark.parametrize("turn", [0, 1])
def test_nobody_is_told_anything_of_an_unseen_reach(reach, turn):
    still = position("number-3", CHEAT, turn=turn)
    still.play(0, Watch(2))
    game = still.copy()
    assert {event.audience for event in game.play(1, reach)} == {(1,)}
    assert_alike(game, still, 0, 2)
    assert {event.audience for event in expire(game, "reach")} == {(1,)}
    assert_alike(game, still, 0, 2)


def test_a_slip_of_ones_only_gift_sets_nothing_going():
    still = position("mosquito-4 ant-1 ant-2", "moth-3 number-1")
    for seat, move in ((0, Play("mosquito-4")), (1, Slap(400)), (2, Slap(900)), (0, Give("ant-1", 2))):
        still.play(seat, move)
    game = still.copy()
    game.play(1, Slip("number-1"))
    let_time_pass(game)
    assert_alike(game, still, 0, 2)


def test_a_slip_and_a_feint_look_alike_to_the_guard_even_when_the_slip_returns():
    slip = position("number-3", "moth-3 number-4", turn=1)
    slip.play(0, Watch(1))
    feint = slip.copy()
    slip.play(1, Slip("moth-3"))
    feint.play(1, Feint())
    assert_alike(slip, feint, 0, 2)
    for game in (slip, feint):
        game.play(1, Play("number-4"))
        game.play(2, Play("number-3"))
    assert_alike(slip, feint, 0, 2)


def test_a_player_cannot_tell_whether_their_dip_was_seen():
    seen, unseen = position("number-3", CHEAT), position("number-3", CHEAT)
    seen.play(0, Watch(1))
    for game in (seen, unseen):
        game.play(1, Slip("moth-3"))
    assert_alike(seen, unseen, 1, 2)
    for game in (seen, unseen):
        expire(game, "reach")
    assert_alike(seen, unseen, 1, 2)


def test_a_slip_that_a_call_on_another_returns_is_not_announced():
    still = position("ant-1 ant-2", CHEAT, CHEAT)
    both = still.copy()
    both.play(2, Slip("moth-3"))
    for game in (still, both):
        game.play(1, Slip("moth-3"))
        game.play(0, Call(1))
    assert_alike(both, still, 0, 1)


def test_a_gift_is_seen_only_by_the_two_and_a_drawn_card_by_one():
    games = []
    for card, drawn in (("ant-1", "spider-1"), ("number-2", "number-4")):
        game = position(f"spider-4 {card} moth-1", "number-1", draw_pile=drawn)
        game.play(0, Play("spider-4"))
        game.play(0, Give(card, 1))
        game.play(1, Draw())
        games.append(game)
    assert_alike(*games, 2)
    assert games[0].view(1) != games[1].view(1)


def test_nobody_learns_of_a_throw_or_who_could_throw_until_the_race_is_settled():
    thrown, unable = (position("cockroach-4 ant-1", f"{card} number-1") for card in ("number-4", "number-2"))
    for game in (thrown, unable):
        game.play(0, Play("cockroach-4"))
    thrown.play(1, Throw("number-4", 500))
    assert_alike(thrown, unable, 0, 2)


def test_a_slap_a_slip_a_watch_a_call_and_a_turn_never_make_one_another_stale():
    game = position("number-3", "mosquito-4 number-1 number-1", turn=1, players=4)
    asked = [(1, Play("mosquito-4")), (2, Slip("number-3")), (0, Watch(2)), (0, Call(3))]
    for _ in range(2):
        for done, (seat, move) in enumerate(asked):
            after = game.copy()
            after.play(seat, move)
            for other, (other_seat, other_move) in enumerate(asked):
                stale = after.prompt(other_seat, other_move.type) != game.prompt(other_seat, other_move.type)
                assert stale == (other == done and move.type != "watch")
        if game.view(None).phase == "turn":
            game.play(1, Play("mosquito-4"))
        asked[:1] = [(2, Slap(400)), (3, Slap(400))]


def test_a_gift_chosen_before_a_catch_is_stale_after_it():
    game = position("spider-4 ant-1 ant-2", CHEAT)
    game.play(0, Play("spider-4"))
    prompts = [game.prompt(0, "give")]
    game.play(1, Slip("moth-3"))
    for move in (Call(1), Give("ant-1", 1)):
        game.play(0, move)
        prompts.append(game.prompt(0, "give"))
    assert len(set(prompts)) == 3


def test_no_tangle_of_calls_races_and_gifts_leaves_small_hands_without_a_way_on():
    random = Random(1)
    cards = [f"{kind}-{number}" for kind in ("mosquito", "cockroach", "spider", "number") for number in (2, 4)]
    cards += ["ant-3", "ant-5", "moth-4", "moth-4", "moth-5", "moth-5"]
    for _ in range(400):
        random.shuffle(cards)
        game = position(*(" ".join(cards[first : first + random.randint(2, 3)]) for first in (0, 3, 6)), rounds=1)
        for _ in range(20):
            if game.is_over:
                break
            assert game.waiting_for() or game.timers()
            for seat in game.waiting_for():
                owed = [move for move in game.legal_moves(seat) if move.tempo == "turn" or move.type == "slap"]
                assert {answer_to(game, seat, move) for move in owed} == {"accepted"}
            step(game, random)


@pytest.mark.parametrize("players", COUNTS)
def test_a_view_is_the_same_whether_or_not_the_seat_has_looked_before(players):
    random = Random(players)
    game = new_game("moth", players, seed=players, rounds=2)
    while not game.is_over:
        step(game, random)
        for seat in random.sample([None, *range(players)], 3):
            assert game.view(seat) == Sight().view(game._round, game._sheet, seat)


def all_cards(game):
    round = game._round
    return sorted([*round.pile, *round.draw_pile, *(c for p in round.players for c in (*p.hand, *p.vanished))])


@pytest.mark.parametrize("players", COUNTS)
def test_a_sampled_game_looks_the_same_from_its_seat_at_every_moment_and_can_be_played_out(players):
    random = Random(players)
    game = new_game("moth", players, seed=players, rounds=2)
    while not game.is_over:
        step(game, random)
        seat = random.choice([None, *range(players)])
        sample = sample_game(game.view(seat), seed=len(game.history))
        assert seen_from(sample, seat) == seen_from(game, seat)
        assert all_cards(sample) == all_cards(game) == sorted(DECK)
        if random.random() < 0.02:
            while not sample.is_over:
                assert sample.waiting_for() or sample.timers()
                step(sample, random)


def test_a_sampled_game_leaves_a_card_with_the_player_it_was_given_to():
    deals = (new_game("moth", seed=seed, starter=0) for seed in range(999))
    game = next(game for game in deals if Play("spider-4") in game.legal_moves(0))
    game.play(0, Play("spider-4"))
    gift = game.legal_moves(0)[0]
    game.play(0, gift)
    for seed in range(20):
        receiver = sample_game(game.view(0), seed).view(gift.to)
        assert gift.card in receiver.hand + receiver.vanished
