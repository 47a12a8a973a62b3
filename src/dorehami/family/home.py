"""What someone who opens a family is told."""

from dorehami.family import claims, members, tables
from dorehami.family.head import Claim
from dorehami.family.visit import Visit
from dorehami.protocol.family import DeckInfo, FamilyClaim, Home, RelativeInfo


async def describe(visit: Visit, phone: str | None) -> Home:
    family, date = visit.family, visit.date
    you, own_claim = family.holder_of(phone), claims.claim_of(family, phone, date)

    def shown(claim: Claim) -> FamilyClaim:
        return FamilyClaim(claim.number, claim.member, claims.unopposed_at(family, claim))

    return Home(
        id=visit.id,
        name=family.name,
        link=family.link,
        members=tuple(
            [RelativeInfo(m.id, m.name, m.portrait, m.has_left, len(m.token_hashes)) for m in family.members.values()]
        ),
        you=you.id if you else None,
        keeper=family.keeper,
        tables=await tables.playing_now(visit),
        games=family.summary.games,
        edition=visit.version,
        last_game=family.last_game,
        decks=tuple([DeckInfo(game, name) for game, name in family.deck_names.items()]),
        claims=tuple(map(shown, claims.waiting(family, date))) if you else (),
        your_claim=shown(own_claim) if own_claim else None,
        imported_by_you=phone is not None and phone == family.importer,
        trusted_at=members.trusted_at(you, phone, date) if you and phone else None,
    )
