"""What `/learn` teaches of Pandemic."""

from engines.contagion import lesson_checks as check
from engines.contagion.events import Discarded, Moved
from engines.contagion.lesson_position import Setting, seat
from engines.core.events import TurnBegan
from engines.core.lesson import Exercise, Lesson, Mistake, all_of, happened
from engines.pandemic.board import BOARD
from engines.pandemic.events import Eradicated

_position = Setting(
    BOARD,
    cubes={"santiago": 1, "kinshasa": 2, "chennai": 1, "seoul": 2, "sydney": 1},
    teammate=seat("sao-paulo", "buenos-aires mumbai jakarta"),
).position

_WIN = Exercise(
    "win",
    _position(
        "chicago",
        "beijing tokyo shanghai osaka manila",
        actions_left=2,
        cubes={"montreal": 1, "los-angeles": 2},
        cured=["blue", "yellow", "black"],
        outbreaks=3,
        epidemics=3,
        cards_left=11,
    ),
    goal=check.WON,
    solution=("drive atlanta", "cure beijing tokyo shanghai osaka manila"),
    mistakes=(
        Mistake("flew-on-the-cure", check.short_of("red", 5), ("direct tokyo",)),
        Mistake("ended-early", check.ENDED_TURN, ("drive atlanta", "end")),
    ),
)

_TURN = Exercise(
    "turn",
    _position(
        "atlanta",
        "london cairo tehran osaka",
        cubes={"miami": 2, "washington": 1},
        draws="paris lima",
        infections="chicago bogota ...",
        cards_left=41,
    ),
    goal=all_of(check.cleared("miami"), check.TURN_PASSED),
    solution=("drive miami", "treat yellow", "treat yellow", "end"),
    spare=1,
    mistakes=(
        Mistake("cubes-left", check.left_cubes_in("miami"), ("drive miami", "treat yellow", "end")),
    ),
)

