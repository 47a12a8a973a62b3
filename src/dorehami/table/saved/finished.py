"""A finished game as it is stored, and the record and the review that are made from it."""

import msgspec
from msgspec import Struct, structs

from dorehami.coaching.registry import coach_for
from dorehami.games.contract import View
from dorehami.games.history import Record
from dorehami.games.records import replay_steps
from dorehami.protocol.messages import MatchInfo, Player, Update
from dorehami.protocol.patches import describe_change
from dorehami.protocol.review import Frame, Review
from dorehami.table.saved.changes import FinishedGame


class Kept(Struct):
    players: tuple[Player, ...]
    record: Record
    stood_in: list[int] = []
    """The places in the history of the moves that a bot made for a person."""
    serial: int = 0


def keep(game_id: str, match: MatchInfo, record: Record, stood_in: list[int]) -> FinishedGame:
    as_dealt = tuple([structs.replace(player, bot=None) if player.left else player for player in match.players])
    return FinishedGame(game_id, msgspec.json.encode(Kept(as_dealt, record, stood_in, match.serial)))


def record_json(content: bytes) -> bytes:
    """The record alone, as a file for `dorehami.replay`."""
    return msgspec.json.encode(msgspec.json.decode(content, type=Kept).record)


def review_json(content: bytes) -> bytes:
    """The `Review` of a finished game. This is work for a worker process."""
    kept = msgspec.json.decode(content, type=Kept)
    shown: dict[int | None, View | None] = dict.fromkeys([*range(kept.record.players), None])
    frames, stood_in = [], set(kept.stood_in)
    for game, step, events in replay_steps(kept.record):
        frame = Frame(step, events, [], len(game.history) - 1 in stood_in)
        for seat, old in shown.items():
            shown[seat] = new = game.view(seat)
            frame.views.append(Update())
            describe_change(old, new, frame.views[-1])
        frames.append(frame)
    coach = coach_for(kept.record.game)
    turning_points = coach.review(kept.record) if coach else None
    return msgspec.json.encode(Review(kept.record.game, kept.players, frames, turning_points, kept.serial))
