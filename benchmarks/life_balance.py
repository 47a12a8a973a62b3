"""The balance of a Life deck among `hard` bots: lifestyles, goals, cards and the length of a game.

python benchmarks/life_balance.py --players 3 --games 2000      # the default deck; keeps the results
python benchmarks/life_balance.py --deck family.csv --games 300 # your own; only prints them
"""

from collections import Counter
from pathlib import Path
from statistics import fmean, quantiles
from typing import Annotated

import typer
from shares import Chart, Share, save, show

from dorehami.arena.tournament import Tournament
from dorehami.bots.life.hard import HardBot
from dorehami.games.life import Life, LifeView, read_deck
from dorehami.games.life.cards import LIFESTYLES
from dorehami.games.life.events import Added, Announced, Cancelled

SECONDS_A_TURN = 8
LEAST_PLAYED = 5


class Count:
    """How often each thing happened, out of the games in which it could have."""

    def __init__(self) -> None:
        self.could: Counter[str] = Counter()
        self.did: dict[str, float] = {}

    def note(self, name: str, happened: float) -> None:
        self.could[name] += 1
        self.did[name] = self.did.get(name, 0) + happened

    def share(self, name: str, label: str, mark: float | None = None) -> Share:
        return Share(label, self.did.get(name, 0) / max(1, self.could[name]), self.could[name], mark)


def played_cards(view: LifeView) -> set[str]:
    played = {entry.card for entry in view.log if isinstance(entry, Added | Announced)}
    return played | {entry.insurance for entry in view.log if isinstance(entry, Cancelled)}


def measure(tournament: Tournament, games: int) -> dict[str, list[Share]]:
    lifestyles, goals, cards, minutes = Count(), Count(), Count(), []
    for number in range(games):
        game = tournament.match(number).game
        view, hands = game.view(None), [game.view(seat).hand for seat in range(game.players)]
        for seat, tally in enumerate(view.tallies):
            lifestyles.note(tally.lifestyle, (seat in view.result.winners) / len(view.result.winners))
        for goal in view.goals:
            goals.note(goal.id, goal.taken_by is not None)
        played = played_cards(view)
        for card in set(view.discards).union(*view.stories, *hands):
            cards.note(card, card in played)
        minutes.append(view.turn_number * SECONDS_A_TURN / 60)
    deck, fair = view.options.deck, 1 / view.players
    by_play = sorted((cards.share(card.id, card.title_en) for card in deck.cards), key=lambda s: s.share)
    first, *_, last = quantiles(minutes, n=10)
    note = f"The mean is {fmean(minutes):.1f} minutes; eight games in ten take from {first:.1f} to {last:.1f}."
    in_time = fmean(15 <= length <= 25 for length in minutes)
    return {
        "wins by lifestyle": [lifestyles.share(style, style.replace("_", " "), fair) for style in LIFESTYLES],
        "goals taken when offered": [goals.share(goal.id, goal.title_en) for goal in deck.goals],
        "the cards least often played when held": by_play[:LEAST_PLAYED],
        f"length at {SECONDS_A_TURN} seconds a turn": [Share("15 to 25 minutes", in_time, games, note=note)],
    }


def main(
    players: Annotated[int, typer.Option(min=2, max=4)] = 3,
    games: Annotated[int, typer.Option(min=2)] = 2000,
    deck: Annotated[Path | None, typer.Option(help="A deck file, instead of the default deck.")] = None,
) -> None:
    options = Life.read_options(players, {"deck": read_deck(deck)} if deck else {})
    command = f"python benchmarks/life_balance.py --players {players} --games {games}"
    for question, shares in measure(Tournament("life", [HardBot] * players, options, seed=1), games).items():
        title = f"{players} players: {question}"
        print(f"\n{title}")
        for share in shares:
            show(share)
        if deck is None:
            save("balance", "life", Chart(title, command, shares))


if __name__ == "__main__":
    typer.run(main)
