"""Adding to a family what a file has and it lacks. Nothing that it already has is changed, except by a merge."""

from msgspec import structs

from dorehami.family import members
from dorehami.family.file.checking import CheckedGame, check_games, checked_games
from dorehami.family.file.lines import Heading
from dorehami.family.file.reading import ReadFile
from dorehami.family.file.unpacking import Batch
from dorehami.family.head import Family, Relative
from dorehami.family.memory import papers
from dorehami.family.memory.counting import put_result, settled_ledger
from dorehami.family.memory.results import derived_id
from dorehami.family.visit import Visit
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.changes import FinishedGame

CHECK_FIRST_SECONDS = 30


async def take_in(visit: Visit, read: ReadFile) -> None:
    """Check everything, and only then save, so that a bad file changes nothing.

    A slow host might never get that far. So after `CHECK_FIRST_SECONDS` it saves each batch as soon as it is checked.
    Wherever it is cut off, the family is sound, and a repeat adds the rest.
    """
    _take_people(visit.family, read.heading)
    checked, impatient_at = [], visit.date + CHECK_FIRST_SECONDS
    for batch in read.batches:
        if packed := await _check_missing(visit, read, batch):
            checked.append(packed)
        if visit.date >= impatient_at:
            await _save_games(visit, checked)
            checked = []
    await _save_games(visit, checked)
    await visit.save()
    await settled_ledger(visit)


async def _save_games(visit: Visit, checked: list[bytes]) -> None:
    for packed in checked:
        for game in checked_games(packed):
            _take_game(visit, game)
        await visit.save()


def _take_people(family: Family, heading: Heading) -> None:
    known = family.members.keys() | family.merged.keys()
    newcomers = [member for member in heading.members if member.id not in known]
    for member in newcomers:
        family.members[member.id] = Relative(member.id, "", member.portrait, has_left=member.has_left)
    for old, new in heading.merged.items():
        _merge(family, old, family.member_now(new))
    if members.places(family) < 0:
        most = f"{members.MEMBERS}, or {members.MEMBERS_EVER} with those who have left"
        raise Refusal("family_full", f"With those in the file it would have more than {most}.")
    # Names come last, since a merge may have freed one.
    for member in newcomers:
        name = member.name if member.has_left else members.free_name(family, member.name)
        family.members[member.id].name = name


def _merge(family: Family, old: str, new: str) -> None:
    """A file cannot give anyone's phone or role to another member, or put anyone out. Such a merge is passed over."""
    if old in family.merged or old == new:
        return
    leaver, stayer = family.members.get(old), family.members[new]
    if leaver is None:
        family.merged[old] = new
    elif not (leaver.token_hashes or old == family.keeper or (stayer.has_left and not leaver.has_left)):
        members.merge(family, leaver, stayer)


async def _check_missing(visit: Visit, read: ReadFile, batch: Batch) -> bytes | None:
    """The batch's games that the family lacks, if there are any. The others are not used, so need no check."""
    counted = await visit.papers([papers.counted(game_id) for game_id in batch.ids])
    missing = tuple([game_id for game_id in batch.ids if papers.counted(game_id) not in counted])
    if missing and missing not in read.checked:
        known = {member.id for member in read.heading.members} | read.heading.merged.keys()
        read.checked[missing] = await visit.world.work(check_games, batch, missing, known)
    return read.checked.get(missing)


def _take_game(visit: Visit, game: CheckedGame) -> None:
    result = game.result
    if game.content is not None:
        # With the family's own id in it, no file can name a game of another family.
        review = derived_id("review", visit.id, result.id)
        result = structs.replace(result, review=review)
        visit.keep_game(FinishedGame(review, game.content))
    put_result(visit, result, game.cards)
    visit.family.summary.needs_recount = True