_FLIGHTS = Exercise(
    "flights",
    _position(
        "atlanta",
        "paris miami kolkata",
        actions_left=2,
        cubes={"delhi": 3},
        cards_left=39,
    ),
    goal=check.standing_in("delhi"),
    solution=("direct kolkata", "drive delhi"),
    places=("delhi",),
    mistakes=(
        Mistake("flew-next-door", happened(Moved, city="miami", how="direct"), ("direct miami",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

_OUTBREAK = Exercise(
    "outbreak",
    _position(
        "paris",
        "lima cairo osaka",
        actions_left=2,
        cubes={"paris": 1, "essen": 3, "madrid": {"blue": 2, "yellow": 2}},
        outbreaks=1,
        epidemics=1,
        draws="tokyo lagos",
        infections="essen madrid ...",
        cards_left=35,
    ),
    goal=check.TURN_PASSED,
    solution=("drive essen", "treat blue", "end"),
    mistakes=(Mistake("left-three", check.OUTBREAK, ("drive madrid", "treat blue", "end")),),
)

_CHAIN = Exercise(
    "chain",
    _position(
        "cairo",
        "london lima osaka",
        actions_left=2,
        cubes={"istanbul": 3, "baghdad": 3, "karachi": 3},
        cured=["blue", "red"],
        outbreaks=6,
        epidemics=2,
        draws="tokyo lagos",
        infections="karachi santiago ...",
        cards_left=21,
    ),
    goal=check.TURN_PASSED,
    solution=("drive baghdad", "treat black", "end"),
    mistakes=(Mistake("chain", check.OVERRUN, ("drive istanbul", "treat black", "end")),),
)

_EPIDEMIC = Exercise(
    "epidemic",
    _position(
        "hong-kong",
        "london lagos cairo",
        turn=2,
        cubes={"bangkok": 2, "lima": 1, "moscow": 1},
        epidemics=1,
        draws="epidemic paris milan tehran",
        infections="... taipei",
        infection_discards=["bangkok", "lima", "moscow"],
        cards_left=33,
    ),
    seed=1,  # Shuffles the first two discards to the top.
    replies=("2 end",),
    goal=check.TURN_PASSED,
    solution=("drive taipei", "treat red", "end"),
    spare=2,
    mistakes=(Mistake("returning-card", check.OUTBREAK, ("drive bangkok", "treat red", "end")),),
)

_SHARE = Exercise(
    "share",
    _position(
        "new-york",
        "paris lima osaka",
        teammate=seat("paris", "chicago montreal essen milan"),
        actions_left=3,
        cubes={"st-petersburg": 2},
        epidemics=1,
        cards_left=35,
    ),
    goal=check.holds(check.TEAMMATE, "paris"),
    solution=("drive london", "drive paris", "give paris 2"),
    mistakes=(
        Mistake("spent-the-gift", check.threw_away("paris"), ("direct paris",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

_STATION = Exercise(
    "station",
    _position(
        "khartoum",
        "miami bogota lima lagos khartoum cairo",
        actions_left=3,
        cubes={"johannesburg": 2, "riyadh": 1},
        cured=["blue", "black", "red"],
        outbreaks=5,
        epidemics=4,
        cards_left=1,
    ),
    goal=check.WON,
    solution=("drive cairo", "build", "cure miami bogota lima lagos khartoum"),
    mistakes=(
        Mistake("spent-a-fifth", check.short_of("yellow", 5), ("build",)),
        Mistake("flew-on-the-station", happened(Moved, how="direct"), ("direct cairo",)),
        Mistake("out-of-cards", check.OUT_OF_CARDS, ("end",)),
    ),
)

_HAND_LIMIT = Exercise(
    "hand-limit",
    _position(
        "istanbul",
        "london algiers cairo tehran delhi tokyo osaka one-quiet-night",
        cubes={"moscow": 2},
        cured=["blue"],
        outbreaks=2,
        epidemics=2,
        cards_left=25,
    ),
    goal=check.WITHIN_HAND_LIMIT,
    solution=("discard london",),
    mistakes=(
        Mistake("needed-card", check.short_of("black", 4), ("discard cairo",)),
        Mistake("useful-card", check.short_of("red", 2), ("discard tokyo",)),
        Mistake(
            "wasted-event",
            happened(Discarded, card="one-quiet-night"),
            ("discard one-quiet-night",),
        ),
    ),
)

_EVENT = Exercise(
    "event",
    _position(
        "atlanta",
        "london cairo government-grant one-quiet-night",
        turn=2,
        cubes={"lima": 1, "moscow": 1},
        cured=["blue", "red"],
        outbreaks=7,
        epidemics=2,
        draws="epidemic paris",
        infections="... mexico-city",
        infection_discards=["lima", "moscow"],
        cards_left=19,
    ),
    seed=6,  # Shuffles the epidemic's city to the top.
    replies=("2 end",),
    goal=happened(TurnBegan, seat=check.LEARNER),
    solution=("one-quiet-night",),
    spare=1,
    mistakes=(Mistake("too-late", check.OVERRUN, ("continue",)),),
)

_MEDIC = Exercise(
    "medic",
    _position(
        "madrid",
        "lima cairo osaka",
        role="medic",
        actions_left=3,
        cubes={"london": 2, "essen": 3, "milan": 1},
        cured=["blue"],
        outbreaks=2,
        epidemics=2,
        cards_left=27,
    ),
    goal=happened(Eradicated, colour="blue"),
    solution=("drive london", "drive essen", "drive milan"),
    mistakes=(
        Mistake("detour", check.standing_in("paris"), ("drive paris",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

LESSONS = (
    Lesson("goal", (_WIN,)),
    Lesson("turn", (_TURN, _FLIGHTS)),
    Lesson("outbreaks", (_OUTBREAK, _CHAIN)),
    Lesson("epidemics", (_EPIDEMIC,)),
    Lesson("cures", (_SHARE, _STATION)),
    Lesson("cards", (_HAND_LIMIT, _EVENT)),
    Lesson("roles", (_MEDIC,)),
)
