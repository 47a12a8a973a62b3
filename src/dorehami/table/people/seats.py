"""Who sits where."""

from collections.abc import Container

from msgspec import structs

from dorehami.bots.contract import Level
from dorehami.games.registry import game_class, race_types
from dorehami.protocol import limits
from dorehami.protocol.messages import Departed, Player, SeatChange
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import name_key, read_name
from dorehami.table.people.faces import spread_portraits, take_portrait, unused_portrait
from dorehami.table.saved.state import Member, TableState

PHONES_KEPT = 8
"""Of those that a seat has passed from in one game."""


def most_seats(state: TableState) -> int:
    return game_class(state.game).player_counts[-1]


def admit(state: TableState, token_hash: str, name: str, portrait: int | None, online: Container[int]) -> Member:
    """A newcomer takes a free seat or a bot's, or else waits in the queue."""
    if state.settings.locked:
        raise Refusal("table_locked")
    member = enrol(state, _free_name(state, name), online)
    member.token_hash = token_hash
    member.portrait = member.portrait if portrait is None else portrait
    ask_for_seat(state, member)
    spread_portraits(state)
    return member


def rename(state: TableState, member: Member, name: str, portrait: int | None) -> None:
    member.name = _free_name(state, name, member)
    if portrait is not None:
        take_portrait(state, member, portrait)
    _show_in_match(state, as_player(member))


def add_bot(state: TableState, level: Level, online: Container[int]) -> None:
    if len(state.seats) >= most_seats(state):
        raise Refusal("no_free_seat")
    bot = enrol(state, "", online)
    bot.bot = level
    _seat(state, bot)


def add_guest(state: TableState, keeper: Member, name: str, online: Container[int], may_queue: bool) -> Member:
    if race_types(state.game):
        raise Refusal("needs_own_phone")
    if not may_queue and sum(not member.bot for member in state.seated()) >= most_seats(state):
        raise Refusal("no_free_seat")
    # One phone shows only one table.
    if sum(state.members[other].phone == keeper.id for other in (*state.seats, *state.queue)) >= most_seats(state):
        raise Refusal("no_free_seat")
    guest = enrol(state, _free_name(state, name), online)
    guest.guest_of = keeper.id
    ask_for_seat(state, guest)
    return guest


def ask_for_seat(state: TableState, member: Member) -> None:
    if member.id not in state.seats and member.id not in state.queue:
        state.queue.append(member.id)
    seat_the_queue(state)


def stand_up(state: TableState, member: Member) -> None:
    if state.playing and member.id in state.seats:
        raise Refusal("game_running")
    _unseat(state, member)
    seat_the_queue(state)


def remove(state: TableState, member: Member) -> None:
    """Their guests go with them. In a game a bot takes over the seat. The tally and the game keep their names."""
    for leaving in [other for other in state.members.values() if other.guest_of == member.id] + [member]:
        if (leaving.games or leaving.guess_points) and not leaving.bot:
            departed = Departed(leaving.name, leaving.portrait, leaving.games, leaving.wins, leaving.guess_points)
            state.departed = [*state.departed, departed][-limits.MEMBERS :]
        if not (state.playing and leaving.id in state.seats):
            _forget(state, leaving)
        elif not leaving.bot:
            note_hand_seen(state, leaving)
            state.members[leaving.id] = Member(
                leaving.id, "", leaving.portrait, bot="normal", relative=leaving.relative, seen_by=leaving.seen_by
            )
            _show_in_match(state, structs.replace(as_player(leaving), bot="normal", left=True))
    if state.host == member.id:
        state.host = None
    seat_the_queue(state)


def note_hand_seen(state: TableState, member: Member) -> None:
    """Their seat is about to pass from its phone."""
    if state.playing and member.id in state.seats and (token_hash := state.members[member.phone].token_hash):
        member.seen_by = [*member.seen_by, token_hash][-PHONES_KEPT:]


def move_to(state: TableState, member: Member, place: int) -> None:
    if member.id not in state.seats:
        raise Refusal("not_seated")
    state.seats.remove(member.id)
    state.seats.insert(min(place, len(state.seats)), member.id)


def fit_to_game(state: TableState) -> None:
    """When the game has changed: bots give way first, then the last to sit down."""
    for guest in state.seated():
        if not _can_play(state, guest):
            _to_head_of_queue(state, guest)
    while len(state.seats) > most_seats(state):
        if not _drop_a_bot(state):
            _to_head_of_queue(state, state.seated()[-1])
    seat_the_queue(state)


