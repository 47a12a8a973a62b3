"""Games of Sarnakh dealt as a test says."""

from contextlib import contextmanager

import pytest

from dorehami import IllegalMove
from dorehami.games.chance import Chance
from dorehami.games.clue import Accuse, Announce, Ask, Clue, Join, Show
from dorehami.games.clue.cards import cards_of

CRIME = "plum candlestick hall"
RIGHT = Accuse("plum", "candlestick", "hall")
WRONG = Accuse("white", "candlestick", "hall")

# With two or four players the dining room is left over, and lies face up.
HANDS = {
    2: ["scarlet mustard rope kitchen", "green peacock white knife"],
    3: ["scarlet rope kitchen", "mustard green knife", "peacock white dining_room"],
    4: ["scarlet rope", "mustard knife", "green kitchen", "peacock white"],
}


def position(hands, crime=CRIME, advanced=False, starter=0, **options):
    options = Clue.read_options(len(hands), {"advanced": advanced, "starter": starter, **options})
    rest = [card for card in cards_of(options.kinds) if card not in crime.split()]
    dealt = " ".join(hands).split()
    shuffle = tuple(map(rest.index, dealt + [card for card in rest if card not in dealt]))
    lots = [kind.index(card) for kind, card in zip(options.kinds, crime.split(), strict=True)]
    return Clue(len(hands), options, chance=Chance(0, [*lots, shuffle]))


def ask(game, cards, show=None):
    """The seat in turn asks, and is shown `show` or else the first card that fits."""
    events = game.play(game.turn, Ask(tuple(cards.split())))
    if game.phase == "show":
        (answerer,) = game.waiting_for()
        events += game.play(answerer, Show(show) if show else game.legal_moves(answerer)[0])
    return events


def announce(game, joining=()):
    events = game.play(game.turn, Announce())
    while game.phase == "join":
        seat = game.waiting_for()[0]
        events += game.play(seat, Join(seat in joining))
    return events


def accuse_alone(game, accusation):
    return announce(game) + game.play(game.turn, accusation)


def heard(events, seat):
    return [type(event).__name__ for event in events if event.reaches(seat)]


@contextmanager
def refused(reason):
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert refusal.value.reason == reason
