"""A state as JSON: written, restored on trust, or read with every check."""

from collections.abc import Mapping

from engines.core import stored
from engines.core.game import read_result, write_result
from engines.core.moves import Words
from engines.core.reading import Field, Json, fill_deck
from engines.immune.base_state import BaseState
from engines.immune.deck import Deck, without
from engines.immune.seat import DRAFT_PICKS, STARTING_QOL, Player
from engines.immune.view import Phase

REASONS = ("qol", "pairs", "deck")

_TURN_KEYS = {
    "face_up": (Phase.INFECTION, Phase.OUTING),
    "exchanged": (Phase.INFECTION, Phase.OUTING),
    "target": (Phase.OUTING,),
    "struck": (Phase.OUTING,),
    "pick": (Phase.OUTING,),
    "guess": (Phase.OUTING,),
    "covered": (Phase.HEALING,),
}
"""The phases in which each may be set."""
_KEYS = ("turn", "phase", "seats", "pathogen_deck", "adaptive_deck", "chance", "result")
_SEAT_KEYS = ("qol", "hand", "row", "cured", "hospital", "ready")
_MOST_QOL = 9999


def write(state: BaseState) -> Json:
    return {
        "turn": state.turn,
        "phase": state.phase.value,
        "seats": {
            str(seat): {
                "qol": player.qol,
                "hand": [*player.hand],
                "row": {**player.row},
                "cured": {**player.cured},
                "hospital": player.hospital,
                "ready": player.ready,
            }
            for seat, player in state.at.items()
        },
        "pathogen_deck": [*state.pathogen_deck],
        "adaptive_deck": [*state.adaptive_deck],
        "face_up": state.face_up,
        "exchanged": state.exchanged,
        "target": state.target,
        "struck": state.struck,
        "pick": state.pick,
        "guess": state.guess,
        "covered": {**state.at[state.turn].covered},
        "chance": state.chance,
        "result": write_result(state.result),
    }


def restore(state: BaseState, position: Json) -> None:
    """The mirror of `write`."""
    deck = state.deck
    state.turn = stored.one_of(position["turn"], state.seats)
    state.phase = Phase(position["phase"])
    state.at = {seat: _restore_player(deck, position["seats"][str(seat)]) for seat in state.seats}
    state.pathogen_deck = stored.each_of(position["pathogen_deck"], deck.pathogen)
    state.adaptive_deck = stored.each_of(position["adaptive_deck"], deck.named)
    state.face_up = stored.optional(position["face_up"], deck.pathogen)
    state.exchanged = stored.flag(position["exchanged"])
    state.target = stored.optional(position["target"], state.seats)
    state.struck = stored.optional(position["struck"], deck.reward)
    state.pick = stored.optional(position["pick"], deck.reward)
    state.guess = stored.optional(position["guess"], deck.reward)
    covered = _restore_pairs(deck, position["covered"])
    state.put(state.turn, state.at[state.turn].but(covered=covered))
    state.chance = stored.number(position["chance"])
    state.result = stored.result(position["result"], state.seats)
    if state.phase is Phase.DRAFT and state.picks_left(state.turn) <= 0:
        state.pass_draft()


def _restore_player(deck: Deck, held: Json) -> Player:
    return Player(
        qol=stored.number(held["qol"]),
        hand=stored.each_of(held["hand"], deck.named),
        row={
            stored.one_of(pathogen, deck.pathogen): stored.number(count)
            for pathogen, count in held["row"].items()
        },
        cured=_restore_pairs(deck, held["cured"]),
        hospital=stored.flag(held["hospital"]),
        ready=stored.flag(held["ready"]),
    )


def _restore_pairs(deck: Deck, pairs: Json) -> dict[str, str]:
    return {
        stored.one_of(pathogen, deck.pathogen): stored.one_of(card, deck.named)
        for pathogen, card in pairs.items()
    }


