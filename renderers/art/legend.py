"""The legend under a picture: each mark that it shows, and what that means."""

from collections import Counter
from collections.abc import Iterable

from PIL import Image

from renderers.art.collage import Collage, Placed
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite, sprites, stamp

_SHADES = 4
_SOLID = [0] * 80 + [255] * 176


class Legend:
    """Each entry goes in the first row that has room for it."""

    def __init__(
        self,
        entries: Iterable[tuple[Sprite, Sprite]],
        width: float,
        paper: str,
        notch: tuple[int, int] = (0, 0),
    ) -> None:
        """An entry is a mark, at any size, and its words. All words must be equally high.

        `notch` is the size of a top right corner that is left free.
        """
        self._placed: list[Placed] = []
        filled = Counter[int]()
        for mark, words in entries:
            entry, y = _entry(mark, words, paper), 0
            while filled[y] and filled[y] + entry.width > width - notch[0] * (y < notch[1]):
                y += entry.height
            self._placed.append((entry, filled[y], y))
            filled[y] += entry.width + entry.height // 2
        self.height = max((y + entry.height for entry, _, y in self._placed), default=0)

    def draw(self, picture: Collage, corner: Point) -> None:
        left, top = map(round, corner)
        picture.add((entry, left + x, top + y) for entry, x, y in self._placed)


@sprites(512)
def _entry(mark: Sprite, words: Sprite, paper: str) -> Image.Image:
    height = round(words.height * 1.3)
    icon = mark.image()
    icon = icon.crop(icon.getbbox())
    icon.thumbnail((2 * height, height - 2), Image.Resampling.LANCZOS)
    entry = Image.new("RGB", (icon.width + height // 6 + words.width, height), paper)
    stamp(entry, _in_few_shades(icon, paper), (0, height / 2), "lm")
    stamp(entry, words, (entry.width, height / 2), "rm")
    return entry


def _in_few_shades(icon: Image.Image, paper: str) -> Image.Image:
    """The many shades that shrinking leaves would cost more bytes than all of the words."""
    flat = Image.alpha_composite(Image.new("RGBA", icon.size, paper), icon).convert("RGB")
    flat = flat.quantize(_SHADES, Image.Quantize.MAXCOVERAGE, kmeans=1).convert("RGB")
    flat.putalpha(icon.getchannel("A").point(_SOLID))
    return flat
