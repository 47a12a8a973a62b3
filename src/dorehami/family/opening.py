"""Finding a family for someone who names it, with its letters read."""

import msgspec

from dorehami.family import founding
from dorehami.family.head import HEAD_VERSION, Family
from dorehami.family.letters import read_letters
from dorehami.family.store import StoredFamily
from dorehami.family.surroundings import Surroundings
from dorehami.family.visit import Outdated, Visit
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.letters import FOUNDING_KEY, Founded

_HEAD = msgspec.json.Decoder(Family)


async def open_family(world: Surroundings, link_or_id: str, phone: str | None, up_to_date: bool = False) -> Visit:
    """An id opens nothing without a member's phone, and is then refused exactly as an unknown link is.

    With `up_to_date`, no letter is left unread.
    """
    if (stored := await world.store.find(link_or_id)) is None:
        raise Refusal("no_such_family")
    visit = await _begin(world, stored)
    has_read_all = await read_letters(visit)
    if (latest := await world.store.find(stored.id)) is None or latest.version != visit.version:
        raise Outdated  # Another server may have taken in letters that this head knows nothing of.
    family = visit.family
    is_known = phone is not None and (phone == family.importer or family.holder_of(phone) is not None)
    may_open = link_or_id == family.link or is_known
    if not has_read_all and (up_to_date or not may_open):
        raise Outdated  # Read on: a later letter may make this phone a member's.
    if not may_open:
        raise Refusal("no_such_family")
    return visit


async def _begin(world: Surroundings, stored: StoredFamily) -> Visit:
    try:
        if stored.head is None:
            return await _found(world, stored)
        family = _HEAD.decode(stored.head)
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("damaged_family") from None
    if family.version != HEAD_VERSION:
        raise Refusal("damaged_family", "It was stored by a newer release.")
    return Visit(world, stored.id, stored.version, family)


async def _found(world: Surroundings, stored: StoredFamily) -> Visit:
    letter = (await world.store.papers(stored.id, [FOUNDING_KEY])).get(FOUNDING_KEY)
    if letter is None and await world.store.find(stored.id) != stored:
        raise Outdated
    family = founding.found(world, msgspec.json.decode(letter or b"", type=Founded))
    visit = Visit(world, stored.id, stored.version, family)
    visit.drop(FOUNDING_KEY)
    await visit.save()
    return visit
