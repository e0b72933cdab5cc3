"""Cells, medicines, outings and tokens."""

from renderers.immune.picture.pen import INK, WHITE, Pen, arc, curve, mix, polar, ring

GOLD = "#ffc933"
GREEN = "#2f9e57"
RED = "#d93a4a"
BLUE = "#2f86c9"
_STEEL = "#c9d2dd"


def adaptive_cell(pen: Pen, colour: str) -> None:
    """Round, and covered in Y-shaped receptors."""
    for step in range(8):
        turn = (step + 0.5) / 8
        fork = polar(0.8, turn)
        pen.line([(0, 0), fork], INK, 0.07)
        pen.line([polar(0.16, turn - 0.12, fork), fork, polar(0.16, turn + 0.12, fork)], INK, 0.07)
    pen.circle((0, 0), 0.66, mix(colour, WHITE, 0.45))
    pen.face((0, -0.1), 0.42, cross=False)


def innate_cell(pen: Pen, colour: str) -> None:
    """Lumpy, and full of granules."""
    pen.polygon(
        curve(lambda t: polar(0.8 + 0.11 * polar(1, 7 * t)[0], t), 112), mix(colour, WHITE, 0.5)
    )
    for granule in ring(0.64, 7, 0):
        pen.circle(granule, 0.07, mix(colour, INK, 0.25), edged=False)
    pen.face((0, -0.1), 0.42, cross=False)


def syringe(pen: Pen) -> None:
    pen.line([(-0.9, 0.9), (0.75, -0.75)], INK, 0.1)
    pen.line([(0.55, -0.92), (0.92, -0.55)], INK, 0.14)
    pen.polygon([(-0.68, 0.28), (0.22, -0.62), (0.62, -0.22), (-0.28, 0.68)], WHITE)
    pen.polygon([(-0.68, 0.28), (-0.08, -0.32), (0.32, 0.08), (-0.28, 0.68)], "#35c2a0")
    pen.line([(0.12, -0.72), (0.72, -0.12)], INK, 0.12)


def spray(pen: Pen) -> None:
    pen.rectangle((0, -0.6, 0.34, -0.1), WHITE)
    pen.rectangle((-0.32, -0.9, 0.55, -0.55), RED)
    pen.rectangle((-0.3, -0.25, 0.65, 0.92), "#7fd0f0", radius=0.25)
    pen.circle((0.18, 0.35), 0.26, WHITE)
    for drop in ((-0.55, -0.73), (-0.8, -0.88), (-0.8, -0.56)):
        pen.circle(drop, 0.08, BLUE, edged=False)


def capsule(pen: Pen) -> None:
    pen.tube([(-0.42, 0.42), (0.42, -0.42)], WHITE, 0.76)
    pen.polygon([(-0.28, -0.28), *arc((0.42, -0.42), 0.4, 0.625, 1.125), (0.28, 0.28)], "#f07a3c")


def trolley(pen: Pen) -> None:
    pen.circle((-0.05, -0.48), 0.26, RED)
    pen.rectangle((0.25, -0.85, 0.6, -0.3), GREEN)
    pen.polygon([(-0.55, -0.42), (0.88, -0.42), (0.68, 0.28), (-0.38, 0.28)], _STEEL)
    pen.line([(-0.92, -0.7), (-0.62, -0.7), (-0.32, 0.5), (0.66, 0.5)], INK, 0.09)
    for x in (-0.2, 0.52):
        pen.circle((x, 0.74), 0.15, INK)


def plate(pen: Pen) -> None:
    pen.circle((0, 0), 0.58, WHITE)
    pen.circle((0, 0), 0.36, "#f0a04b")
    pen.line([(-0.78, -0.65), (-0.78, 0.7)], INK, 0.08)
    pen.line([(-0.92, -0.65), *arc((-0.78, -0.3), 0.14, 0.5, 0), (-0.64, -0.65)])
    pen.line([(0.74, 0), (0.74, 0.7)], INK, 0.09)
    pen.polygon([(0.72, -0.68), (0.9, -0.35), (0.9, 0.08), (0.72, 0.08)], _STEEL)


def balloons(pen: Pen) -> None:
    for at, colour in (((-0.52, -0.2), BLUE), ((0.52, -0.2), GOLD), ((0, -0.5), RED)):
        pen.line([at, (0, 0.92)])
        pen.circle(at, 0.42, colour)
        pen.circle((at[0] - 0.13, at[1] - 0.14), 0.08, WHITE, edged=False)


