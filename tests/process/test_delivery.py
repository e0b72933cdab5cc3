"""One message, table or process that is slow holds up no other."""

import asyncio
import signal

import psutil
import pytest

from bot.controls import Animate
from bot.jobs.deliver import RECHECK_AFTER
from bot.tables.watching import MAX_WATCHERS, watch
from tests.process.party import Party, button
from tests.process.test_database import locked
from tests.process.test_faults import WINNING
from tests.support.loopback import Process, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


def hold(party, wanted, times=1):
    """Keep requests from taking effect. Returns those held so far, and the gate to open."""
    held, gate = [], asyncio.Event()

    async def hook(request):
        if wanted(request) and len(held) < times:
            held.append(request)
            await gate.wait()

    party.discord.before.append(hook)
    return held, gate


async def play(party, user, move):
    await user.slash(party.channel, "play", move=move).answer()


@pytest.mark.parametrize("fault", ["hangs", "fails"])
async def test_a_hand_that_cannot_be_edited_holds_up_no_other_message(party, fault):
    await party.begin()
    alice, bob = party.alice, party.bob
    if fault == "hangs":
        stuck, gate = hold(party, lambda request: request.channel is alice.dm, 99)
    else:
        stuck = party.discord.fail("edit", 503, times=99, when=lambda r: r.channel is alice.dm)
    await play(party, alice, "end")
    await until(lambda: stuck and party.board.pinged == [bob.id])
    await play(party, bob, "end")
    await until(lambda: party.board.pinged == [alice.id] and "Cairo" in party.hand(bob).content)
    assert "Essen" not in party.hand(alice).content

    party.discord.before.clear()
    if fault == "hangs":
        gate.set()
    await until(lambda: "Essen" in party.hand(alice).content)


async def test_an_edit_that_hangs_is_given_up_and_put_right_if_it_lands_late(party):
    await party.begin()
    held, gate = hold(party, lambda request: request.channel is party.channel)
    await play(party, party.alice, "drive chicago")
    await until(lambda: held)
    await play(party, party.alice, "drive montreal")
    await until(lambda: "Montréal" in party.board.content)
    await party.settle()
    gate.set()
    await until(lambda: "Montréal" not in party.board.content)
    party.skip_time(RECHECK_AFTER)
    await until(lambda: "Montréal" in party.board.content)


async def test_the_channel_does_not_wait_for_watchers(party):
    await party.begin()
    watchers = [party.discord.user(f"Watcher {n}") for n in range(MAX_WATCHERS // 5)]
    held, gate = hold(party, lambda request: request.route == "member", 99)
    async with party.referee() as referee:
        await referee.change(party.table, lambda m: [watch(m, w.id, "en") for w in watchers])
    await until(lambda: held)
    await play(party, party.alice, "end")
    await until(lambda: party.board.pinged == [party.bob.id])
    assert not any(watcher.dm.messages for watcher in watchers)
    gate.set()
    await party.settle()
    assert all(watcher.dm.last.pictures == party.board.pictures for watcher in watchers)


async def test_no_upload_rides_in_a_first_answer(party):
    await party.begin()
    panel = await party.panel(party.alice)
    await party.alice.click(panel, button(panel, "drive chicago")).answer()
    assert panel.pictures
    assert not any(r.files for r in party.discord.requests if r.route == "callback")


async def test_an_acknowledgement_that_arrived_unheard_still_gets_its_answer(party):
    await party.begin()
    party.discord.fail("callback", 503, late=True)
    assert (await party.panel(party.alice)).controls("move")
    party.discord.violations.clear()  # The second try, which is how the bot learns of the first.


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
async def test_a_lost_drawing_process_is_replaced_and_costs_no_move_or_picture(party, fate):
    await party.begin(cubes={"lagos": {"yellow": fate % 2 + 1}, "sydney": {"red": fate // 10 + 1}})
    lost = party.bot.workers()
    for process in lost:
        process.send_signal(fate)
    panel = await party.type(party.alice, "end")
    assert party.moves() == ["1 end"]
    assert panel.pictures and panel.pictures == party.board.pictures
    assert lost and not psutil.wait_procs(lost, 60)[1]


async def test_one_person_gets_one_animation_at_a_time(party):
    await party.begin(**WINNING)
    await party.type(party.alice, "cure tokyo osaka seoul beijing")
    final = party.channel.showing("rematch")
    clicks = [party.alice.click(final, str(Animate(party.table))) for _ in range(2)]
    first, second = await asyncio.gather(*(click.answer() for click in clicks))
    assert "already being made" in second.message.content
    await until(lambda: first.message.pictures and first.message.controls("replay"))


async def test_while_the_database_is_locked_a_live_panel_opens_and_moves_are_refused(party):
    await party.begin(pace="live")
    other = await Party(party.bot).begin()
    await party.type(party.alice, "drive chicago")
    with locked(party.bot):
        moves = [p.alice.slash(p.channel, "play", move="end") for p in (party, other) * 3]
        for move in moves:
            assert "locked" in (await move.answer()).message.content
        assert (await party.panel(party.alice)).controls("move")


async def test_a_second_bot_on_one_sqlite_file_is_refused(party, tmp_path):
    (link := tmp_path / "other-name.db").symlink_to(party.bot.database)
    logins = len(party.discord.gateway.identifies)
    async with Process(party.discord, tmp_path, DATABASE_URL=f"sqlite:///{link}") as second:
        second.launch()
        assert await second.exit_code() != 0
    assert "Another Gamemaster is running" in second.log and "Traceback" not in second.log
    assert len(party.discord.gateway.identifies) == logins


async def test_after_sigterm_a_new_move_is_turned_away_unplayed(party):
    await party.begin()
    held, gate = hold(party, lambda request: request.channel is party.channel)
    await play(party, party.alice, "end")
    await until(lambda: held)
    party.bot.signal(signal.SIGTERM)
    await until(lambda: "Stopping" in party.bot.log)
    late = await party.bob.slash(party.channel, "play", move="end").answer()
    gate.set()
    assert await party.bot.exit_code() == 0
    assert "restarting" in late.message.content
    assert party.moves() == ["1 end"]
