"""What each request does to a family's head, and who may make it. A request that is refused is not saved.

Each says how things should be, and changes nothing if they are so already. That makes it safe to send again.
"""

from dorehami.family import claims, members, setup
from dorehami.family.head import Family, Relative
from dorehami.family.visit import Visit, new_link
from dorehami.protocol import family as asks
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import read_name


def carry_out(visit: Visit, phone: str | None, request: asks.PeopleRequest) -> None:
    match request:
        case asks.OpenFamily():
            claims.let_in_if_unopposed(visit, phone)
        case asks.JoinFamily() | asks.ClaimRelative() if phone is None:
            raise Refusal("bad_message", "This request needs a token.")
        case asks.JoinFamily() if phone:
            _join(visit, phone, request)
        case asks.ClaimRelative() if phone:
            claims.claim(visit, phone, request.member)
        case _:
            _as_member(visit, *require_member(visit.family, phone), request)


def require_member(family: Family, phone: str | None) -> tuple[Relative, str]:
    if phone is None or (you := family.holder_of(phone)) is None:
        raise Refusal("not_in_family")
    return you, phone


def require_keeper(family: Family, you: Relative) -> None:
    if family.keeper != you.id:
        raise Refusal("not_keeper")


def require_trust(visit: Visit, you: Relative, phone: str) -> None:
    """For what cannot be undone."""
    if members.trusted_at(you, phone, visit.date) is not None:
        raise Refusal("phone_too_new")


def _as_member(visit: Visit, you: Relative, phone: str, request: asks.PeopleRequest) -> None:
    family = visit.family
    match request:
        case asks.AnswerClaim():
            claims.answer(visit, you, phone, request)
        case asks.AddRelative():
            namesake = members.named(family, read_name(request.name))
            if namesake is None or namesake.token_hashes or namesake.portrait != request.portrait:
                _add(visit, request.name, request.portrait)
        case asks.EditRelative():
            _edit(family, you, request)
        case asks.DropDeck():
            setup.drop_deck(visit, request.game)
        case asks.DropPhones() | asks.RemoveRelative():
            member = _known_member(family, request.member)
            if member is not you:
                require_keeper(family, you)
            require_trust(visit, you, phone)
            if isinstance(request, asks.DropPhones):
                members.keep_phones(member, [phone] if member is you else [])
            elif not member.has_left:
                members.remove(family, member, visit.date)
        case asks.MakeKeeper() if family.keeper == family.member_now(request.member):
            pass
        case _:
            require_keeper(family, you)
            _as_keeper(visit, you, phone, request)


def _as_keeper(visit: Visit, you: Relative, phone: str, request: asks.PeopleRequest) -> None:
    family = visit.family
    match request:
        case asks.RenameFamily():
            family.name = read_name(request.name)
            if not family.name:
                raise Refusal("needs_name")
        case asks.ChangeLink() if request.old == family.link:
            # Those who wait to be let in came by the old link.
            family.link, family.claims = new_link(visit.world), []
        case asks.MakeKeeper():
            require_trust(visit, you, phone)
            heir = members.present_member(family, request.member)
            if not heir.token_hashes:
                raise Refusal("keeper_needs_phone")
            family.keeper = heir.id
        case asks.MergeRelatives():
            require_trust(visit, you, phone)
            member, into = _known_member(family, request.member), members.present_member(family, request.into)
            if member is not into:
                members.merge(family, member, into)


def _join(visit: Visit, phone: str, request: asks.JoinFamily) -> None:
    family = visit.family
    if (you := family.holder_of(phone)) is None:
        members.give_phone(family, _add(visit, request.name, request.portrait), phone, visit.date)
    elif you is not members.named(family, read_name(request.name)):
        raise Refusal("already_in_family")


def _add(visit: Visit, typed: str, portrait: int) -> Relative:
    name = members.read_free_name(visit.family, typed)
    return members.add(visit.family, visit.world.conditions.entropy.randbytes(8).hex(), name, portrait)


def _edit(family: Family, you: Relative, request: asks.EditRelative) -> None:
    member = members.present_member(family, request.member)
    if member is not you and member.token_hashes:
        require_keeper(family, you)
    if request.name is not None:
        member.name = members.read_free_name(family, request.name, member)
    if request.portrait is not None:
        member.portrait = request.portrait


def _known_member(family: Family, member_id: str) -> Relative:
    if (member := family.members.get(family.member_now(member_id))) is None:
        raise Refusal("no_such_relative")
    return member
