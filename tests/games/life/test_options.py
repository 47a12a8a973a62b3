"""A deck as an option: it may come from a stranger."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

import dorehami
from dorehami.games.life import LifeOptions, first_deck
from dorehami.games.life.cards import EFFECTS, STORY_EFFECTS
from dorehami.games.life.deck_file import default_deck
from tests.games.life.positions import random_steps


def json_deck(**first_card):
    deck = dorehami.to_json(default_deck())
    deck["cards"][0] |= first_card
    return deck


def test_games_with_equal_decks_share_one_deck_and_its_tables():
    first, second = (dorehami.new_game("life", deck=json_deck(title_en="Tom")) for _ in range(2))
    games = [second, dorehami.replay(dorehami.to_json(first.record())), pickle.loads(pickle.dumps(first))]
    assert all(game.options.deck is first.options.deck for game in games)
    assert all(game._board.catalogue is first._board.catalogue for game in games)
    assert first.view(0).options.deck.cards[0].title_en == "Tom"


@pytest.mark.parametrize(
    ("deck", "says"),
    [
        ("deck.csv", "Expected `object`"),
        (json_deck(cost=6), "cost"),
        (json_deck(id="goldfish"), "An earlier card has the id"),
        (json_deck(id=""), "Latin letters"),
        (json_deck(type="event", icons=[]), r"\(persian-cat, effect\): This must be filled in"),
        (json_deck(effect="steal"), "Only an event"),
        (json_deck(title_en="\u202eabc"), "control character"),
        (json_deck(title_en="\ud800"), "deck"),
        (json_deck(picture="../x"), "Latin letters"),
        (json_deck() | {"cards": []}, "0 choice cards"),
        (json_deck() | {"goals": []}, "0 goals"),
        (json_deck() | {"cards": json_deck()["cards"] * 2}, "length <= 120"),
    ],
)
def test_a_deck_in_json_is_checked_like_a_file(deck, says):
    with pytest.raises(dorehami.BadOptions, match=says):
        dorehami.new_game("life", deck=deck)


@pytest.mark.parametrize("change", [{"salary": 9}, {"type": "pet"}, {"icons": ["pet"]}])
def test_a_deck_built_in_python_is_checked_too(change):
    deck = default_deck()
    with pytest.raises(dorehami.BadOptions, match="The deck cannot be played"):
        LifeOptions(deck=structs.replace(deck, cards=(structs.replace(deck.cards[0], **change), *deck.cards[1:])))


KINDS = [
    {"type": "family", "icons": ["pet"] * 3},
    {"type": "career", "salary": 3},
    {"type": "house", "cost": 2},
    *({"type": "event", "effect": effect} for effect in EFFECTS),
    *({"type": "event", "effect": effect, "everyone": True} for effect in STORY_EFFECTS),
]


@settings(max_examples=30)
@given(st.lists(st.sampled_from(KINDS), min_size=1, max_size=4), st.sampled_from([20, 120]), st.integers(2, 4))
def test_however_lopsided_a_deck_is_its_games_end_with_few_moves_to_choose_from_and_bots_can_play(kinds, size, players):
    plain = json_deck(icons=[])["cards"][0]
    cards = [plain | (kinds[n % len(kinds)] if n else KINDS[0]) | {"id": f"c{n}"} for n in range(size)]
    goals = [json_deck()["goals"][0] | {"id": f"g{n}"} for n in range(8)]
    game = dorehami.new_game("life", players, seed=size, deck={"cards": cards, "goals": goals})
    encoding, bots = game.encoding(), [dorehami.new_bot("life", level, 1) for level in ("normal", "hard")]
    for step, _ in enumerate(random_steps(game, random.Random(players))):
        for seat in game.waiting_for():
            view, moves = game.view(seat), game.legal_moves(seat)
            assert 0 < len(encoding.actions(view, moves)) == len(moves) <= 7 * size
            assert len(view.hand) <= 10
            assert step % 7 or all(bot.choose(view, moves) in moves for bot in bots)
    assert sum(entry.__struct_config__.tag == "move" for entry in game.history) <= encoding.longest_game


@pytest.mark.parametrize(("players", "hearts"), [(2, 6), (3, 5), (4, 5)])
def test_a_goal_asks_for_its_other_icons_at_a_table_of_two_and_so_it_does_in_a_replay_and_a_sample(players, hearts):
    games = (dorehami.new_game("life", players, seed, deck=first_deck()) for seed in range(100))
    game = next(game for game in games if any(goal.id == "full-table" for goal in game.view(0).goals))
    for each in (game, dorehami.replay(dorehami.to_json(game.record())), dorehami.sample_game(game.view(0))):
        view = each.view(0)
        assert {goal.id: goal.missing[0] for goal in view.goals}["full-table"] == ("heart",) * hearts
        faces = {goal.id: goal.icons for goal in view.options.deck.goals}
        assert (faces["full-table"], faces["pet-lover"]) == (("heart",) * hearts, ("pet",) * 3)
