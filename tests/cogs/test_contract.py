"""A game that keeps the contract is playable, with no change to `bot/` or `cogs/`."""

import re
from pathlib import Path

import pytest

from engines import GAME_IDS
from tests.cogs.nim import NimPresenter
from tests.support.rig import labels


@pytest.fixture
def presenters():
    return {"nim": NimPresenter()}


async def test_a_game_that_the_bot_has_never_heard_of_is_playable(rig):
    await rig.start("nim", stones=7)
    assert labels(rig.alice.panel)[:2] == ["Take: one", "Take: two"]
    assert "last stone" in (await rig.carol.slash("rules")).content
    await rig.alice.tap("Take: two")
    await rig.alice.tap("Undo")
    await rig.alice.slash("play", move="取る 1個")
    await rig.restart()
    await rig.bob.slash("table substitute")
    await rig.bob.tap("Bob → computer: strong")
    await rig.bob.tap("Give my seat")
    assert "Stones left: 5" in rig.board.content
    await rig.alice.slash("play", move="take two")
    await rig.alice.tap("Take: two")
    assert "Victory for Alice" in rig.board.content
    assert "**Nim** 1/1" in (await rig.alice.slash("stats")).content


def test_no_game_is_named_in_the_bot_or_the_cogs():
    root = Path(__file__).parents[2]
    sources = [file for package in ("bot", "cogs") for file in (root / package).rglob("*.py")]
    named = re.compile("|".join(GAME_IDS), re.IGNORECASE)
    assert sources
    assert [file.name for file in sources if named.search(file.read_text("utf-8"))] == []
