"""What the conformance suite needs to know of Clue."""

OPTIONS = {
    2: [{}, {"advanced": False, "starter": 1}, {"grand": True, "accuse_after_asking": True}],
    3: [{}, {"advanced": True, "accuse_after_asking": True}, {"grand": True, "starter": 1}],
    4: [{}, {"advanced": True, "accuse_after_asking": True}, {"grand": True, "starter": 1}],
    5: [{}],
    6: [{}],
}

BASIC = "scarlet mustard green peacock plum white rope candlestick knife kitchen hall dining_room"
ADVANCED = f"{BASIC} pistol lounge library"
GRAND = f"{ADVANCED} poison pestle courtyard cellar roof bathhouse"


def deck(game):
    return (GRAND if game.options.grand else ADVANCED if game.options.advanced else BASIC).split()


def cards(game):
    return [*game.crime.cards, *game.face_up, *(card for hand in game.hands for card in hand)]


def in_sight(game, seat):
    hand = None if seat is None else game.hands[seat]
    crime = game.crime if game.is_over or seat in game.out else None
    # Who owes a move is open: it shows who passed, who has decided, and in the end who joined.
    return hand, game.face_up, game.turn, game.waiting_for(), game.out, crime, game.result


def overheard(before, step, after, seat):
    move = step.move
    is_open = move.type not in ("show", "join", "accuse")
    is_party = seat == step.seat or (move.type == "show" and seat == before.turn)
    # Several accusations are turned over together, and a lone one only if it is right.
    turned_over = after.is_over and (len(before.accusers) > 1 or after.result.winners)
    accusations = {**before.named, step.seat: move.crime} if turned_over else None
    return step.seat, move if is_open or is_party else move.type, accusations
