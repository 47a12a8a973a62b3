"""A family's requests and answers. Each is the body of a `POST /api/family`, or of its response.

Every request may be sent again after a lost answer. Unless it says otherwise, it is answered by `Home`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dorehami.protocol.family_request import FamilyRequest
from dorehami.protocol.memory import MemoryAnswer, MemoryRequest
from dorehami.protocol.requests import Portrait, Secret, Word

Code = Annotated[str, Meta(pattern=r"^[0-9]{6,10}$")]


class OpenFamily(FamilyRequest, tag="open"):
    """From anyone with the link."""


class JoinFamily(FamilyRequest, tag="join_family"):
    """From anyone with the link: become a new member, at the phone that has this token."""

    name: str
    portrait: Portrait


class ClaimRelative(FamilyRequest, tag="claim_relative"):
    """From a new phone with the link: "I am this member". It opens the family now and then, until `you` is set."""

    member: Word | None
    """Null takes the claim back."""


class AnswerClaim(FamilyRequest, tag="answer_claim"):
    """From any member."""

    number: int
    member: Word
    """Who is claimed, as it was shown."""
    wanted: bool


class AddRelative(FamilyRequest, tag="add_relative"):
    """From any member: add someone who has no phone."""

    name: str
    portrait: Portrait


class EditRelative(FamilyRequest, tag="edit_relative"):
    """Change one's own name or face, or those of a member with no phone. The keeper may change anyone's."""

    member: Word
    name: str | None = None
    portrait: Portrait | None = None


class DropPhones(FamilyRequest, tag="drop_phones"):
    """Shut out every phone of this member but the sender's: one's own, or as keeper anyone's."""

    member: Word


class RemoveRelative(FamilyRequest, tag="remove_relative"):
    """Leave, which is answered by `Farewell`; or as keeper, remove anyone. Their games stay."""

    member: Word


class MergeRelatives(FamilyRequest, tag="merge_relatives"):
    """Keeper: these two are one person, who keeps the name and face of `into`, and the phones and games of both."""

    member: Word
    """It may be someone who has left."""
    into: Word


class MakeKeeper(FamilyRequest, tag="make_keeper"):
    """Keeper: pass the role to a member who has a phone."""

    member: Word


class RenameFamily(FamilyRequest, tag="rename_family"):
    """Keeper."""

    name: str


class ChangeLink(FamilyRequest, tag="change_link"):
    """Keeper. Name the family by its id, since a repeat would not find it by the old link."""

    old: Secret
    """The link to be rid of. If that is no longer the family's, nothing changes."""


class DeleteFamily(FamilyRequest, tag="delete_family"):
    """Keeper. It is answered by `Farewell`, and a repeat by `no_such_family`."""


class DropDeck(FamilyRequest, tag="drop_deck"):
    """From any member: new tables play this game with its own deck again."""

    game: Word


class StartTable(FamilyRequest, tag="start_table"):
    """From any member, who is its host. It has the family's decks, options and settings. Answered by `Admission`."""

    table_token: Secret
    """For the `hello` at that table. A repeat with the same one gives the same table."""
    game: Word | None = None
    """Null for the game that was last chosen."""


class AskVoucher(FamilyRequest, tag="ask_voucher"):
    """From any member, for a table of the family. Answered by `Admission`."""

    code: Code
    table_token: Secret
    """The voucher is good only on a link whose `hello` had this token."""
    member: Word | None = None
    """Null for oneself, to send in `join`. Or a member who will share this phone, to send in `add_guest`."""


class RelativeInfo(Struct, frozen=True):
    id: str
    name: str
    """Someone who came from a table with no name goes by that of their portrait."""
    portrait: int
    has_left: bool
    """They are listed only so that old games keep a name and a face."""
    phones: int = 0


class Face(Struct, frozen=True):
    """Someone at a table. With an empty name, one goes by the name of one's portrait."""

    name: str
    portrait: int
    relative: str | None
    """Null for a bot, or a guest who is not of the family."""
    bot: bool
    has_turn: bool
    """A game over days is waiting for them."""


class FamilyTable(Struct, frozen=True):
    code: str
    game: str
    phase: Literal["lobby", "playing", "finished"]
    faces: tuple[Face, ...]
    """Those seated, and then the others."""
    over_days: bool
    date: float
    """When the family last heard from it, in seconds since 1970."""


class FamilyClaim(Struct, frozen=True):
    """A new phone says that it is this member's."""

    number: int
    """That phone shows it too, so that the right one is let in."""
    member: str
    unopposed_at: float | None = None
    """If no other member has a phone to answer with: the date at which it is let in, unless it has been refused."""


class DeckInfo(Struct, frozen=True):
    game: str
    name: str


class Home(Struct, frozen=True, tag="home"):
    id: str
    name: str
    link: str
    members: tuple[RelativeInfo, ...]
    """In the order in which they came."""
    you: str | None
    keeper: str | None
    tables: tuple[FamilyTable, ...]
    """Who is playing now, the latest first."""
    games: int
    """How many the family remembers."""
    edition: int
    """It rises whenever the family or its memory changes."""
    last_game: str | None
    """What `start_table` chooses if it is given no game."""
    decks: tuple[DeckInfo, ...]
    claims: tuple[FamilyClaim, ...]
    """Those that wait for an answer. Only members are told."""
    your_claim: FamilyClaim | None
    """Null once it has been let in or refused, or has lapsed."""
    imported_by_you: bool
    """This phone brought the family's file. It becomes the keeper as it claims a member, or joins, with no wait."""
    trusted_at: float | None
    """A keeper's phone that came in on another's word can do nothing that cannot be undone until this date."""


class Admission(Struct, frozen=True, tag="admission"):
    code: str
    voucher: str | None
    """Good for ten minutes. Null from `start_table`, whose sender is seated already."""


class Farewell(Struct, frozen=True, tag="farewell"):
    """The sender is no longer a member, or the family is no more."""


PeopleRequest = (
    OpenFamily
    | JoinFamily
    | ClaimRelative
    | AnswerClaim
    | AddRelative
    | EditRelative
    | DropPhones
    | RemoveRelative
    | MergeRelatives
    | MakeKeeper
    | RenameFamily
    | ChangeLink
    | DeleteFamily
    | DropDeck
    | StartTable
    | AskVoucher
)
AnyFamilyRequest = PeopleRequest | MemoryRequest
FamilyAnswer = Home | Admission | Farewell | MemoryAnswer
