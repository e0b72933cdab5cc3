from unittest.mock import Mock

import pytest

from bot.store import scores
from bot.tables.ratings import Placing, leaderboard, rate_games
from bot.tables.scores import Tally
from tests.bot.store.rows import ALICE, BOB, GUILD, NOW, a_score, add, play


async def duel(store, id, winner, **fields):
    table = await add(store, id)
    results = [
        a_score(table, user, won=int(user == winner), place=1 + (user != winner), **fields)
        for user in (ALICE, BOB)
    ]
    await play(store, table, "win", scores=results)
    return [Placing(id, each.user_id, each.name, each.place) for each in results]


async def test_a_users_scores_are_counted_by_kind(store):
    for id, winner in enumerate((ALICE, BOB, ALICE), 1):
        await duel(store, id, winner)
    await duel(store, 4, BOB, level="5", role=None, counts=0)
    assert {*await store.scores.tallies(ALICE)} == {
        Tally("nim", None, "medic", counts=1, solo=0, played=3, won=2),
        Tally("nim", "5", None, counts=0, solo=0, played=1, won=0),
    }


@pytest.mark.parametrize("page", [1, 3, 100])
async def test_the_latest_games_are_rated_oldest_first_whatever_the_page(store, monkeypatch, page):
    monkeypatch.setattr(scores, "_PAGE", page)
    monkeypatch.setattr(scores, "RATED_SCORES", 8)
    oldest_first = [(1, ALICE, 0), (5, BOB, 1), (4, ALICE, 1), (2, BOB, 1), (3, BOB, 2)]
    games = [await duel(store, id, who, finished_at=NOW + at) for id, who, at in oldest_first]
    expected = leaderboard(rate_games(each for game in games[1:] for each in reversed(game)))
    assert await store.scores.leaders(GUILD, "nim") == expected
    assert await store.scores.leaders(GUILD, "another") == []


async def test_ratings_are_worked_out_again_only_when_a_result_changes(store, rival, monkeypatch):
    monkeypatch.setattr(scores, "rate_games", rating := Mock(wraps=rate_games))
    await duel(store, 1, ALICE)
    assert await store.scores.leaders(GUILD, "nim") == await store.scores.leaders(GUILD, "nim")
    assert rating.call_count == 1
    await rival.users.rename(ALICE, GUILD, "Alice")
    assert (await store.scores.leaders(GUILD, "nim"))[0].name == "Alice"
    await rival.users.forget(ALICE)
    assert await store.scores.leaders(GUILD, "nim") == []
