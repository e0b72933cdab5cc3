"""What both games offer a table."""

from collections.abc import Iterable
from typing import TypeVar

from engines.contagion.view import ContagionView
from engines.core.game import Game
from engines.core.moves import Seat
from engines.core.options import Chooser, Option

V = TypeVar("V", bound=ContagionView)


def contagion_options(
    roles: Iterable[str | None], *, open_by_agreement: bool
) -> tuple[Option, ...]:
    open_hands = (
        Option("open_hands", chooser=Chooser.EVERYONE)
        if open_by_agreement
        else Option("open_hands", True)
    )
    return (
        Option("epidemics", 4, (4, 5, 6)),
        open_hands,
        Option("roles", choices=tuple(filter(None, roles)), chooser=Chooser.EACH_SEAT),
    )


class ContagionGame(Game[V]):
    cooperative = True
    interrupts = True
    level_option = "epidemics"

    def has_secrets(self, view: V) -> bool:
        return not view.open_hands

    def role(self, view: V, seat: Seat) -> str | None:
        return view.seats[seat].role

    def margin(self, view: V, seat: Seat) -> int:
        """A cure outweighs all the outbreaks that a game can have."""
        return 10 * len(view.cured) - view.outbreaks
