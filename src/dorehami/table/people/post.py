"""Writing to the table's family: that the table is in use, and how it is set up. `results.py` tells of its games."""

import msgspec
from msgspec import structs

from dorehami.table.people.draft import Draft
from dorehami.table.saved.changes import Letter
from dorehami.table.saved.letters import FOUNDING_KEY, LETTERS, AnyLetter, Deck, SetUp, TableSeen, Tie
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.waiting import is_slow

SEEN_SECONDS = 600
"""A table in use says so this often at most."""
SETUP_BYTES = 2 * 1024 * 1024
"""Letters pile up until the family is opened, so a table stops telling of its setup after this much."""


def tie_of(state: TableState) -> Tie:
    assert state.family is not None
    return state.family


def phone_of(state: TableState, member: Member) -> str | None:
    """The phone that the family knows them by, if it has vouched for the one that they are at."""
    return state.family.phones.get(member.token_hash or "") if state.family else None


def write(draft: Draft, letter: AnyLetter, games: tuple[str, ...] = ()) -> None:
    """Keys rise, even if the date is set back. Their random end keeps apart those of the family's other tables."""
    tie = tie_of(draft.state)
    date = max(tie.wrote, draft.date)
    key = f"{LETTERS}{int(date * 1000):015}-{tie.letters:08}-{draft.entropy.randbytes(8).hex()}"
    draft.state.family = structs.replace(tie, letters=tie.letters + 1, wrote=date)
    draft.letters.append(Letter(tie.family, key, msgspec.json.encode(letter), games))


def write_once(draft: Draft, name: str, letter: AnyLetter) -> None:
    """While one of this name is unread, the store drops another. It is read before those of `write`."""
    draft.letters.append(Letter(tie_of(draft.state).family, f"{FOUNDING_KEY}-{name}", msgspec.json.encode(letter)))


def keep_in_touch(draft: Draft) -> None:
    """After every change to the people."""
    state, tie = draft.state, draft.state.family
    if tie is None:
        return
    if tie.deals != state.matches_ever:
        state.family = structs.replace(tie, deals=state.matches_ever, dealt=draft.date, sent_away=())
    if tie.lasting != _is_lasting(state) or (draft.presence.online and abs(draft.date - tie.seen) > SEEN_SECONDS):
        say_in_use(draft)


def say_in_use(draft: Draft, opened_by: str | None = None) -> None:
    lasting = _is_lasting(draft.state)
    draft.state.family = structs.replace(tie_of(draft.state), seen=draft.date, lasting=lasting)
    write(draft, TableSeen(draft.code, draft.date, lasting, opened_by))


def tell_setup(draft: Draft, asker: Member, before: TableState | None) -> None:
    """What a member of the family sets up is how its next table begins."""
    state = draft.state
    if (word := phone_of(state, asker)) is None:
        return
    decks = [Deck(game, deck.name, deck.content) for game, deck in state.decks.items()]
    if before is not None:
        decks = [deck for deck in decks if state.decks[deck.game] != before.decks.get(deck.game)]
        if not decks and (state.game, state.options, state.settings) == (before.game, before.options, before.settings):
            return
    letter, tie = SetUp(word, state.game, state.options, state.settings, tuple(decks)), tie_of(state)
    spent = tie.setup_bytes + len(msgspec.json.encode(letter))
    if spent <= SETUP_BYTES:
        state.family = structs.replace(tie, setup_bytes=spent, options=tie.options | {state.game: state.options})
        write(draft, letter)


def _is_lasting(state: TableState) -> bool:
    return state.playing and is_slow(state)
