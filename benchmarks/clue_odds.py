"""How long `odds` takes, in CPU time, on notes from made-up games of every length.

python benchmarks/clue_odds.py

"Shows only" keeps just the unseen shows: with no hand known and no passes, there are most deals to tell apart.
"""

import random
from statistics import median
from time import process_time
from timeit import repeat

import typer

from dorehami.coaching.clue.box import DECKS
from dorehami.games.clue import odds

SEATS = {"basic": (3, 4), "advanced": (2, 4), "grand": (3, 6), "board": (3, 6)}
TABLES = [(deck, seats) for deck in SEATS for seats in SEATS[deck]]


def made_up_notes(deck: str, seats: int, questions: int, lots: random.Random) -> dict[str, list]:
    """What seat 0 would note of questions asked at random."""
    kinds = DECKS[deck]
    rest = [card for kind in kinds for card in lots.sample(kind, len(kind) - 1)]
    lots.shuffle(rest)
    size = len(rest) // seats
    hands = [rest[seat * size : (seat + 1) * size] for seat in range(seats)]
    notes = {"kinds": kinds, "hand_sizes": [size] * seats, "face_up": rest[seats * size :]}
    notes |= {"holds": [[0, card] for card in hands[0]], "lacks": [], "holds_one_of": []}
    for asker in range(questions):
        cards = [lots.choice(kind) for kind in kinds] if deck == "board" else lots.sample(sum(kinds, ()), 2)
        for seat in ((asker + step) % seats for step in range(1, seats)):
            if held := [card for card in cards if card in hands[seat]]:
                name, note = ("holds", held[0]) if asker % seats == 0 else ("holds_one_of", cards)
                notes[name].append([seat, note])
                break
            notes["lacks"] += [[seat, card] for card in cards]
    return notes


def milliseconds(notes: dict[str, list]) -> float:
    """The better of two tries, so that a full collection of this process's garbage is not charged to one call."""
    return 1000 * min(repeat(lambda: odds(notes), "import gc; gc.enable()", process_time, repeat=2, number=1))


def main(longest: int = 80) -> None:
    print("| deck | seats | median, ms | longest, ms | shows only: median, ms | longest, ms |\n" + "|---" * 6 + "|")
    for deck, seats in TABLES:
        lots = random.Random(1)
        games = [made_up_notes(deck, seats, questions, lots) for questions in range(longest + 1)]
        whole = [milliseconds(notes) for notes in games]
        bare = [milliseconds(notes | {"holds": [], "lacks": []}) for notes in games]
        figures = " | ".join(f"{figure:.1f}" for figure in (median(whole), max(whole), median(bare), max(bare)))
        print(f"| {deck} | {seats} | {figures} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
