"""What the conformance suite needs to know of Life."""

OPTIONS = [{}, {"starter": 1, "insurance_seconds": 2}]


def deck(game):
    return [card.id for card in game.options.deck.cards]


def cards(game):
    board, in_the_middle = game._board, [game._pending.card] if game._pending else []
    held = [card for place in (*board.hands, *(story.cards for story in board.stories)) for card in place]
    return [*held, *board.pile, *board.discards, *in_the_middle]


def in_sight(game, seat):
    board = game._board
    own = None if seat is None else (tuple(board.hands[seat]), board.lifestyles[seat])
    counts = [len(hand) for hand in board.hands], len(board.pile)
    face_up = [story.cards for story in board.stories], board.discards, [goal.id for goal in board.goals.cards]
    return own, counts, face_up, game._turn, board.lifestyles if game.is_over else None


def overheard(before, step, after, seat):
    if step.timer:
        return step.timer.name
    return None if step.move.type in ("insure", "allow") and step.seat != seat else step
