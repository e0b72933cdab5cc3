"""The demo's server, without a browser."""

import socket
import subprocess
import sys

import aiohttp
import pytest

from bot.demo.markup import to_html
from tests.support.browser import demo


@pytest.fixture(scope="module")
def url():
    with demo("--lang", "ja") as url:
        yield url


async def test_a_new_page_is_sent_five_users_and_the_bots_commands(url):
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}socket") as page:
        await page.send_json({"look": {}})
        view = await page.receive_json()
    assert [user["name"] for user in view["users"]] == [
        "あおい",
        "はると",
        "さくら",
        "れん",
        "ゆい",
    ]
    assert {"new", "play"} <= {command["name"] for command in view["commands"]}


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("", {}, 200),
        ("absent.js", {}, 404),
        ("texts", {"Origin": "http://another.invalid"}, 403),
        ("texts", {"Host": "another.invalid"}, 403),
    ],
)
async def test_only_the_demos_own_page_is_answered(url, path, headers, status):
    async with aiohttp.request("GET", url + path, headers=headers) as response:
        assert response.status == status


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--port", port]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 2
    assert port in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**衛生兵：**治療", "<strong>衛生兵：</strong>治療"),
        (r"\*\*x\*\* <b>", "**x** &lt;b&gt;"),
        ("<@1>", '<a class="mention">@&lt;i&gt;</a>'),
        ("https://discord.com/channels/9/2", '<a class="mention" href="#2">#games</a>'),
    ],
)
def test_markdown_reads_as_in_discord_and_text_stays_text(text, html):
    assert to_html(text, {1: "<i>", 2: "games"}) == f"<div>{html}</div>"
