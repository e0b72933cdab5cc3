"""Where a table stands in its server's lists."""

from enum import IntEnum
from typing import NamedTuple

from bot.tables.table import Status, Table


class Shelf(IntEnum):
    """Stored. Open tables are listed in this order, from the highest."""

    FINISHED = 0
    RUNNING = 1
    OPEN_SEAT = 2
    LOBBY = 3


class Listing(NamedTuple):
    shelf: Shelf
    home: int
    """The channel whose permissions say who may see it."""


def listing(table: Table) -> Listing | None:
    """None for one that only its own players may find, and for a lobby that came to nothing."""
    if table.alone or table.place.private or not (table.open or table.step):
        return None
    if not table.open:
        shelf = Shelf.FINISHED
    elif table.status is Status.LOBBY:
        shelf = Shelf.LOBBY
    else:
        shelf = Shelf.OPEN_SEAT if any(p.vacant for p in table.players) else Shelf.RUNNING
    return Listing(shelf, table.place.parent or table.place.channel)
