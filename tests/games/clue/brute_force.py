"""Every deal, tried one by one: slow, and plainly right."""

from itertools import combinations, product


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for others in splits([card for card in cards if card not in hand], sizes[1:]):
            yield hand, *others


def agreeing_deals(notes):
    """Each is the hands and, last, the crime."""
    kinds = [[card for card in kind if card not in notes["face_up"]] for kind in notes["kinds"]]
    for crime in product(*kinds):
        rest = [card for kind in kinds for card in kind if card not in crime]
        for hands in splits(rest, notes["hand_sizes"]):
            if (
                all(card in hands[seat] for seat, card in notes["holds"])
                and not any(card in hands[seat] for seat, card in notes["lacks"])
                and all(set(cards) & set(hands[seat]) for seat, cards in notes["holds_one_of"])
            ):
                yield *hands, crime
