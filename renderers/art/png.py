"""Palette PNGs, written here because Pillow's writer filters every row and can't use ISA-L."""

import struct
import zlib
from itertools import pairwise, product

from isal import isal_zlib
from PIL import Image

from renderers.art.palette import Palette
from renderers.art.sheet import Sheet

LARGEST = 150_000
"""Of a file with more bytes than this, parts are compressed again: harder, and far more slowly."""

_ISAL_LEVEL = 2
_ISAL_MEMORY = 3
"""Less than the default makes shorter blocks, each with codes that fit its part of a board."""
_ZLIB_LEVELS = (4, 6)
_BANDS = (0, 6, 7, 8, 10, 16)
"""Their edges, in sixteenths. Each costs time, so only a board's busy middle has thin ones."""
_WINDOW_BITS = 15
_ZLIB_HEADER = b"\x78\x01"
_FRAMING = 12 * 4 + 8 + 13 + 2 + 4
"""The bytes of four chunks' frames, the signature, the header, and zlib's header and checksum."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(picture: Sheet | Image.Image) -> bytes:
    """An image first gets a palette of its own. Transparency is dropped."""
    sheet = picture if isinstance(picture, Sheet) else _in_own_palette(picture.convert("RGB"))
    rows = sheet.rows
    stream = _deflate(rows, LARGEST - _FRAMING - len(sheet.palette.rgb))
    return _file(sheet, b"".join([_ZLIB_HEADER, *stream, isal_zlib.adler32(rows).to_bytes(4)]))


def _deflate(data: memoryview, room: int) -> list[bytes]:
    """In bands that each end on a whole byte, so that any can be swapped for a tighter one."""
    quick = isal_zlib.compressobj(_ISAL_LEVEL, wbits=-_WINDOW_BITS, memLevel=_ISAL_MEMORY)
    bands = {
        (at, to): quick.compress(data[at:to]) + quick.flush(zlib.Z_SYNC_FLUSH)
        for at, to in pairwise(sorted({len(data) * edge // _BANDS[-1] for edge in _BANDS}))
    }
    end = quick.flush()
    for level, (at, to) in product(_ZLIB_LEVELS, sorted(bands, key=lambda b: b[1] - b[0])):
        if sum(map(len, bands.values())) + len(end) <= room:
            break
        before = data[max(0, at - 2**_WINDOW_BITS) : at]
        tight = zlib.compressobj(level, wbits=-_WINDOW_BITS, zdict=before)
        bands[at, to] = tight.compress(data[at:to]) + tight.flush(zlib.Z_SYNC_FLUSH)
    return [*bands.values(), end]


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
