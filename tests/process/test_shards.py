"""Two real processes on one PostgreSQL database, a shard each. The table is on shard 1."""

import asyncio
import signal
import time

import pytest
import pytest_asyncio

from bot.catalogue import all_presenters, games_of
from bot.referee import Referee
from bot.store.store import open_store
from bot.tables import lobby
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.table import Place
from tests.process.rigged import PATIENCE
from tests.support.databases import empty_postgres
from tests.support.loopback import Discord, Process, Refused, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Fleet:
    def __init__(self, discord, store, processes):
        self.discord, self.store, self.processes = discord, store, processes
        self.referee = Referee(store, games_of(all_presenters()))
        self.guild = discord.guild(shard=1)
        self.channel = discord.channel(self.guild)
        self.alice, self.bob = discord.user("Alice"), discord.user("Bob")

    async def open_table(self, channel):
        place = Place(guild=self.guild.id, channel=channel.id)
        game = self.referee.games["pandemic"]
        table = lobby.new_table(game, place, "en", PACES["daily"], {}, time.time())
        users = (self.alice, self.bob)
        people = (Person(id=user.id, name=user.name) for user in users)
        table.players = [Player(person=each, rank=seat) for seat, each in enumerate(people, 1)]
        return (await self.referee.open(table)).table.id

    async def deal(self):
        """Alice is to move, in Atlanta."""

        def start(match):
            lobby.start(match, self.alice.id, 1)
            position = {"player_deck": ["essen", "milan", "cairo", "delhi", "..."]}
            match.current = match.game.begin(2, match.table.options, 1, position).state

        for user in (self.alice, self.bob):
            await self.store.users.change(user.id, lambda preferences: None)
        self.table = await self.open_table(self.channel)
        await self.referee.change(self.table, start)
        await self.settle()

    async def panel(self, user):
        return (await user.tap(user.dm.showing("play"), "play").answer()).message

    async def settle(self):
        async def idle():
            sql = "SELECT 1 FROM jobs WHERE due_at <= ?"
            return not await self.store.database.read(sql, time.time())

        await until(idle)

    async def stall_delivery(self, move):
        """Have shard 1 take a move. Returns the gate at which its board is now held."""
        gate, held = asyncio.get_running_loop().create_future(), []

        async def hold(request):
            if request.channel is self.channel and not held:
                held.append(request)
                await gate

        self.discord.before.append(hold)
        self.processes[0].signal(signal.SIGSTOP)  # Or it might claim the delivery first.
        await self.alice.slash(self.channel, "play", move=move).answer()
        await until(lambda: held)
        self.processes[0].signal(signal.SIGCONT)
        return gate


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def processes(tmp_path_factory):
    directory = tmp_path_factory.mktemp("shards")
    async with empty_postgres() as url, Discord(shards=2) as discord:
        shared = {
            "DATABASE_URL": url,
            "SHARD_COUNT": "2",
            "command": ("-m", "tests.process.rigged", "run"),
        }
        async with (
            Process(discord, directory, name="zero", SHARD_IDS="0", **shared) as zero,
            Process(discord, directory, name="one", SHARD_IDS="1", **shared) as one,
        ):
            yield zero, one


@pytest_asyncio.fixture(loop_scope="module")
async def fleet(processes):
    zero, one = processes
    await asyncio.gather(*(p.start([n]) for n, p in enumerate(processes) if not p.running))
    zero.discord.requests.clear()
    async with open_store(zero.settings["DATABASE_URL"]) as store:
        yield Fleet(zero.discord, store, processes)
    for process in filter(lambda each: each.running, processes):
        process.signal(signal.SIGCONT)
    assert not zero.discord.violations
    assert " ERROR " not in zero.log + one.log


@pytest.mark.parametrize(
    ("first", "second"),
    [("drive chicago", "drive montreal"), ("end", "end")],
    ids=["edit", "new message"],
)
async def test_a_late_writer_does_not_leave_an_old_board_showing(fleet, first, second):
    await fleet.deal()
    gate = await fleet.stall_delivery(first)
    mover = fleet.bob if first == "end" else fleet.alice
    await mover.slash(fleet.channel, "play", move=second).answer()
    fleet.processes[1].signal(signal.SIGSTOP)
    await asyncio.gather(fleet.settle(), asyncio.sleep(PATIENCE + 0.5))
    latest = fleet.channel.last.pictures

    gate.set_result(None)
    await until(lambda: fleet.channel.last.pictures != latest)
    fleet.processes[1].signal(signal.SIGCONT)
    await until(lambda: fleet.channel.last.pictures == latest)
    await fleet.settle()
    assert fleet.channel.last.pictures == latest


async def test_a_reminder_is_sent_once(fleet):
    await fleet.deal()
    earlier = len(fleet.discord.requests)

    def fall_due(match):
        match.player(1).wait.remind_at = match.now

    await fleet.referee.change(fleet.table, fall_due)
    await fleet.settle()
    reminder, removal = (r for r in fleet.discord.requests[earlier:] if r.channel is fleet.channel)
    assert removal.route == "delete"
    assert reminder.message.pinged == [fleet.alice.id]


async def test_a_backlog_goes_out_once_and_within_the_limit_that_both_share(fleet):
    channels = [fleet.discord.channel(fleet.guild) for _ in range(200)]
    fleet.referee.clock = lambda: time.time() + 1000
    for channel in channels:
        await fleet.open_table(channel)
    released = time.monotonic()
    await fleet.store.database.write("UPDATE jobs SET due_at = 0 WHERE kind = 'deliver'")
    await fleet.settle()
    assert [len(channel.messages) for channel in channels] == [1] * 200
    sends = [request for request in fleet.discord.requests if request.route == "send"]
    assert len({send.body["nonce"] for send in sends}) == 200  # A slow one may be repeated.
    # No sooner than the limit allows; a busy machine can only make them later.
    assert all(send.at - released >= number // 50 for number, send in enumerate(sends))


async def test_when_a_process_is_killed_the_other_delivers_its_move_and_dms_play_on(fleet):
    await fleet.deal()
    gate = await fleet.stall_delivery("drive chicago")
    await fleet.processes[1].kill()
    gate.set_exception(Refused(0))
    await fleet.settle()
    [board] = [each for each in fleet.channel.messages.values() if each.controls("hand")]
    assert "Chicago" in board.content

    before = board.pictures
    answer = await fleet.alice.tap(await fleet.panel(fleet.alice), "move").answer()
    await fleet.settle()
    assert answer.privately
    assert board.pictures != before
    shown = board.pictures
    await fleet.processes[1].start([1])  # The channel's buttons reach no other shard.
    latest = await fleet.alice.tap(board, "board").answer()
    assert shown == latest.message.pictures
    table, _ = await fleet.store.tables.load(fleet.table)
    first, _ = [move for entry in await fleet.store.tables.entries(table) for move in entry.moves]
    assert first == "1 drive chicago"
