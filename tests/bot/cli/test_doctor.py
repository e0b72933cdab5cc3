import pytest
from discord import Permissions
from yarl import URL

from bot.store.store import open_store
from tests.support.command_line import outcome
from tests.support.loopback.model import APPLICATION, USUAL
from tests.support.loopback.rest import Rest


async def test_a_sound_set_up_gets_its_invite_link_and_nothing_is_changed(discord, tmp_path):
    status, log = await outcome(discord, tmp_path, "doctor")
    assert (status, log.count("✓"), log.count("✗")) == (0, 3, 0)
    assert dict(URL(log.split()[-1]).query) == {
        "client_id": str(APPLICATION),
        "scope": "bot applications.commands",
        "permissions": str(USUAL & ~Permissions.connect.flag),
    }
    assert {request.method for request in discord.requests} == {"GET"}
    assert not discord.gateway.identifies
    assert not (tmp_path / "gamemaster.db").exists()


async def test_every_fault_is_reported_at_once(discord, tmp_path):
    (tmp_path / "file").touch()
    discord.token = "another"
    url = f"sqlite:///{tmp_path / 'file' / 'games.db'}"
    status, log = await outcome(discord, tmp_path, "doctor", "--lang", "ja", DATABASE_URL=url)
    assert status == 2
    assert [line[0] for line in log.splitlines()] == ["✓", "✗", "✗"]


async def test_a_damaged_database_is_found(discord, tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'gamemaster.db'}"):
        pass
    with (tmp_path / "gamemaster.db").open("rb+") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    status, log = await outcome(discord, tmp_path, "doctor")
    assert status == 1
    assert "restore a backup" in log


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"interactions_endpoint_url": "http://127.0.0.1/"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "code grant"),
    ],
)
async def test_a_trap_in_the_apps_page_is_named(discord, tmp_path, monkeypatch, setting, advice):
    usual = Rest.application
    monkeypatch.setattr(Rest, "application", lambda *arguments: usual(*arguments) | setting)
    status, log = await outcome(discord, tmp_path, "doctor")
    assert status == 2
    assert advice in log
