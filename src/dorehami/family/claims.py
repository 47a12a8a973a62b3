"""How a new phone becomes a member again: it says who it is, and another member gives their word.

Any member's word will do, so that a keeper who has lost their phone can come back. But then any member could pass for
the keeper. So such a phone is *on trial* for a day, in which it can do nothing that cannot be undone, and the member's
older phone can shut it out.
"""

from dorehami.family import members
from dorehami.family.head import Claim, Family, Relative
from dorehami.family.visit import Visit
from dorehami.protocol.family import AnswerClaim
from dorehami.protocol.refusals import Refusal

CLAIMS = 20
CLAIM_SECONDS = 3 * 86400
"""Long enough for a relative abroad to answer."""
UNOPPOSED_SECONDS = 86400
"""A claim that no other member could answer is let in after this long, unless the member's old phone refuses it."""
TRIAL_SECONDS = 86400
_NUMBERS = range(10, 100)


def waiting(family: Family, date: float) -> list[Claim]:
    """A family's file may have merged a claimed member away."""
    return [claim for claim in family.claims if date - claim.date < CLAIM_SECONDS and claim.member in family.members]


def claim_of(family: Family, phone: str | None, date: float) -> Claim | None:
    return next((claim for claim in waiting(family, date) if claim.phone == phone), None)


def unopposed_at(family: Family, claim: Claim) -> float | None:
    could_answer = any(member.token_hashes and member.id != claim.member for member in family.present())
    return None if could_answer else claim.date + UNOPPOSED_SECONDS


def claim(visit: Visit, phone: str, member_id: str | None) -> None:
    family, date = visit.family, visit.date
    member = None if member_id is None else members.present_member(family, member_id)
    if holder := family.holder_of(phone):
        if member not in (None, holder):
            raise Refusal("already_in_family")
        return
    if member and phone == family.importer:
        members.give_phone(family, member, phone, date)
        return
    if member and (own := claim_of(family, phone, date)) and own.member == member.id:
        return
    family.claims = [other for other in waiting(family, date) if other.phone != phone]
    if member:
        if len(family.claims) >= CLAIMS:
            raise Refusal("too_many_claims")
        in_use = {other.number for other in family.claims}
        number = visit.world.conditions.entropy.choice([number for number in _NUMBERS if number not in in_use])
        family.claims.append(Claim(number, member.id, phone, date))


def answer(visit: Visit, you: Relative, phone: str, request: AnswerClaim) -> None:
    """A claim that no longer waits may have been answered by this very request, so that is no error."""
    family, wanted = visit.family, (request.number, visit.family.member_now(request.member))
    for claim in waiting(family, visit.date):
        if (claim.number, claim.member) == wanted:
            family.claims.remove(claim)
            if request.wanted:
                member = family.members[claim.member]
                trusted_at = trial_end(family, member, you, phone, visit.date)
                members.give_phone(family, member, claim.phone, visit.date, trusted_at)


def let_in_if_unopposed(visit: Visit, phone: str | None) -> None:
    family = visit.family
    if (own := claim_of(family, phone, visit.date)) and (due := unopposed_at(family, own)) and due <= visit.date:
        members.give_phone(family, family.members[own.member], own.phone, visit.date)


def trial_end(family: Family, member: Relative, sponsor: Relative, word: str, date: float) -> float | None:
    """For a new phone of this member. One that comes in on their own word, or the keeper's, has no trial."""
    has_the_say = sponsor.id in (member.id, family.keeper) and members.trusted_at(sponsor, word, date) is None
    return None if has_the_say else date + TRIAL_SECONDS
