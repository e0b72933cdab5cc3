import socket

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.process.party import SECRETS, Party
from tests.support.loopback import Discord, Process, until


@pytest.fixture
async def discord():
    async with Discord() as discord:
        discord.guild()
        yield discord


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


def listening(bot):
    connections = psutil.Process(bot.pid).net_connections()
    return [tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN]


async def test_health_follows_the_gateway_and_is_told_on_loopback_only(discord, tmp_path, port):
    async def health_is(*expected):
        return await get(port, "/health") == expected

    async with Process(discord, tmp_path, METRICS_PORT=str(port)) as bot:
        await bot.start()
        assert listening(bot) == [("127.0.0.1", port)]
        await until(lambda: health_is(200, '{"database": true, "gateway": true}'))
        await discord.gateway.drop(resumable=False)
        await until(lambda: health_is(503, '{"database": true, "gateway": false}'))
        await until(lambda: health_is(200, '{"database": true, "gateway": true}'))
        bot.sql("ALTER TABLE jobs RENAME TO mislaid")
        assert await health_is(503, '{"database": false, "gateway": true}')


async def test_metrics_count_tables_requests_and_answers(discord, tmp_path, port):
    async with Process(discord, tmp_path, METRICS_PORT=str(port)) as bot:
        await bot.start()
        party = await Party(bot).begin()
        _, text = await get(port, "/metrics")
    values = {
        (sample.name.removeprefix("gamemaster_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert values["open_tables",] == values["servers",] == values["shards_connected",] == 1
    assert values["jobs_due", "deliver"] == 0
    assert values["discord_requests_total", "true", "200"] == discord.counted
    assert values["answer_seconds_count",] == discord.counts["callback"]
    assert str(party.alice.id) not in text


async def test_a_port_that_is_taken_is_named_before_logging_in(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        async with Process(discord, tmp_path, METRICS_PORT=port) as bot:
            bot.launch()
            assert await bot.exit_code()
    assert "METRICS_PORT" in bot.log
    assert "Traceback" not in bot.log
    assert not discord.requests


async def test_a_debug_log_holds_no_token_and_no_hand(discord, tmp_path):
    async with Process(discord, tmp_path, LOG_LEVEL="DEBUG") as bot:
        await bot.start()
        assert listening(bot) == []
        party = await Party(bot).begin()
        assert SECRETS[0] in (await party.panel(party.alice)).content
        discord.fail("follow_up", 401, 50027)
        party.alice.tap(party.board, "hand")
        await until(lambda: "Could not answer" in bot.log)
        await party.type(party.alice, "direct lima")
        await bot.stop()
    assert "DEBUG" in bot.log
    for secret in (discord.token, "interaction-token", *SECRETS):
        assert secret.lower() not in bot.log.lower()
