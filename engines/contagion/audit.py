"""The invariants that both games keep."""

from collections import Counter
from collections.abc import Iterable

from engines.contagion.base_state import ContagionState
from engines.contagion.board import (
    COLOURS,
    CUBES_A_CITY,
    CUBES_A_COLOUR,
)
from engines.core.moves import Phrase, Words


def faults(state: ContagionState, aside: Words = ()) -> list[Phrase]:
    """`aside` are player cards in places that only one of the games has."""
    held = [card for hand in state.hands.values() for card in hand]
    player_cards = (*state.player_deck, *state.player_discards, *state.player_removed, *aside)
    infections = (*state.infection_deck, *state.infection_discards, *state.infection_removed)
    roles = Counter(role.id for role in state.roles.values() if role.id)
    return [
        *_misplaced((*player_cards, *held), (*state.board.cities, *state.event_cards)),
        *_misplaced(infections, state.board.cities),
        *(Phrase("audit-role", role=role) for role, count in roles.items() if count > 1),
        *(
            Phrase("audit-too-many", thing=f"cubes ({colour})", most=CUBES_A_COLOUR)
            for colour in COLOURS
            if state.supply(colour) < 0
        ),
        *(
            Phrase("audit-too-many", thing=f"cubes.{city}.{colour}", most=CUBES_A_CITY)
            for colour, cities in state.cubes.items()
            for city, count in cities.items()
            if not 0 < count <= CUBES_A_CITY
        ),
    ]


def _misplaced(found: Iterable[str], cards: Iterable[str]) -> list[Phrase]:
    places = Counter(found)
    return [Phrase("audit-card", card=c, count=places[c]) for c in cards if places[c] != 1]
