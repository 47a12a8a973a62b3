"""Taking a game into a family's memory, exactly once."""

from collections.abc import Mapping, Sequence

import msgspec

from dorehami.family.memory import papers
from dorehami.family.memory.board import Board
from dorehami.family.memory.ledger import Ledger, Overview, board_keys, with_results
from dorehami.family.memory.results import GameResult, Outcome, derived_id, given_up_seats, outcome_of, within_range
from dorehami.family.visit import Visit
from dorehami.games.errors import BadRecord
from dorehami.games.records import replay
from dorehami.protocol.memory import AlbumEntry
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import Kept
from dorehami.table.saved.letters import GameEnded, GameGivenUp

RESULTS_AT_ONCE = 150
"""On the pocket site, a table waits for each batch."""


async def count(visit: Visit, letter: GameEnded | GameGivenUp) -> None:
    """A game that was counted before changes nothing, nor does one that raises. The caller saves the visit."""
    game_id = derived_id("result", letter.id)
    if await visit.papers([papers.counted(game_id)]):
        return
    family = visit.family
    known = family.members.keys() | family.merged.keys()
    members = [member if member in known else None for member in letter.relatives]
    date = within_range(letter.date)
    cards: Mapping[int, bytes] = {}
    if isinstance(letter, GameGivenUp):
        seats = given_up_seats(letter.players, members, letter.quitters)
        result = GameResult(game_id, date, letter.game, seats, given_up=True)
    else:
        if (content := await visit.world.finished_game(letter.id)) is None:
            raise BadRecord("The finished game is gone.")
        outcome = await visit.world.work(_outcome, content, members)
        guesses = tuple([guess for guess in letter.guesses if guess.relative in known])
        result = GameResult(game_id, date, outcome.game, outcome.seats, guesses=guesses, review=letter.id)
        cards = outcome.cards

    # Ratings and streaks depend on the order of games.
    is_in_order = result.order > family.summary.newest
    if is_in_order and (ledger := await _read_ledger(visit, board_keys(result))):
        ledger.add(result, family.merged)
        _put_ledger(visit, ledger)
    else:
        family.summary.needs_recount = True
    put_result(visit, result, cards)


def put_result(visit: Visit, result: GameResult, cards: Mapping[int, bytes]) -> None:
    """List a new result, with its album entries. This leaves the ledger as it is."""
    content = msgspec.json.encode(result)
    visit.put(papers.counted(result.id), result.order.encode())
    for game in (None, result.game):
        visit.put(papers.results(game) + result.order, content)
    for number, card in cards.items():
        seat, place = result.seats[number], f"{result.order}.{number}"
        assert seat.member is not None
        assert result.review is not None
        entry = AlbumEntry(
            seat.member, result.game, result.date, result.review, number, seat.won, seat.stood_in, msgspec.Raw(card)
        )
        visit.put(papers.ALBUM + place, msgspec.json.encode(entry))
        visit.put(papers.album_of(seat.member) + place, place.encode())
    summary = visit.family.summary
    summary.games += 1
    summary.newest = max(summary.newest, result.order)


async def recount(visit: Visit) -> None:
    """Make the ledger anew, as after a merge. The caller saves the visit."""
    ledger, summary = await _recounted(visit), visit.family.summary
    # A scan does not see the results that this visit has yet to save.
    summary.needs_recount = ledger.games < summary.games


async def settled_ledger(visit: Visit, board_keys: Sequence[str] = ()) -> Ledger:
    """If it is behind or damaged, it is made anew and the visit is saved. The visit must have no unsaved result."""
    if ledger := await _read_ledger(visit, board_keys):
        return ledger
    ledger, summary = await _recounted(visit), visit.family.summary
    summary.games, summary.needs_recount = ledger.games, False
    await visit.save()
    return ledger


async def _recounted(visit: Visit) -> Ledger:
    ledger = Ledger()
    async for batch in papers.in_batches(visit, papers.results(None), RESULTS_AT_ONCE):
        ledger = await visit.world.work(with_results, ledger, batch, visit.family.merged)
    _put_ledger(visit, ledger)
    return ledger


async def _read_ledger(visit: Visit, board_keys: Sequence[str]) -> Ledger | None:
    """None if it needs a recount."""
    summary = visit.family.summary
    if summary.needs_recount:
        return None
    found = await visit.papers([papers.OVERVIEW, *board_keys])
    try:
        overview = papers.decode(found.pop(papers.OVERVIEW, b"{}"), Overview)
        ledger = Ledger(overview, {key: papers.decode(content, Board) for key, content in found.items()})
    except Refusal:
        return None
    lacks_a_board = any(key in overview.games_on and key not in found for key in board_keys)
    return None if lacks_a_board or ledger.games < summary.games else ledger


def _put_ledger(visit: Visit, ledger: Ledger) -> None:
    visit.put(papers.OVERVIEW, msgspec.json.encode(ledger.overview))
    for key, board in ledger.boards.items():
        visit.put(key, msgspec.json.encode(board))


def _outcome(content: bytes, members: Sequence[str | None]) -> Outcome:
    kept = msgspec.json.decode(content, type=Kept)
    return outcome_of(replay(kept.record), kept.players, members, kept.stood_in)
