"""How much time players have."""

from pydantic import BaseModel

from engines import DecisionKind

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONG_SILENCE = 7 * DAY
"""With no clock, the others may decide about a player after this long."""


class Pace(BaseModel, frozen=True):
    name: str
    turn: int | None
    """Seconds, or None for no clock."""
    reaction: int | None
    """Seconds for an optional stop, and at a live table for every reaction."""
    answer: int | None = None
    """Seconds for consent or a secret choice, if the table has set them itself."""

    @property
    def live(self) -> bool:
        return self.name == "live"

    def allows(self, kind: DecisionKind) -> int | None:
        """At a slow table, an answer that changes the game gets a whole turn's time."""
        if kind is DecisionKind.TURN:
            return self.turn
        if kind is DecisionKind.HALT or self.live:
            return self.reaction
        return self.answer or self.turn

    def limit(self, kind: DecisionKind) -> int:
        return self.allows(kind) or LONG_SILENCE

    def retimed(self, turn: int | None, reaction: int | None) -> "Pace":
        """With other times. Giving a time to a table without a clock starts from the daily one."""
        if not turn and not reaction:
            return self
        base = self if self.turn else PACES["daily"]
        return Pace(
            name=base.name,
            turn=turn or base.turn,
            reaction=reaction or base.reaction,
            answer=reaction or base.answer,
        )

    def hurries(self, earlier: "Pace") -> bool:
        """Whether anyone would have less time than before. A live table ignores quiet hours."""
        shorter = (self.limit(kind) < earlier.limit(kind) for kind in DecisionKind)
        return any(shorter) or (self.live and not earlier.live)


PACES = {
    pace.name: pace
    for pace in (
        Pace(name="live", turn=2 * MINUTE, reaction=20),
        Pace(name="daily", turn=DAY, reaction=4 * HOUR),
        Pace(name="none", turn=None, reaction=None),
    )
}
