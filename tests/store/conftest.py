from contextlib import AsyncExitStack

import pytest

from sixes.store import open_store
from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "sixes.db")
    return request.getfixturevalue("postgres").emptied()


@pytest.fixture
async def connect(address):
    """Opens the same database once more, as another process would."""
    async with AsyncExitStack() as stack:

        async def connect():
            store = await open_store(address)
            stack.push_async_callback(store.close)
            return store

        yield connect


@pytest.fixture
async def store(connect):
    return await connect()
