"""The process is killed, stopped or cut off, and the game goes on."""

import asyncio
import signal

import psutil
import pytest

from bot.tables.pace import DAY
from tests.process.party import button
from tests.support.loopback import Refused, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


def kill_at(party, hooks, wanted):
    """SIGKILL at the next request of a kind. Among the `after` hooks, it has taken effect."""

    async def hook(request):
        if wanted(request) and hook in hooks:
            hooks.remove(hook)
            party.bot.signal(signal.SIGKILL)
            raise Refused(0)

    hooks.append(hook)


async def test_days_after_a_kill_in_mid_turn_the_old_buttons_work_on_the_same_position(party):
    await party.begin()
    alice, board, panel = party.alice, party.board, await party.panel(party.alice)
    played = button(panel, "drive chicago")
    await alice.click(panel, played).answer()
    before = (await party.match()).state.position()

    await party.bot.kill()
    party.skip_time(3 * DAY)
    await party.bot.start()

    assert (await party.match()).state.position() == before
    await alice.click(panel, button(panel, "drive atlanta")).answer()
    assert "out of date" in (await alice.click(panel, played).answer()).message.content
    panel = (await alice.tap(board, "play").answer()).message
    await alice.click(panel, button(panel, "end")).answer()
    await until(lambda: party.board.pinged == [party.bob.id])
    from_dm = await party.bob.tap(party.hand(party.bob), "play").answer()
    assert "your turn" in from_dm.message.content
    assert party.moves() == ["1 drive chicago", "1 drive atlanta", "1 end"]


async def test_a_move_saved_but_never_answered_stands_and_clicking_again_does_not_repeat_it(party):
    await party.begin()
    panel, old = await party.panel(party.alice), party.board.content
    control = button(panel, "drive chicago")
    party.discord.fail("edit", 503, times=99)
    kill_at(party, party.discord.before, lambda request: request.route == "edit_answer")
    party.alice.click(panel, control)
    await until(party.moves)
    await party.bot.exit_code()
    party.discord.before.clear()

    await party.bot.start()
    await until(lambda: party.board.content != old)
    assert "Chicago" in party.board.content
    assert "second tap" in (await party.alice.click(panel, control).answer()).message.content
    assert party.moves() == ["1 drive chicago"]


async def test_a_board_sent_just_before_a_kill_is_not_sent_again_and_pings_once(party):
    await party.begin()
    count = len(party.channel.messages)
    kill_at(party, party.discord.after, lambda r: (r.route, r.channel) == ("send", party.channel))
    party.alice.slash(party.channel, "play", move="end")
    await party.bot.exit_code()
    await party.bot.start()
    await party.type(party.bob, "drive miami")
    assert len(party.channel.messages) == count + 1
    assert party.board.pinged == [party.bob.id]
    assert "Miami" in party.board.content


async def test_sigterm_answers_the_click_in_hand_and_delivers_its_board(party):
    await party.begin()
    bot, held = party.bot, []

    async def stop_meanwhile(request):
        if not held:
            bot.signal(signal.SIGTERM)
        held.append(request)
        await asyncio.sleep(0.3)

    party.discord.before.append(stop_meanwhile)
    move = party.alice.slash(party.channel, "play", move="end")
    assert await bot.exit_code() == 0
    assert move.answered.is_set()
    assert party.moves() == ["1 end"]
    assert party.board.pinged == [party.bob.id]
    assert "Essen" in party.hand(party.alice).content


@pytest.mark.parametrize("resumable", [True, False])
async def test_play_goes_on_after_the_gateway_drops(party, resumable):
    await party.begin()
    await party.discord.gateway.drop(resumable=resumable)
    await until(lambda: party.discord.gateway.connected)
    await party.type(party.alice, "drive chicago")
    assert party.moves() == ["1 drive chicago"]


async def test_a_computer_plays_on_after_its_process_or_the_bot_is_killed(party):
    def thinkers():
        return [worker for worker in party.bot.workers() if worker.nice() > psutil.Process().nice()]

    await party.begin()
    seats = (await party.bob.slash(party.channel, "table substitute").answer()).message
    await party.bob.tap(seats, "hand-over").answer()
    await party.bob.tap(seats, "hand-over-mine").answer()
    party.alice.slash(party.channel, "play", move="end")
    for thinker in await until(thinkers):
        thinker.kill()
    await until(lambda: len(party.moves()) > 1)
    assert party.moves()[1] != "2 end", "the turn was thrown away"

    orphans = party.bot.workers()
    await party.bot.kill()
    await until(lambda: not any(map(_alive, orphans)))
    await party.bot.start()

    async def alice_is_awaited():
        return 1 in (await party.match()).asked()

    await until(alice_is_awaited)


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
