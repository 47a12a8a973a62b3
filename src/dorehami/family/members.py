"""A family's members, their phones, and the keeper's role."""

from dorehami.family.head import Family, Relative
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import name_key, numbered_name, read_name

MEMBERS = 100
MEMBERS_EVER = 300
"""With those who have left, or were merged away."""
PHONES = 8
"""For each member. One more takes the place of another."""


def present_member(family: Family, member_id: str) -> Relative:
    member = family.members.get(family.member_now(member_id))
    if member is None or member.has_left:
        raise Refusal("no_such_relative")
    return member


def named(family: Family, name: str) -> Relative | None:
    return next((member for member in family.present() if name and name_key(member.name) == name_key(name)), None)


def read_free_name(family: Family, typed: str, owner: Relative | None = None) -> str:
    if not (name := read_name(typed)):
        raise Refusal("needs_name")
    if named(family, name) not in (None, owner):
        raise Refusal("relative_has_name")
    return name


def free_name(family: Family, name: str) -> str:
    """For someone who comes from a table or a file, and cannot be asked for another."""
    return numbered_name(name, [member.name for member in family.present()])


def places(family: Family) -> int:
    """How many more members it has room for. It is below 0 if it has too many."""
    return min(MEMBERS - len(family.present()), MEMBERS_EVER - len(family.members) - len(family.merged))


def has_room(family: Family) -> bool:
    return places(family) > 0


def add(family: Family, member_id: str, name: str, portrait: int) -> Relative:
    if not has_room(family):
        raise Refusal("family_full")
    member = family.members[member_id] = Relative(member_id, name, portrait)
    return member


def give_phone(family: Family, member: Relative, phone: str, date: float, trusted_at: float | None = None) -> None:
    """A new phone never pushes out a trusted one while there is another on trial."""
    member.on_trial = {other: until for other, until in member.on_trial.items() if date < until}
    if len(member.token_hashes) >= PHONES:
        gone = next(iter(member.on_trial), member.token_hashes[0])
        keep_phones(member, [other for other in member.token_hashes if other != gone])
    member.token_hashes.append(phone)
    if trusted_at is not None:
        member.on_trial[phone] = trusted_at
    family.claims = [claim for claim in family.claims if claim.phone != phone]
    if family.importer == phone or (family.keeper is None and family.importer is None):
        family.keeper, family.importer = member.id, None


def keep_phones(member: Relative, phones: list[str]) -> None:
    member.token_hashes = phones
    member.on_trial = {phone: date for phone, date in member.on_trial.items() if phone in phones}


def trusted_at(member: Relative, phone: str, date: float) -> float | None:
    """None if it is trusted now."""
    until = member.on_trial.get(phone)
    return until if until is not None and date < until else None


def remove(family: Family, member: Relative, date: float) -> None:
    """The keeper's role passes to the earliest member with a phone; or if there is none, to the next to get one."""
    member.has_left, member.left_at = True, date
    keep_phones(member, [])
    family.claims = [claim for claim in family.claims if claim.member != member.id]
    if family.keeper == member.id:
        family.keeper = next((other.id for other in family.present() if other.token_hashes), None)


def merge(family: Family, member: Relative, into: Relative) -> None:
    into.on_trial |= member.on_trial
    # The keeper's phones come first, so that the limit never shuts the keeper out.
    first, second = (member, into) if family.keeper == member.id else (into, member)
    keep_phones(into, [*first.token_hashes, *second.token_hashes][:PHONES])
    del family.members[member.id]
    family.merged = {old: into.id if now == member.id else now for old, now in family.merged.items()}
    family.merged[member.id] = into.id
    for claim in family.claims:
        claim.member = family.member_now(claim.member)
    if family.keeper == member.id:
        family.keeper = into.id
    family.summary.needs_recount = True
