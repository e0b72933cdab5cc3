"""Immune's lessons, with the standard deck. The draft comes last, once its cards mean something."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core.events import Event, TurnBegan
from engines.core.lesson import Exercise, Lesson, Mistake, all_of, happened
from engines.core.reading import Json
from engines.core.state import State
from engines.immune.deck import DISINFECTANT, STEROID
from engines.immune.deck_file import STANDARD_DECK
from engines.immune.events import (
    Admitted,
    Aimed,
    Caught,
    Covered,
    Cured,
    Disinfected,
    Drafted,
    Earned,
    Exchanged,
    Paid,
    Readied,
    WentOut,
)
from engines.immune.seat import WINNING_PAIRS
from engines.immune.view import ImmuneView

_YOU, _RIVAL = 1, 2
_OUTINGS = {*STANDARD_DECK.reward}
_TURN_ENDED = happened(TurnBegan, seat=_RIVAL)


def _player(
    qol: int,
    hand: str,
    *,
    ill: str = "",
    cured: Mapping[str, str] | None = None,
    ready: bool = False,
) -> Json:
    """`hand` and `ill` have one word a card."""
    cards = [*ill.split(), *(cured or {})]
    row = {pathogen: cards.count(pathogen) for pathogen in cards}
    return {"qol": qol, "hand": hand.split(), "row": row, "cured": cured, "ready": ready}


def _table(*players: Json, **turn: object) -> Json:
    return {"seats": {str(seat): player for seat, player in enumerate(players, 1)}, **turn}


def _only_covered(state: State[Any], events: Sequence[Event]) -> bool:
    covered = all_of(happened(Covered), _TURN_ENDED)
    return covered(state, events) and not happened(Cured)(state, events)


def _five_cured(state: State[Any], events: Sequence[Event]) -> bool:
    view: ImmuneView = state.view(_YOU)
    return len(view.seats[_YOU].cured) >= WINNING_PAIRS


def _innate_and_vaccine(state: State[Any], events: Sequence[Event]) -> bool:
    view: ImmuneView = state.view(_YOU)
    return {"innate", "vaccines"} <= {view.deck.section[card] for card in view.open_hand(_YOU)}


_NO_EXCHANGE = Mistake("no-exchange", happened(Aimed), ("outguess 2 party",))
_MIDGAME_RIVAL = _player(
    9, "macrophage bcg-vaccine th2 iga", ill="candida", cured={"roundworm": "ige"}
)

_WIN = Exercise(
    "win",
    _table(
        _player(15, "igg nk-cell", ill="influenza", cured={"cholera": "iga", "candida": "th1"}),
        _MIDGAME_RIVAL,
    ),
    goal=happened(Readied),
    solution=("pair-and-end",),
    mistakes=(
        Mistake("only-covered", _only_covered, ("pair influenza nk-cell", "end")),
        Mistake("still-ill", happened(Paid), ("end",)),
    ),
    spare=2,
)

_TURN = Exercise(
    "turn",
    _table(
        _player(4, "iga eosinophil measles-vaccine", ill="norovirus"),
        _player(5, "macrophage bcg-vaccine steroid th2"),
        phase="infection",
        face_up="pneumococcus",
    ),
    goal=all_of(happened(Caught, seat=_RIVAL), happened(Cured), _TURN_ENDED),
    solution=("outguess 2 party", "pair-and-end"),
    mistakes=(
        Mistake(
            "struck-favourite", happened(Aimed, struck="party"), ("strike party 2 restaurant",)
        ),
        Mistake("needless-exchange", happened(Exchanged), ("exchange norovirus",)),
        Mistake("wrong-guess", happened(Caught, seat=_YOU), ("outguess 2 restaurant",)),
    ),
    replies=("2 go party",),
    spare=2,
)

_GO_OUT = Exercise(
    "go-out",
    _table(
        _player(7, "iga nk-cell measles-vaccine disinfectant"),
        _player(4, "macrophage bcg-vaccine steroid th2", ill="pneumococcus"),
        phase="outing",
        turn=_RIVAL,
        face_up="malaria",
        target=_YOU,
        guess="party",
    ),
    goal=happened(Earned, seat=_YOU, qol=STANDARD_DECK.reward["restaurant"]),
    solution=("go restaurant",),
    mistakes=(Mistake("guessed", happened(WentOut, pick="party"), ("go party",)),),
)

_CURE = Exercise(
    "cure",
    _table(
        _player(
            8,
            "igg influenza-vaccine",
            ill="influenza influenza malaria",
            cured={"norovirus": "iga", "cholera": "th17", "schistosome": "th2"},
        ),
        _MIDGAME_RIVAL,
    ),
    goal=_five_cured,
    solution=("pair malaria igg", "pair influenza influenza-vaccine"),
    mistakes=(
        Mistake(
            "wasted-cure",
            happened(Cured, pathogen="influenza", card="igg"),
            ("pair influenza igg",),
        ),
    ),
)

_STEAL = Exercise(
    "steal",
    _table(
        _player(6, "ige steroid disinfectant", ill="cholera", cured={"measles": "measles-vaccine"}),
        _player(7, "macrophage bcg-vaccine iga", cured={"candida": "th1", "roundworm": "th2"}),
    ),
    goal=happened(Cured, pathogen="cholera"),
    solution=("steroid 2", "pair cholera iga"),
    mistakes=(Mistake("no-immunity", happened(Disinfected), ("disinfect cholera",)),),
)

_HOSPITAL = Exercise(
    "hospital",
    _table(
        _player(2, "th2 nk-cell disinfectant", ill="ebola measles norovirus norovirus"),
        _MIDGAME_RIVAL,
    ),
    goal=happened(Paid, seat=_YOU),
    solution=("pair ebola nk-cell", "disinfect measles", "end"),
    mistakes=(
        Mistake("ebola-left", happened(Covered, pathogen="measles"), ("pair measles nk-cell",)),
        Mistake(
            "stack-thinned", happened(Disinfected, pathogen="norovirus"), ("disinfect norovirus",)
        ),
        Mistake("admitted", happened(Admitted), ("pair ebola nk-cell", "end")),
    ),
)

_SWAP = Exercise(
    "swap",
    _table(
        _player(5, "iga nk-cell measles-vaccine", ill="malaria schistosome"),
        _MIDGAME_RIVAL,
        phase="infection",
        face_up="roundworm",
    ),
    goal=happened(Exchanged, given="malaria"),
    solution=("exchange malaria",),
    mistakes=(_NO_EXCHANGE,),
)

_SWAP_IMMUNE = Exercise(
    "swap-immune",
    _table(
        _player(9, "iga nk-cell measles-vaccine", ill="schistosome", cured={"ebola": "killer-t"}),
        _MIDGAME_RIVAL,
        phase="infection",
        face_up="ebola",
    ),
    goal=happened(Exchanged),
    solution=("exchange schistosome",),
    mistakes=(_NO_EXCHANGE,),
)

_TARGET = Exercise(
    "target",
    _table(
        _player(8, "iga nk-cell disinfectant", cured={"candida": "th17"}),
        _player(10, "macrophage steroid th2", cured={"measles": "measles-vaccine"}),
        _player(9, "neutrophil bcg-vaccine ige", cured={"influenza": "th1"}),
        phase="infection",
        face_up="measles",
    ),
    goal=happened(Aimed, other=3),
    solution=("outguess 3 restaurant",),
    mistakes=(Mistake("immune-target", happened(Aimed, other=_RIVAL), ("outguess 2 party",)),),
    players=3,
)

_BLOCK = Exercise(
    "block",
    _table(
        _player(11, "ige nk-cell", ill="cholera", cured={"candida": "th17", "influenza": "igg"}),
        _player(
            16,
            "macrophage th2",
            cured={"tuberculosis": "bcg-vaccine", "norovirus": "iga"},
            ready=True,
        ),
        phase="infection",
        face_up="tuberculosis",
    ),
    goal=happened(Aimed, pathogen="cholera", struck=_OUTINGS),
    solution=("exchange cholera", "strike supermarket 2 party"),
    mistakes=(
        Mistake("harmless-aim", happened(Aimed, pathogen="tuberculosis"), ("outguess 2 party",)),
        Mistake(
            "no-strike", happened(Aimed, struck=None), ("exchange cholera", "outguess 2 party")
        ),
    ),
)

_DRAFT = Exercise(
    "draft",
    _table(_player(3, "disinfectant"), _player(3, "macrophage bcg-vaccine"), phase="draft"),
    goal=_innate_and_vaccine,
    solution=("draft nk-cell", "draft influenza-vaccine"),
    mistakes=(
        Mistake(
            "used-once",
            happened(Drafted, seat=_YOU, card={DISINFECTANT, STEROID}),
            ("draft steroid",),
        ),
    ),
    replies=("2 draft steroid",),
)

LESSONS = (
    Lesson("goal", (_WIN,)),
    Lesson("outings", (_TURN, _GO_OUT)),
    Lesson("curing", (_CURE, _STEAL)),
    Lesson("toxicity", (_HOSPITAL,)),
    Lesson("exchanging", (_SWAP, _SWAP_IMMUNE)),
    Lesson("aiming", (_TARGET, _BLOCK)),
    Lesson("draft", (_DRAFT,)),
)
