"""Tables that were stored before their game changed."""

import json
from unittest.mock import patch

import pytest

from bot.controls import NewInThreadByPosition
from bot.tables.history import read_events
from engines import Option
from tests.cogs.nim import NimPresenter
from tests.cogs.nim.later import NextPlayer, NimInFormatTwo, NimWithMoreOptions, presenter_of
from tests.support.rig import unillustrated


@pytest.fixture
def presenters():
    return {"nim": NimPresenter(), "pompeii": unillustrated("pompeii")}


async def release(rig, game):
    rig.presenters["nim"] = presenter_of(game)
    await rig.restart()


async def newest_thread(rig):
    [(table,)] = await rig.store.database.read(
        "SELECT id FROM tables WHERE channel_id <> ?", rig.channel.id
    )
    return (await rig.bot.referee.read(table)).table


class TestANewOption:
    async def test_has_its_default_in_an_old_lobby(self, rig):
        await rig.alice.slash("new nim", stones=7)
        await release(rig, NimWithMoreOptions())
        await rig.bob.tap("Join", rig.board)
        assert "Bob" in rig.board.content
        await rig.bob.tap("Start", rig.board)
        assert (await rig.match()).table.options == {"misere": False, "stones": 7}

    async def test_has_its_default_in_a_rematch(self, rig):
        await rig.start("nim")
        await rig.alice.slash("play", move="take two")
        await rig.bob.slash("play", move="take two")
        await release(rig, NimWithMoreOptions())
        await rig.bob.tap("Rematch", rig.board)
        table = (await rig.match()).table
        assert (table.open, table.options) == (True, {"misere": False, "stones": 4})

    async def test_does_not_shift_an_offer_of_a_thread(self, rig):
        await rig.alice.slash("new nim")
        await rig.bob.slash("new nim", stones=7, pace="live")
        await release(rig, NimWithMoreOptions())
        await rig.bob.tap("Play in a new thread")
        table = await newest_thread(rig)
        assert (table.options, table.pace.name) == ({"misere": False, "stones": 7}, "live")

    async def test_does_not_shift_an_offer_that_counts_by_position(self, rig, monkeypatch):
        old = NewInThreadByPosition("pompeii", "", "", (1, 0, 0, 1))
        await rig.alice.slash("new nim")
        with monkeypatch.context() as as_released:
            as_released.setattr("bot.controls.NewInThread", lambda *_: old)
            await rig.bob.slash("new pompeii")
        game = rig.presenters["pompeii"].game
        monkeypatch.setattr(type(game), "options", (Option("new", False), *game.options[::-1]))
        monkeypatch.setattr(rig.bot.worker, "start", lambda *_: None)  # It has no texts to show.
        await rig.bob.tap("Play in a new thread")
        options = (await newest_thread(rig)).options
        assert {key: value for key, value in options.items() if value} == {
            "rules": "boxed",
            "meeples": True,
        }


class TestANewFormat:
    async def test_a_running_game_plays_on_and_is_undone_logged_and_exported_in_it(self, rig):
        await rig.start("nim", stones=7)
        await rig.alice.slash("play", move="take two")
        await rig.bob.slash("play", move="take one")
        await release(rig, NimInFormatTwo())
        assert "Stones left: 5" in (await rig.bob.slash("undo")).content
        await rig.bob.slash("play", move="remove two")
        await rig.restart()
        match = await rig.match()
        assert (match.table.options, match.state.stones) == ({"size": 7}, 3)
        entries = await rig.store.tables.entries(match.table)
        assert [entry.format for entry in entries] == [1, 1, 2]
        assert read_events(match.game, entries[1]) == [NextPlayer(2)]

        await rig.alice.slash("play", move="remove one")
        await rig.bob.slash("play", move="remove two")
        assert "Victory for Bob" in rig.board.content
        assert "The deal" in (await rig.alice.slash("table replay")).content
        [file] = (await rig.alice.slash("table export")).attachments
        record = json.loads(await file.read())
        assert (record["format"], record["options"]) == (2, {"size": 7})
        assert record["moves"][:2] == ["1 remove two", "2 remove two"]

    async def test_other_games_are_not_touched(self, rig):
        await rig.start("pompeii")
        before = (await rig.match()).state.position()
        await release(rig, NimInFormatTwo())
        assert (await rig.match()).state.position() == before


async def test_a_finished_game_is_packed_and_its_log_replay_and_export_stay_the_same(rig):
    async def looked_back():
        [file] = (await rig.alice.slash("table export")).attachments
        await rig.alice.slash("table replay")
        turns = [(await rig.alice.tap("Next")).content for _ in range(2)]
        return (await rig.alice.slash("log")).content, turns, await file.read()

    await rig.start("nim", stones=4)
    with patch.object(rig.store.archives, "pack_some"):
        for person, stones in ((rig.alice, "two"), (rig.bob, "one"), (rig.alice, "one")):
            await person.slash("play", move=f"take {stones}")
        before = await looked_back()
    await rig.tick()
    assert await rig.store.database.read("SELECT COUNT(*) FROM entries") == [(1,)]
    assert await looked_back() == before
