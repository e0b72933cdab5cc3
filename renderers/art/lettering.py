"""Text, in the bundled font."""

import re
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from renderers.art.cache import drawn_once
from renderers.art.sprite import sprites

FONT_FILE = Path(__file__).with_name("font") / "BIZUDPGothic-Bold-subset.ttf"

# A Latin word, or one Japanese character, with any punctuation that may not start a line.
_UNBREAKABLE = re.compile(
    r"[（「]*(?:[!-ɏ]+|\S)[、。）」ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]*\s*"
)


@lru_cache(16)  # Bounded, since each size maps the whole font file into memory again.
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


@drawn_once(4096)
def fitting_size(text: str, size: int, width: float) -> int:
    """The largest size, up to `size`, at which a line fits a width."""
    while size > 6 and font(size).getlength(text) > width:
        size -= 1
    return size


@drawn_once(256)
def wrap(text: str, size: int, width: float) -> tuple[str, ...]:
    lines = [""]
    for piece in _UNBREAKABLE.findall(text):
        if lines[-1] and font(size).getlength(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def draw_lettering(
    text: str, size: int, fill: str, halo: str | None = None, width: float | None = None
) -> Image.Image:
    """One line as a sprite, shrunk if need be to fit `width`. Its height depends on size alone."""
    face = font(fitting_size(text, size, width) if width else size)
    edge = max(2, size // 7) if halo else 0
    box = (round(face.getlength(text)) + 2 * edge + 2, round(size * 1.2) + 2 * edge)
    sprite = Image.new("RGBA", box, halo or fill)
    sprite.putalpha(0)
    centre = (box[0] / 2, box[1] / 2)
    ImageDraw.Draw(sprite).text(centre, text, fill, face, "mm", stroke_width=edge, stroke_fill=halo)
    return sprite


lettering = sprites(1024)(draw_lettering)
"""`draw_lettering`, cached. Use the uncached one for text inside a sprite that is itself cached."""
