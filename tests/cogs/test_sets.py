"""A set is one multiple choice, wherever moves are tapped out."""

import pytest

from tests.cogs.nim.handfuls import handfuls
from tests.support.rig import labels, options_of


@pytest.fixture
def presenters():
    return {"nim": handfuls(("blue", "green", "red", "white"), 1, 3)}


async def moves(rig):
    entries = await rig.store.tables.entries((await rig.match()).table)
    return [move for entry in entries for move in entry.moves]


async def test_a_full_set_is_played_at_once_in_any_order_even_after_a_restart(rig):
    await rig.start("nim")
    await rig.restart()
    await rig.alice.pick("white", "blue", "red")
    assert await moves(rig) == ["1 take blue red white"]


async def test_fewer_are_played_only_once_that_is_confirmed(rig):
    await rig.start("nim")
    panel = await rig.alice.pick("white", "green")
    assert "only 2 of the 3" in panel.content
    assert await moves(rig) == []
    await rig.alice.tap("Go on with only 2")
    assert await moves(rig) == ["1 take green white"]


async def test_a_set_from_an_older_panel_is_refused(rig):
    await rig.start("nim")
    old = rig.alice.panel
    _, value, menu = options_of(old)[0]
    await rig.alice.slash("play", move="take red")
    await rig.bob.slash("play", move="take red")
    await rig.alice.slash("play", move="take green")
    before = await moves(rig)
    assert "⚠️" in (await rig.alice.use(("", (value,), menu), old)).content
    assert await moves(rig) == before


async def test_a_set_can_be_queued_for_my_next_turn(rig):
    await rig.start("nim")
    await rig.bob.slash("play")
    await rig.bob.tap(next(label for label in labels(rig.bob.panel) if "next turn" in label))
    await rig.bob.make(("take", "green", "white"))
    assert "①\u00a0Take: green, white" in rig.bob.panel.content


@pytest.mark.parametrize(
    ("words", "verdict"), [(("blue", "red", "white"), "✅"), (("red", "white"), "❌")]
)
async def test_a_lesson_takes_a_set(rig, words, verdict):
    await rig.alice.slash("learn", game="nim")
    await rig.alice.tap("Start")
    await rig.alice.make(("take", *words))
    assert verdict in rig.alice.panel.content
