"""A game in sentences, for `play` and `replay`."""

from collections.abc import Sequence

from dorehami.games.contract import AnyGame, Event


def player_names(players: int) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(players)]


def sentences(game: AnyGame, events: Sequence[Event], seats: Sequence[int], names: Sequence[str]) -> list[str]:
    """The events of the step just taken that reach any of these seats."""
    narrator, told = game.narrator(), []
    for event in events:
        if hearers := [seat for seat in seats if event.reaches(seat)]:
            told.append(narrator.event(game.view(hearers[0]), event, names))
    return [sentence for sentence in told if sentence]


def result_line(game: AnyGame, names: Sequence[str]) -> str:
    if game.result is None:
        return "The game is not over."
    winners = " and ".join(names[seat] for seat in game.result.winners) or "nobody"
    scores = ", ".join(f"{name}: {score}" for name, score in zip(names, game.result.scores, strict=True))
    return f"Won by {winners}. Scores: {scores}."
