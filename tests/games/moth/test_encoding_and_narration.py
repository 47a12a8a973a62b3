"""Moth as numbers and as English."""

from dorehami.games.moth import Call, Feint, Give, Play, Slap, Slip, Watch
from tests.games.moth.positions import position

NAMES = ["Ava", "Bita", "Cyrus"]


def test_a_position_is_encoded_alike_from_whichever_seat_it_is_played():
    hands = ["number-4 ant-1", "moth-3 number-1", "number-2"]
    encoded = []
    for guard in range(3):
        game = position(*hands[-guard:], *hands[:-guard], guard=guard, turn=guard)
        game.play(guard, Watch((guard + 1) % 3))
        view, encoding = game.view(guard), game.encoding()
        encoded.append((encoding.observe(view), list(encoding.actions(view, game.legal_moves(guard)))))
    assert encoded[0] == encoded[1] == encoded[2]


def test_the_guards_observation_shows_a_dip_but_not_whether_it_is_a_slip():
    def observed(*reaches):
        game = position("number-3", "moth-3 number-1")
        game.play(0, Watch(1))
        for reach in reaches:
            game.play(1, reach)
        return game.encoding().observe(game.view(0))

    assert observed() != observed(Feint()) == observed(Slip("moth-3"))


def test_the_narrator_tells_a_spectator_of_a_race_and_a_catch():
    game = position("mosquito-4 ant-1 ant-2", "moth-3 number-1")
    steps = [(0, Play("mosquito-4")), (1, Slap(400)), (2, Slap(900)), (1, Slip("moth-3")), (0, Call(1))]
    for seat, move in [*steps, (0, Give("ant-1", 1))]:
        game.play(seat, move)
    view, narrator = game.view(None), game.narrator()
    assert [line for event in view.log[1:] if (line := narrator.event(view, event, NAMES))] == [
        "Ava plays mosquito 4.",
        "Cyrus is the slowest (Bita 400 ms, Cyrus 900 ms).",
        "Ava catches Bita with moth 3.",
        "Ava gives Bita a card.",
        "Bita is now the guard.",
    ]
    assert "Bita: 3 cards, 0 points, guard" in narrator.view(view, NAMES)
    assert narrator.move(game.view(0), Give("ant-2", 2), NAMES) == "Give ant 2 to Cyrus"
