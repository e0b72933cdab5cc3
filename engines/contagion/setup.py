"""Dealing a new game."""

from collections.abc import Sequence

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.board import EPIDEMIC
from engines.contagion.infection import turn_card
from engines.core.moves import Words

HAND_SIZES = {2: 4, 3: 3, 4: 2, 5: 2}
_FIRST_INFECTIONS = (3, 3, 3, 2, 2, 2, 1, 1, 1)


def deal(state: ContagionState, event_cards: Words, picks: Sequence[str | None] | None) -> None:
    """Infect nine cities, give out roles and hands, and stack the player deck."""
    state.infection_deck = state.shuffled(tuple(state.board.cities))
    for count in _FIRST_INFECTIONS:
        city = turn_card(state)
        state.set_cubes(city, state.board.colour[city], count)
        state.tell(events.Infected(city, count))

    picks = picks or [None] * state.players
    spare = iter(state.shuffled([role for role in state.all_roles if role and role not in picks]))
    state.roles = {seat: state.all_roles[picks[seat - 1] or next(spare)] for seat in state.seats}

    cards = state.shuffled((*state.board.cities, *event_cards))
    size = HAND_SIZES[state.players]
    for seat in state.seats:
        state.receive(seat, cards[:size])
        cards = cards[size:]
    for pile in pile_sizes(len(cards), state.level):
        state.player_deck += state.shuffled((*cards[:pile], EPIDEMIC))
        cards = cards[pile:]
    state.player_removed = tuple(card for card in state.event_cards if card not in event_cards)


def pile_sizes(cards: int, piles: int) -> list[int]:
    """From the top, before the epidemics go in: as even as possible, the smaller underneath."""
    size, larger = divmod(cards, piles)
    return [size + (pile < larger) for pile in range(piles)]
