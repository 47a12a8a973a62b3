"""Who has which portrait. People share one only when there are more people than portraits, and never while seated."""

from collections import Counter

from dorehami.protocol import limits
from dorehami.table.saved.state import Member, TableState

_FIRST_FACES = 6
"""Newcomers get these in turn while they are free. A page of an earlier release can draw and name no others."""


def unused_portrait(state: TableState) -> int:
    uses = Counter(member.portrait for member in state.members.values())
    return min([state.members_ever % _FIRST_FACES, *range(limits.PORTRAITS)], key=uses.__getitem__)


def take_portrait(state: TableState, member: Member, wanted: int) -> None:
    """A bot gladly swaps portraits. A person keeps theirs, and so does anyone in a running game."""
    holders = [other for other in state.members.values() if other.portrait == wanted and other is not member]
    if _is_in_the_game(state, member) or any(not holder.bot for holder in holders):
        return
    for bot in holders:
        if not _is_in_the_game(state, bot):
            bot.portrait = member.portrait
    member.portrait = wanted


def spread_portraits(state: TableState) -> None:
    """Of two who have the same, a bot changes first, then someone from outside the family, then the later to come."""
    members = list(state.members.values())
    if len({member.portrait for member in members}) == len(members):
        return
    free_to_change = [member for member in members if not _is_in_the_game(state, member)]
    for member in sorted(free_to_change, key=lambda member: (not member.bot, member.relative is not None, -member.id)):
        others = [other for other in members if other is not member]
        beside = {other.portrait for other in others if other.id in state.seats and member.id in state.seats}
        # Nobody in the queue gives up their face for a bot in the game, which changes once they sit down.
        people = Counter(other.portrait for other in others if not other.bot)
        bots = {other.portrait for other in others if other.bot}
        choices = [member.portrait, *sorted(range(limits.PORTRAITS), key=bots.__contains__)]
        member.portrait = min(choices, key=lambda portrait: (portrait in beside, people[portrait]))


def _is_in_the_game(state: TableState, member: Member) -> bool:
    return state.playing and member.id in state.seats
