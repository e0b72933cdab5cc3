"""Control ids and typed moves that no screen ever offered, through the real router."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.controls import KINDS
from engines import GAME_IDS
from tests.support.fuzzing import fuzz, words
from tests.support.loopback import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

ENDING = {"quit", "force-end", "end", "forget", "hand-over-mine", "remove-person"}
"""These would work, and leave no game to click on."""
ACTIONS = sorted(KINDS.keys() - ENDING)
MEANINGFUL = (*"0123", "99", "9" * 18, "easy", "all", "zone", "night", "stops", "go", *GAME_IDS)


@pytest.mark.parametrize("game", GAME_IDS)
async def test_any_click_is_acknowledged_and_none_meets_a_bug(party, game):
    lobby = await party.gather(game)
    await party.alice.tap(lobby, "start").acknowledgement()
    board = await until(lambda: party.board)
    users, loop = [party.alice, party.bob, party.discord.user("Carol")], asyncio.get_running_loop()

    async def attempt(user, action, arguments, stamped):
        party.skip_time(0.1)  # Under the limit on clicks.
        table = (await party.match()).table
        seat = table.seat_of(user.id) or 1
        stamp = (table.id, seat, table.players[seat - 1].decision)[:stamped]
        wire = ":".join(map(str, (action, *stamp, *arguments)))
        await user.click(board, wire[:100]).acknowledgement()
        await user.slash(party.channel, "play", move=" ".join(arguments)).answer()

    # Hypothesis can't drive a coroutine, so it runs in a thread.
    @fuzz
    @given(
        st.sampled_from(users),
        st.sampled_from([*ACTIONS, "menu", "", "unknown"]),
        st.lists(st.sampled_from(MEANINGFUL) | words.filter(_sendable), max_size=4),
        st.integers(0, 3),
    )
    def click_anything(user, action, arguments, stamped):
        asyncio.run_coroutine_threadsafe(attempt(user, action, arguments, stamped), loop).result()

    await asyncio.to_thread(click_anything)
    await party.settle()
    assert (await party.match()).state.audit() == []


def _sendable(text):
    return "\ud800" not in text
