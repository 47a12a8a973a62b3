"""`hard` against the released `hard`, against weaker players, and against readers that are fitted to its games.

python benchmarks/clue_reading.py released --players 3 --games 3000
python benchmarks/clue_reading.py weaker --players 3 --games 1000
python benchmarks/clue_reading.py reader --players 2 --games 1500 [--released]

One bot sits with copies of the other, and moves one seat on with each game.
"""

from functools import partial
from typing import Annotated

import typer
from clue_earlier import RELEASE, earlier_hard
from clue_habits import Habits, InformedHard, Reader

from dorehami.arena.own import BotMaker
from dorehami.arena.standings import add_up, wilson
from dorehami.arena.tournament import Tournament
from dorehami.bots.clue import EasyBot, HardBot, NormalBot
from dorehami.games.clue import Announce, Ask, Clue

# A reader is fitted, and its nerve is chosen, on other games than those that are reported.
SEED, FITTING_SEED, TRYING_SEED = 3000, 3001, 3002
NERVES = (0.25, 0.35, 0.45, 0.6, 0.8)

Deck = Annotated[str, typer.Option(help="`advanced` or `grand`; by default, the usual one.")]
app = typer.Typer()


class NeverBluffs(NormalBot):
    def take_turn(self, view):
        cards = self.in_doubt(view)
        return Ask(tuple(self.random.sample(cards, 2))) if cards else Announce()


class AlwaysBluffs(NormalBot):
    def take_turn(self, view):
        cards = self.in_doubt(view)
        return Ask((self.random.choice(cards), self.random.choice(view.hand))) if cards else Announce()


def table(one: BotMaker, others: BotMaker, players: int, deck: str = "", seed: int = SEED) -> Tournament:
    options = Clue.read_options(players, {deck: True} if deck else {})
    return Tournament("clue", [one, *[others] * (players - 1)], options, seed)


def wins(tournament: Tournament, games: int) -> tuple[int, int]:
    """The first bot's, and everyone's."""
    standings = add_up(list(tournament.outcomes(games)))
    return round(standings.win_share[0] * games), games - standings.no_winner


def report(label: str, tournament: Tournament, games: int) -> None:
    won, decided = wins(tournament, games)
    low, high = wilson(won / decided, decided)
    print(
        f"{label}: {won / games:.1%} of {games:,} games; {won / decided:.1%} ({low:.1%} to {high:.1%}) "
        f"of the {decided:,} that had a winner.",
        flush=True,
    )


@app.command()
def released(players: int = 2, games: int = 1000, deck: Deck = "", commit: str = RELEASE) -> None:
    """Today's `hard` against that of a commit."""
    report(f"hard against {commit}", table(HardBot, earlier_hard(commit), players, deck), games)


@app.command()
def weaker(players: int = 2, games: int = 1000, deck: Deck = "", commit: str = RELEASE) -> None:
    """Today's `hard` and that of a commit, on the same deals, against each sort of weaker player."""
    for rival in (NormalBot, EasyBot, NeverBluffs, AlwaysBluffs):
        for name, hard in (("hard", HardBot), (commit, earlier_hard(commit))):
            report(f"{name} against {rival.__name__}", table(hard, rival, players, deck), games)


@app.command()
def reader(players: int = 2, games: int = 1000, logged: int = 600, trials: int = 200, released: bool = False) -> None:
    """Fit a reader to `logged` games of `hard`, try each nerve for `trials` games, and play with the best."""
    hard = earlier_hard() if released else HardBot
    among_itself = table(hard, hard, players, seed=FITTING_SEED)
    habits = Habits(among_itself.match(number).game for number in range(logged))

    def trial(nerve: float) -> float:
        won, decided = wins(table(partial(Reader, habits, nerve), hard, players, seed=TRYING_SEED), trials)
        return won / decided

    nerve = max(NERVES, key=trial)
    report(f"a reader who accuses at {nerve:.0%}", table(partial(Reader, habits, nerve), hard, players), games)
    if not released:
        report("hard, given the fitted habits", table(partial(InformedHard, habits), hard, players), games)


if __name__ == "__main__":
    app()
