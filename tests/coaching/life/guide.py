"""The moves that the client's guide asks for, so that many lessons can be taken without a browser.

tests/browser/test_life_lesson.py checks that the page points at the same ones.
"""

from dorehami.games.life import Allow, Claim, Discard, Draw, Insure, Play
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.events import Added, Announced, Cancelled, Claimed

TOPICS = ("pet", "degree", "career", "steal", "house")


def topic_of(card):
    return card.effect or ("pet" if "pet" in card.icons else "degree" if card.provides == "degree" else card.type)


def tried(view):
    cards = catalogue_of(view.options.deck).cards
    played = {
        topic_of(cards[entry.card]) for entry in view.log if isinstance(entry, Added | Announced) and not entry.seat
    }
    kinds = {Cancelled: "insurance", Claimed: "goal"}
    return played | {kinds[type(entry)] for entry in view.log if type(entry) in kinds and entry.seat == 0}


def guided(view, legal):
    cards, done = catalogue_of(view.options.deck).cards, tried(view)
    for move in (Claim("pet-lover"), Insure(), Allow()):
        if move in legal:
            return move
    wanted = [topic for topic in TOPICS if topic not in done] + ([] if "goal" in done else ["pet", "steal"])
    needed = {*wanted, *({"insurance"} - done)}
    spare = [name for name in view.hand if topic_of(cards[name]) not in needed]
    if view.to_discard[0]:
        return Discard(
            tuple([*spare, *(name for name in reversed(view.hand) if name not in spare)][: view.to_discard[0]])
        )
    for topic in wanted:
        for name in view.hand:
            for move in legal:
                is_it = isinstance(move, Play) and move.card == name and topic_of(cards[name]) == topic
                if is_it and move.pay in ((), tuple(spare[:1])):
                    return move
    return Draw(min(view.salaries[0], view.draw_pile))
