"""What can be seen of a game of Pandemic."""

from collections.abc import Mapping
from dataclasses import dataclass

from engines.contagion.view import ContagionView
from engines.core.moves import Seat, Words


@dataclass(frozen=True)
class PandemicView(ContagionView):
    stations: Words
    eradicated: Words
    stored: Mapping[Seat, str]
    quiet_night: bool
