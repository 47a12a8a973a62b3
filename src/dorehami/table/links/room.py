"""The table as everyone may see it, and each link's own place at it."""

from math import inf
from typing import Literal

from dorehami.games.registry import game_class, race_types
from dorehami.protocol.messages import ClaimInfo, MemberInfo, Room, You
from dorehami.table.links.days import describe_your_days
from dorehami.table.links.family import describe_family
from dorehami.table.links.guesses import open_guesses, own_guess
from dorehami.table.links.link import Link
from dorehami.table.people.everyone import describe_everyone
from dorehami.table.people.pending import OpenClaim, Pending
from dorehami.table.people.presence import Presence
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.waiting import describe_days


def phase(state: TableState) -> Literal["lobby", "playing", "finished"]:
    return "playing" if state.playing else "lobby" if state.match is None else "finished"


def describe_room(code: str, state: TableState, pending: Pending, presence: Presence, watchers: int) -> Room:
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
            sat_out=member.sat_out,
            guess_points=member.guess_points,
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
        player_counts=tuple(counts),
        real_time=bool(race_types(state.game)),
        watchers=watchers,
        paused_by=state.paused_by,
        match=state.match,
        deck_name=state.decks[state.game].name if state.game in state.decks else "",
        counting_down=pending.countdown_ends < inf,
        given_up_by=state.given_up_by,
        seat_changes=tuple([change for change in state.seat_changes if change.comes in state.seats]),
        departed=tuple(state.departed),
        claims=tuple([ClaimInfo(claim.number, claim.member, claim.agreed) for claim in pending.claims.values()]),
        days=describe_days(state),
        guesses=open_guesses(state),
        has_family=state.family is not None,
        everyone=describe_everyone(state, presence),
    )


def describe_link(state: TableState, link: Link, claim: OpenClaim | None) -> You:
    if link.member is None:
        moved = any(link.token_hash and link.token_hash == m.former_token_hash for m in state.members.values())
        return You(None, (), claim=claim.number if claim else None, seat_moved=moved, operator=link.is_operator)
    first_match = state.members[link.member].first_match
    past_games = tuple([game for game in state.past_games if game.number >= first_match])
    return You(
        link.member,
        link.seats,
        past_games,
        operator=link.is_operator,
        family=describe_family(state, link.member),
        days=describe_your_days(state, link.member),
        guess=own_guess(state, link.member),
    )
