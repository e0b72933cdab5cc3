import re

import pytest
import pytest_asyncio

from bot.tables import outcome
from tests.process.party import Party
from tests.support.loopback import Discord, Process


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    """One process a module, since starting it takes longer than most tests."""
    directory, command = tmp_path_factory.mktemp("bot"), ("-m", "tests.process.rigged", "run")
    async with Discord() as discord, Process(discord, directory, command=command) as bot:
        discord.guild()
        yield bot


@pytest.fixture(autouse=True)
def no_lag(monkeypatch):
    """For the changes that a test makes itself, as `rigged.py` does for the bot's."""
    monkeypatch.setattr(outcome, "MID_TURN_LAG", 0)


@pytest.fixture
def expected_errors():
    """Patterns for the errors that a test means the bot to log."""
    return []


@pytest_asyncio.fixture(loop_scope="module")
async def party(shared_bot, expected_errors):
    """Fails the test on an invalid request, and unless the logged errors are those expected."""
    bot, discord = shared_bot, shared_bot.discord
    if not bot.running:
        await bot.start()
    earlier = len(bot.log)
    discord.violations.clear()
    party = Party(bot)
    yield party
    party.upset("drawing", 0)
    party.upset("frozen", 0)
    discord.before.clear()
    discord.after.clear()
    log = bot.log[earlier:]
    errors = [line for line in log.splitlines() if re.search(r"\b(ERROR|CRITICAL)\b", line)]
    assert not discord.violations
    assert all(any(re.search(each, line) for each in expected_errors) for line in errors), log
    assert all(re.search(each, log) for each in expected_errors), log
    assert discord.token not in log
