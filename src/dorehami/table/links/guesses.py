"""What links are told of the watchers' guesses. Until the game is over, each is told only of their own."""

from dorehami.protocol.guesses import Guess
from dorehami.table.saved.state import TableState


def open_guesses(state: TableState) -> tuple[Guess, ...]:
    return () if state.playing else tuple(state.guesses)


def own_guess(state: TableState, member_id: int) -> Guess | None:
    return next((guess for guess in state.guesses if guess.member == member_id), None)
