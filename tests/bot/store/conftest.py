import pytest

from bot.store.store import open_store
from tests.support.databases import empty_postgres


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture
async def postgres_url():
    async with empty_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def store(url):
    async with open_store(url) as store:
        yield store


@pytest.fixture
async def rival(url, store):
    """The same database, as another process has it open."""
    async with open_store(url) as rival:
        yield rival
