"""A whole game as a GIF. It is written frame by frame, so few are ever in memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from math import ceil

from PIL import GifImagePlugin, Image, ImageChops

from renderers.art.memory import release_freed_memory

MAX_FRAMES = 80
_WIDTH = 900
_TILE = 75
_FRAME_MS, _LAST_MS = 1000, 4000
_UNCHANGED = 255
"""The index of a clear pixel, through which the frame before shows."""
_LEAVE_IN_PLACE = 1
_TRAILER = b";"


def animate(frames: Sequence[Callable[[], Image.Image]], limit: int) -> bytes:
    """Leave out more and more of the frames until the file is within `limit` bytes."""
    count = min(len(frames), MAX_FRAMES)
    height = max(_scaled_height(frames[index]()) for index in {0, len(frames) - 1})
    while True:
        pictures = (frames[index]() for index in _thin(len(frames), count))
        file = b"".join(_gif(_reduced(pictures, height), count))
        release_freed_memory()
        if len(file) <= limit or count <= 2:
            return file
        count = max(2, min(count * 2 // 3, count * limit // len(file)))


def _scaled_height(picture: Image.Image) -> int:
    return round(picture.height * _WIDTH / picture.width)


def _reduced(pictures: Iterable[Image.Image], height: int) -> Iterator[Image.Image]:
    """All at one size. A shorter one is filled out with its corner's colour, not stretched."""
    before = small = None
    for picture in pictures:
        size = (_WIDTH, min(height, _scaled_height(picture)))
        if small and before and _format(before) == _format(picture):
            small = small.copy()
            _rescale_changes(small, picture, ImageChops.difference(before, picture))
        else:
            small = picture.convert("RGB").resize(size, Image.Resampling.BILINEAR)
        before = picture
        whole = Image.new("RGB", (_WIDTH, height), small.getpixel((0, small.height - 1)))
        whole.paste(small)
        yield whole


def _format(picture: Image.Image) -> object:
    return picture.mode, picture.size, picture.getpalette()


def _rescale_changes(small: Image.Image, picture: Image.Image, difference: Image.Image) -> None:
    """Scaling is most of a frame's cost, and a move changes few of its tiles."""
    across, down = picture.width / small.width, picture.height / small.height
    reach = ceil(max(across, down)) + 1  # How far outside a tile the filter reads.
    for x, y in product(range(0, small.width, _TILE), range(0, small.height, _TILE)):
        width, height = min(_TILE, small.width - x), min(_TILE, small.height - y)
        x0, y0 = x * across, y * down
        x1, y1 = min((x + width) * across, picture.width), min((y + height) * down, picture.height)
        left, top = max(0, int(x0) - reach), max(0, int(y0) - reach)
        right, bottom = min(picture.width, ceil(x1) + reach), min(picture.height, ceil(y1) + reach)
        if difference.crop((left, top, right, bottom)).getbbox(alpha_only=False):
            source = picture.crop((left, top, right, bottom)).convert("RGB")
            box = (x0 - left, y0 - top, x1 - left, y1 - top)
            small.paste(source.resize((width, height), Image.Resampling.BILINEAR, box), (x, y))


def _gif(pictures: Iterable[Image.Image], count: int) -> Iterator[bytes]:
    before = None
    for number, picture in enumerate(pictures, 1):
        if before is None:
            yield from GifImagePlugin.getheader(Image.new("P", picture.size), info={"loop": 0})[0]
        frame, corner = _change(before, picture)
        yield from GifImagePlugin.getdata(
            frame,
            corner,
            duration=_LAST_MS if number == count else _FRAME_MS,
            disposal=_LEAVE_IN_PLACE,
            transparency=_UNCHANGED,
            include_color_table=True,
        )
        before = picture
    yield _TRAILER


def _change(before: Image.Image | None, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part of a picture that differs from the last, in a palette of its own, and its corner."""
    if before is None:
        return _in_own_palette(after), (0, 0)
    difference = ImageChops.difference(before, after)
    box = difference.getbbox() or (0, 0, 1, 1)
    frame = _in_own_palette(after.crop(box))
    same = difference.crop(box).convert("L", (1, 1, 1, 0)).point([255] + [0] * 255)
    frame.paste(_UNCHANGED, mask=same)
    return frame, box[:2]


def _in_own_palette(picture: Image.Image) -> Image.Image:
    frame = picture.quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
    frame.putpalette(bytes(frame.getpalette() or ()).ljust(3 * 256, b"\0"))
    return frame


def _thin(total: int, count: int) -> list[int]:
    """The indexes of `count` frames, evenly spread, including the first and the last."""
    return [round(step * (total - 1) / max(1, count - 1)) for step in range(count)]
