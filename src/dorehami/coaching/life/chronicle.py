"""What a family remembers of Life: its records, and each life as a card for the album."""

from msgspec import Struct

from dorehami.coaching.contract import Album, Chronicle, Feat
from dorehami.games.contract import Game
from dorehami.games.life.cards import Card, Goal, Lifestyle
from dorehami.games.life.options import LifeOptions
from dorehami.games.life.view import LifeView, Tally

MOST_GOALS_SHOWN = 2


class LifeCard(Struct, frozen=True):
    """A life at a glance. It holds its cards whole, since they may be of the family's own deck."""

    lifestyle: Lifestyle
    points: int
    story_cards: int
    highlights: tuple[Card, ...]
    """One card of each chapter that has any, the chapter with the most points first."""
    goals: tuple[Goal, ...]
    """The best one or two that were reached."""


def card_of(game: Game[LifeOptions, LifeView], seat: int) -> LifeCard:
    view = game.view(None)
    tally, deck = view.tallies[seat], view.options.deck
    cards = {card.id: card for card in deck.cards}
    chapters = sorted([chapter for chapter in tally.chapters if chapter.cards], key=lambda chapter: -chapter.points)
    highlights = [max([cards[name] for name in chapter.cards], key=_grandeur) for chapter in chapters]
    goals = sorted([goal for goal in deck.goals if goal.id in tally.goals], key=lambda goal: -goal.points)
    story_cards = len(view.stories[seat])
    return LifeCard(tally.lifestyle, tally.total, story_cards, tuple(highlights), tuple(goals[:MOST_GOALS_SHOWN]))


def _grandeur(card: Card) -> tuple[int, int]:
    return card.cost + card.salary, len(card.icons)


def _tally(game: Game[LifeOptions, LifeView], seat: int) -> Tally:
    return game.view(None).tallies[seat]


CHRONICLE = Chronicle(
    best_score="most",
    feats={
        "richest_life": Feat("most", lambda game, seat: _tally(game, seat).total or None),
        "most_goals": Feat("most", lambda game, seat: len(_tally(game, seat).goals) or None),
    },
    album=Album(card_of, LifeCard),
)
