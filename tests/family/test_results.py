from dorehami.games.history import Played
from dorehami.table.people import results
from dorehami.table.people.results import ABANDONED_SECONDS, FALSE_START_MOVES
from tests.family.driver import family_of, found, play_out, sit_down, walk_in
from tests.family.in_memory import in_memory


async def under_way(host, *names, game="life", **settings):
    """The first is the keeper and the host. They have played long enough that it is no false start."""
    people = await family_of(host, *names)
    links = [await people[0].start_table(game=game)]
    links += [await person.come_to(links[0].room["code"]) for person in people[1:]]
    await links[0].send("configure", settings=settings)
    await links[0].send("start")
    table = links[0].table
    while sum(isinstance(entry, Played) for entry in table.game.history) < FALSE_START_MOVES * table.game.players:
        if mover := next((link.phone for link in links if link.phone.owing), None):
            mover.move(mover.legal[0])
        else:
            assert table.step(table.now + 60)
    return people[0], links


async def quitters(person):
    """Of each game."""
    return [[seat["name"] for seat in game["seats"] if seat["quit"]] for game in (await person.ask("games"))["games"]]


@in_memory
async def test_the_host_who_ends_a_game_loses_it_and_a_false_start_costs_nothing(host):
    mina, (table, reza) = await under_way(host, "Mina", "Reza")
    await table.send("end_game")
    await table.send("end_game")
    await table.send("start")
    await reza.send("remove", member=reza.id)
    await table.send("end_game")
    assert await quitters(mina) == [["Mina"]]


@in_memory
async def test_whoever_left_loses_and_the_host_who_then_ends_it_does_not(host):
    mina, (table, reza, _) = await under_way(host, "Mina", "Reza", "Sara")
    await reza.send("remove", member=reza.id)
    await table.send("end_game")
    assert await quitters(mina) == [["Reza"]]


@in_memory
async def test_a_host_cannot_pass_the_loss_to_someone_by_removing_them(host):
    mina, (table, reza) = await under_way(host, "Mina", "Reza")
    await table.send("remove", member=reza.id)
    await table.send("end_game")
    assert await quitters(mina) == [["Mina"]]


@in_memory
async def test_a_link_that_stays_dead_excuses_the_host_and_costs_nobody(host):
    for seconds_gone, expected in ((1, [["Mina"]]), (6, [])):
        mina, (table, reza) = await under_way(host, "Mina", "Reza", grace_seconds=5)
        await table.send("pause", paused=True)
        await reza.close()
        table.table.wait(seconds_gone)
        await table.send("end_game")
        assert await quitters(mina) == expected


@in_memory
async def test_over_days_only_a_long_wait_excuses_the_host(host):
    for waited, expected in ((3600, [["Mina"]]), (ABANDONED_SECONDS + 120, [])):
        mina, (table, reza) = await under_way(host, "Mina", "Reza", over_days="for_ever")
        while table.phone.owing:
            table.phone.move(table.phone.legal[0])
        await reza.close()
        assert [each["name"] for each in table.room["days"]["awaited"]] == ["Reza"]
        table.table.wait(100)
        host.date += waited
        await table.send("end_game")
        assert await quitters(mina) == expected


@in_memory
async def test_someone_who_is_out_has_lost_however_early_it_is_ended(host):
    mina, *others = await family_of(host, "Mina", "Reza", "Sara")
    table = await mina.start_table()
    links = [await person.come_to(table.room["code"]) for person in others]
    await table.send("configure", settings={"starter": 0})
    await table.send("start")
    assert table.phone.move(table.phone.offered("announce")[0]) == "done"
    for link in links:
        assert link.phone.move({"type": "join", "joins": False}) == "done"
    own_card = table.phone.view["hand"][0]
    assert table.phone.move(next(move for move in table.phone.legal if own_card in move.values())) == "done"
    assert table.room["phase"] == "playing"
    await table.send("end_game")
    assert await quitters(mina) == [["Mina"]]


@in_memory
async def test_a_game_that_its_last_player_leaves_counts_once_even_if_the_bots_finish_it(host):
    mina, (table,) = await under_way(host, "Mina")
    watcher = await walk_in(host, table.room["code"], "Reza")
    await table.send("adopt", member=watcher.id)
    assert await watcher.send("guess", answer="0") == "done"
    await table.send("remove", member=table.id)
    assert await quitters(mina) == [["Mina"]]
    await table.until(lambda: table.room["phase"] == "finished")
    assert await quitters(mina) == [["Mina"]]


@in_memory
async def test_the_bot_that_took_a_leavers_seat_does_not_play_the_next_game_in_their_name(host):
    mina, (table, reza) = await under_way(host, "Mina", "Reza", game="clue")
    await reza.send("remove", member=reza.id)
    await play_out(table)
    await table.send("start")
    await play_out(table)
    assert [set(game) for game in await mina.games()] == [{"Mina"}, {"Mina", "Reza"}]


@in_memory
async def test_watchers_points_count_from_before_the_founding_and_after_it(host):
    table, *watchers = await sit_down(host, "Mina", "Reza", "Sara", game="life")
    for watcher in watchers:
        await watcher.send("sit", wanted=False)
    for founded in (False, True):
        await table.send("start")
        for seat, watcher in enumerate(watchers):
            assert await watcher.send("guess", answer=str(seat)) == "done"
        await play_out(table)
        if not founded:
            (mina,) = await found(host, table, "Mina")
    at_table = {await mina.id_of(m["name"]): m["guess_points"] for m in table.room["members"] if m["guess_points"]}
    guessers = (await mina.ask("standings"))["rows"]
    assert at_table == {row["member"]: row["guess_points"] for row in guessers if row["guess_points"]} != {}


@in_memory
async def test_every_side_tables_game_counts_also_if_the_family_is_founded_as_they_play(host):
    names = [f"Cousin {number}" for number in range(8)]
    table, *_ = await sit_down(host, *names)
    for founded in (False, True):
        assert await table.send("deal_everyone") == "done"
        if not founded:
            (keeper,) = await found(host, table, names[0])
        for member in range(len(names)):
            await table.send("stand_in", member=member, wanted=True)
        await table.until(lambda: not table.table.table.state.playing)
    games = await keeper.games()
    assert len(games) == 4
    assert sorted(name for game in games for name in game) == sorted(names * 2)


@in_memory
async def test_ending_all_side_games_costs_the_host_their_own_and_nobody_else_anything(host, monkeypatch):
    monkeypatch.setattr(results, "FALSE_START_MOVES", 0)
    table, *_ = await sit_down(host, *(f"Cousin {number}" for number in range(8)))
    (keeper,) = await found(host, table, "Cousin 0")
    await table.send("deal_everyone")
    assert await table.send("end_game", everywhere=True) == "done"
    assert await quitters(keeper) == [["Cousin 0"]]


@in_memory
async def test_the_last_to_leave_loses_nothing_if_another_had_left_before(host):
    mina, links = await under_way(host, "Mina", "Reza")
    for link in reversed(links):
        await link.send("remove", member=link.id)
    assert await quitters(mina) == [["Reza"]]


@in_memory
async def test_a_host_cannot_carry_a_game_off_into_another_family(host):
    mina, (table, _) = await under_way(host, "Mina", "Reza")
    assert await table.send("found_family", name="Elsewhere", instead_of=mina.family) == "game_running"
