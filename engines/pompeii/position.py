"""A state as JSON: written, restored on trust, or read with every check."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from engines.core import stored
from engines.core.errors import BadSetup
from engines.core.game import read_result, write_result
from engines.core.moves import Words
from engines.core.reading import Field, Json, fill_deck
from engines.pompeii.areas import BIT
from engines.pompeii.audit import faults, spare_tiles
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import (
    AD79,
    CARDS,
    HAND_SIZE,
    NUMBERED,
    OMEN,
    PLACES,
    RUNS_A_TURN,
    SQUARES,
    SYMBOLS,
    Card,
    Square,
)
from engines.pompeii.city import City
from engines.pompeii.turn import BAG_EMPTY, CITY_EMPTY, resume
from engines.pompeii.view import Phase, Relatives, Runs

T = TypeVar("T")

_CHOICES = {
    "relatives": (Phase.RELATIVES,),
    "omen": (Phase.SETTLING, Phase.RELATIVES),
    "tile": (Phase.FIRST_LAVA, Phase.ESCAPE),
    "runs": (Phase.ESCAPE,),
}
"""The keys of the choices that can be open in mid-turn, with the phases that have them."""

_KEYS = ("phase", "turn", "pieces", "lava", "seats", "deck", "bag", "set_aside", "result")
_CARDS: frozenset[Card] = frozenset((*NUMBERED, OMEN, AD79))


def write(state: BaseState) -> Json:
    relatives, runs = state.relatives, state.runs
    return {
        "phase": state.phase.value,
        "turn": state.turn,
        "pieces": {square: [*seats] for square, seats in _in_order(state.city.pieces).items()},
        "lava": _in_order(state.city.lava),
        "seats": {
            str(seat): {
                "hand": [*state.hands[seat]],
                "supply": state.supply[seat],
                "saved": state.saved[seat],
                "dead": state.dead[seat],
            }
            for seat in state.mortals
        },
        "deck": [*state.deck],
        "bag": [*state.bag],
        "set_aside": [*state.set_aside],
        "relatives": relatives
        and {"origin": relatives.origin, "left": relatives.left, "housed": [*relatives.housed]},
        "omen": state.omen,
        "tile": state.tile,
        "runs": runs and {"left": runs.left, "resting": runs.resting},
        "result": write_result(state.result),
    }


def _in_order(by_square: Mapping[Square, T]) -> dict[Square, T]:
    return {square: by_square[square] for square in SQUARES if square in by_square}


def restore(state: BaseState, position: Json) -> None:
    """The mirror of `write`."""
    seats = {seat: position["seats"][str(seat)] for seat in state.mortals}
    tiles = {*state.all_tiles}
    state.phase = Phase(position["phase"])
    state.turn = stored.one_of(position["turn"], state.mortals)
    state.city = City(
        {
            stored.one_of(square, BIT): stored.each_of(owners, state.mortals)
            for square, owners in position["pieces"].items()
        },
        {
            stored.one_of(square, BIT): stored.one_of(symbol, SYMBOLS)
            for square, symbol in position["lava"].items()
        },
    )
    state.hands = {seat: stored.each_of(held["hand"], NUMBERED) for seat, held in seats.items()}
    state.supply = {seat: stored.number(held["supply"]) for seat, held in seats.items()}
    state.saved = {seat: stored.number(held["saved"]) for seat, held in seats.items()}
    state.dead = {seat: stored.number(held["dead"]) for seat, held in seats.items()}
    state.deck = stored.each_of(position["deck"], _CARDS)
    state.bag = stored.each_of(position["bag"], tiles)
    state.set_aside = stored.each_of(position["set_aside"], tiles)
    if (relatives := position["relatives"]) is not None:
        state.relatives = Relatives(
            stored.one_of(relatives["origin"], PLACES),
            stored.number(relatives["left"]),
            stored.each_of(relatives["housed"], PLACES),
        )
    state.omen = stored.flag(position["omen"])
    state.tile = stored.optional(position["tile"], tiles)
    if (runs := position["runs"]) is not None:
        state.runs = Runs(stored.number(runs["left"]), stored.optional(runs["resting"], BIT))
    state.result = stored.result(position["result"], state.mortals)
    resume(state)


def read(state: BaseState, position: Field) -> None:
    position.only((*_KEYS, *_CHOICES))
    last = len(state.mortals)
    state.phase = Phase(position["phase"].word(tuple(Phase), Phase.SETTLING))
    state.turn = position["turn"].integer(1, last, 1)
    state.result = read_result(position["result"], last, (CITY_EMPTY, BAG_EMPTY))
    pieces = {
        square: tuple(sorted(seat.integer(1, last) for seat in seats.items()))
        for square, seats in position["pieces"].entries(SQUARES)
    }
    state.city = City(
        {square: seats for square, seats in pieces.items() if seats},
        {square: symbol.word(SYMBOLS) for square, symbol in position["lava"].entries(SQUARES)},
    )
    _read_seats(state, position["seats"])
    _read_deck(state, position["deck"])
    _read_choice(state, position)
    state.set_aside = position["set_aside"].words(state.all_tiles)
    state.bag = position["bag"].deck(state.all_tiles)
    state.bag = fill_deck(state.bag, spare_tiles(state))
    if state.phase.erupted:
        state.clear_away_cards()
    # Audit before resuming, which can kill pieces or clear cards away and so hide a fault.
    if found := faults(state):
        raise BadSetup(found[0])
    resume(state)


def _read_seats(state: BaseState, seats: Field) -> None:
    seats.only([str(seat) for seat in state.mortals])
    most = state.pieces_each
    for seat in state.mortals:
        field = seats[str(seat)].only(("hand", "supply", "saved", "dead"))
        hand = [card.integer(1, len(NUMBERED)) for card in field["hand"].items(HAND_SIZE)]
        saved, dead = field["saved"].integer(0, most, 0), field["dead"].integer(0, most, 0)
        unplaced = max(0, most - state.city.population(seat) - saved - dead)
        state.hands = {**state.hands, seat: tuple(sorted(hand))}
        state.supply = {**state.supply, seat: field["supply"].integer(0, most, unplaced)}
        state.saved, state.dead = {**state.saved, seat: saved}, {**state.dead, seat: dead}


def _read_deck(state: BaseState, field: Field) -> None:
    if field.given:  # Decks are read as words, and most of these cards are written as numbers.
        values = (item.value for item in field.items())
        field = Field([str(card) if type(card) is int else card for card in values], field.path)
    listed: Words = field.deck((*map(str, NUMBERED), OMEN, AD79))
    placed = [*listed, *(str(card) for hand in state.hands.values() for card in hand)]
    rest = Counter(map(str, CARDS)) - Counter(placed)
    deck = fill_deck(listed, rest.elements())
    state.deck = tuple(int(card) if card.isdigit() else card for card in deck)


def _read_choice(state: BaseState, position: Field) -> None:
    state.omen = position["omen"].flag()
    state.tile = position["tile"].optional_word(state.all_tiles)
    if (field := position["relatives"]).given:
        field.only(("origin", "left", "housed"))
        left = field["left"].integer(0, state.pieces_each)
        state.relatives = Relatives(
            field["origin"].word(PLACES), left, field["housed"].words(PLACES)
        )
    if (field := position["runs"]).given:
        left = field.only(("left", "resting"))["left"].integer(0, RUNS_A_TURN)
        state.runs = Runs(left, field["resting"].optional_word(SQUARES))
    for count, key in enumerate(key for key in _CHOICES if position[key].value):
        if count or state.result or state.phase not in _CHOICES[key]:
            position[key].refuse("setup-bad-task")
    if state.relatives or state.omen:
        hand = position["seats"][str(state.turn)]["hand"]
        hand.items(HAND_SIZE - 1)  # A card is about to be drawn.
