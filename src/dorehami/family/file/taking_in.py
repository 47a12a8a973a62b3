"""Adding to a family what a file has and it lacks. Nothing that it already has is changed, except by a merge."""

from msgspec import structs

from dorehami.family.file import limits
from dorehami.family.file.lines import Heading
from dorehami.family.file.reading import Batch, ReadFile
from dorehami.family.head import Family, Relative
from dorehami.family.memory import papers
from dorehami.family.memory.counting import put_result, settled_ledger
from dorehami.family.memory.results import derived_id
from dorehami.family.visit import Visit
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import name_key
from dorehami.table.saved.changes import FinishedGame

MEMBERS = 100


async def take_in(visit: Visit, read: ReadFile) -> None:
    """This saves as it goes. Wherever it is cut off, the family is sound, and a repeat adds the rest."""
    _take_people(visit.family, read.heading)
    await visit.save()
    for batch in read.batches:
        await _take_games(visit, batch)
    await settled_ledger(visit)


def _take_people(family: Family, heading: Heading) -> None:
    known = family.members.keys() | family.merged.keys()
    newcomers = [member for member in heading.members if member.id not in known]
    for member in newcomers:
        family.members[member.id] = Relative(member.id, "", member.portrait, has_left=member.has_left)
    for old, new in heading.merged.items():
        _merge(family, old, family.member_now(new))
    present = sum(not member.has_left for member in family.members.values())
    if present > MEMBERS or len(family.members) + len(family.merged) > limits.MEMBERS:
        raise Refusal("family_full", f"With the file's it would have {present}, and may have {MEMBERS}.")
    # Names come last, since a merge may have freed one.
    for member in newcomers:
        name = member.name if member.has_left else _free_name(family, member.name)
        family.members[member.id].name = name


def _free_name(family: Family, name: str) -> str:
    taken = {name_key(member.name) for member in family.members.values() if member.name and not member.has_left}
    choices = [name, *(f"{name[:26]} {number}" for number in range(2, len(taken) + 2))]
    return next(choice for choice in choices if name_key(choice) not in taken)


def _merge(family: Family, old: str, new: str) -> None:
    """A file cannot give anyone's phone or role to another member, or put anyone out. Such a merge is passed over."""
    if old in family.merged or old == new:
        return
    if leaver := family.members.get(old):
        if leaver.token_hashes or old == family.keeper or (family.members[new].has_left and not leaver.has_left):
            return
        del family.members[old]
        family.merged = {each: new if now == old else now for each, now in family.merged.items()}
        family.summary.needs_recount = True
    family.merged[old] = new


async def _take_games(visit: Visit, batch: Batch) -> None:
    counted = await visit.papers([papers.counted(game_id) for game_id in batch.ids])
    if len(counted) == len(batch.ids):
        return
    for game in batch.games():
        result = game.result
        if papers.counted(result.id) in counted:
            continue
        if game.content is not None:
            # With the family's own id in it, no file can name a game of another family.
            review = derived_id("review", visit.id, result.id)
            result = structs.replace(result, review=review)
            visit.keep_game(FinishedGame(review, game.content))
        put_result(visit, result, game.cards)
    visit.family.summary.needs_recount = True
    await visit.save()
