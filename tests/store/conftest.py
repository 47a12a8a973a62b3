from contextlib import AsyncExitStack

import psycopg
import pytest

from tests.postgres import running_postgres
from tests.store.places import PostgresPlace, SqlitePlace


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
async def stores(anyio_backend):
    """Closes the stores that a test has opened."""
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def file(tmp_path, stores):
    return SqlitePlace(tmp_path / "data", stores)


@pytest.fixture
def database(postgres, tmp_path, stores):
    with psycopg.connect(postgres.url()) as connection:
        connection.execute("DROP SCHEMA IF EXISTS dorehami CASCADE")
    return PostgresPlace(tmp_path / "unused", stores, postgres.url())


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, stores):
    return request.getfixturevalue("file" if request.param == "sqlite" else "database")


@pytest.fixture
async def store(place):
    return await place.open()