def read(state: BaseState, position: Field) -> None:
    deck = state.deck
    position.only((*_KEYS, *_TURN_KEYS))
    seats = position["seats"].only([str(seat) for seat in state.seats])
    state.at = {seat: _read_player(deck, seats[str(seat)]) for seat in state.seats}
    state.turn = position["turn"].integer(1, state.players, 1)
    state.phase = Phase(position["phase"].word([*Phase], Phase.HEALING))
    state.chance = position["chance"].integer(0, 2**32, 0)
    state.result = read_result(position["result"], state.players, REASONS)
    for key, phases in _TURN_KEYS.items():
        if position[key].value and state.phase not in phases:
            position[key].refuse("setup-wrong-phase", phase=state.phase.value)
    _read_turn(state, position)
    if state.phase is Phase.OUTING:
        _read_outing(state, position)
    if state.phase is Phase.DRAFT:
        _check_draft(state, seats)
    placed = state.placed()
    state.pathogen_deck = _read_pile(position["pathogen_deck"], deck.pathogen_cards, placed)
    state.adaptive_deck = _read_pile(position["adaptive_deck"], deck.adaptive_cards, placed)


def _read_player(deck: Deck, field: Field) -> Player:
    field.only(_SEAT_KEYS)
    stacks = {
        pathogen: count.integer(0, deck.pathogen[pathogen].copies)
        for pathogen, count in field["row"].entries(deck.pathogen)
    }
    row = {pathogen: stacks[pathogen] for pathogen in deck.sorted(stacks) if stacks[pathogen]}
    return Player(
        qol=field["qol"].integer(0, _MOST_QOL, STARTING_QOL),
        hand=deck.sorted(field["hand"].words({*deck.adaptive_cards, *deck.draft_cards})),
        row=row,
        cured=_read_pairs(field["cured"], {pathogen: deck.cures[pathogen] for pathogen in row}),
        hospital=field["hospital"].flag(),
        ready=field["ready"].flag(),
    )


def _read_pairs(field: Field, matches: Mapping[str, Words]) -> dict[str, str]:
    return {pathogen: card.word(matches[pathogen]) for pathogen, card in field.entries(matches)}


def _read_turn(state: BaseState, position: Field) -> None:
    deck, player = state.deck, state.at[state.turn]
    state.face_up = position["face_up"].optional_word(deck.pathogen)
    state.exchanged = position["exchanged"].flag()
    if state.exchanged and not state.face_up:
        position["face_up"].refuse("setup-missing")
    innate = {p.id: p.innate for p in deck.pathogens if player.row.get(p.id, 0) <= 1}
    state.put(state.turn, player.but(covered=_read_pairs(position["covered"], innate)))


def _read_outing(state: BaseState, position: Field) -> None:
    state.face_up = position["face_up"].word(state.deck.pathogen)
    state.target = position["target"].integer(1, state.players)
    if state.target == state.turn or state.at[state.target].hospital:
        position["target"].refuse("setup-bad-target")
    state.struck = position["struck"].optional_word(state.deck.reward)
    outings = state.deck.open_outings(state.struck)
    state.pick = position["pick"].optional_word(outings)
    state.guess = position["guess"].optional_word(outings)


def _check_draft(state: BaseState, seats: Field) -> None:
    """Refuse a seat with too many picks or a used vaccine, or the pool could run out mid-draft."""
    for seat, player in state.at.items():
        if state.picks_left(seat) < 0:
            seats[str(seat)]["hand"].refuse("setup-too-long", most=DRAFT_PICKS)
        if player.cured:
            seats[str(seat)]["cured"].refuse("setup-wrong-phase", phase=state.phase.value)
    if not state.picks_left(state.turn):
        state.pass_draft()


def _read_pile(field: Field, cards: Words, placed: list[str]) -> Words:
    listed = field.deck({*cards})
    return fill_deck(listed, without(cards, (*placed, *listed)))
