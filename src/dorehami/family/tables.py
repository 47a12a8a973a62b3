"""A family's tables: listing them, starting one, and vouching for a member at one."""

import msgspec

from dorehami.family import members, setup
from dorehami.family.head import Family, ListedTable, Relative
from dorehami.family.visit import Visit
from dorehami.games.errors import BadRecord
from dorehami.games.registry import GAMES
from dorehami.protocol.family import Admission, AskVoucher, Face, FamilyTable, StartTable
from dorehami.protocol.refusals import Refusal
from dorehami.table.links.room import phase
from dorehami.table.people.relatives import NewFamilyTable
from dorehami.table.saved.letters import TableSeen
from dorehami.table.saved.state import Member, TableState, hash_token, read_state
from dorehami.table.saved.vouchers import VOUCHER_SECONDS, Use, Voucher, sign
from dorehami.table.saved.waiting import describe_days, is_slow
from dorehami.table.table import Table

TABLES = 20
"""That are listed. An older one still works, and is listed again when it is next used."""
IDLE_SECONDS = 3600
"""A table between games is shown for this long after it was last heard from."""
PLAYING_SECONDS = 4 * 3600
"""The same in a live game, of which a table may write nothing until its end. A game over days is always shown."""


def take_letter(family: Family, letter: TableSeen) -> None:
    old = next((table for table in family.tables if table.code == letter.code), None)
    seen = ListedTable(letter.code, letter.date, letter.lasting, letter.opened_by or (old.opened_by if old else None))
    family.tables = [seen, *[table for table in family.tables if table is not old]]
    if len(family.tables) > TABLES:
        family.tables.remove(min(reversed(family.tables[1:]), key=lambda table: table.lasting))


async def playing_now(visit: Visit) -> tuple[FamilyTable, ...]:
    shown = []
    for table in visit.family.tables:
        quiet = visit.date - table.date
        state = await _state_of(visit, table.code) if table.lasting or quiet < PLAYING_SECONDS else None
        if state is None or not (state.playing or quiet < IDLE_SECONDS):
            continue
        faces = _faces(visit.family, state)
        if any(face.relative for face in faces):
            shown.append(FamilyTable(table.code, state.game, phase(state), faces, is_slow(state), table.date))
    return tuple(shown)


async def start(visit: Visit, you: Relative, phone: str, request: StartTable) -> Admission:
    """The table's first commit has a letter that lists it, by which a repeat finds it."""
    family, token_hash = visit.family, hash_token(request.table_token)
    for table in family.tables:
        if table.opened_by == token_hash and await _state_of(visit, table.code):
            return Admission(table.code, None)
    if sum(table.lasting for table in family.tables) >= TABLES - 1:
        still_going = [table for table in family.tables if table.lasting and await _state_of(visit, table.code)]
        if len(still_going) >= TABLES - 1:
            raise Refusal("too_many_tables")
    chosen = await setup.read(visit)
    game = request.game or (chosen.game if chosen.game in GAMES else None) or next(iter(GAMES))
    if game not in GAMES:
        raise Refusal("bad_options", f"The games are {', '.join(GAMES)}.")
    options, decks = setup.playable(chosen)
    wanted = NewFamilyTable(
        token=request.table_token,
        game=game,
        name=you.name,
        portrait=you.portrait,
        options=options.get(game, {}),
        settings=setup.settings_for(chosen, game),
        family=visit.id,
        relative=you.id,
        phone=phone,
        decks=decks,
        all_options=options,
        places=members.places(family),
    )
    world = visit.world
    code = await world.create_table(lambda code, now: Table.open(code, wanted, world.conditions, now), wanted.token)
    return Admission(code, None)


async def vouch(visit: Visit, you: Relative, phone: str, request: AskVoucher) -> Admission:
    """Another's table answers as one that does not exist."""
    family, state = visit.family, await _state_of(visit, request.code)
    if state is None or state.family is None:
        raise Refusal("no_such_table")
    member = you if request.member is None else members.present_member(family, request.member)
    known_as = [other.relative for other in state.members.values() if other.relative and not other.bot]
    formerly = next((old for old in known_as if family.merged.get(old) == member.id), None)
    use: Use = "join" if member is you else "add_guest"
    lapses = visit.date + VOUCHER_SECONDS
    voucher = Voucher(use, member.id, formerly, member.name, member.portrait, phone, lapses, members.places(family))
    return Admission(request.code, sign(voucher, state.family, hash_token(request.table_token)))


async def _state_of(visit: Visit, code: str) -> TableState | None:
    """None unless it is this family's: a table expires, and its code is given out again."""
    if (stored := await visit.world.table_state(code)) is None:
        return None
    try:
        state = read_state(stored)
    except (msgspec.DecodeError, UnicodeError, BadRecord):
        return None
    return state if state.family and state.family.family == visit.id else None


def _faces(family: Family, state: TableState) -> tuple[Face, ...]:
    days = describe_days(state)
    awaited = {each.member for each in days.awaited} if days else set()

    def face(member: Member) -> Face:
        relative = None if member.bot else family.members.get(family.member_now(member.relative or ""))
        if relative and not relative.has_left:
            return Face(relative.name, relative.portrait, relative.id, False, member.id in awaited)
        return Face(member.name, member.portrait, None, member.bot is not None, member.id in awaited)

    others = [member for member in state.members.values() if member.id not in state.seats]
    return tuple(map(face, [*state.seated(), *others]))
