"""Reading rivals' lifestyles from what they keep and what they throw away."""

from itertools import permutations
from math import exp

from dorehami.games.life.cards import LIFESTYLES, Lifestyle
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.events import Added, Discarded
from dorehami.games.life.view import LifeView

# The logarithm of the odds that each point of a card adds when it is played, and takes off when it is thrown away.
PLAYED, THROWN = 0.02, 0.12


def lifestyle_odds(view: LifeView, catalogue: Catalogue) -> dict[tuple[Lifestyle, ...], float]:
    """The chance of each way in which the lifestyles may have been dealt."""
    played: list[list[str]] = [[] for _ in view.stories]
    thrown: list[list[str]] = [[] for _ in view.stories]
    for entry in view.log:
        if type(entry) is Added:
            played[entry.seat].append(entry.card)
            thrown[entry.seat] += entry.paid
        elif type(entry) is Discarded:
            thrown[entry.seat] += entry.cards
    evidence = {
        (seat, lifestyle): PLAYED * sum(map(points.__getitem__, played[seat]))
        - THROWN * sum(map(points.__getitem__, thrown[seat]))
        for lifestyle, points in catalogue.points.items()
        for seat in range(view.players)
        if seat != view.seat
    }
    deals = [deal for deal in permutations(LIFESTYLES, view.players) if deal[view.seat or 0] == view.lifestyle]
    fits = [sum([evidence.get(pair, 0.0) for pair in enumerate(deal)]) for deal in deals]
    best = max(fits)
    odds = [exp(fit - best) for fit in fits]
    total = sum(odds)
    return {deal: chance / total for deal, chance in zip(deals, odds, strict=True)}
