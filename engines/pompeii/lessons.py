"""Pompeii's lessons: the goal, and then a game from its first card to its tie-break.

A plan of the city has one cell a square, from a1 to k7: a digit for each seat's piece, a letter
for lava, `.` for an empty square and `-` for outside the wall.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Any

from engines.core.events import Event, GameEnded
from engines.core.lesson import Check, Exercise, Lesson, Mistake, happened
from engines.core.reading import REST, Json
from engines.core.state import State
from engines.pompeii.areas import WHOLE_CITY, squares_in, ways_out
from engines.pompeii.board import AD79, CARDS, COLUMNS, ROWS, SYMBOLS, Card
from engines.pompeii.events import (
    Died,
    Escaped,
    GateClosed,
    LavaLaid,
    Ran,
    RelativeSettled,
    Sacrificed,
    Settled,
    Stopped,
)
from engines.pompeii.view import PompeiiView

_YOU, _RIVAL = 1, 2
_LAVA = {"S": "scroll", "O": "coin", "V": "vase", "C": "column", "M": "mask", "H": "helmet"}
_RIVALS_HAND = (1, 6, 8, 11)
_BY_A_GATE = {square for square, way in ways_out(WHOLE_CITY).items() if way.steps <= 2}


def _city(plan: str) -> Json:
    squares = (column + row for row, column in product(ROWS, COLUMNS))
    cells = dict(zip(squares, plan.split(), strict=True))
    return {
        "pieces": {at: [*map(int, cell)] for at, cell in cells.items() if cell.isdigit()},
        "lava": {at: _LAVA[cell] for at, cell in cells.items() if cell in _LAVA},
    }


def _cards(hand: tuple[int, ...], left: int, top: tuple[Card, ...] = ()) -> Json:
    spare = Counter(CARDS) - Counter((*hand, *_RIVALS_HAND))
    return {
        "seats": {"1": {"hand": hand}, "2": {"hand": _RIVALS_HAND}},
        "deck": [*top, *spare.elements()][:left],
    }


def _escape(*, saved: tuple[int, int], dead: tuple[int, int]) -> Json:
    seats = {str(n + 1): {"saved": saved[n], "dead": dead[n]} for n in range(2)}
    return {"phase": "escape", "seats": seats}


def _at_least(count: int, kind: type[Event]) -> Check:
    return lambda state, events: sum(isinstance(event, kind) for event in events) >= count


def _must_rest(state: State[Any], events: Sequence[Event]) -> bool:
    view: PompeiiView = state.view(_YOU)
    return bool(view.runs and view.runs.resting)


def _out_of_danger(state: State[Any], events: Sequence[Event]) -> bool:
    """No tile, wherever it is laid, could kill a piece of the learner's."""
    view: PompeiiView = state.view(_YOU)
    city = view.city
    sites = (site for symbol in SYMBOLS for site in squares_in(city.lava_sites(symbol)))
    return all(_YOU not in city.pieces_in(city.doomed_by(site)) for site in sites)


def _rival_spared(state: State[Any], events: Sequence[Event]) -> bool:
    view: PompeiiView = state.view(_YOU)
    return happened(LavaLaid)(state, events) and view.city.population(_RIVAL) > 0


def _own_lava(move: str) -> Mistake:
    return Mistake("own-lava", happened(Died, seat=_YOU), (move,))


_GATE = Exercise(
    "gate",
    _city("""
        .   2   .   .   2   .   .   S   -   -   -
        2   O   O   1   .   .   .   S   .   .   -
        .   .   12  .   .   22  1   .   2   V   V
        .   .   .   C   C   .   12  .   .   .   .
        .   1   .   .   .   .   .   .   .   .   .
        .   2   .   .   12  .   .   .   2   .   .
        -   -   -   M   M   .   1   .   .   H   .
    """)
    | _escape(saved=(2, 2), dead=(4, 3))
    | {"runs": {"left": 1}},
    goal=happened(Escaped),
    solution=("run g7 out",),
    mistakes=(Mistake("still-inside", happened(Ran, square="a5"), ("run b5 a5",)),),
)

