"""A family on one phone with no network: through a killed browser, to a server and back."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.tables import tap
from tests.family.driver import Person, play
from tests.family.memory_store import finish
from tests.family.served import ServedHost
from tests.pocket.family_pages import save_file
from tests.pocket.killable import Phone
from tests.pocket.pockets import start_game
from tests.servers import Server
from tests.table.evening import token_of

FAMILY = "خانهٔ مادربزرگ"
MINA = "مینا"


def found_family(page):
    page.get_by_test_id("family-name").fill(FAMILY)
    tap(page, "submit")
    expect(page.get_by_test_id("family-on-a-phone")).to_be_visible()
    expect(page.get_by_test_id("link")).to_have_count(0)
    assert_fits(page)
    tap(page, "close")


def expect_games(page, number):
    expect(page.get_by_test_id("games").get_by_test_id("past-game")).to_have_count(number)


def bring_file(page, content):
    tap(page, "family-menu")
    file = {"name": "family.dorehami", "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_test_id("family-file").set_input_files(file)
    expect(page.get_by_role("dialog")).to_have_count(0)


async def one_more_game_on(server, content):
    """The server's file, once it has taken this one twice and Mina has played there."""
    link = await server.import_file(content, token_of(MINA))
    assert await server.import_file(content, token_of(MINA)) == link
    mina = Person(server, MINA, link)
    assert (await mina.ask("claim_relative", member=await mina.id_of(MINA)))["games"] == 1
    table = await mina.start_table(game="clue")
    assert await table.send("add_bot", level="hard") == "done"
    await play(table)
    return await server.export_file(link, mina.token)


def test_a_family_is_founded_offline_counts_a_game_once_through_a_kill_and_travels_both_ways(browser, host, tmp_path):
    phone = Phone(browser, tmp_path)
    page = phone.open(host.url)
    tap(page, "keep-offline")
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    host.stop()

    start_game(page, "clue", name=MINA)
    tap(page, "menu", "found-family")
    found_family(page)
    page.get_by_test_id("member").first.click()
    tap(page, "stand-in", "close")
    expect(page.get_by_test_id("result")).to_be_visible()
    # A kill may lose any of this, so the test loses all of it.
    page.evaluate("localStorage.clear()")
    phone.kill()

    page = phone.open(host.url)
    tap(page, "family-card")
    expect_games(page, 1)
    address = page.url
    with Server() as running, ServedHost(running) as server:
        from_the_server = finish(one_more_game_on(server, save_file(page)))
    for _ in range(2):
        bring_file(page, from_the_server)
        expect_games(page, 2)
    assert page.url == address
    expect(page.get_by_test_id("relative")).to_have_count(1)
    page.get_by_test_id("past-game").first.click()
    expect(page.get_by_test_id("step")).to_be_visible()
    phone.context.close()
