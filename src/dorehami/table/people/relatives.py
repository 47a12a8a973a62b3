"""How a table comes to have a family, and how its guests become members."""

from typing import Any

import msgspec
from msgspec import structs

from dorehami.protocol import requests as asks
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import name_key, read_name
from dorehami.table.people import hosts, lobby, post
from dorehami.table.people.draft import Draft
from dorehami.table.saved.changes import Letter
from dorehami.table.saved.letters import FOUNDING_KEY, Adopted, EveningGame, Founded, Newcomer, Tie, founding_id
from dorehami.table.saved.state import Member, OwnDeck, TableState

FOUNDINGS = 3
"""At one table. So the limit on new tables is also one on new families."""


class NewFamilyTable(asks.NewTable, kw_only=True):
    """Only a family makes one: it never comes off the wire."""

    family: str
    relative: str
    phone: str
    decks: dict[str, OwnDeck]
    all_options: dict[str, dict[str, Any]]
    """By game."""
    places: int


def tie_new_table(draft: Draft, host: Member, request: NewFamilyTable) -> None:
    draft.state.family = Tie(request.family, draft.new_secret(), options=request.all_options, places=request.places)
    vouch_for(draft.state, host, request.relative, request.phone)
    post.say_in_use(draft, opened_by=host.token_hash)


def as_the_family_plays(state: TableState, request: asks.Configure) -> asks.Configure:
    """A game that is chosen without options begins with those that the family last had for it."""
    if state.family is None or request.game in (None, state.game) or request.options is not None:
        return request
    return structs.replace(request, options=state.family.options.get(request.game or ""))


def vouch_for(state: TableState, member: Member, relative: str, phone: str | None) -> None:
    member.relative = relative
    if member.token_hash and phone:
        tie = post.tie_of(state)
        still_here = {token: known for token, known in tie.phones.items() if state.holder_of(token)}
        state.family = structs.replace(tie, phones=still_here | {member.token_hash: phone})


def note_places(state: TableState, places: int | None) -> None:
    state.family = structs.replace(post.tie_of(state), places=places)


def carry_out(draft: Draft, asker: Member, request: asks.FoundFamily | asks.Adopt) -> None:
    if isinstance(request, asks.Adopt):
        _adopt(draft, asker, draft.state.member(request.member), request.relative)
    else:
        _found(draft, asker, request)


def _found(draft: Draft, founder: Member, request: asks.FoundFamily) -> None:
    state = draft.state
    name = read_name(request.name)
    if state.family and request.instead_of != state.family.family:
        if state.family.founded == (founder.id, name):
            return  # The same request, sent again.
        raise Refusal("has_family")
    # Anyone with the code can come in, so a newcomer must not carry off the evening of those who played it.
    if state.family or not founder.games:
        hosts.require_host(state, founder)
    if state.family:
        # The table cannot tell whether the old one is really gone, and must not take a lost game away from it.
        lobby.require_no_game(state)
    if not name:
        raise Refusal("needs_name")
    foundings = state.family.foundings + 1 if state.family else 1
    if foundings > FOUNDINGS:
        raise Refusal("has_family", "Open a new table for another.")
    evening = [] if state.family else _evening(draft)
    state.family, state.evening = Tie(draft.new_secret(), draft.new_secret(), (founder.id, name), foundings), []
    founded = Founded(name, founding_id(state.family.family, founder.id), _take_everyone_in(state))
    draft.letters.append(Letter(state.family.family, FOUNDING_KEY, msgspec.json.encode(founded), founds=True))
    post.say_in_use(draft)
    post.tell_setup(draft, founder, before=None)
    for game in evening:
        post.write(draft, game, (game.id,))


def _evening(draft: Draft) -> list[EveningGame]:
    """A release that kept no evening knew the latest games, without their dates."""
    state = draft.state
    noted = {game.id for game in state.evening}
    older = [game for game in state.past_games if game.id not in noted]
    date = state.evening[0].date if state.evening else draft.date
    dated = enumerate(older, -len(older))
    return [EveningGame(game.id, date + early, may_be_lesson=game.number == 1) for early, game in dated] + state.evening


def _take_everyone_in(state: TableState) -> tuple[Newcomer, ...]:
    """Those who have left the game in play are among them. The family finds earlier leavers in their games."""
    family, people = post.tie_of(state).family, []
    for member in state.members.values():
        member.relative = None
        if not member.bot:
            people.append(Newcomer(founding_id(family, member.id), member.name, member.portrait, member.token_hash))
            vouch_for(state, member, people[-1].id, member.token_hash)
    for player in state.players_in_play():
        if player.left and player.name:
            person = next((other for other in people if name_key(other.name) == name_key(player.name)), None)
            if person is None:
                people.append(
                    person := Newcomer(founding_id(family, player.member), player.name, player.portrait, None)
                )
            state.members[player.member].relative = person.id
    return tuple(people)


def _adopt(draft: Draft, asker: Member, member: Member, known_as: str | None) -> None:
    """For a member whose seat has moved to a phone that the family does not know, this lets that phone in."""
    state = draft.state
    if (word := post.phone_of(state, asker)) is None:
        raise Refusal("not_in_family")
    if member.bot:
        raise Refusal("no_such_member")
    if is_guest(state, member):
        if member.relative is None and known_as is None:
            _take_a_place(state)
        elif member.relative is None and any(other.relative == known_as for other in state.members.values()):
            raise Refusal("still_here", "Move that seat to the new phone.")
        relative = member.relative or known_as or draft.entropy.randbytes(8).hex()
        vouch_for(state, member, relative, member.token_hash)
        post.write(
            draft, Adopted(word, Newcomer(relative, member.name, member.portrait, member.token_hash), draft.date)
        )


def _take_a_place(state: TableState) -> None:
    if (places := post.tie_of(state).places) is not None:
        if places <= 0:
            raise Refusal("family_full")
        note_places(state, places - 1)


def is_guest(state: TableState, member: Member) -> bool:
    """A person who is not of the family, or who is at a phone that it does not know."""
    has_unknown_phone = member.token_hash is not None and post.phone_of(state, member) is None
    return not member.bot and (member.relative is None or has_unknown_phone)
