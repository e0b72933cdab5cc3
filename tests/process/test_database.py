"""A database that is full, locked, damaged or too new; and what one user may ask of it."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest
from discord import Permissions

from bot.discord_io.throttle import CLICKS_A_SECOND
from bot.referee import MAX_OPEN_TABLES
from tests.process.party import Party, button
from tests.support.loopback import Process

pytestmark = pytest.mark.asyncio(loop_scope="module")


@contextmanager
def full(bot):
    """Running out of row ids gives the same error as running out of disk, in mid-transaction."""
    bot.sql("CREATE TABLE filled (id INTEGER PRIMARY KEY AUTOINCREMENT)")
    bot.sql("INSERT INTO filled VALUES (?)", 2**63 - 1)
    bot.sql(
        "CREATE TRIGGER fill AFTER INSERT ON entries BEGIN INSERT INTO filled VALUES (NULL); END"
    )
    yield
    bot.sql("DROP TRIGGER fill")
    bot.sql("DROP TABLE filled")


@contextmanager
def unwritable(bot):
    """The system refuses the bot's writes, so it is the commit that fails."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs prlimit")
    process = psutil.Process(bot.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, timeout=60)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    ("fault", "cause"), [(full, "disk is full"), (locked, "locked"), (unwritable, "database")]
)
async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(party, fault, cause):
    await party.begin()
    alice, panel = party.alice, await party.panel(party.alice)
    control, version = button(panel, "drive chicago"), (await party.match()).table.version
    with fault(party.bot):
        click = await alice.click(panel, control).answer()
        assert click.privately
        assert cause in panel.content and "could not be saved" in panel.content
        assert "Osaka" in (await alice.tap(party.board, "hand").answer()).message.content
    assert (await party.match()).table.version == version
    await alice.click(panel, control).answer()
    await party.settle()
    assert party.moves() == ["1 drive chicago"]
    assert "Chicago" in party.board.content


async def test_a_saved_move_is_never_called_unsaved_because_a_later_write_failed(party):
    await party.begin()
    party.alice.dms_open = False
    await party.type(party.alice, "direct lima")
    # The next panel notes that Alice has been told of her closed DMs.
    party.bot.sql("CREATE TRIGGER jam BEFORE UPDATE ON users BEGIN SELECT RAISE(ABORT, 'no'); END")
    panel = await party.type(party.alice, "direct osaka")
    party.bot.sql("DROP TRIGGER jam")
    assert party.moves() == ["1 direct lima", "1 direct osaka"]
    assert "could not be saved" not in panel.content


@pytest.mark.parametrize(
    "damage",
    [
        "tables SET document = substr(document, 1, 99) WHERE id",
        "tables SET document = json_set(document, '$.game', 'chess') WHERE id",
        "entries SET position = 'not JSON' WHERE table_id",
        "entries SET position = json_remove(position, '$.seats') WHERE table_id",
        "entries SET format = 99 WHERE table_id",
    ],
    ids=["cut-short", "unknown-game", "not-json", "no-seats", "newer-format"],
)
async def test_a_corrupt_row_stops_its_own_table_only(party, expected_errors, damage):
    expected_errors.append("cannot be read")
    other = Party(party.bot)
    other.alice = alice = party.alice
    await party.begin()
    await other.begin()
    party.bot.sql(f"UPDATE {damage} = ?", party.table)
    party.bot.sql("INSERT INTO jobs (table_id, kind, due_at) VALUES (?, 'deliver', 0)", party.table)
    assert "damaged" in (await party.type(alice, "end")).content
    await other.type(alice, "end")
    assert other.board.pinged == [other.bob.id]
    assert str(other.channel.id) in (await alice.slash(alice.dm, "games").answer()).message.content
    assert "Osaka" not in party.bot.log and "osaka" not in party.bot.log

    alice.permissions |= Permissions(manage_channels=True).value
    await alice.slash(party.channel, "table end").answer()
    await party.gather("pompeii")


async def test_a_database_from_a_newer_release_is_refused_untouched(party, tmp_path):
    newer = Process(party.discord, tmp_path)
    newer.sql("CREATE TABLE migrations (number INTEGER PRIMARY KEY)")
    newer.sql("INSERT INTO migrations VALUES (9999)")
    before, logins = newer.database.read_bytes(), len(party.discord.gateway.identifies)
    async with newer:
        newer.launch()
        assert await newer.exit_code() != 0
    assert "newer" in newer.log and "Traceback" not in newer.log
    assert newer.database.read_bytes() == before
    assert len(party.discord.gateway.identifies) == logins


async def test_clicks_over_twenty_a_second_are_refused_for_that_user_alone(party):
    await party.begin()
    party.upset("frozen", party.now() + 1)
    clicks = [party.alice.tap(party.board, "hand") for _ in range(2 * CLICKS_A_SECOND)]
    clicks.append(party.bob.tap(party.board, "hand"))
    await asyncio.gather(*(click.answer() for click in clicks))
    refused = [click.user for click in clicks if "too many clicks" in click.message.content]
    assert refused == [party.alice] * CLICKS_A_SECOND
    party.skip_time(2)
    party.upset("frozen", 0)
    assert "Osaka" in (await party.panel(party.alice)).content


async def test_a_user_can_have_two_hundred_open_tables_and_no_more(party):
    alice, discord = party.alice, party.discord
    lobby = await party.gather()
    async with party.referee() as referee:
        table = (await referee.read(party.table)).table
        for number in range(1, MAX_OPEN_TABLES - 1):
            place = table.place.model_copy(update={"channel": number})
            copy = {"id": number, "place": place, "version": 0, "trouble": "channel"}
            await referee.open(table.model_copy(update=copy | {"players": table.players[:1]}))

    async def new():
        return (await alice.slash(discord.channel(), "new pompeii").answer()).message.content

    assert "lobby is open" in await new()
    assert "at most 200" in await new()
    other = Party(party.bot)
    joining = await alice.tap(await other.gather(), "join").answer()
    assert "at most 200" in joining.message.content
    await alice.tap(lobby, "leave").acknowledgement()
    await party.settle()
    assert "lobby is open" in await new()
