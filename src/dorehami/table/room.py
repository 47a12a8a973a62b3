"""The table as everyone may see it."""

from typing import Literal

from dorehami.games.registry import game_class
from dorehami.table.messages import MemberInfo, Room
from dorehami.table.presence import Presence
from dorehami.table.races import race_types
from dorehami.table.state import Member, TableState


def phase(state: TableState) -> Literal["lobby", "playing", "finished"]:
    return "lobby" if state.match is None else "playing" if state.playing else "finished"


def describe_room(code: str, state: TableState, presence: Presence, watchers: int) -> Room:
    def describe(member: Member) -> MemberInfo:
        in_play = state.playing and member.id in state.seats
        return MemberInfo(
            id=member.id,
            name=member.name,
            portrait=member.portrait,
            bot=member.bot,
            guest_of=member.guest_of,
            online=member.bot is not None or member.phone in presence.online,
            stand_in=in_play and member.bot is None and presence.is_played_by_bot(member),
            head_start_ms=member.head_start_ms,
            games=member.games,
            wins=member.wins,
        )

    counts = game_class(state.game).player_counts
    return Room(
        code=code,
        phase=phase(state),
        game=state.game,
        options=state.options,
        own_deck=state.deck is not None,
        settings=state.settings,
        host=state.host,
        members=tuple(map(describe, state.members.values())),
        seats=tuple(state.seats),
        queue=tuple(state.queue),
        fewest_seats=counts[0],
        most_seats=counts[-1],
        real_time=bool(race_types(state.game)),
        watchers=watchers,
        paused_by=state.paused_by,
        match=state.match,
        deck_name=state.decks[state.game].name if state.game in state.decks else "",
    )