_SETTLE = Exercise(
    "settle",
    _city("""
        .   .   .   .   2   .   .   .   -   -   -
        .   .   .   .   .   .   .   .   .   .   -
        .   .   .   .   .   .   1   .   .   .   .
        .   .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .   .
        .   .   .   .   1   .   .   .   .   .   2
        -   -   -   .   .   .   .   .   .   .   .
    """)
    | _cards((3, 5, 8, 10), left=38),
    goal=happened(Settled, square=_BY_A_GATE),
    solution=("play 10 f7",),
    mistakes=(
        Mistake("diagonal", happened(Settled, square={"f6", "i3"}), ("play 10 f6",)),
        Mistake("by-lava-start", happened(Settled, square="c3"), ("play 3 c3",)),
    ),
)

_GROWING_CITY = {"phase": "relatives"} | _city("""
    .   .   .   .   12  .   .   .   -   -   -
    2   .   .   .   .   .   .   .   .   .   -
    .   .   .   .   .   .   2   .   .   .   .
    .   1   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   112 .   .   .   .   .
    .   .   .   .   .   2   .   .   .   .   1
    -   -   -   .   .   1   .   .   .   .   .
""")

_RELATIVES = Exercise(
    "relatives",
    _GROWING_CITY | _cards((4, 5, 9, 10), left=31),
    goal=_at_least(2, RelativeSettled),
    solution=("play 10 f7", "relative g1 k6"),
    mistakes=(
        Mistake("one-relative", happened(Settled, card=4), ("play 4 g3",)),
        Mistake("empty-building", happened(Settled, card={5, 9}), ("play 5 i3",)),
        Mistake("relatives-left", happened(Stopped), ("play 10 f7", "end")),
    ),
    spare=1,
)

_WILD = Exercise(
    "wild",
    _GROWING_CITY | _cards((3, 5, 7, 9), left=31),
    goal=happened(Settled, square="g1"),
    solution=("play 7 g1",),
    places=("g1",),
    mistakes=(Mistake("not-wild", happened(Settled, wild=False), ("play 5 i3",)),),
)

_FULL_CITY = _city("""
    .   .   .   .   12  .   1   .   -   -   -
    2   .   .   .   .   .   .   .   .   .   -
    .   .   .   .   12  .   122 .   .   .   .
    .   1   .   22  .   .   .   .   .   .   .
    .   .   .   .   .   112 .   .   .   .   .
    .   .   .   .   .   2   .   .   .   .   11
    -   -   -   .   .   11  .   .   .   .   .
""")

_OMEN = Exercise(
    "omen",
    _FULL_CITY
    | _cards((3, 5, 9), left=12, top=(AD79,))
    | {"phase": "relatives", "omen": True, "bag": ["column", "column", REST]},
    goal=happened(Sacrificed, other=_RIVAL, square=_BY_A_GATE),
    solution=("omen a2 2",),
    mistakes=(Mistake("own-victim", happened(Sacrificed, other=_YOU), ("omen e1 1",)),),
    replies=("2 lava e4",),
)

_BURY = Exercise(
    "bury",
    _FULL_CITY | {"phase": "first-lava", "lava": {"e4": "column"}, "tile": "column"},
    goal=happened(Died, seat=_RIVAL),
    solution=("lava d4",),
    mistakes=(_own_lava("lava e3"),),
)

_CROWDS = Exercise(
    "crowds",
    _city("""
        .   .   .   .   2   .   S   S   -   -   -
        2   .   O   O   .   .   .   .   .   .   -
        .   .   1   .   .   .   12  .   1   V   V
        .   .   .   C   C   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .   .
        .   .   .   2   .   122 12  .   .   .   .
        -   -   -   M   M   M   22  .   .   H   .
    """)
    | _escape(saved=(2, 2), dead=(5, 3))
    | {"tile": "mask"},
    goal=_at_least(2, Escaped),
    solution=("lava d6", "run f6 out", "run g6 out"),
    mistakes=(Mistake("own-gate", happened(GateClosed), ("lava g7",)), _own_lava("lava f6")),
)

