"""A whole game as a GIF."""

from collections.abc import Callable, Sequence
from io import BytesIO

from PIL import Image

MAX_FRAMES = 80
_WIDTH = 900
_FRAME_MS, _LAST_MS = 1000, 4000


def animate(frames: Sequence[Callable[[], Image.Image]], limit: int) -> bytes:
    """Draw each frame once, and leave out more and more until the file is within `limit` bytes."""
    kept = _thin(range(len(frames)), MAX_FRAMES)
    pictures = [frames[index]() for index in kept[:1]]
    size = (_WIDTH, round(pictures[0].height * _WIDTH / pictures[0].width))
    pictures = [_reduce(pictures[0], size), *(_reduce(frames[i](), size) for i in kept[1:])]
    while True:
        output = BytesIO()
        durations = [_FRAME_MS] * (len(pictures) - 1) + [_LAST_MS]
        pictures[0].save(
            output, "GIF", save_all=True, append_images=pictures[1:], duration=durations, loop=0
        )
        if output.tell() <= limit or len(pictures) <= 2:
            return output.getvalue()
        pictures = [pictures[i] for i in _thin(range(len(pictures)), len(pictures) * 2 // 3)]


def _reduce(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    return picture.resize(size, Image.Resampling.BILINEAR).quantize(
        method=Image.Quantize.FASTOCTREE
    )


def _thin(indexes: range, most: int) -> list[int]:
    """At most `most` of the frames, evenly spread, including the first and the last."""
    if len(indexes) <= most:
        return list(indexes)
    return [round(step * indexes[-1] / (most - 1)) for step in range(most)]
