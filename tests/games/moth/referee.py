"""What the conformance suite needs to know of Moth."""

OPTIONS = [{}, {"counting": True, "rounds": 1, "starter": 1, "settings": {"reaches": 3, "slips": 2}}]

COPIES = {
    "number": (9, 9, 9, 8, 8),
    "moth": (1, 1, 2, 2, 2),
    **dict.fromkeys(("spider", "mosquito", "cockroach", "ant"), (1, 1, 1, 1, 1)),
}


def deck(game):
    return [
        f"{kind}-{number}" for kind in COPIES for number, copies in enumerate(COPIES[kind], 1) for _ in range(copies)
    ]


def cards(game):
    round = game._round
    return [*round.pile, *round.draw_pile, *(card for p in round.players for card in (*p.hand, *p.vanished))]


def in_sight(game, seat):
    round = game._round
    hands = [(tuple(player.hand), player.vanished) for player in round.players]
    shown = hands if round.phase == "reveal" else None if seat is None else hands[seat]
    sizes = [len(player.hand) + player.missing for player in round.players]
    course = round.number, round.phase, round.turn, round.guard, round.caught, round.slowest
    escapes = round.escapes if round.phase == "reveal" else None
    return shown, sizes, tuple(round.pile), len(round.draw_pile), course, escapes, _looks_thin(game, seat)


def _looks_thin(game, seat):
    round = game._round
    if not game.options.counting or seat != round.guard or round.watching is None:
        return False
    watched = round.players[round.watching]
    return watched.seen and watched.slipping is not None


def overheard(before, step, after, seat):
    round = before._round
    seen = _of_timer(round, step.timer, seat) if step.timer else _of_move(round, step.seat, step.move, seat)
    if round.phase == "cockroach" and after._round.phase != "cockroach":
        return seen, dict(round.entries)  # A race that is settled shows everyone's time.
    return seen


def _of_timer(round, timer, seat):
    if timer.name != "reach" or seat == timer.seat:
        return timer.name, timer.seat
    return ("hand comes up", timer.seat) if seat == round.guard and round.players[timer.seat].seen else None


def _of_move(round, mover, move, seat):
    if move.type == "call":
        return mover, move, round.players[move.seat].slipping
    if seat == mover:
        return mover, move
    if move.type in ("slip", "feint"):
        return ("hand dips", mover) if seat == round.guard and round.watching == mover else None
    if move.type == "give" and seat != move.to:
        return mover, "gives", move.to
    return None if move.type in ("watch", "throw") else (mover, move)
