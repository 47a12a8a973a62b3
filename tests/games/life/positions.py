"""Games of Life set up from cards that a reader can see.

They are those of the first deck, which never changes, unless another `deck` is given.
"""

import pytest
from msgspec.structs import replace

import dorehami
from dorehami.games.life import Allow, Deck, first_deck
from dorehami.games.life.board import Board
from dorehami.games.life.cards import LIFESTYLES
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.goals import Goals

GOALS = ["pet-lover", "good-life", "self-made", "explorer"]
DECK = Deck(first_deck().cards, tuple(replace(goal, icons_for_two=()) for goal in first_deck().goals))

every_table = pytest.mark.parametrize("players", [2, 3, 4])


def life_position(
    hands,
    stories=(),
    *,
    players=None,
    goals=None,
    takers=(),
    top="",
    left=None,
    discards="",
    lifestyles=LIFESTYLES,
    **options,
):
    """Seat 0 is to move, and seats that are not given hold nothing. The cards not named are the draw pile, under `top`.

    With `left`, the pile is cut to that many cards and the rest are discards. Goals ask for the same at every table.
    """
    players = players or max(2, len(hands), len(stories))
    game = dorehami.new_game("life", players, seed=0, **{"deck": DECK, **options})
    catalogue = catalogue_of(game.options.deck)
    hands, stories = ([cards.split() for cards in [*given, *[""] * players][:players]] for given in (hands, stories))
    named = set(top.split()).union(discards.split(), *hands, *stories)
    pile = top.split() + [card for card in catalogue.ids if card not in named]
    in_play = Goals([catalogue.goal_cards[goal] for goal in (goals.split() if goals else GOALS[:players])], takers)
    board = Board(catalogue, lifestyles[:players], in_play, hands, stories, reversed(pile[:left]))
    board.discards = (*discards.split(), *(pile[left:] if left else ()))
    game._open(board, turn=0)
    return game


def settle(game):
    return game.expire(game.timers()[0])


def let_pass(game):
    for seat in game.waiting_for():
        game.play(seat, Allow())
    return settle(game)


def refusal(game, seat, move):
    """The reason for which the move is refused, once it is seen that nothing changed."""
    before = [game.view(each) for each in range(game.players)], game.waiting_for(), len(game.history)
    assert move not in game.legal_moves(seat)
    with pytest.raises(dorehami.IllegalMove) as refused:
        game.play(seat, move)
    assert ([game.view(each) for each in range(game.players)], game.waiting_for(), len(game.history)) == before
    return refused.value.reason


def random_steps(game, lots):
    """Plays the game to its end, and yields the events of each step."""
    while not game.is_over:
        if seats := game.waiting_for():
            seat = lots.choice(seats)
            yield game.play(seat, lots.choice(game.legal_moves(seat)))
        else:
            yield settle(game)
