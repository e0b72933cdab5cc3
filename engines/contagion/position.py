"""The keys of a position that both games have."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any, get_origin

from engines.contagion import halt, hand_limit, infection, reorder, turn, verb
from engines.contagion.base_state import ContagionState
from engines.contagion.board import (
    ACTIONS_A_TURN,
    COLOURS,
    CUBES_A_CITY,
    EPIDEMIC,
    FATAL_OUTBREAKS,
    HAND_LIMIT,
)
from engines.contagion.hand_limit import HandLimit
from engines.contagion.task import Task
from engines.core import stored
from engines.core.game import read_result, write_result
from engines.core.moves import Result, Seat, Words
from engines.core.reading import Field, Json, fill_deck

KEYS = (
    *("turn", "actions_left", "seats", "cubes", "outbreaks", "epidemics"),
    *("player_deck", "player_discards", "infection_deck", "infection_discards"),
    *("power_used", "struck", "agenda", "chance", "result"),
)
SEAT_KEYS = ("role", "city", "hand")
TASKS: dict[str, type[Task[Any]]] = Task.kinds_in(
    (halt, hand_limit, infection, reorder, turn, verb)
)


def cubes_by_city(state: ContagionState) -> dict[str, dict[str, int]]:
    cities = state.board.sorted({city for cities in state.cubes.values() for city in cities})
    return {
        city: {colour: cubes[city] for colour, cubes in state.cubes.items() if city in cubes}
        for city in cities
    }


def write(state: ContagionState) -> Json:
    return {
        "turn": state.turn,
        "actions_left": state.actions_left,
        "seats": {
            str(seat): {"role": role.id, "city": state.pawns[seat], "hand": [*state.hands[seat]]}
            for seat, role in state.roles.items()
        },
        "cubes": cubes_by_city(state),
        "outbreaks": state.outbreaks,
        "epidemics": state.epidemics,
        "player_deck": [*state.player_deck],
        "player_discards": [*state.player_discards],
        "infection_deck": [*state.infection_deck],
        "infection_discards": [*state.infection_discards],
        "power_used": state.power_used,
        "struck": state.struck,
        "agenda": [task.to_json() for task in state.agenda],
        "chance": state.chance,
        "result": write_result(state.result),
    }


def restore(
    state: ContagionState, position: Json, tasks: Mapping[str, type[Task[Any]]], aside: Words = ()
) -> None:
    """The mirror of `write`. `aside` are player cards in places that only one game has."""
    board = state.board
    cities, cards = board.cities, {*board.cities, *state.event_cards, EPIDEMIC}
    seats = {seat: position["seats"][str(seat)] for seat in state.seats}
    state.turn = stored.one_of(position["turn"], state.seats)
    state.actions_left = stored.number(position["actions_left"])
    state.roles = {seat: state.all_roles[held["role"]] for seat, held in seats.items()}
    state.pawns = {seat: stored.one_of(held["city"], cities) for seat, held in seats.items()}
    for seat, held in seats.items():
        state.set_hand(seat, stored.each_of(held["hand"], cards))
    cubes: dict[str, dict[str, int]] = {colour: {} for colour in COLOURS}
    for city, colours in position["cubes"].items():
        for colour, count in colours.items():
            cubes[colour][stored.one_of(city, cities)] = stored.number(count)
    state.cubes = cubes
    state.outbreaks = stored.number(position["outbreaks"])
    state.epidemics = stored.number(position["epidemics"])
    state.player_deck = stored.each_of(position["player_deck"], cards)
    state.player_discards = stored.each_of(position["player_discards"], cards)
    state.infection_deck = stored.each_of(position["infection_deck"], cities)
    state.infection_discards = stored.each_of(position["infection_discards"], cities)
    state.power_used = stored.flag(position["power_used"])
    state.struck = stored.flag(position["struck"])
    agenda = stored.typed(position["agenda"], list)
    state.agenda = tuple(_restore_task(state, task, tasks) for task in agenda)
    state.chance = stored.number(position["chance"])
    state.result = stored.result(position["result"], state.seats)

    # A position doesn't list the cards that have left the game: they are all the others.
    piles = (state.player_deck, state.player_discards, aside, *state.hands.values())
    state.player_removed = board.sorted(cards.difference([EPIDEMIC], *piles))
    infections = {*state.infection_deck, *state.infection_discards}
    state.infection_removed = board.sorted(cities.keys() - infections)


def _restore_task(
    state: ContagionState, data: Json, kinds: Mapping[str, type[Task[Any]]]
) -> Task[Any]:
    task = Task.from_json(data, kinds)
    for part in fields(task):
        value = getattr(task, part.name)
        if part.name in ("seat", "seats"):
            stored.each_of([value] if part.name == "seat" else value, state.seats)
        elif isinstance(kind := get_origin(part.type) or part.type, type):
            stored.typed(value, kind)
    return task


def seat_fields(state: ContagionState, position: Field) -> dict[Seat, Field]:
    seats = position["seats"].only([str(seat) for seat in state.seats])
    return {seat: seats[str(seat)] for seat in state.seats}


def read(
    state: ContagionState,
    position: Field,
    picks: list[str | None] | None,
    tasks: Mapping[str, type[Task[Any]]],
    aside: Words = (),
) -> None:
    """Read the shared keys, after the game's own.

    `aside` are player cards in places that only one game has.
    """
    board = state.board
    cards = {*board.cities, *state.event_cards}
    roles = [role for role in state.all_roles if role]
    for seat, field in seat_fields(state, position).items():
        role = field["role"].optional_word(roles) or (picks[seat - 1] if picks else None)
        state.roles = {**state.roles, seat: state.all_roles[role]}
        state.pawns = {**state.pawns, seat: field["city"].word(board.cities, state.home)}
        state.set_hand(seat, board.sorted(field["hand"].words(cards)))
    for city, colours in position["cubes"].entries(board.cities):
        for colour, count in colours.entries(COLOURS):
            state.set_cubes(city, colour, count.integer(0, CUBES_A_CITY))
    state.turn = position["turn"].integer(1, state.players, 1)
    state.actions_left = position["actions_left"].integer(0, 20, ACTIONS_A_TURN)
    state.outbreaks = position["outbreaks"].integer(0, FATAL_OUTBREAKS, 0)
    state.epidemics = position["epidemics"].integer(0, 99, 0)
    state.power_used = position["power_used"].flag()
    state.struck = position["struck"].flag()
    state.chance = position["chance"].integer(0, 2**32, 0)
    state.result = _read_result(state, position["result"])

    state.player_discards = position["player_discards"].words(cards)
    deck = position["player_deck"].deck({*cards, EPIDEMIC})
    placed = {*deck, *state.player_discards, *aside}.union(*state.hands.values())
    state.player_deck = fill_deck(deck, (city for city in board.cities if city not in placed))
    state.player_removed = board.sorted(cards - placed - {*state.player_deck})

    state.infection_discards = position["infection_discards"].words(board.cities)
    deck = position["infection_deck"].deck(board.cities)
    unplaced = board.sorted(board.cities.keys() - {*deck, *state.infection_discards})
    state.infection_deck = fill_deck(deck, unplaced)
    state.infection_removed = board.sorted({*unplaced} - {*state.infection_deck})
    _read_agenda(state, position["agenda"], tasks)


def _read_result(state: ContagionState, field: Field) -> Result | None:
    if len(state.cured) == len(COLOURS):
        return Result(tuple(state.seats), "cures")
    if state.outbreaks == FATAL_OUTBREAKS:
        return Result((), "outbreaks")
    return read_result(field, state.players, ("cubes", "cards"))


def _read_agenda(state: ContagionState, field: Field, kinds: Mapping[str, type[Task[Any]]]) -> None:
    items = field.items(50)
    state.agenda = tuple(_read_task(state, item, kinds) for item in items)
    # Check the last task first, since a consent is checked against the task that it interrupted.
    for item, task in zip(items[::-1], state.agenda[::-1], strict=True):
        if not task.fits(state):
            item.refuse("setup-bad-task")
    if not state.agenda:
        state.schedule(*(HandLimit(s) for s in state.seats if len(state.hands[s]) > HAND_LIMIT))


def _read_task(
    state: ContagionState, field: Field, kinds: Mapping[str, type[Task[Any]]]
) -> Task[Any]:
    """A task's fields are checked by their names and declared types."""
    kind = kinds[field["kind"].word(kinds)]
    field.only(["kind", *(part.name for part in fields(kind))])
    details: Json = {}
    for part in fields(kind):
        value = field[part.name]
        if not value.given and part.default is not MISSING:
            continue
        if part.name == "seat":
            details[part.name] = value.integer(1, state.players)
        elif part.name == "seats":
            details[part.name] = tuple(seat.integer(1, state.players) for seat in value.items())
        elif part.name == "colour":
            details[part.name] = value.word(COLOURS)
        elif part.name == "words":
            details[part.name] = tuple(word.text() for word in value.items())
        elif part.type == Words:
            details[part.name] = value.words(state.board.cities)
        elif part.type is bool:
            details[part.name] = value.flag()
        else:
            details[part.name] = value.integer(1, 9) if part.type is int else value.text()
    return kind(**details)
