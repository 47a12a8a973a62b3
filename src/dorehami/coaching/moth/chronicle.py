"""What a family remembers of Moth. Its records are for one round, so that a longer game is no help."""

from dorehami.coaching.contract import Chronicle, Feat
from dorehami.games.contract import Game
from dorehami.games.moth.events import RoundScore
from dorehami.games.moth.options import MothOptions
from dorehami.games.moth.view import MothView


def most_smuggled(game: Game[MothOptions, MothView], seat: int) -> int | None:
    return max(len(score.got_away_with) for score in _rounds(game, seat)) or None


def most_caught(game: Game[MothOptions, MothView], seat: int) -> int | None:
    return max(score.right_calls for score in _rounds(game, seat)) or None


def _rounds(game: Game[MothOptions, MothView], seat: int) -> list[RoundScore]:
    return [ended.scores[seat] for ended in game.view(None).past_rounds]


CHRONICLE = Chronicle(
    best_score="fewest",
    feats={"most_smuggled": Feat("most", most_smuggled), "most_caught": Feat("most", most_caught)},
)
