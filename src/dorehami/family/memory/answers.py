"""The answers to what is asked of a family's memory. Each reads a few papers, however many games there are."""

from msgspec import structs

from dorehami.family.head import Family
from dorehami.family.memory import papers
from dorehami.family.memory.board import Board
from dorehami.family.memory.counting import settled_ledger
from dorehami.family.memory.ledger import Ledger, Overview
from dorehami.family.memory.results import GameResult, stamp
from dorehami.family.memory.seasons import dates_of, season_of
from dorehami.family.visit import Visit
from dorehami.games.errors import BadRecord
from dorehami.games.records import replay
from dorehami.games.registry import GAMES
from dorehami.protocol.memory import (
    AlbumEntry,
    AskAlbum,
    AskEnding,
    AskGames,
    AskMemory,
    AskRecords,
    AskStandings,
    FamilyAlbum,
    FamilyGames,
    FamilyMemory,
    FamilyRecords,
    FamilyStandings,
    GameEnding,
    MemoryAnswer,
    MemoryRequest,
    RememberedGame,
    RememberedSeat,
    Season,
)
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import Kept

GAMES_ON_A_PAGE = 20
ENTRIES_ON_A_PAGE = 12


async def answer(visit: Visit, request: MemoryRequest, you: str | None) -> MemoryAnswer:
    """Everyone who may open the family is told the same. This may save the visit."""
    if isinstance(request, AskEnding):
        if (content := await visit.world.finished_game(request.review)) is None:
            raise Refusal("no_such_game")
        return await visit.world.work(_ending, content)
    if isinstance(request, AskStandings | AskGames) and request.game not in (None, *GAMES):
        raise Refusal("not_found", f"The games are {', '.join(GAMES)}.")
    match request:
        case AskMemory():
            ledger = await settled_ledger(visit, [papers.board(None, None)])
            overview = ledger.overview
            standings, games = _standings(visit, ledger, None, None), await _games(visit, overview)
            return FamilyMemory(standings, overview.records.records(), games, sum(overview.album.values()))
        case AskStandings(game=game, season=season):
            return _standings(visit, await settled_ledger(visit, [papers.board(game, season)]), game, season)
        case AskGames(game=game, season=season, after=after):
            return await _games(visit, (await settled_ledger(visit)).overview, game, season, after)
        case AskRecords():
            return FamilyRecords((await settled_ledger(visit)).overview.records.records())
        case AskAlbum(member=member, after=after):
            return await _album(visit, (await settled_ledger(visit)).overview, member, after)


def _standings(visit: Visit, ledger: Ledger, game: str | None, season: Season | None) -> FamilyStandings:
    board = ledger.boards.get(papers.board(game, season), Board())
    return FamilyStandings(
        game,
        season,
        board.games,
        board.standings(),
        board.rivalries(),
        played=ledger.overview.played,
        seasons=tuple(sorted(ledger.overview.seasons, reverse=True)),
        this_season=season_of(visit.world.conditions.date()),
    )


async def _games(
    visit: Visit, overview: Overview, game: str | None = None, season: Season | None = None, after: str | None = None
) -> FamilyGames:
    start = ""
    if season is not None:
        start, end = map(stamp, dates_of(season))
        after = min(after or end, end)
    found = await _newest(visit, papers.results(game), GAMES_ON_A_PAGE + 1, after)
    found = [(order, content) for order, content in found if order > start]
    page = [papers.decode(content, GameResult) for _, content in found[:GAMES_ON_A_PAGE]]
    total = overview.games_on.get(papers.board(game, season), 0)
    more = page[-1].order if len(found) > len(page) else None
    return FamilyGames(tuple([_remembered(visit.family, result) for result in page]), total, more)


def _remembered(family: Family, result: GameResult) -> RememberedGame:
    seats = [
        RememberedSeat(
            None if seat.member is None else family.member_now(seat.member),
            seat.name,
            seat.portrait,
            seat.bot,
            seat.score,
            seat.won,
            seat.stood_in,
            seat.quit,
        )
        for seat in result.seats
    ]
    return RememberedGame(result.id, result.review, result.date, result.game, tuple(seats))


async def _album(visit: Visit, overview: Overview, member: str | None, after: str | None) -> FamilyAlbum:
    family, wanted = visit.family, ENTRIES_ON_A_PAGE + 1
    if member is None:
        found = await _newest(visit, papers.ALBUM, wanted, after)
    else:
        places = []
        for known_as in _ids_of(family, member):
            places += [place for place, _ in await _newest(visit, papers.album_of(known_as), wanted, after)]
        contents = await visit.papers([papers.ALBUM + place for place in sorted(places, reverse=True)[:wanted]])
        found = sorted([(key.removeprefix(papers.ALBUM), content) for key, content in contents.items()], reverse=True)
    page = [papers.decode(content, AlbumEntry) for _, content in found[:ENTRIES_ON_A_PAGE]]
    entries = tuple([structs.replace(entry, member=family.member_now(entry.member)) for entry in page])
    return FamilyAlbum(entries, overview.album, found[len(page) - 1][0] if len(found) > len(page) else None)


def _ids_of(family: Family, member: str) -> list[str]:
    """Their own, and those of the members who were merged into them."""
    member = family.member_now(member)
    if member not in family.members:
        raise Refusal("no_such_relative")
    return [member, *(old for old, new in family.merged.items() if new == member)]


async def _newest(visit: Visit, prefix: str, limit: int, after: str | None) -> list[tuple[str, bytes]]:
    """Papers from the last backwards, with their keys less the prefix."""
    found = await visit.scan(prefix, limit, None if after is None else prefix + after, backwards=True)
    return [(key.removeprefix(prefix), content) for key, content in found]


def _ending(content: bytes) -> GameEnding:
    kept = papers.decode(content, Kept)
    try:
        return GameEnding(kept.record.game, kept.players, kept.serial, replay(kept.record).view(None))
    except BadRecord:
        raise Refusal("damaged_family", "That game cannot be played again.") from None
