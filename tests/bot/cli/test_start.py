"""What `python start.py` chooses, once it has installed."""

import re

import aiohttp

from tests.support.loopback import Process, until

START = ("-m", "bot.cli.start", "--no-browser", "--port", "0")


async def test_with_a_token_it_runs_the_bot(discord, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={discord.token}")
    async with Process(discord, tmp_path, command=START, DISCORD_TOKEN="") as bot:
        await bot.start()
    assert "demo" not in bot.log


async def test_without_one_it_runs_the_demo_and_says_so(discord, tmp_path):
    async with Process(discord, tmp_path, command=START, DISCORD_TOKEN="") as bot:
        bot.launch()
        address = await until(lambda: re.search(r"http://127\S+/", bot.log))
        async with aiohttp.request("GET", address[0]) as page:
            assert "Gamemaster" in await page.text()
        await bot.stop()
    assert bot.log.startswith("No DISCORD_TOKEN is set, so this is the browser demo.")
    assert not discord.requests
    assert not bot.database.exists()
