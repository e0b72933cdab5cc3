"""The invariants that no legal game breaks."""

from collections import Counter
from collections.abc import Iterator

from engines.core.moves import Phrase
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import AD79, CARDS, OMEN, OMENS, PLACES, TWO_FACED_TILES, Card, faces
from engines.pompeii.view import Phase


def faults(state: BaseState) -> list[Phrase]:
    return [*_board_faults(state), *_surpluses(state)]


def _surpluses(state: BaseState) -> Iterator[Phrase]:
    for seat in state.mortals:
        elsewhere = state.supply[seat] + state.saved[seat] + state.dead[seat]
        if state.city.population(seat) + elsewhere > state.pieces_each:
            yield Phrase("audit-pieces", number=seat, most=state.pieces_each)
    boxed = Counter[Card](CARDS)
    boxed.update({OMEN: OMENS, AD79: 2 if state.phase is Phase.SETTLING else 1})
    held = (card for hand in state.hands.values() for card in hand)
    for card in Counter[Card]((*state.deck, *held)) - boxed:
        yield Phrase("audit-cards", card=str(card), most=boxed[card])
    for tile in _tiles_in_play(state) - Counter(state.all_tiles):
        yield Phrase("audit-tiles", tile=tile, most=state.all_tiles.count(tile))


def _board_faults(state: BaseState) -> Iterator[Phrase]:
    city = state.city
    if city.lava and not state.phase.erupted:
        yield Phrase("audit-early-lava", phase=state.phase.value)
    for square, seats in city.pieces.items():
        if square in city.lava:
            yield Phrase("audit-under-lava", square=square)
        elif not state.phase.erupted and len(seats) > PLACES.get(square, 0):
            yield Phrase("audit-places", square=square, most=PLACES.get(square, 0))


def spare_tiles(state: BaseState) -> list[str]:
    """The tiles that are placed nowhere, in the order of the box."""
    return list((Counter(state.all_tiles) - _tiles_in_play(state)).elements())


def _tiles_in_play(state: BaseState) -> Counter[str]:
    """Count the tiles on the board, in the bag, in hand and set aside.

    The board records only a tile's upper face. So if a symbol appears more often than there are
    plain tiles of it, one is counted as the two-faced tile that bears it.
    """
    tiles = Counter((*state.city.lava.values(), *state.bag, *state.set_aside))
    tiles.update([state.tile] if state.tile else [])
    for tile in TWO_FACED_TILES if state.double_sided else ():
        for face in faces(tile):
            extra = tiles[face] > state.all_tiles.count(face)
            if extra and not tiles[tile] and face in state.city.lava.values():
                tiles.update({face: -1, tile: 1})
    return tiles
