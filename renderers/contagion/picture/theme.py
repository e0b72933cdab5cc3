"""The colours of a game's pictures, and those that mean the same in both games."""

from dataclasses import dataclass

WHITE = "#ffffff"
INK = "#16181d"
INFECTION = "#b6e04c"
OUTBREAK = "#ff7088"
EPIDEMIC = "#dc84f4"
CHOICE = "#19e6d2"
EVENT = "#f3e3b5"

DISEASE = {"blue": "#2f7ff0", "yellow": "#ffd21f", "black": "#22242b", "red": "#e5342f"}
MUTED = {"blue": "#3c88f0", "yellow": "#c8980c", "black": "#78808c", "red": "#e5483f"}
"""Shades that show on a dark map and on a light one."""
ON_DISEASE = {"blue": WHITE, "yellow": INK, "black": WHITE, "red": WHITE}


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    """Compared by identity, which is quick, since it is in the key of most sprites."""

    page: str
    """Behind the tracks and the seats."""
    panel: str
    rule: str
    """Borders, and the empty steps of a track."""
    text: str
    faint: str
    """Captions."""
    halo: str
    """Around a name on the map."""
    edge: str
    """Around a piece, to lift it off the map."""
    accent: str
    danger: str
    """A number that is running out."""
    alarm: str
    """Around three cubes."""
    choice: str
    """Rings and arrows: what may be chosen, and what is planned."""
