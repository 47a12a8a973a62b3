from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from dorehami.games.life.cards import ICONS, MOST_CARD_ICONS, MOST_CARDS
from dorehami.games.life.deck_file import default_deck
from dorehami.games.life.marks import MarkCounter, marks_of

CAT = default_deck().cards[0]
cards = st.lists(st.sampled_from(ICONS), max_size=MOST_CARD_ICONS).map(lambda icons: replace(CAT, icons=tuple(icons)))


@given(st.lists(st.tuples(cards, st.booleans(), st.booleans()), max_size=MOST_CARDS))
def test_counts_in_one_number_agree_with_plain_counting(deck):
    counter = MarkCounter(card for card, _, _ in deck)
    held = [mark for card, is_held, _ in deck if is_held for mark in marks_of(card)]
    wanted = [icon for card, _, is_wanted in deck if is_wanted for icon in card.icons]
    lacking = Counter(wanted) - Counter(held)
    assert Counter(counter.shortfall(counter.count(held), counter.count(wanted))) == lacking
    assert counter.covers(counter.count(held), counter.count(wanted)) == (not lacking)
    assert bool(counter.count(held) & counter.mask(wanted)) == bool(set(held) & set(wanted))


def test_the_largest_deck_fills_every_field_without_spilling():
    deck = [replace(CAT, icons=(icon,) * MOST_CARD_ICONS) for icon in ICONS for _ in range(MOST_CARDS // len(ICONS))]
    counter = MarkCounter(deck)
    everything = [mark for card in deck for mark in marks_of(card)]
    assert counter.shortfall(counter.count(everything[1:]), counter.count(everything)) == (ICONS[0],)
