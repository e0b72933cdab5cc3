"""Each seat's colour, matching its symbol in messages."""

SEAT_COLOURS = ("#f4900c", "#5fb846", "#b08ae6", "#f2f2f2", "#c1694f")
SEAT_INK = "#16181d"
"""The colour of text on a piece. It is legible on every seat's colour."""
