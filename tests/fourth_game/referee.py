"""What the conformance suite needs to know of Tricks."""

OPTIONS = [{}]


def deck(game):
    return [f"{suit}-{rank}" for suit in ("clubs", "diamonds", "hearts", "spades") for rank in range(1, 9)]


def cards(game):
    return [*(card for hand in game.hands for card in hand), *(played.card for played in game.log)]


def in_sight(game, seat):
    return None if seat is None else game.hands[seat], game.turn, game.taken, game.result


def overheard(before, step, after, seat):
    return step.seat, step.move