def seat_the_queue(state: TableState, online: Container[int] = ()) -> list[Member]:
    """Between games, people who wait take the free seats and then the bots': first those known to be here."""
    newcomers = []
    for member in [] if state.playing else sorted(_waiting(state), key=lambda member: member.phone not in online):
        if len(state.seats) >= most_seats(state) and not _drop_a_bot(state):
            break
        _seat(state, member)
        newcomers.append(member)
    return newcomers


def count_a_game(state: TableState) -> None:
    """A game has ended or been given up, so it is the turn of those who waited through it."""
    for member in state.seated():
        member.games_in_a_row += 1
    for member_id in state.queue:
        state.members[member_id].sat_out = True


def take_turns(state: TableState, online: Container[int], gone: Container[int] = ()) -> bool:
    """Between games, seat those who are here and have sat a game out, and say whether there were any.

    Whoever is away makes way first, then whoever has played the longest. Those who are `gone` make way for anyone.
    Someone whose phone is asleep keeps their place in the queue, and sits down when they are back.
    """
    changes = [SeatChange(member.id, None) for member in seat_the_queue(state, online)]
    for newcomer in [] if state.playing else [member for member in _waiting(state) if member.phone in online]:
        people = [member for member in state.seated() if not member.bot]
        may_go = [member for member in people if member.id in gone or (newcomer.sat_out and member.games_in_a_row)]
        if may_go:
            leaving = min(may_go, key=lambda member: (member.phone in online, -member.games_in_a_row))
            place = state.seats.index(leaving.id)
            _unseat(state, leaving)
            state.queue.append(leaving.id)
            _seat(state, newcomer)
            move_to(state, newcomer, place)
            changes.append(SeatChange(newcomer.id, leaving.id))
    state.seat_changes = [*state.seat_changes, *changes][-most_seats(state) :]
    return bool(changes)


def as_player(member: Member) -> Player:
    return Player(member.id, member.name, member.portrait, member.bot)


def enrol(state: TableState, name: str, online: Container[int]) -> Member:
    if len(state.members) >= limits.MEMBERS:
        needed = {state.host, *(member.phone for member in state.seated()), *state.seats}
        gone = next((m for m in state.members.values() if m.phone not in online and m.id not in needed), None)
        if gone is None:
            raise Refusal("table_full")
        remove(state, gone)
    member = Member(state.members_ever, name, unused_portrait(state))
    member.first_match = state.matches_ever if state.playing else state.matches_ever + 1
    for departed in [departed for departed in state.departed if name and name_key(departed.name) == name_key(name)]:
        member.games, member.wins = member.games + departed.games, member.wins + departed.wins
        member.guess_points += departed.guess_points
        state.departed.remove(departed)
    state.members[member.id] = member
    state.members_ever += 1
    return member


def _free_name(state: TableState, typed: str, owner: Member | None = None) -> str:
    name = read_name(typed)
    if name and any(m is not owner and name_key(m.name) == name_key(name) for m in state.members.values()):
        raise Refusal("name_taken")
    return name


def _can_play(state: TableState, member: Member) -> bool:
    return member.guest_of is None or not race_types(state.game)


def _waiting(state: TableState) -> list[Member]:
    return [state.members[member_id] for member_id in state.queue if _can_play(state, state.members[member_id])]


def _seat(state: TableState, member: Member) -> None:
    _unseat(state, member)
    state.seats.append(member.id)
    spread_portraits(state)


def _unseat(state: TableState, member: Member) -> None:
    member.games_in_a_row, member.sat_out = 0, False
    for line in (state.seats, state.queue):
        if member.id in line:
            line.remove(member.id)
    spread_portraits(state)


def _to_head_of_queue(state: TableState, member: Member) -> None:
    _unseat(state, member)
    state.queue.insert(0, member.id)


def _forget(state: TableState, member: Member) -> None:
    _unseat(state, member)
    del state.members[member.id]


def _drop_a_bot(state: TableState) -> bool:
    bots = [member for member in state.seated() if member.bot]
    if bots:
        _forget(state, bots[-1])
    return bool(bots)


def _show_in_match(state: TableState, player: Player) -> None:
    if state.match and state.playing:
        players = tuple(player if seat.member == player.member else seat for seat in state.match.players)
        state.match = structs.replace(state.match, players=players)
