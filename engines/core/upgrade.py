"""Bringing what an earlier release wrote up to a game's present format."""

from engines.core.reading import Json


class Upgrade:
    """One step, from a game's format n to n + 1. Override only what that step changes.

    Each method is given a copy, which it may alter and return. Records pass through here before
    they are validated, so options and positions may be partial, hold values of the wrong type, or
    spell a word with capitals and spaces. Leave what is wrong for the validator to refuse.
    """

    def options(self, options: Json, players: int) -> Json:
        return options

    def position(self, position: Json) -> Json:
        return position

    def event(self, event: Json) -> Json:
        return event

    def move(self, move: str) -> str:
        """`move` is a seat and its words, in lower case with single spaces: `1 treat blue`."""
        return move
