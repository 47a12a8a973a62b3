"""The balance of a Life deck among bots of one level: lifestyles, goals, cards and the course of a game.

python benchmarks/life_balance.py --players 3 --games 2000      # the default deck; keeps the results
python benchmarks/life_balance.py --deck family.csv --games 300 # your own; only prints them
"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from shares import Chart, Share, save, show

from dorehami.arena.tournament import Tournament
from dorehami.bots.life import BOTS
from dorehami.games.history import Played
from dorehami.games.life import Draw, Life, LifeView, read_deck
from dorehami.games.life.cards import LIFESTYLES
from dorehami.games.life.events import Added, Announced, Cancelled

SEED = 1
LEAST_PLAYED = 3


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


def note_turns(course: Count, game: Life) -> None:
    draws = [entry.move.count for entry in game.history if isinstance(entry, Played) and isinstance(entry.move, Draw)]
    view = game.view(None)
    lacking = [len(icons) for goal in view.goals if goal.taken_by is None for icons in goal.missing]
    course.note("turns", view.turn_number)
    course.note("single draws", draws.count(1))
    course.note("last goal", not lacking)
    course.note("one short", 1 in lacking)


def course_of_a_game(course: Count, games: int) -> list[Share]:
    turns = course.did["turns"]
    note = f"A game has {turns / games:.0f} turns. The interval counts games, not turns."
    return [
        Share("turns that draw a single card", course.did["single draws"] / turns, games, note=note),
        course.share("last goal", "games ended by the last goal"),
        course.share("one short", "or with someone one icon short"),
    ]


def measure(tournament: Tournament, games: int) -> dict[str, list[Share]]:
    lifestyles, goals, cards, course = Count(), Count(), Count(), Count()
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
        note_turns(course, game)
    deck, fair = view.options.deck, 1 / view.players
    by_play = sorted((cards.share(card.id, card.title_en) for card in deck.cards), key=lambda s: s.share)
    return {
        "wins by lifestyle": [lifestyles.share(style, style.replace("_", " "), fair) for style in LIFESTYLES],
        "goals taken when offered": [goals.share(goal.id, goal.title_en) for goal in deck.goals],
        "the cards least often played when held": by_play[:LEAST_PLAYED],
        "the course of a game": course_of_a_game(course, games),
    }


def main(
    players: Annotated[int, typer.Option(min=2, max=4)] = 3,
    games: Annotated[int, typer.Option(min=2)] = 2000,
    level: Annotated[str, typer.Option(help="The level of every bot.")] = "hard",
    deck: Annotated[Path | None, typer.Option(help="A deck file, instead of the default deck.")] = None,
) -> None:
    if level not in BOTS:
        raise typer.BadParameter(f"--level takes one of {', '.join(BOTS)}.")
    options = Life.read_options(players, {"deck": read_deck(deck)} if deck else {})
    command = f"python benchmarks/life_balance.py --players {players} --games {games} --level {level}"
    for question, shares in measure(Tournament("life", [BOTS[level]] * players, options, SEED), games).items():
        title = f"{players} {level} bots: {question}"
        print(f"\n{title}")
        for share in shares:
            show(share)
        if deck is None:
            save("balance", "life", Chart(title, command, shares))


if __name__ == "__main__":
    typer.run(main)
