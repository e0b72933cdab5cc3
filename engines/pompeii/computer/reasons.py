"""One line on what a move achieves, true whichever level chose it."""

from engines.core.moves import Phrase, Words
from engines.pompeii.areas import BIT, ways_out
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import GATES, Square
from engines.pompeii.escape import OUT
from engines.pompeii.settling import relatives_brought


def reason_for(state: BaseState, words: Words) -> Phrase:
    match words:
        case ("play", card, square) if count := relatives_brought(state, int(card), square):
            return Phrase("advice-relatives", square=square, count=count)
        case ("play", _, square) | ("relative", square, *_):
            return _settling(state, square)
        case ("omen", square, owner) if int(owner) != state.chooser:
            steps = ways_out(state.city.ground)[square].steps
            return Phrase("advice-omen", seat=int(owner), steps=steps)
        case ("omen", *_):
            return Phrase("advice-own-piece")
        case ("lava", square, *_):
            return _lava(state, square)
        case ("run", origin, to):
            return _run(state, origin, to)
        case ("discard", _):
            return Phrase("advice-discard")
    return Phrase("advice-stay")


def _settling(state: BaseState, square: Square) -> Phrase:
    steps, gate = ways_out(state.city.ground)[square]
    key = "advice-company" if state.city.crowd(square) else "advice-near-gate"
    return Phrase(key, square=square, steps=steps, gate=gate.id, crowd=state.city.crowd(square) + 1)


def _lava(state: BaseState, square: Square) -> Phrase:
    assert state.tile
    if state.lava_sites(state.tile) == BIT[square]:
        return Phrase("advice-only-site")
    victims = state.city.pieces_in(state.city.doomed_by(square))
    own = victims.count(state.chooser)
    if len(victims) > own:
        return Phrase("advice-kills", count=len(victims) - own, own=own)
    if own:
        return Phrase("advice-least-harm")
    if square in GATES:
        return Phrase("advice-closes", gate=GATES[square].id)
    return Phrase("advice-spreads")


def _run(state: BaseState, origin: Square, to: str) -> Phrase:
    city, ways = state.city, ways_out(state.city.ground)
    if to == OUT:
        key = "advice-rescue" if state.threatened(origin) else "advice-save"
        return Phrase(key, origin=origin, gate=ways[origin].gate.id)
    if ways[to].steps <= city.crowd(to) + 1:
        return Phrase("advice-ready", square=to, gate=ways[to].gate.id)
    if state.threatened(origin) and not state.threatened(to):
        return Phrase("advice-flee", origin=origin, square=to)
    if city.crowd(to):
        return Phrase("advice-join", square=to, crowd=city.crowd(to) + 1)
    return Phrase("advice-approach", square=to, steps=ways[to].steps, gate=ways[to].gate.id)
