"""The referee on a real database, with no Discord."""

import pytest

from bot.jobs.think import think
from bot.referee import Referee
from bot.store.jobs import Job, JobKind
from bot.store.store import open_store
from bot.store.tables import Conflict, Corrupt
from bot.tables import lobby, play, seating
from bot.tables.pace import PACES
from engines import Advice, Move, Phrase, Refusal
from tests.cogs.nim import Nim
from tests.support.tabletop import ALICE, BOB, HERE, NOON, person


@pytest.fixture
async def referee(tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'test.db'}") as store:
        yield Referee(store, {"nim": Nim()}, lambda: NOON)


@pytest.fixture
async def table(referee):
    people = map(person, (ALICE, BOB))
    table = lobby.new_table(Nim(), HERE, "en", PACES["daily"], {"stones": 7}, NOON, *people)
    table.players[0].rank = 1
    await referee.open(table)
    await referee.change(table.id, lambda match: lobby.start(match, ALICE, 1))
    return table.id


def take_one(match):
    play.play(match, Move(match.state.turn, ("take", "one")))


async def test_a_change_that_loses_a_race_is_made_again_on_the_winners_version(
    referee, table, monkeypatch
):
    save, rival = referee.store.tables.save, Referee(referee.store, referee.games)

    async def lose_once(change):
        monkeypatch.undo()
        await rival.change(table, take_one)
        await save(change)

    monkeypatch.setattr(referee.store.tables, "save", lose_once)
    answered = await referee.change(table, take_one)
    assert answered.state.stones == (await referee.read(table)).state.stones == 5


async def test_a_change_that_is_never_saved_is_refused(referee, table, monkeypatch):
    async def always_lose(change):
        raise Conflict

    monkeypatch.setattr(referee.store.tables, "save", always_lose)
    with pytest.raises(Refusal, match="deny-busy"):
        await referee.change(table, take_one)


async def test_a_computers_advice_is_dropped_if_the_game_moved_on_while_it_thought(referee, table):
    class Slow:
        async def advise(self, game, question, plans):
            for _ in range(2):
                await referee.change(table, take_one)
            return Advice(("take", "two"), Phrase("why"))

    await referee.change(table, lambda match: seating.seat_computer(match, ALICE, 1, "easy"))
    await think(referee, Slow(), Job(table, JobKind.THINK, 0, 1))
    assert (await referee.read(table)).state.stones == 5


@pytest.mark.parametrize(
    "damage", ["entries SET format = 2", "tables SET document = json_set(document, '$.format', 2)"]
)
async def test_a_table_in_a_newer_format_is_left_alone(referee, table, damage):
    await referee.store.database.write(f"UPDATE {damage}")
    with pytest.raises(Corrupt):
        await referee.change(table, take_one)
