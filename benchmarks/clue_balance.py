"""What each part of `hard`'s play is worth: a bot that swaps it for a fixed habit sits with two that do not.

python benchmarks/clue_balance.py --games 1800
"""

import typer
from shares import Chart, Share, save, show

from dorehami.arena.standings import add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.clue.beliefs import Beliefs
from dorehami.bots.clue.hard import HardBot
from dorehami.games.clue import Clue

SEED = 2000


class NeverGambles(HardBot):
    def gambles(self, now, by_playing_on):
        return False


class NeverJoins(HardBot):
    def joins(self, view):
        return False


class NeverBluffs(HardBot):
    bluffs = False

    def options(self, beliefs):
        every, hand = super().options(beliefs), set(beliefs.view.hand)
        return [option for option in every if hand.isdisjoint(option.cards) != self.bluffs] or every


class AlwaysBluffs(NeverBluffs):
    bluffs = True


class EvenBeliefs(Beliefs):
    def likelihood(self, hands, readings):
        return 1.0


class ReadsNoHands(HardBot):
    def believe(self, view):
        return EvenBeliefs(view)


HABITS = {
    "never gambles": NeverGambles,
    "never joins": NeverJoins,
    "never bluffs": NeverBluffs,
    "always bluffs": AlwaysBluffs,
    "reads no hands": ReadsNoHands,
}


def main(games: int = 1800, jobs: int = 1) -> None:
    shares = []
    for label, habit in HABITS.items():
        tournament = Tournament("clue", [habit, HardBot, HardBot], Clue.read_options(3, {}), SEED)
        own, *others = add_up(list(tournament.outcomes(games, jobs))).win_share
        shares.append(Share(label, own, games, mark=(own + sum(others)) / 3))
        show(shares[-1])
    command = f"python benchmarks/clue_balance.py --games {games}"
    save("balance", "clue", Chart("A fixed habit against two hard bots", command, shares))


if __name__ == "__main__":
    typer.run(main)
