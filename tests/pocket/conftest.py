import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.pocket.pockets import Pockets
from tests.pocket.static_host import StaticHost


@pytest.fixture
def host():
    with StaticHost() as running:
        yield running


@pytest.fixture
def pockets(browser, host):  # noqa: F811
    """Opens pages of the pocket site. The test fails if any of them logs an error or asks another host."""
    with Pockets(browser, host) as opened:
        yield opened
