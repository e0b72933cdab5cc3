import signal
from pathlib import Path

import pytest

from tests.support.command_line import refusal
from tests.support.loopback import until
from tests.support.loopback.model import APPLICATION
from tests.support.loopback.rest import Rest
from tests.support.terminal import at_terminal

PASTE = "nothing will show"


async def test_it_leads_from_nothing_to_a_running_bot(discord, tmp_path):
    async with at_terminal(discord, tmp_path, "setup") as host:
        await host.expect("Reset Token")
        await host.answer(PASTE, "")
        await host.expect("Nothing was pasted")
        for wrong in ("a-client-secret", "two words"):
            await host.answer(PASTE, wrong)
            await host.expect("not the client secret")
        assert not (tmp_path / ".env").exists()
        await host.answer(PASTE, f' "Bot {discord.token}" ')
        await host.expect(f"client_id={APPLICATION}")
        await host.expect("Waiting for you")
        discord.guild()
        await host.expect("is in: Friends")
        await host.expect("/help")
        assert not discord.gateway.identifies
        await host.answer("Start the bot now?", "")
        await until(lambda: discord.gateway.connected and discord.commands)
        assert await host.process.stop() == 0
        assert discord.token not in host.screen and "a-client-secret" not in host.screen
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={discord.token}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600


async def test_run_again_it_replaces_a_dead_token_and_then_offers_to_keep_the_new(
    discord, tmp_path
):
    discord.guild()
    file = tmp_path / ".env"
    file.write_bytes("# 設定\r\nDISCORD_TOKEN=古い\r\nOTHER='a b'\r\n".encode("cp932"))
    async with at_terminal(discord, tmp_path, "setup", "--lang", "ja") as host:
        await host.expect("受け付けられませんでした")
        await host.answer("表示されません", f"DISCORD_TOKEN={discord.token}")
        await host.answer("起動しますか", "ｎ")
        assert await host.process.exit_code() == 0
    saved = f"# 設定\nDISCORD_TOKEN={discord.token}\nOTHER='a b'\nGAMEMASTER_LANG=ja\n"
    assert file.read_text("utf-8") == saved
    async with at_terminal(discord, tmp_path, "setup") as host:
        await host.answer("このまま使いますか", "y")
        await host.answer("起動しますか", "n")
        assert await host.process.exit_code() == 0
    assert file.read_text("utf-8") == saved


def test_without_a_terminal_it_says_what_to_do_instead(gamemaster):
    assert 'run "gamemaster doctor"' in refusal(gamemaster("setup"))


async def test_it_warns_of_a_misspelt_setting(discord, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKN=a.b\n")
    async with at_terminal(discord, tmp_path, "setup") as host:
        await host.expect("Did you mean DISCORD_TOKEN?")


def test_it_warns_of_a_misspelt_setting_without_a_terminal_too(gamemaster):
    Path(".env").write_text("DISCORD_TOKN=a.b\n")
    assert "Did you mean DISCORD_TOKEN?" in gamemaster("setup").stderr


@pytest.mark.parametrize(("route", "saved"), [("me", False), ("guilds", True)])
async def test_an_outage_ends_it_with_the_cause_and_keeps_a_token_that_was_checked(
    discord, tmp_path, route, saved
):
    discord.fail(route, 503)
    async with at_terminal(discord, tmp_path, "setup") as host:
        await host.answer(PASTE, discord.token)
        await host.expect("HTTP 503")
        assert await host.process.exit_code() == 1
    assert (tmp_path / ".env").exists() == saved


async def test_a_file_that_cannot_be_written_is_named(discord, tmp_path):
    (tmp_path / ".env").symlink_to(tmp_path / "missing" / ".env")
    async with at_terminal(discord, tmp_path, "setup") as host:
        await host.answer(PASTE, discord.token)
        await host.expect("could not be written")
        assert await host.process.exit_code() == 2


async def test_it_waits_for_a_trap_in_the_portal_to_be_mended_and_can_be_stopped(
    discord, tmp_path, monkeypatch
):
    usual, trap = Rest.application, {"bot_require_code_grant": True}
    monkeypatch.setattr(Rest, "application", lambda *arguments: usual(*arguments) | trap)
    async with at_terminal(discord, tmp_path, "setup") as host:
        await host.answer(PASTE, discord.token)
        await host.expect("code grant")
        trap.clear()
        await host.answer("Press Enter", "")
        await host.expect("Waiting for you")
        host.process.signal(signal.SIGINT)
        await host.expect("again to go on")
        assert await host.process.exit_code() == 130
        assert "Traceback" not in host.screen


async def test_it_does_not_start_a_bot_that_would_take_another_token(discord, tmp_path):
    discord.guild()
    async with at_terminal(discord, tmp_path, "setup", DISCORD_TOKEN="an-old-one") as host:
        await host.answer(PASTE, discord.token)
        await host.expect("it wins over .env")
        assert await host.process.exit_code() == 2


async def test_a_token_in_the_environment_never_replaces_the_one_in_the_file(discord, tmp_path):
    discord.guild()
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={discord.token}\n")
    async with at_terminal(discord, tmp_path, "setup", DISCORD_TOKEN="another.one") as host:
        await host.answer("Keep it?", "")
        assert await host.process.exit_code() == 2
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={discord.token}\n"
