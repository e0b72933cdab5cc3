"""What both games offer a table."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from engines.contagion.computer import talk
from engines.contagion.computer.advisor import Advisor
from engines.contagion.computer.signs import team_signs
from engines.contagion.events import Shared, Told
from engines.contagion.tracing import traced_cards
from engines.contagion.view import ContagionView
from engines.core.chances import Side, Signs
from engines.core.errors import Refusal
from engines.core.events import Event, seen
from engines.core.game import Game, Level
from engines.core.moves import Move, Seat, Words
from engines.core.options import Chooser, Option
from engines.core.state import State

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
    talks = True
    reviewable = True
    level_option = "epidemics"

    @abstractmethod
    def advisor(self, level: Level, view: V, events: Sequence[Event]) -> Advisor[Any]: ...

    def remark(self, view: V, heard: Sequence[Event], *, unasked: bool = False) -> Event | None:
        advisor = self.advisor("strong", view, heard)
        return talk.remark(advisor.judge, advisor.situation, unasked=unasked)

    def speaker(self, event: Event) -> Seat | None:
        return event.seat if isinstance(event, Told) else None

    def outdates(self, event: Event, remark: Event) -> bool:
        named_cards = isinstance(remark, Told) and bool(remark.cards)
        return named_cards and isinstance(event, Shared) and event.seat == self.speaker(remark)

    def is_sound(
        self, level: Level, view: V, events: Sequence[Event], plan: Sequence[Words]
    ) -> bool:
        state = self.imagine(view, events, Random(0))
        later = [*events]
        try:
            for words in plan:
                state, happened = state.apply_agreed(Move(view.turn, words))
                later += seen(happened, view.turn)
        except Refusal:
            return False
        after = self.advisor(level, state.view(view.turn), later)
        return self.advisor(level, view, events).approves(after)

    def sketch_for(self, view: V, seat: Seat, heard: Sequence[Event]) -> State[V]:
        if (shown := view.seats[seat]).hand is None:
            shown = replace(shown, hand=traced_cards(view, heard)[seat])
        return self.sketch(replace(view, seats={**view.seats, seat: shown}))

    def signs(self, state: State[V], events: Sequence[Event]) -> dict[Side, Signs]:
        """As if hands were open, since table talk makes them nearly so."""
        view = state.view(state.view(None).turn)
        if not view.open_hands:
            seats = {seat: state.view(seat).seats[seat] for seat in state.seats}
            view = replace(view, open_hands=True, seats=seats)
        advisor = self.advisor("strong", view, events)
        return {None: team_signs(advisor.judge, advisor.situation)}

    def has_secrets(self, view: V) -> bool:
        return not view.open_hands

    def role(self, view: V, seat: Seat) -> str | None:
        return view.seats[seat].role

    def margin(self, view: V, seat: Seat) -> int:
        """A cure outweighs all the outbreaks that a game can have."""
        return 10 * len(view.cured) - view.outbreaks
