from dorehami.games.life import first_deck
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.icons import Icons
from dorehami.games.life.story import Story

CATALOGUE = catalogue_of(first_deck())
CARDS = [card for card in CATALOGUE.choice_cards.values() if card.effect is None]
EVERY_ICON = Icons.of([icon for card in CARDS for icon in card.icons])


def story_of(cards):
    story = Story("family_first", CATALOGUE)
    for card in cards:
        story.add(card)
    return story


def facts(story):
    return story.cards, story.icons.lack(EVERY_ICON), sorted(story.provides), story.salary, story.points


def test_a_story_that_loses_a_card_is_as_if_it_had_never_held_it():
    story = story_of(CARDS)
    for lost, card in enumerate(CARDS, 1):
        story.remove(card)
        assert facts(story) == facts(story_of(CARDS[lost:]))


def test_a_copy_says_the_same_and_goes_its_own_way():
    story = story_of(CARDS)
    twin = story.copy()
    assert facts(twin) == facts(story)
    for card in CARDS:
        twin.remove(card)
    assert facts(story) == facts(story_of(CARDS))
