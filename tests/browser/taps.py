"""The taps that make a move, in each game: the selectors of the controls, in order."""


def named(test_id):
    return f'[data-testid="{test_id}"]'


def at(anchor):
    return f'[data-anchor="{anchor}"]'


def kind_of(move):
    """A move's type, and what else must be picked for it."""
    return " ".join([move.type, *(field for field in ("pay", "target") if getattr(move, field, None))])


def _clue(view, move, is_there):
    match move.type:
        case "ask":
            yield from (named(f"file-{card}") for card in move.cards)
            yield named("ask")
        case "show":
            yield named(f"hand-{move.card}")
        case "end_turn":
            yield named("end")
        case "announce":
            yield from [named("announce")] * 2
        case "join":
            yield from [named("join")] * 2 if move.joins else [named("decline")]
        case "accuse":
            # What the case file has as certain is picked already.
            cards = [named(f"file-{card}") for card in (move.suspect, move.weapon, move.room)]
            yield from (card for card in cards if not is_there(f"{card}.selected"))
            yield from [named("accuse")] * 2


def _life(view, move, is_there):
    match move.type:
        case "play":
            yield named(f"hand-{move.card}")
            yield from (named(f"hand-{card}") for card in move.pay)
            if move.target:
                # A story whose cards are too small to tap is opened first. The discards open by themselves.
                for seat, story in enumerate(view.stories):
                    if move.target in story and not is_there(named(f"laid-{move.target}")):
                        yield named(f"story-{seat}")
                yield named(f"laid-{move.target}")
            elif not move.pay and is_there(named("put-back")):
                yield named(f"hand-{move.card}")
        case "draw":
            yield fewer if is_there(fewer := named(f"draw-{move.count}")) else named("draw")
        case "claim":
            yield named(f"goal-{move.goal}")
        case "discard":
            yield from (named(f"hand-{card}") for card in move.cards)
        case "insure" | "allow":
            yield named(move.type)


def _moth(view, move, is_there):
    match move.type:
        case "play" | "throw":
            yield at(f"card-{move.card}")
        case "give":
            yield at(f"card-{move.card}")
            if view.asked == "spider":
                yield at(f"seat-{move.to}")
        case "slip":
            yield from (at("slip"), at(f"card-{move.card}"))
        case "watch":
            yield at(f"seat-{move.seat}")
        case "call":
            yield at(f"call-{move.seat}")
        case "draw":
            yield at("take")
        case "slap":
            yield at("pile")
        case "keep" | "feint":
            yield at(move.type)


def taps_for(game, view, move, is_there):
    """Make each tap before asking for the next, which may depend on whether `is_there(selector)`."""
    return {"clue": _clue, "life": _life, "moth": _moth}[game](view, move, is_there)
