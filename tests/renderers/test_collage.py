"""A collage looks the same in its palette as in full colour, whatever was drawn before it."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.pools.render import render
from bot.screens.drawings import BoardDrawing, HandDrawing
from renderers import Overlay, load_presenter
from renderers.art import png
from renderers.art.collage import Backdrop, Blank, Collage
from renderers.art.palette import Palette
from renderers.art.sheet import Sheet
from renderers.art.sketch import Sketch
from renderers.art.sprite import Sprite
from renderers.art.window import Window

PALETTE = Palette.of(["black", "white", "red", "blue", "#808080", "#ff8080", "#8080ff"])


def white_square(side, corner_alpha):
    image = Image.new("RGBA", (side, side), "white")
    for corner in ((0, 0), (side - 1, side - 1)):
        image.putpixel(corner, (255, 255, 255, corner_alpha))
    return Sprite(image)


def opened(file):
    return Image.open(BytesIO(file)).convert("RGB")


@pytest.mark.parametrize("side", [5, 70], ids=["masked", "whole"])
@pytest.mark.parametrize("alpha", [0, 128, 255], ids=["hard", "soft", "solid"])
def test_one_sprite_suits_every_ground_and_may_overhang_any_edge(side, alpha):
    sprite, size = white_square(side, alpha), (100, 90)
    corners = [(3, 4), (-2, 9), (9, -2), (98, 3), (3, 88), (100 - side, 90 - side), (300, 300)]
    for colour in ("red", "blue", "black"):
        for corner in corners:
            collage = Collage(Blank(size, "red", PALETTE))
            collage.rectangle((6, 6, *size), colour)
            collage.stamp(sprite, corner, "lt")
            assert opened(png.encode(collage.in_palette())) == collage.in_rgb()


def test_drawing_leaves_the_backdrop_as_it_was():
    backdrop = Backdrop(lambda: Image.new("RGB", (9, 9), "blue"), PALETTE)
    drawn_on = Collage(backdrop)
    drawn_on.line((0, 0), (8, 8), "red", 1)
    assert opened(png.encode(drawn_on.in_palette())) == drawn_on.in_rgb() != backdrop.draw()
    assert opened(png.encode(Collage(backdrop).in_palette())) == backdrop.draw()


def test_a_heavy_file_is_compressed_harder_and_loses_nothing(monkeypatch):
    sketch, random = Sketch((300, 200), "black"), Random(0)
    for _ in range(99):
        sketch.circle((random.randrange(300), random.randrange(200)), 9, "red", "white")
    sheet = Sheet.of(sketch.finish(), PALETTE)
    quick = png.encode(sheet)
    files = [quick]
    for largest in (len(quick), len(quick) - 1, 0):
        monkeypatch.setattr(png, "LARGEST", largest)
        files.append(png.encode(sheet))
    _, just_fits, just_over, far_over = map(len, files)
    assert len(quick) == just_fits > just_over > far_over
    assert all(opened(file) == sheet.image.convert("RGB") for file in files)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "P"])
def test_a_presenter_that_draws_plain_images_of_its_own_is_obeyed(mode):
    def white(*_):
        return Image.new("RGB", (8, 5), "white").convert(mode)

    pompeii = load_presenter("pompeii")
    own = type("Own", (type(pompeii),), {"draw_board": white, "draw_hand": white})()
    view = pompeii.game.begin(2).state.view(1)
    for drawing in (BoardDrawing("own", "en", view, Overlay()), HandDrawing("own", "en", view)):
        assert opened(render({"own": own}, drawing)) == white().convert("RGB")


def test_an_inset_is_that_part_of_its_source():
    source = Collage(Blank((60, 60), "red", PALETTE))
    for corner in ((8, 8), (20, 20), (37, 28), (50, 50)):
        source.stamp(white_square(5, 128), corner, "lt")
    window = Window(10, 10, 40, 30)
    picture = Collage(Blank((40, 40), "blue", PALETTE))
    picture.inset(source, window, (3, 4))
    assert picture.in_rgb().crop((3, 4, 33, 24)) == source.in_rgb().crop(window)
    assert opened(png.encode(picture.in_palette())) == picture.in_rgb()
