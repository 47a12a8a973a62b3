import pytest

from tests.browser.phones import Phones, chromium
from tests.browser.relay import Relay
from tests.servers import Server


# Playwright keeps an event loop running in its thread, which would break any later test that runs one of its own.
@pytest.fixture(scope="module")
def browser():
    with chromium(bare=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def phones(browser, server):
    """Opens pages. The test fails if any of them logs an error, breaks the content policy or asks another host."""
    with Phones(browser, server) as opened:
        yield opened


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running
