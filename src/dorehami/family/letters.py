"""Reading a family's letters. Each is taken in and dropped in one write, so it counts exactly once.

A letter that cannot be read is *set aside*, where it holds up no other, and is tried again ever more rarely. It is
never thrown away: the fault may be a busy worker's, or that of a release that is too old.
"""

import logging

import msgspec
from msgspec import structs

from dorehami.family import claims, founding, members, setup, tables, unfinished
from dorehami.family.head import Family
from dorehami.family.memory.counting import count
from dorehami.family.visit import Visit
from dorehami.runner.tracebacks import describe
from dorehami.table.saved.letters import (
    LETTERS,
    Adopted,
    AnyLetter,
    EveningGame,
    GameClosed,
    GameEnded,
    GameGivenUp,
    GameLeftOpen,
    SetUp,
    TableSeen,
)

BATCH = 40
BATCHES = 10
"""For one request. The next request reads on."""
SET_ASIDE = "aside/"
LONGEST_RETRY_SECONDS = 86400

_DECODER = msgspec.json.Decoder(AnyLetter)
_log = logging.getLogger("dorehami")


async def read_letters(visit: Visit) -> bool:
    """It saves as it goes. False if some may be left for the next request."""
    if visit.family.retry_at is not None and visit.family.retry_at <= visit.date:
        await _try_again(visit)
    for _ in range(BATCHES):
        batch = await visit.scan(LETTERS, BATCH)
        for key, content in batch:
            await _take_or_set_aside(visit, key.removeprefix(LETTERS), content)
            visit.drop(key)
        if batch:
            await visit.save()
        if len(batch) < BATCH:
            await _give_up_expired(visit)
            return True
    return False


async def _give_up_expired(visit: Visit) -> None:
    if unfinished.is_due(visit):
        for name, content in await unfinished.take_expired(visit):
            await _take_or_set_aside(visit, name, content)
        await visit.save()


async def _take_or_set_aside(visit: Visit, name: str, content: bytes) -> None:
    if not await _take(visit, content):
        visit.put(SET_ASIDE + name, content)
        visit.family.retry_at, visit.family.retries = 0.0, 0


async def _try_again(visit: Visit) -> None:
    """A batch at a time, from where the last request stopped, so that bad ones do not hide those behind them."""
    batch = await visit.scan(SET_ASIDE, BATCH, visit.family.retry_past)
    for key, content in batch:
        if await _take(visit, content):
            visit.drop(key)
    visit.family.retry_past = batch[-1][0] if len(batch) == BATCH else None
    await visit.save()
    if len(batch) < BATCH:
        family, any_left = visit.family, await visit.scan(SET_ASIDE, 1)
        family.retry_at = visit.date + min(60 * 2**family.retries, LONGEST_RETRY_SECONDS) if any_left else None
        family.retries = min(family.retries + 1, 16) if any_left else 0
        await visit.save()


async def _take(visit: Visit, content: bytes) -> bool:
    try:
        with visit.all_or_nothing():
            await _take_in(visit, _DECODER.decode(content))
    except Exception as error:
        _log.error("letter_set_aside", extra={"fields": describe(error)})
        return False
    return True


async def _take_in(visit: Visit, letter: AnyLetter) -> None:
    match letter:
        case TableSeen():
            tables.take_letter(visit.family, letter)
        case SetUp() if visit.family.holder_of(letter.word):
            await setup.take_letter(visit, letter)
        case Adopted():
            _adopt(visit.family, letter)
        case EveningGame() if ended := await founding.as_game_ended(visit, letter):
            await _count(visit, ended)
        case GameEnded() | GameGivenUp():
            await _count(visit, letter)
        case GameLeftOpen() | GameClosed():
            unfinished.take_letter(visit, letter)


def _adopt(family: Family, letter: Adopted) -> None:
    """A table does not hear who has left the family, so its word is checked here."""
    person, sponsor = letter.person, family.holder_of(letter.word)
    if sponsor is None:
        return
    member, trusted_at = family.members.get(family.member_now(person.id)), None
    if holder := family.holder_of(person.phone):
        if member is None and members.has_room(family):
            family.merged[person.id] = holder.id  # They came in as a guest, and the table now knows them by this id.
        return
    if member:
        trusted_at = claims.trial_end(family, member, sponsor, letter.word, letter.date)
    elif members.has_room(family):
        member = members.add(family, person.id, members.free_name(family, person.name), person.portrait)
    if member and person.phone and not member.has_left:
        members.give_phone(family, member, person.phone, letter.date, trusted_at)


async def _count(visit: Visit, letter: GameEnded | GameGivenUp) -> None:
    """Someone who has left the family plays on at its old tables as a guest. A game of guests alone is not its own."""
    family = visit.family

    def counts(member_id: str | None) -> bool:
        member = family.members.get(family.member_now(member_id or ""))
        return member is not None and not (member.has_left and member.left_at < letter.dealt)

    relatives = tuple([member if counts(member) else None for member in letter.relatives])
    if isinstance(letter, GameGivenUp):
        if any(relatives[seat] for seat in letter.quitters):
            await count(visit, structs.replace(letter, relatives=relatives))
    elif (guesses := tuple([guess for guess in letter.guesses if counts(guess.relative)])) or any(relatives):
        await count(visit, structs.replace(letter, relatives=relatives, guesses=guesses))
