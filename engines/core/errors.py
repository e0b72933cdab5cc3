"""The ways in which a move or a set-up can be wrong."""

from engines.core.moves import Phrase


class Refusal(Exception):
    """Something was not accepted, and nothing changed. `reason` can be translated."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMove(Refusal):
    """The words are not a move of this game."""


class IllegalMove(Refusal):
    """The move cannot be made by this seat now."""


class AmbiguousMove(Refusal):
    """Typed words could mean more than one move."""


class BadSetup(Refusal):
    """A record, an option or a position is wrong. Its details are quoted, never translated."""