_JOIN = Exercise(
    "join",
    _city("""
        .   .   .   .   2   .   S   S   -   -   -
        2   O   O   O   .   .   .   .   .   .   -
        .   .   1   .   .   .   2   .   1   V   V
        .   .   .   C   C   .   .   .   .   .   .
        .   .   .   .   .   1   2   .   .   .   .
        .   .   .   M   .   22  .   .   .   .   .
        -   -   -   M   M   .   .   .   .   H   .
    """)
    | _escape(saved=(4, 4), dead=(5, 4))
    | {"runs": {"left": 2}},
    goal=happened(Escaped),
    solution=("run f5 f6", "run f6 out"),
    mistakes=(
        Mistake("ran-alone", _must_rest, ("run f5 e5",)),
        Mistake("small-crowd", happened(Ran, origin="f5", square="g5"), ("run f5 g5",)),
    ),
)

_SEAL = Exercise(
    "seal",
    _city("""
        .   2   22  O   .   .   S   S   -   -   -
        O   O   O   O   .   .   .   .   .   .   -
        .   .   22  .   .   .   1   .   1   V   V
        .   1   .   C   C   .   .   .   .   .   .
        .   .   .   .   .   .   2   .   .   .   .
        .   .   .   M   .   12  .   .   .   .   .
        -   -   -   M   M   .   .   .   .   H   .
    """)
    | _escape(saved=(5, 4), dead=(6, 5))
    | {"tile": "coin"},
    goal=happened(Died, seat=_RIVAL, cause="cut-off"),
    solution=("lava a1",),
    mistakes=(Mistake("only-buried", happened(LavaLaid, square={"c1", "c3"}), ("lava c3",)),),
)

_DEAD_END = Exercise(
    "dead-end",
    _city("""
        O   .   12  .   .   .   .   S   -   -   -
        O   O   O   O   .   .   .   S   S   .   -
        .   .   .   .   .   2   .   .   .   V   V
        .   2   .   C   C   C   .   .   .   .   V
        .   .   .   .   .   .   .   2   .   .   .
        .   .   .   M   .   .   .   .   .   H   .
        -   -   -   M   M   .   1   .   .   H   .
    """)
    | _escape(saved=(7, 7), dead=(7, 6))
    | {"runs": {"left": 1}},
    goal=_out_of_danger,
    solution=("run c1 e1",),
    mistakes=(
        Mistake("could-wait", happened(Escaped), ("run g7 out",)),
        Mistake("beside-lava", happened(Ran, square="d1"), ("run c1 d1",)),
    ),
)

_TIE = Exercise(
    "tie",
    _city("""
        O   .   .   .   .   S   S   S   -   -   -
        O   O   O   .   .   .   S   S   .   .   -
        .   .   O   C   C   .   .   .   V   V   V
        .   .   C   C   C   C   .   .   .   V   V
        .   1   .   .   .   .   .   .   .   .   2
        .   .   M   M   M   .   .   .   H   .   .
        -   -   -   M   M   .   .   H   H   H   .
    """)
    | _escape(saved=(9, 10), dead=(9, 9))
    | {"tile": "vase"},
    goal=happened(GameEnded, seats=(_YOU,)),
    solution=("lava k5", "run b5 a5", "run a5 out"),
    places=("a5", "b5"),
    mistakes=(Mistake("rival-spared", _rival_spared, ("lava j5",)),),
)

LESSONS = (
    Lesson("goal", (_GATE,)),
    Lesson("settling", (_SETTLE,)),
    Lesson("relatives", (_RELATIVES, _WILD)),
    Lesson("omens", (_OMEN,)),
    Lesson("lava", (_BURY,)),
    Lesson("running", (_CROWDS, _JOIN)),
    Lesson("cut-off", (_SEAL, _DEAD_END)),
    Lesson("ending", (_TIE,)),
)
