from dorehami.games.clue import Announce, Join
from tests.games.clue.positions import HANDS, ask, position


def observed(game, seat):
    return bytes(game.encoding().observe(game.view(seat)))


def test_there_is_one_action_for_each_question_card_accusation_and_other_move():
    assert position(HANDS[3]).encoding().action_count == 66 + 12 + 54 + 4


def test_an_observation_is_the_same_from_any_chair():
    game, turned = position(HANDS[3]), position(HANDS[3][-1:] + HANDS[3][:-1], starter=1)
    for cards in ("green plum", "white hall", "rope knife"):
        ask(game, cards)
        ask(turned, cards)
        assert [observed(game, seat) for seat in (0, 1, 2)] == [observed(turned, seat) for seat in (1, 2, 0)]


def test_an_observation_tells_apart_which_card_was_seen_and_which_way_one_decided():
    seen = set()
    for card in ("green", "knife"):
        for joins in (True, False):
            game = position(HANDS[3])
            ask(game, "green knife", show=card)
            game.play(1, Announce())
            game.play(0, Join(joins))
            seen.add(observed(game, 0))
    assert len(seen) == 4


def test_an_observation_does_not_depend_on_what_was_observed_before():
    used = position(HANDS[3]).encoding()
    for questions in (["green plum", "rope hall", "white hall"], ["green plum", "kitchen plum"], ["knife hall"]):
        game = position(HANDS[3])
        for cards in questions:
            ask(game, cards)
            for seat in (0, None, 1):
                assert used.observe(game.view(seat)) == observed(game, seat)
