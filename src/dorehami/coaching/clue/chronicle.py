"""What a family remembers of Clue."""

from msgspec import structs

from dorehami.coaching.contract import Chronicle, Feat
from dorehami.games.clue.case_file import case_file_of
from dorehami.games.clue.deals import Budget, TooMuchWork
from dorehami.games.clue.notes import count_deals
from dorehami.games.clue.rules import Clue

MOST_WORK = 200_000


def questions_to_solve(game: Clue, seat: int) -> int | None:
    """How many the winner asked. A lucky guess does not count, or one made on the first turn would stand for ever."""
    if game.result is None or seat not in game.result.winners:
        return None
    view = game.view(seat)
    case = case_file_of(view)
    try:
        deals, counts = count_deals(structs.replace(case, crime=()).notes(), Budget(MOST_WORK))
    except TooMuchWork:
        return None
    if any(counts[card][-1] < deals for card in case.crime):
        return None
    return sum(question.asker == seat for question in view.questions)


CHRONICLE = Chronicle(best_score=None, feats={"quickest_case": Feat("fewest", questions_to_solve)})
