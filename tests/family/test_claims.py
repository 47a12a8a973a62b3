from dorehami.family.claims import CLAIM_SECONDS, CLAIMS, TRIAL_SECONDS, UNOPPOSED_SECONDS
from dorehami.family.members import PHONES
from tests.family.driver import Person, family_of
from tests.family.in_memory import in_memory


async def claiming(someone, name, phone="New"):
    new = Person(someone.host, phone, (await someone.home())["link"])
    return new, (await new.ask("claim_relative", member=await someone.id_of(name)))["your_claim"]


async def let_in_by(sponsor, name, phone="New"):
    new, claim = await claiming(sponsor, name, phone)
    await sponsor.ask("answer_claim", number=claim["number"], member=claim["member"], wanted=True)
    return new


@in_memory
async def test_a_claim_ends_when_it_is_refused_taken_back_too_old_or_the_link_changes(host):
    mina, reza = await family_of(host, "Mina", "Reza")

    async def is_over(new, claim):
        await mina.ask("answer_claim", number=claim["number"], member=claim["member"], wanted=True)
        home = await Person(host, new.name, (await mina.home())["link"]).home()
        return (home["you"], home["your_claim"], (await mina.home())["claims"]) == (None, None, [])

    new, claim = await claiming(mina, "Reza")
    assert (await new.home())["claims"] == []
    await mina.ask("answer_claim", number=claim["number"], member=await mina.id_of("Mina"), wanted=True)
    assert (await new.home())["your_claim"] == claim
    await reza.ask("answer_claim", number=claim["number"], member=claim["member"], wanted=False)
    assert await is_over(new, claim)
    new, claim = await claiming(mina, "Reza")
    await new.ask("claim_relative", member=None)
    assert await is_over(new, claim)
    new, claim = await claiming(mina, "Reza")
    host.date += CLAIM_SECONDS
    assert await is_over(new, claim)
    new, claim = await claiming(mina, "Reza")
    await mina.ask("change_link", old=new.family)
    assert await is_over(new, claim)
    assert await mina.refused("claim_relative", member=claim["member"]) == "already_in_family"


@in_memory
async def test_claims_are_bounded_and_have_different_numbers(host):
    mina, _ = await family_of(host, "Mina", "Reza")
    claims = [(await claiming(mina, "Reza", f"Phone {number}"))[1] for number in range(CLAIMS)]
    assert len({claim["number"] for claim in claims}) == CLAIMS
    late = Person(host, "Late", (await mina.home())["link"])
    assert await late.refused("claim_relative", member=claims[0]["member"]) == "too_many_claims"


@in_memory
async def test_a_keeper_who_lost_their_phone_comes_back_and_is_trusted_after_a_day(host):
    lost, reza = await family_of(host, "Mina", "Reza")
    mina, ids = await let_in_by(reza, "Mina"), [await reza.id_of("Mina"), await reza.id_of("Reza")]
    assert (await mina.ask("rename_family", name="Karimi"))["trusted_at"] == host.date + TRIAL_SECONDS
    second = await let_in_by(mina, "Mina", "Second")
    for phone in (mina, second):
        assert await phone.refused("delete_family") == "phone_too_new"
        assert await phone.refused("merge_relatives", member=ids[1], into=ids[0]) == "phone_too_new"
        assert await phone.refused("make_keeper", member=ids[1]) == "phone_too_new"
        assert await phone.refused("remove_relative", member=ids[0]) == "phone_too_new"
        assert await phone.refused("drop_phones", member=ids[0]) == "phone_too_new"
    host.date += TRIAL_SECONDS
    assert (await mina.ask("drop_phones", member=ids[0]))["trusted_at"] is None
    assert await lost.refused("open") == "no_such_family"


@in_memory
async def test_a_member_who_passes_for_the_keeper_cannot_push_out_the_real_one(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    impostors = [await let_in_by(reza, "Mina", f"Phone {number}") for number in range(PHONES + 2)]
    assert (await mina.home())["members"][0]["phones"] == PHONES
    await mina.ask("drop_phones", member=await mina.id_of("Mina"))
    assert [(await phone.home())["you"] for phone in impostors] == [None] * len(impostors)


@in_memory
async def test_ones_own_word_or_the_keepers_needs_no_trial(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    for sponsor in (mina, reza):
        home = await (await let_in_by(sponsor, "Reza", f"By {sponsor.name}")).home()
        assert (home["you"], home["trusted_at"]) == (await mina.id_of("Reza"), None)


@in_memory
async def test_a_claim_that_nobody_else_could_answer_is_let_in_after_a_day(host):
    (alone,), (mina, _) = await family_of(host, "Omid"), await family_of(host, "Mina", "Reza")
    (new, claim), (other, _) = await claiming(alone, "Omid"), await claiming(mina, "Mina")
    assert ((await new.home())["you"], claim["unopposed_at"]) == (None, host.date + UNOPPOSED_SECONDS)
    host.date += UNOPPOSED_SECONDS
    assert ((await new.home())["you"], (await other.home())["you"]) == (claim["member"], None)


@in_memory
async def test_a_phone_whose_trial_is_over_is_not_pushed_out_by_new_ones(host):
    _, reza = await family_of(host, "Mina", "Reza")
    mina = await let_in_by(reza, "Mina")
    host.date += TRIAL_SECONDS
    for number in range(PHONES):
        await let_in_by(reza, "Mina", f"Prank {number}")
    assert (await mina.home())["you"] == await reza.id_of("Mina")
