import pytest

from dorehami.games.registry import GAMES
from tests.browser.visits import FIRST_GAME_BYTES, FRONT_PAGE_BYTES, Visit


@pytest.mark.parametrize("language", ["fa", "en"])
def test_the_front_page_is_light_and_a_second_visit_fetches_next_to_nothing(phones, relay, language):
    page = phones.open(None, stored={"language": language})
    first = Visit(page, relay).open_front_page()
    second = Visit(page.context.new_page(), relay).open_front_page()
    assert 30_000 < first.bytes < FRONT_PAGE_BYTES
    assert second.bytes < 3000


@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_is_light(phones, relay, game):
    visit = Visit(phones.open(None), relay)
    front = visit.open_front_page()
    assert front.bytes < visit.start_game(game).bytes < FIRST_GAME_BYTES
