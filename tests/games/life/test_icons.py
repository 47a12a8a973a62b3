from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from dorehami.games.life.cards import ICONS
from dorehami.games.life.icons import Icons

icons = st.lists(st.sampled_from(ICONS), max_size=20).map(tuple)


def test_an_icon_that_is_wanted_twice_must_be_held_twice():
    goal = Icons.of(["pet", "pet", "art"])
    assert not Icons.of(["pet", "art", "art"]).cover(goal)
    assert Icons.of(["pet", "work", "art", "pet"]).cover(goal)


@given(held=icons, gained=icons, lost=icons, wanted=icons)
def test_what_is_lacking_follows_gains_and_losses_and_is_listed_in_one_order(held, gained, lost, wanted):
    story = Icons.of(held + lost).plus(gained).minus(lost)
    lacking = sorted((Counter(wanted) - Counter(held + gained)).elements(), key=ICONS.index)
    assert list(story.lack(Icons.of(wanted))) == lacking
    assert story.cover(Icons.of(wanted)) == (not lacking)
    assert set(filter(story.include, ICONS)) == {*held, *gained}


def test_gaining_or_losing_icons_leaves_the_old_count_as_it_was():
    story = Icons.of(["pet"])
    story.plus(("art",))
    story.minus(("pet",))
    assert story.lack(Icons.of(["pet", "art"])) == ("art",)
