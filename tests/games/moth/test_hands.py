from hypothesis import example, given
from hypothesis import strategies as st

from dorehami.games.moth.cards import DECK, MOTHS
from dorehami.games.moth.hands import NO_MOTHS, Menu, counted, listed
from dorehami.games.moth.moves import THROWS
from dorehami.games.moth.options import Settings
from dorehami.games.moth.round import Player


@given(st.sets(st.integers(0, len(DECK) - 1)))
@example(set(range(len(DECK))))
def test_cards_in_one_number_agree_with_a_sorted_list(places):
    cards = sorted(DECK[place] for place in places)
    assert list(listed(counted(cards))) == cards
    assert list(listed(counted(cards) & NO_MOTHS)) == [card for card in cards if card not in MOTHS]
    Menu(THROWS).offer(counted(cards), moves := [])
    assert [move.card for move in moves] == sorted(set(cards) - MOTHS)


def test_a_copy_of_a_player_has_every_field():
    player = Player((1, 2), ["ant-1", "moth-2"], Settings())
    assert player.copy().__getstate__() == player.__getstate__()
