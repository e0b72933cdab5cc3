"""Entries as rows of text, and many of them as two compressed blobs.

The text is never parsed here, so packing loses nothing and depends on no game. Users' databases
hold this format.
"""

import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

NO_POSITION = "{}"
_BETWEEN = b"\0"
"""JSON cannot hold it."""


class EntryRow(NamedTuple):
    """The columns of `entries`, but for the table's id."""

    version: int
    turn: int
    moves: str
    events: str
    undoer: int | None
    format: int
    undone: int
    position: str


def pack(rows: Sequence[EntryRow]) -> tuple[bytes, bytes]:
    """The story and the positions. Those are nine tenths of the text, and are seldom wanted."""
    story = json.dumps([row[:-1] for row in rows]).encode()
    positions = _BETWEEN.join(row.position.encode() for row in rows)
    return zlib.compress(story, 9), zlib.compress(positions, 9)


def unpack(story: bytes, positions: bytes | None) -> list[EntryRow]:
    """Raises `ValueError` if either is damaged."""
    try:
        heads = json.loads(zlib.decompress(story))
        if positions is None or not heads:
            texts = [NO_POSITION] * len(heads)
        else:
            texts = [text.decode() for text in zlib.decompress(positions).split(_BETWEEN)]
        return [EntryRow._make((*head, text)) for head, text in zip(heads, texts, strict=True)]
    except (zlib.error, TypeError) as error:
        raise ValueError("a damaged archive") from error