def signpost(pen: Pen) -> None:
    pen.rectangle((-0.1, -0.9, 0.1, 0.92), "#b9794a")
    pen.polygon([(-0.65, -0.7), (0.55, -0.7), (0.9, -0.35), (0.55, 0), (-0.65, 0)], GOLD)


def smiley(pen: Pen) -> None:
    pen.circle((0, 0), 0.95, GOLD)
    for x in (-0.32, 0.32):
        pen.circle((x, -0.22), 0.12, INK)
    pen.line(arc((0, 0.05), 0.52, 0.07, 0.43), INK, 0.13)


def skull(pen: Pen) -> None:
    pen.circle((0, -0.18), 0.76, WHITE, edged=False)
    pen.rectangle((-0.45, 0.2, 0.45, 0.9), WHITE, radius=0.15, edged=False)
    for x in (-1, 1):
        pen.circle((x * 0.32, -0.1), 0.22, INK)
        pen.line([(x * 0.15, 0.6), (x * 0.15, 0.88)], INK, 0.08)


def tick(pen: Pen) -> None:
    pen.circle((0, 0), 0.96, GREEN, edged=False)
    pen.line([(-0.46, 0.02), (-0.12, 0.38), (0.48, -0.36)], WHITE, 0.26)


def empty_tick(pen: Pen) -> None:
    pen.line(arc((0, 0), 0.84, 0, 1), "#66718a", 0.14)


def shield(pen: Pen) -> None:
    pen.polygon(
        [(0, -0.92), (0.8, -0.62), (0.7, 0.35), (0, 0.94), (-0.7, 0.35), (-0.8, -0.62)], BLUE
    )
    pen.polygon([(0, -0.62), (0.52, -0.42), (0.45, 0.2), (0, 0.6)], WHITE, edged=False)


def hospital(pen: Pen) -> None:
    pen.rectangle((-0.9, -0.9, 0.9, 0.9), WHITE, radius=0.3, edged=False)
    for stroke in (
        [(-0.38, -0.5), (-0.38, 0.5)],
        [(0.38, -0.5), (0.38, 0.5)],
        [(-0.38, 0), (0.38, 0)],
    ):
        pen.line(stroke, BLUE, 0.26)


def flag(pen: Pen) -> None:
    """A chequered one, for the last lap."""
    pen.rectangle((-0.7, -0.85, 0.9, 0.35), WHITE, radius=0)
    for x, y in (
        (-0.7, -0.85),
        (0.1, -0.85),
        (-0.3, -0.45),
        (0.5, -0.45),
        (-0.7, -0.05),
        (0.1, -0.05),
    ):
        pen.rectangle((x, y, x + 0.4, y + 0.4), INK, radius=0, edged=False)
    pen.tube([(-0.76, -0.82), (-0.76, 0.84)], WHITE, 0.12)


def trophy(pen: Pen) -> None:
    for side in (-1, 1):
        pen.tube(arc((side * 0.55, -0.4), 0.3, 0, 1), WHITE, 0.1)
    pen.rectangle((-0.12, 0.1, 0.12, 0.7), WHITE)
    pen.polygon([(0.58, -0.88), *arc((0, -0.32), 0.58, 0, 0.5), (-0.58, -0.88)], WHITE)
    pen.rectangle((-0.5, 0.6, 0.5, 0.92), WHITE)


def barred(pen: Pen) -> None:
    """A no-entry sign."""
    pen.circle((0, 0), 0.92, RED, edged=False)
    pen.rectangle((-0.62, -0.17, 0.62, 0.17), WHITE, edged=False)


def no_spray(pen: Pen) -> None:
    pen.circle((0, 0), 0.95, WHITE, edged=False)
    pen.rectangle((-0.35, -0.62, 0.28, -0.36), RED)
    pen.rectangle((-0.28, -0.3, 0.34, 0.62), "#7fd0f0", radius=0.18)
    pen.line([*arc((0, 0), 0.88, 0.125, 1.125), polar(0.88, 0.625)], RED, 0.16)


def arrow(pen: Pen) -> None:
    pen.line([(-0.8, 0), (0.7, 0)], WHITE, 0.26)
    pen.line([(0.2, -0.55), (0.78, 0), (0.2, 0.55)], WHITE, 0.26)
