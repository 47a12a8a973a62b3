"""A family's beginning at a table: its first members, and the games that they had played there."""

import msgspec

from dorehami.coaching.registry import lesson_for
from dorehami.family import members
from dorehami.family.head import Family
from dorehami.family.surroundings import Surroundings
from dorehami.family.visit import Visit, new_link
from dorehami.games.records import to_json
from dorehami.protocol.messages import Player
from dorehami.table.saved.finished import Kept
from dorehami.table.saved.letters import EveningGame, Founded, GameEnded, Guessed, founding_id


def found(world: Surroundings, letter: Founded) -> Family:
    family = Family(origin=new_link(world), name=letter.name, link=new_link(world), keeper=letter.keeper)
    for person in letter.people:
        member = members.add(family, person.id, person.name, person.portrait)
        if person.phone:
            members.give_phone(family, member, person.phone, world.conditions.date())
    return family


async def as_game_ended(visit: Visit, letter: EveningGame) -> GameEnded | None:
    """None for a lesson, or for a game that has expired."""
    if (content := await visit.world.finished_game(letter.id)) is None:
        return None
    kept = msgspec.json.decode(content, type=Kept)
    if letter.may_be_lesson and _is_lesson(kept):
        return None
    relatives = tuple([None if player.bot else _relative(visit, player) for player in kept.players])
    guesses = tuple([Guessed(founding_id(visit.id, member), points) for member, points in letter.guesses])
    return GameEnded(letter.id, letter.date, relatives, guesses)


def _relative(visit: Visit, player: Player) -> str | None:
    """Someone who left before the founding becomes a member with no phone, unless they came back or had no name."""
    family, member_id = visit.family, founding_id(visit.id, player.member)
    if family.member_now(member_id) in family.members:
        return member_id
    if namesake := members.named(family, player.name):
        return namesake.id
    if player.name and members.has_room(family):
        return members.add(family, member_id, player.name, player.portrait).id
    return None


def _is_lesson(kept: Kept) -> bool:
    """A lesson always has the same deal."""
    if (lesson := lesson_for(kept.record.game)) is None:
        return False
    opening = lesson.deal().record().history
    return bool(opening) and bool(to_json(kept.record.history[: len(opening)]) == to_json(opening))
