"""`doctor --channel`. Most run it in this process, since a new one takes seconds to start."""

import asyncio
import re
import signal

import pytest
from discord import Permissions
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.findings import Findings
from bot.cli.output import Lang
from bot.cli.trial import try_channel
from bot.config.settings import Settings
from tests.support.command_line import refusal
from tests.support.loopback import Process, until
from tests.support.loopback.model import (
    ANNOUNCEMENTS,
    FORUM,
    PRIVATE_THREAD,
    REQUIRE_TAG,
    USUAL,
    VOICE,
    Message,
)

STEPS = ["channel", "permissions", "thread", "picture", "edit", "keep", "buttons"]
STEPS += ["update", "private", "dm", "deletion"]


def outcomes(report):
    return dict(re.findall(r"(?m)^([\w ]+): (ok|FAILED|not tried)", report))


def left_over(discord):
    return [message for each in discord.channels.values() for message in each.messages.values()]


async def press(discord, host):
    def button():
        return next(filter(None, (c.showing("doctor") for c in discord.channels.values())), None)

    return host.tap(await until(button), "doctor")


@pytest.fixture
def doctor(discord, capsys, monkeypatch):
    """Returns the exit status, what was printed, and each step's outcome."""
    for owner, name in ((Route, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    settings = Settings(discord_token=discord.token, discord_api_url=discord.url)

    async def run(channel, *, wait=60, presses=True, lang=Lang.en):
        findings, host = Findings(lang.voice), discord.user("Host")
        pressing = asyncio.create_task(press(discord, host) if presses else asyncio.sleep(0))
        await try_channel(settings, findings, getattr(channel, "id", channel), wait)
        pressing.cancel()
        assert not discord.violations
        return findings.status, capsys.readouterr().out, outcomes(findings.report(settings))

    return run


async def test_beside_a_running_bot_every_step_passes_and_nothing_is_left(discord, tmp_path):
    channel, host = discord.channel(), discord.user("Host")
    link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"
    command = ("-m", "bot", "doctor", "--channel", link)
    async with (
        Process(discord, tmp_path) as bot,
        Process(discord, tmp_path, command=command, name="doctor") as doctor,
    ):
        await bot.start()
        doctor.launch()
        click = await press(discord, host)
        assert await doctor.exit_code() == 0, doctor.log
        report = doctor.log.split("```")[1]
        assert outcomes(report).items() >= dict.fromkeys(STEPS, "ok").items()
        secrets = (discord.token, discord.url, str(tmp_path), "Host", "Friends")
        assert not re.search(r"\d{9}", report) and not any(each in report for each in secrets)
        assert click.privately and not left_over(discord) and not discord.violations
        assert [each.archived for each in channel.guild.channels if each.parent] == [True]

        late = await host.click(Message(channel), "doctor:1").answer()
        assert "test is over" in late.message.content

        doctor.launch()
        await until(lambda: channel.showing("doctor"))
        doctor.signal(signal.SIGINT)
        await doctor.exit_code()
        assert not left_over(discord) and "Traceback" not in doctor.log


@pytest.mark.parametrize("kind", [ANNOUNCEMENTS, FORUM, VOICE, "thread"])
async def test_it_works_in_every_kind_of_channel(discord, doctor, kind):
    details = {"permissions": USUAL | Permissions.manage_threads.flag}
    if kind == "thread":
        channel = discord.channel(parent=discord.channel(**details), **details)
    else:
        channel = discord.channel(kind=kind, flags=REQUIRE_TAG, tags={1: "Games"}, **details)
    before = [*channel.guild.channels]
    status, _, steps = await doctor(channel, lang=Lang.ja)
    assert status == 0
    assert steps == dict.fromkeys(STEPS, "ok") | ({"thread": "not tried"} if kind == VOICE else {})
    assert channel.guild.channels == before and not left_over(discord)


def in_main_channel(request):
    return request.channel.guild and not request.channel.parent


@pytest.mark.parametrize(
    ("step", "route", "status", "code", "when", "cure"),
    [
        ("channel", "channel", 404, 10003, bool, "Copy Link"),
        ("thread", "open_thread", 403, 50013, bool, "Create Public Threads"),
        ("thread", "open_thread", 400, 200001, bool, "AutoMod"),
        ("picture", "send", 403, 400001, in_main_channel, "barred uploads"),
        ("edit", "edit", 403, 50013, lambda r: r.files, "Attach Files"),
        ("keep", "edit", 400, 200000, lambda r: r.body.get("content"), "AutoMod"),
        ("buttons", "edit", 400, 50035, lambda r: r.body.get("components"), "Refused by the"),
        ("update", "callback", 404, 10062, bool, "over 3 seconds"),
        ("update", "callback", 400, 40060, bool, "answered first"),
        ("private", "follow_up", 403, 400001, bool, "barred uploads"),
        ("dm", "send", 403, 50007, lambda r: r.channel.recipient, "Privacy Settings"),
        ("dm", "open_dm", 400, 40003, bool, "in a few minutes"),
        ("deletion", "delete", 503, 0, bool, "HTTP 503"),
        ("tidying", "edit_thread", 403, 50013, bool, "please delete that"),
    ],
)
async def test_a_step_that_fails_is_told_with_its_cure_and_spoils_no_other(
    discord, doctor, step, route, status, code, when, cure
):
    refused = discord.fail(route, status, code, when=when)
    exit_status, printed, steps = await doctor(discord.channel())
    assert refused and exit_status == (1 if status == 503 or code == 40003 else 2)
    assert [name for name, outcome in steps.items() if outcome == "FAILED"] == [step]
    assert cure in next(line for line in printed.splitlines() if line.startswith("✗"))
    assert len(left_over(discord)) == (step == "deletion")


async def test_a_picture_that_discord_drops_is_a_bug_to_report(discord, doctor):
    async def drop(request):
        if request.route == "edit" and request.body.get("content"):
            request.body["attachments"] = []

    discord.before.append(drop)
    _, printed, steps = await doctor(discord.channel(), wait=0)
    assert steps["keep"] == "FAILED" and "report below" in printed


async def test_missing_permissions_are_named_in_the_hosts_language(discord, doctor):
    channel = discord.channel(permissions=USUAL & ~Permissions.attach_files.flag)
    _, printed, steps = await doctor(channel, lang=Lang.ja)
    assert "権限がありません：ファイルを添付" in printed
    assert (steps["picture"], steps["message"], steps["update"]) == ("FAILED", "ok", "ok")


async def test_where_the_bot_has_no_access_it_says_how_to_let_it_in(discord, doctor):
    private = discord.channel(parent=discord.channel(), kind=PRIVATE_THREAD)
    for channel in (private, discord.channel(discord.guild(has_bot=False))):
        status, printed, _ = await doctor(channel)
        assert status == 2 and "Add the bot" in printed and "mention it" in printed


async def test_a_gateway_that_refuses_is_told_and_the_rest_is_cleared_up(discord, doctor):
    discord.gateway.refusal = 4011
    _, printed, steps = await doctor(discord.channel())
    assert steps["press"] == "FAILED" and "SHARD_COUNT" in printed
    assert not left_over(discord)


@pytest.mark.parametrize(("wait", "why"), [(0, "--wait is 0"), (1, "no press was heard")])
async def test_without_a_press_it_says_what_was_not_tried(discord, doctor, wait, why):
    status, printed, steps = await doctor(discord.channel(), wait=wait, presses=False)
    assert status == 0 and why in printed and steps["buttons"] == "ok"
    assert len(discord.gateway.identifies) == wait and not left_over(discord)


async def test_it_listens_on_the_shard_of_the_channels_server(discord, doctor):
    discord.shards = 3
    _, _, steps = await doctor(discord.channel(discord.guild(shard=2)))
    assert steps["update"] == "ok"


@pytest.mark.parametrize("text", ["general", "", "1" * 20])
def test_what_is_no_channel_is_refused_with_how_to_find_one(gamemaster, text):
    assert "Copy Link" in refusal(gamemaster("doctor", "--channel", text))


async def test_a_forums_post_keeps_no_message_even_without_manage_threads(discord, doctor):
    await doctor(discord.channel(kind=FORUM), wait=0)
    assert left_over(discord) == []
