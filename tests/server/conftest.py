import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that leave it as they found it. None of them may make it log a fault."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert " error " not in running.log
