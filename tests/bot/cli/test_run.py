"""`gamemaster run`, as a real process, when it cannot run."""

import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.store.store import open_store
from tests.support.command_line import outcome
from tests.support.loopback import Process, until


async def test_a_token_from_powershell_with_bot_before_it_logs_in(discord, tmp_path):
    (tmp_path / ".env").write_text(f'export DISCORD_TOKEN = "Bot {discord.token}"\r\n', "utf-16")
    async with Process(discord, tmp_path, DISCORD_TOKEN="") as bot:
        await bot.start()
        await until(lambda: "Ready in 0 servers" in bot.log)
    assert "WARNING" not in bot.log


@pytest.mark.parametrize(("lang", "words"), [("en", "rejected"), ("ja", "受け付けませんでした")])
async def test_a_rejected_token_is_told_where_to_get_another(discord, tmp_path, lang, words):
    discord.token = "another"
    status, log = await outcome(discord, tmp_path, "run", "--lang", lang, LOG_LEVEL="WARNING")
    [line] = log.splitlines()
    assert status == 2
    assert words in line
    assert "Reset Token" in line


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (4004, "Reset Token"),
        (4010, "Correct SHARD_COUNT"),
        (4011, "Raise SHARD_COUNT"),
        (4012, "Upgrade"),
        (4013, "Upgrade"),
        (4014, "intents"),
    ],
)
async def test_a_final_close_code_stops_the_bot_after_one_login(discord, tmp_path, code, advice):
    discord.gateway.refusal = code
    status, log = await outcome(discord, tmp_path, "run", LOG_LEVEL="WARNING")
    [line] = log.splitlines()
    assert (status, len(discord.gateway.identifies)) == (2, 1)
    assert advice in line


async def test_an_unreachable_api_is_named_and_may_be_tried_again(discord, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"
        status, log = await outcome(discord, tmp_path, "run", DISCORD_API_URL=url)
    assert status == 1
    assert f"API at {url} could not be used" in log


@pytest.mark.parametrize("route", ["me", "gateway", "commands"])
async def test_an_api_that_refuses_is_quoted_by_its_status(discord, tmp_path, route):
    discord.fail(route, 403)
    status, log = await outcome(discord, tmp_path, "run")
    assert status == 1
    assert "(HTTP 403). Check DISCORD_API_URL" in log


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_web_page_is_not_taken_for_the_api(discord, tmp_path, command):
    async def page(request):
        return web.Response(text="<h1>Welcome</h1>", content_type="text/html")

    async with RawTestServer(page) as server:
        url = str(server.make_url("/"))
        status, log = await outcome(discord, tmp_path, command, DISCORD_API_URL=url)
    assert status == 1
    assert "text/html, not JSON" in log


@pytest.fixture
async def database(tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'gamemaster.db'}"):
        return tmp_path / "gamemaster.db"


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_file_that_is_no_database_is_left_alone(discord, tmp_path, command):
    (file := tmp_path / "gamemaster.db").write_text("a shopping list\n" * 100)
    status, log = await outcome(discord, tmp_path, command)
    assert (status, file.read_text()) == (2, "a shopping list\n" * 100)
    assert f"({file}) is not Gamemaster's" in log


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_newer_database_asks_for_an_upgrade(discord, database, command):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("INSERT INTO migrations VALUES (9999)")
    status, log = await outcome(discord, database.parent, command)
    assert status == 2
    assert "Upgrade Gamemaster" in log


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_locked_database_may_be_tried_again(discord, database, command):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        status, log = await outcome(discord, database.parent, command)
    assert status == 1
    assert "Another program has locked" in log


async def test_commands_that_discord_refuses_end_the_start_with_its_reason(discord, tmp_path):
    discord.fail("commands", 400, 50035)
    status, log = await outcome(discord, tmp_path, "run")
    assert status == 2
    assert "50035" in log and "Refused by the loopback server" in log


async def test_held_it_stays_stopped_after_a_rejected_token_until_it_is_ended(discord, tmp_path):
    discord.token = "another"
    async with Process(discord, tmp_path, command=("-m", "bot", "run", "--hold")) as bot:
        bot.launch()
        await until(lambda: "will not try again" in bot.log)
        assert bot.running and "rejected" in bot.log
        assert await bot.stop() == 2
    assert len(discord.requests) == 1
