"""The screens that go over a whole game: reading what they need, and making it in slices."""

from contextlib import suppress

from bot.screens import ending
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.slices import in_slices
from bot.store.tables import Tables
from engines import BadSetup


async def final_message(tables: Tables, scene: Scene, *, pictures: bool = True) -> Screen:
    table, course = scene.table, []
    last_turn = await tables.entries(table, table.turn, positions=False)
    if pictures:
        with suppress(BadSetup):  # One damaged earlier position costs only the plot.
            course = await in_slices(ending.course(scene, await tables.turn_ends(table)))
    return ending.final_screen(scene, last_turn, course, pictures=pictures)


async def animation(tables: Tables, scene: Scene, limit: int) -> Screen:
    """`limit` is the most bytes that the file may have."""
    story = await tables.entries(scene.table, positions=False)
    return ending.animation_screen(scene, story, await tables.turn_ends(scene.table), limit)
