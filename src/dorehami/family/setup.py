"""How a family's tables begin: its own decks, and the options and settings that it last chose."""

from typing import Any

import msgspec
from msgspec import UNSET, Struct, structs

from dorehami.family.visit import Visit
from dorehami.games.registry import GAMES, race_types
from dorehami.protocol import limits
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Configure
from dorehami.protocol.settings import Settings
from dorehami.protocol.text import clean
from dorehami.table.people import lobby
from dorehami.table.saved.letters import Deck, SetUp
from dorehami.table.saved.state import OwnDeck, TableState

_CHOICES = "setup"
_DECK = "deck/"
_DECK_BYTES = 256 * 1024
"""No table can be sent a larger one."""


class Setup(Struct):
    game: str | None = None
    settings: Settings = Settings()
    options: dict[str, dict[str, Any]] = {}
    """By game."""
    decks: list[Deck] = []


async def read(visit: Visit) -> Setup:
    """What is damaged is passed over, so that a table can always be started."""
    papers = await visit.papers([_CHOICES, *[_DECK + game for game in visit.family.deck_names]])
    setup = Setup()
    for key, content in sorted(papers.items(), reverse=True):
        try:
            if key == _CHOICES:
                setup = msgspec.json.decode(content, type=Setup)
            else:
                setup.decks.append(msgspec.json.decode(content, type=Deck))
        except (msgspec.DecodeError, UnicodeError):
            continue
    return setup


async def for_file(visit: Visit) -> Setup:
    """Less what an import would refuse, and the whole file with it."""
    setup = await read(visit)
    options = {game: chosen for game, chosen in setup.options.items() if _are_good_options(game, chosen)}
    return Setup(setup.game, setup.settings, options, [deck for deck in setup.decks if _is_good_deck(deck)])


async def take_letter(visit: Visit, letter: SetUp) -> None:
    options = (await read(visit)).options | {letter.game: letter.options}
    _write(visit, Setup(letter.game, letter.settings, options, list(letter.decks)))


async def take_from_file(visit: Visit, brought: Setup) -> None:
    """What the family has here stays."""
    here = await read(visit)
    leading = here if here.game else brought
    decks = [deck for deck in brought.decks if deck.game not in visit.family.deck_names]
    _write(visit, Setup(leading.game, leading.settings, brought.options | here.options, decks))


def drop_deck(visit: Visit, game: str) -> None:
    if visit.family.deck_names.pop(game, None) is not None:
        visit.drop(_DECK + game)


def read_customs(customs: object) -> Setup:
    """From a family's file, so it is checked as a table checks its host. Games that we lack are left out."""
    try:
        brought = msgspec.convert(customs or {}, Setup)
    except msgspec.ValidationError as error:
        raise Refusal("bad_family_file", f"Its table settings are wrong: {str(error)[:200]}.") from None
    options = {game: chosen for game, chosen in brought.options.items() if game in GAMES}
    decks = {deck.game: structs.replace(deck, name=clean(deck.name)) for deck in brought.decks if deck.game in GAMES}
    for game, chosen in options.items():
        if not _are_good_options(game, chosen):
            raise Refusal("bad_family_file", f"Its options for {game} cannot be played with.")
    for game, deck in decks.items():
        if not _is_good_deck(deck):
            raise Refusal("bad_family_file", f"Its deck for {game} cannot be played with.")
    return Setup(brought.game if brought.game in GAMES else None, brought.settings, options, list(decks.values()))


def playable(setup: Setup) -> tuple[dict[str, dict[str, Any]], dict[str, OwnDeck]]:
    """The options and the decks, by game, less those that a table would refuse."""
    decks = {deck.game: deck for deck in setup.decks if _is_playable(deck.game, {}, deck.content)}
    options = {
        game: chosen
        for game, chosen in setup.options.items()
        if _is_playable(game, chosen, decks[game].content if game in decks else None)
    }
    return options, {game: OwnDeck(deck.content, deck.name) for game, deck in decks.items()}


def settings_for(setup: Setup, game: str) -> Settings:
    return structs.replace(setup.settings, over_days=UNSET) if race_types(game) else setup.settings


def _write(visit: Visit, setup: Setup) -> None:
    """Who starts, and the lock, belong to one evening."""
    settings = structs.replace(setup.settings, starter=None, locked=False)
    options = {
        game: {name: chosen[name] for name in chosen if name != "starter"} for game, chosen in setup.options.items()
    }
    visit.put(_CHOICES, msgspec.json.encode(Setup(setup.game, settings, options)))
    visit.family.last_game = setup.game
    for deck in setup.decks:
        visit.put(_DECK + deck.game, msgspec.json.encode(deck))
        visit.family.deck_names[deck.game] = deck.name


def _are_good_options(game: str, options: dict[str, Any]) -> bool:
    return "deck" not in options and _is_playable(game, options, None)


def _is_good_deck(deck: Deck) -> bool:
    is_small = len(deck.name) <= limits.DECK_NAME_LENGTH and len(msgspec.json.encode(deck.content)) <= _DECK_BYTES
    return is_small and _is_playable(deck.game, {}, deck.content)


def _is_playable(game: str, options: dict[str, Any], deck: dict[str, Any] | None) -> bool:
    try:
        lobby.configure(TableState(game=game), Configure(game=game, options=options, deck=deck))
    except Refusal:
        return False
    return True
