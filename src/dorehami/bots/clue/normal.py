from collections.abc import Sequence

from dorehami.bots.contract import Bot
from dorehami.games.clue import Accuse, Ask, ClueView, notes_of, odds
from dorehami.games.clue.moves import ANNOUNCE, DECLINE, END_TURN, JOIN
from dorehami.games.contract import Move


class NormalBot(Bot[ClueView]):
    def choose(self, view: ClueView, legal_moves: Sequence[Move]) -> Move | None:
        if not legal_moves or view.phase == "show":
            return legal_moves[0] if legal_moves else None
        chance = {card: row[-1] for card, row in odds(notes_of(view)).items()}
        sure = sum(each == 1 for each in chance.values()) == 3
        if view.phase == "join":
            return JOIN if sure else DECLINE
        if view.phase == "accuse":
            guesses = [move for move in legal_moves if isinstance(move, Accuse)]
            return max(guesses, key=lambda move: sum(chance[card] for card in move.crime.cards))
        if sure or view.phase == "asked":
            return ANNOUNCE if sure else END_TURN
        asks = [move for move in legal_moves if isinstance(move, Ask)]
        return max(asks, key=lambda move: sum(0 < chance[card] < 1 for card in move.cards) + self.random.random())
