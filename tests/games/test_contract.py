"""What `Game` does for every game, shown on a careless one whose rules accept any move."""

from typing import Literal

import numpy as np
import pytest

from dorehami import BadOptions, IllegalMove, new_game, to_json
from dorehami.envs.decisions import encoding_of
from dorehami.games import life
from dorehami.games.contract import Event, Game, Move, Options, Result, View
from dorehami.games.move_reader import MOST_REMEMBERED


class Bid(Move, frozen=True, tag="bid"):
    doubles: bool = False
    amount: int = 1
    suit: Literal["hearts", "spades"] = "hearts"
    cards: tuple[str, ...] = ()


class Heard(Event, frozen=True, tag="heard"):
    seat: int


class CarelessView(View, frozen=True, kw_only=True, tag="careless"):
    options: Options
    hand: tuple[str, ...] = ("ace",)


class Careless(Game[Options, CarelessView]):
    name = "careless"
    player_counts = (4, 8)
    options_type, view_type, move_type, event_type = Options, CarelessView, Bid, Heard

    def _set_up(self):
        pass

    def _unshare(self):
        pass

    def waiting_for(self):
        return [] if self.is_over else [0]

    def legal_moves(self, seat):
        return [Bid()] if seat in self.waiting_for() else []

    def prompt(self, seat, move_type):
        return ""

    def _apply(self, seat, move):
        self.result = Result((seat,), (0,) * self.players)
        return [Heard(seat)]

    def view(self, seat):
        return CarelessView(seat=seat, players=self.players, turn=0, result=self.result, options=self.options)

    @classmethod
    def sample(cls, view, seed):
        return cls(view.players, view.options, seed)


def careless_with(**attributes):
    return type("Variant", (Careless,), attributes)


@pytest.mark.parametrize(
    "move",
    [
        Bid(doubles=1),
        Bid(amount=True),
        Bid(amount=1.0),
        Bid(amount=np.float64(1)),
        Bid(suit="clubs"),
        Bid(cards=["ace"]),
        Bid(cards=(b"ace",)),
        Bid(cards=("\ud800",)),
        {"type": "bid", "cards": ["\ud800"]},
        {"type": "bid", "doubles": 1},
        life.Allow(),
    ],
    ids=ascii,
)
def test_a_move_that_a_record_could_not_read_back_is_refused_whatever_the_rules_accept(move):
    game = Careless(4, Options())
    with pytest.raises(IllegalMove, match="not a move of careless") as refused:
        game.play(0, move)
    assert (refused.value.reason, game.history, game.result) == ("malformed_move", [], None)


def test_a_move_is_not_let_through_for_being_equal_to_one_that_passed_or_for_taking_its_place_in_memory():
    for _ in range(2 * MOST_REMEMBERED):
        Careless(4, Options()).play(0, Bid(doubles=True))
        with pytest.raises(IllegalMove):
            Careless(4, Options()).play(0, Bid(doubles=1))


def test_a_game_with_one_class_of_move_takes_it_as_an_object_and_as_json():
    bid = Bid(True, 7, "spades", ("ace", "king"))
    for move in (bid, to_json(bid)):
        game = Careless(4, Options())
        game.play(0, move)
        assert game.history[-1].move == bid


def test_an_unknown_card_is_refused_with_the_reason_of_the_rules():
    game = new_game("clue", seed=1, starter=0)
    with pytest.raises(IllegalMove) as refused:
        game.play(0, type(game.legal_moves(0)[0])(("rope", "banana")))
    assert refused.value.reason == "not_in_deck"


@pytest.mark.parametrize(
    ("counts", "words"), [(range(2, 6), "2 to 5"), (range(4, 5), "4"), ((4, 8), "4 or 8"), ((2, 4, 6), "2 or 4 or 6")]
)
def test_a_wrong_number_of_players_is_refused_with_the_right_ones(counts, words):
    with pytest.raises(BadOptions, match=f"is for {words} players, not 7"):
        careless_with(player_counts=counts).read_options(7, {})


def test_a_game_is_dealt_to_the_fewest_players_that_seat_everyone():
    assert [Careless.players_for(wanted) for wanted in (1, 4, 5, 8, 9)] == [4, 4, 8, 8, 8]
    assert [careless_with(player_counts=counts).players_for() for counts in (range(2, 6), (4, 8), (2,))] == [3, 4, 2]


def test_a_game_with_no_encoding_says_why_it_cannot_be_an_environment():
    with pytest.raises(BadOptions, match="careless cannot be an environment: it has no encoding"):
        encoding_of(Careless(4, Options()))


def test_a_game_with_no_narrator_is_told_by_its_fields():
    narrator, view = Careless.narrator(), Careless(4, Options()).view(0)
    assert narrator.view(view, []) == 'turn: 0\nhand: ["ace"]'
    assert narrator.move(view, Bid(), []) == 'bid (doubles: false, amount: 1, suit: "hearts", cards: [])'
    assert narrator.event(view, Heard(2), []) == "heard (seat: 2)"
