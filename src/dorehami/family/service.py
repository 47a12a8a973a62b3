"""The entry points, which a server and the pocket site share. Each says no by raising `Refusal`."""

from collections.abc import Awaitable, Callable, Sequence
from hashlib import sha256
from typing import TypeVar

import msgspec

from dorehami.family import file, home, requests, setup, tables
from dorehami.family.head import Family
from dorehami.family.memory import answers
from dorehami.family.opening import open_family
from dorehami.family.surroundings import Surroundings
from dorehami.family.visit import Outdated, Visit, new_link
from dorehami.protocol import family as asks
from dorehami.protocol.family_request import ExportFamily, FamilyRequest
from dorehami.protocol.memory import MemoryRequest
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.state import hash_token

T = TypeVar("T")

ATTEMPTS = 12
"""Each that fails was overtaken by another server's write."""


async def answer(world: Surroundings, request: asks.AnyFamilyRequest) -> asks.FamilyAnswer:
    return await _until_saved(lambda: _answer(world, request))


async def export_file(world: Surroundings, request: FamilyRequest) -> bytes:
    """For any member."""
    year = request.year if isinstance(request, ExportFamily) else None

    async def attempt() -> bytes:
        visit = await open_family(world, request.family, _phone(request.token), up_to_date=True)
        requests.require_member(visit.family, _phone(request.token))
        return await file.write_file(visit, await setup.for_file(visit), year)

    return await _until_saved(attempt)


async def import_file(world: Surroundings, content: bytes, token: str, known: Sequence[tuple[str, str]]) -> str:
    """The family's link. `known` has the sender's families, each with its token.

    If the file is a copy of one of those, it is added to that one, which only its keeper may do. If not, it becomes a
    new family, which `token` opens.
    """
    read = await file.read_file(world, content)
    brought = await world.work(setup.read_customs, read.customs)
    # The same file with the same token always comes to the same family, so a repeat finds what the first has made.
    ids = [sha256(f"{token} {read.origin} {number}".encode()).hexdigest()[:24] for number in range(ATTEMPTS)]
    unused = iter(ids)

    async def attempt() -> str:
        visit = await _copy_here(world, read.origin, [*known, *[(family_id, token) for family_id in ids]])
        if visit is None:
            family = Family(origin=read.origin, name=read.name, link=new_link(world), keeper=None)
            family.importer = hash_token(token)
            visit = Visit(world, next(unused), 0, family)
        await setup.take_from_file(visit, brought)
        await file.take_in(visit, read)
        return visit.family.link

    return await _until_saved(attempt)


async def _answer(world: Surroundings, request: asks.AnyFamilyRequest) -> asks.FamilyAnswer:
    phone = _phone(request.token)
    visit = await open_family(world, request.family, phone)
    if isinstance(request, MemoryRequest):
        you = visit.family.holder_of(phone)
        return await answers.answer(visit, request, you.id if you else None)
    if isinstance(request, asks.StartTable):
        return await tables.start(visit, *requests.require_member(visit.family, phone), request)
    if isinstance(request, asks.AskVoucher):
        return await tables.vouch(visit, *requests.require_member(visit.family, phone), request)
    if isinstance(request, asks.DeleteFamily):
        await _delete(visit, phone)
        return asks.Farewell()
    before = msgspec.json.encode(visit.family)
    requests.carry_out(visit, phone, request)
    if msgspec.json.encode(visit.family) != before:
        await visit.save()
    if isinstance(request, asks.RemoveRelative) and visit.family.holder_of(phone) is None:
        return asks.Farewell()
    return await home.describe(visit, phone)


async def _delete(visit: Visit, phone: str | None) -> None:
    you, phone = requests.require_member(visit.family, phone)
    requests.require_keeper(visit.family, you)
    requests.require_trust(visit, you, phone)
    if not await visit.world.store.delete(visit.id, visit.version):
        raise Outdated


async def _copy_here(world: Surroundings, origin: str, known: Sequence[tuple[str, str]]) -> Visit | None:
    for link_or_id, token in known:
        phone = hash_token(token)
        try:
            visit = await open_family(world, link_or_id, phone)
        except Refusal as refusal:
            # Any other may pass, and must not lead to a second copy.
            if refusal.reason in ("no_such_family", "damaged_family"):
                continue
            raise
        if visit.family.origin != origin:
            continue
        if phone == visit.family.importer:
            return visit
        if you := visit.family.holder_of(phone):
            requests.require_keeper(visit.family, you)
            requests.require_trust(visit, you, phone)
            return visit
    return None


async def _until_saved(attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(ATTEMPTS):
        try:
            return await attempt()
        except Outdated:
            continue
    raise Refusal("unavailable", "Too many are changing this family at once.")


def _phone(token: str | None) -> str | None:
    return None if token is None else hash_token(token)
