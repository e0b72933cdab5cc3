"""Palette PNGs, written here because Pillow's writer filters every row and can't use ISA-L."""

import struct
import zlib

from isal import isal_zlib
from PIL import Image

from renderers.art.palette import Palette
from renderers.art.sheet import Sheet

LARGEST = 150_000
"""A file of more bytes than this is compressed again, harder and far more slowly."""

_ISAL_LEVEL = 2
_ISAL_MEMORY = 3
"""Less than the default makes shorter blocks, each with codes that fit its part of a board."""
_ZLIB_LEVELS = (3, 6)
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(picture: Sheet | Image.Image) -> bytes:
    """An image first gets a palette of its own. Transparency is dropped."""
    sheet = picture if isinstance(picture, Sheet) else _in_own_palette(picture.convert("RGB"))
    quick = isal_zlib.compressobj(_ISAL_LEVEL, memLevel=_ISAL_MEMORY)
    file = _file(sheet, quick.compress(sheet.rows) + quick.flush())
    for level in _ZLIB_LEVELS:
        if len(file) > LARGEST:
            file = _file(sheet, zlib.compress(sheet.rows, level))
    return file


def _in_own_palette(picture: Image.Image) -> Sheet:
    # Choosing the colours is the slow part, and every sixteenth pixel gives as good a choice.
    sample = picture.resize([side // 4 + 1 for side in picture.size], Image.Resampling.NEAREST)
    colours = sample.quantize(method=Image.Quantize.FASTOCTREE).getpalette() or ()
    return Sheet.of(picture, Palette(bytes(colours)))


def _file(sheet: Sheet, compressed: bytes) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", *sheet.size, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE": sheet.palette.rgb,
        b"IDAT": compressed,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
