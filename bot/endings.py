"""The screens that go over a whole game: reading what they need, and making it in slices."""

from contextlib import suppress

from bot.screens import ending
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.slices import in_slices
from bot.store.tables import Tables
from engines import BadSetup


async def final_message(
    tables: Tables, scene: Scene, *, first_turn: int | None = None, pictures: bool = True
) -> Screen:
    """It tells what happened from `first_turn` on, or else in the last turn."""
    table, course = scene.table, []
    first_turn = table.turn if first_turn is None else first_turn
    entries = await tables.entries(table, first_turn, positions=False)
    if pictures:
        with suppress(BadSetup):  # One damaged earlier position costs only the plot.
            course = await in_slices(ending.course(scene, await tables.turn_ends(table)))
    return ending.final_screen(scene, entries, course, first_turn=first_turn, pictures=pictures)


async def animation(tables: Tables, scene: Scene, limit: int) -> Screen:
    """`limit` is the most bytes that the file may have."""
    story = await tables.entries(scene.table, positions=False)
    return ending.animation_screen(scene, story, await tables.turn_ends(scene.table), limit)
