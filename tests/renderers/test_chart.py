"""The closing plot."""

from PIL import ImageColor

from renderers.art.chart import draw_chart
from renderers.art.seats import SEAT_COLOURS


def test_every_seat_has_a_line_in_its_colour_even_when_all_are_level():
    chart = draw_chart({"Saved": {seat: [0, 2, 2, 5] for seat in (1, 2, 3, 4)}}, "Turns")
    middle = chart.crop((chart.width // 2, 0, chart.width // 2 + 1, chart.height))
    pixels = [colour for _, colour in middle.getcolors()]
    for colour in map(ImageColor.getrgb, SEAT_COLOURS[:4]):
        assert any(max(abs(a - b) for a, b in zip(colour, p, strict=True)) < 16 for p in pixels)


def test_a_game_that_ended_at_once_has_a_plot():
    assert draw_chart({"Cubes": {None: [0]}}, "Turns").getbbox()
