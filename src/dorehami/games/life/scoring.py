"""Scores, and who wins."""

from dorehami.games.contract import Result
from dorehami.games.life.board import Board
from dorehami.games.life.cards import POINTS, STORY_TYPES
from dorehami.games.life.view import Chapter, Tally


def score(board: Board, seat: int) -> int:
    """The story by the lifestyle, and the goals. Cards in hand score nothing."""
    return board.stories[seat].points + board.goals.points_of(seat)


def result(board: Board) -> Result:
    """Ties go to more goals, then to more story cards; after that the win is shared."""
    ranks = [
        (score(board, seat), len(board.goals.taken_by(seat)), len(story.cards))
        for seat, story in enumerate(board.stories)
    ]
    best = max(ranks)
    winners = [seat for seat, rank in enumerate(ranks) if rank == best]
    return Result(tuple(winners), tuple([points for points, _, _ in ranks]))


def tally(board: Board, seat: int) -> Tally:
    story, deck, chapters = board.stories[seat], board.catalogue.cards, []
    for kind in STORY_TYPES:
        cards = tuple([name for name in story.cards if deck[name].type == kind])
        doubled = tuple([name for name in cards if deck[name].weight == 2])
        rate = POINTS[story.lifestyle][kind]
        chapters.append(Chapter(kind, cards, doubled, rate, rate * (len(cards) + len(doubled))))
    goals = tuple([goal.id for goal in board.goals.taken_by(seat)])
    return Tally(story.lifestyle, tuple(chapters), goals, board.goals.points_of(seat), score(board, seat))
