import os
import shutil
from pathlib import Path

import pytest

from bot.store.store import open_store
from tests.process.party import Party, button
from tests.support.command_line import outcome, refusal
from tests.support.loopback import Process


async def test_a_live_games_backup_is_restored_and_played_on(discord, tmp_path):
    async with Process(discord, tmp_path) as bot:
        party = Party(bot)
        await bot.start()
        await party.begin()
        await party.type(party.alice, "drive chicago")
        panel = await party.panel(party.alice)
        status, log = await outcome(discord, tmp_path, "backup", "copy.db", name="backup")
        assert (status, log.strip()) == (0, "Copied to copy.db and checked (open tables: 1).")
        await party.type(party.alice, "drive montreal")
        await bot.kill()

        for file in tmp_path.glob("gamemaster.db*"):
            file.unlink()
        shutil.copy(tmp_path / "copy.db", bot.database)
        await bot.start()
        await party.alice.click(panel, button(panel, "drive los-angeles")).answer()
        await party.settle()
        assert party.moves() == ["1 drive chicago", "1 drive los-angeles"]
        assert "Los Angeles" in party.board.content


@pytest.fixture
async def database(tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'gamemaster.db'}"):
        pass


def listing():
    return sorted(path.name for path in Path().iterdir())


def test_a_backup_is_one_file_that_only_its_owner_reads(gamemaster, database):
    assert gamemaster("backup", "it's #1.db").exit_code == 0
    assert listing() == ["gamemaster.db", "it's #1.db"]
    assert os.name == "nt" or Path("it's #1.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["old.db", "gamemaster.db"])
def test_a_backup_never_overwrites(gamemaster, database, name):
    Path("old.db").write_text("precious")
    before = Path(name).read_bytes()
    assert "already exists" in refusal(gamemaster("backup", name))
    assert Path(name).read_bytes() == before
    assert listing() == ["gamemaster.db", "old.db"]


def test_a_folder_is_no_place_for_a_backup(gamemaster, database):
    assert "cannot be written" in refusal(gamemaster("backup", "absent/copy.db"))
    Path("backups").mkdir()
    assert "already exists" in refusal(gamemaster("backup", "backups"))


def test_there_is_no_backup_of_what_is_no_database_of_ours(gamemaster):
    assert "There is no database" in refusal(gamemaster("backup", "copy.db"))
    for content in ("", "a shopping list\n" * 100):
        Path("gamemaster.db").write_text(content)
        assert "not Gamemaster's" in refusal(gamemaster("backup", "copy.db"))
    assert listing() == ["gamemaster.db"]


def test_postgresql_is_left_to_its_own_tool(gamemaster):
    assert "pg_dump" in refusal(gamemaster("backup", "copy.db", DATABASE_URL="postgresql:///x"))
