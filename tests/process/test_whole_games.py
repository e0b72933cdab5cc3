"""Each game from its lobby to its end, by clicks on the real process."""

import pytest

from benchmarks.requests import play_game
from engines import GAME_IDS

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("game", GAME_IDS)
async def test_a_game_is_played_from_lobby_to_end(party, game):
    async with party.referee() as referee:
        await play_game(party.bot, referee, game, 2)
    [(channel,)] = party.bot.sql("SELECT channel_id FROM tables ORDER BY created_at DESC LIMIT 1")
    final = party.discord.channels[channel].showing("rematch")
    assert [name.partition("-")[0] for name in final.pictures] == ["board", "course"]
    assert party.bot.sql("SELECT COUNT(*) FROM scores WHERE game = ?", game) == [(2,)]
