"""What `/learn` teaches of Iberia, to someone who has never played Pandemic."""

from engines.contagion import lesson_checks as check
from engines.contagion.events import Discarded, Moved
from engines.contagion.lesson_position import Setting, seat
from engines.core.events import TurnBegan
from engines.core.lesson import Exercise, Lesson, Mistake, all_of, happened
from engines.iberia.board import BOARD
from engines.iberia.events import HospitalBuilt, Purified

_position = Setting(
    BOARD,
    cubes={"a-coruna": 2, "albufeira": 1, "san-sebastian": 1, "girona": 1, "gibraltar": 2},
    teammate=seat("vigo", "ourense pamplona almeria"),
).position

_WIN = Exercise(
    "win",
    _position(
        "madrid",
        "zaragoza barcelona teruel valencia alicante",
        actions_left=2,
        cubes={"valladolid": 1, "albacete": 2},
        hospitals={"blue": "porto", "yellow": "cuenca", "black": "toledo", "red": "madrid"},
        researched=["blue", "black", "red"],
        outbreaks=3,
        epidemics=3,
        cards_left=11,
    ),
    goal=check.WON,
    solution=("drive cuenca", "research zaragoza barcelona teruel valencia alicante"),
    mistakes=(
        Mistake("other-hospital", check.standing_in("toledo"), ("drive toledo",)),
        Mistake("spent-a-fifth", check.short_of("yellow", 5), ("drive zaragoza", "build")),
        Mistake("ended-early", check.ENDED_TURN, ("drive cuenca", "end")),
    ),
)

_TURN = Exercise(
    "turn",
    _position(
        "toledo",
        "porto lisboa barcelona cadiz",
        cubes={"madrid": 2, "caceres": 1},
        draws="leon sevilla",
        infections="salamanca cuenca ...",
        cards_left=40,
    ),
    goal=all_of(check.cleared("madrid"), check.TURN_PASSED),
    solution=("drive madrid", "treat red", "treat red", "end"),
    spare=1,
    mistakes=(
        Mistake("cubes-left", check.left_cubes_in("madrid"), ("drive madrid", "treat red", "end")),
    ),
)

_RAILWAY = Exercise(
    "railway",
    _position(
        "salamanca",
        "lisboa burgos cadiz",
        cubes={"valencia": 2},
        rails=[
            ["vigo", "braga"],
            ["braga", "salamanca"],
            ["madrid", "cuenca"],
            ["cuenca", "valencia"],
        ],
        cards_left=38,
    ),
    goal=check.cleared("valencia"),
    solution=("rail madrid", "train valencia", "treat yellow", "treat yellow"),
    places=("salamanca", "valencia"),
    mistakes=(
        Mistake("left-the-gap", happened(Moved, how="drive"), ("drive madrid",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

_SHIP = Exercise(
    "ship",
    _position(
        "lisboa",
        "braga burgos toledo",
        actions_left=2,
        cubes={"granada": 3},
        cards_left=40,
    ),
    goal=check.standing_in("granada"),
    solution=("ship malaga toledo", "drive granada"),
    places=("lisboa", "granada", "almeria"),
    mistakes=(
        Mistake("overland", check.standing_in("evora"), ("drive evora",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

_OUTBREAK = Exercise(
    "outbreak",
    _position(
        "salamanca",
        "barcelona teruel cadiz",
        actions_left=2,
        cubes={"salamanca": 1, "leon": 3, "caceres": {"blue": 2, "black": 2}},
        outbreaks=1,
        epidemics=1,
        draws="porto soria",
        infections="leon caceres ...",
        cards_left=34,
    ),
    goal=check.TURN_PASSED,
    solution=("drive leon", "treat red", "end"),
    mistakes=(Mistake("left-three", check.OUTBREAK, ("drive caceres", "treat blue", "end")),),
)

_CHAIN = Exercise(
    "chain",
    _position(
        "malaga",
        "leon burgos soria",
        actions_left=2,
        cubes={"sevilla": 3, "cordoba": 3, "jaen": 3},
        hospitals={"blue": "porto"},
        researched=["blue"],
        outbreaks=6,
        epidemics=2,
        draws="lisboa teruel",
        infections="jaen girona ...",
        cards_left=22,
    ),
    goal=check.TURN_PASSED,
    solution=("drive cordoba", "treat black", "end"),
    mistakes=(Mistake("chain", check.OVERRUN, ("drive sevilla", "treat black", "end")),),
)

_EPIDEMIC = Exercise(
    "epidemic",
    _position(
        "zaragoza",
        "porto lisboa cadiz",
        turn=2,
        cubes={"barcelona": 2, "coimbra": 1, "sevilla": 1},
        epidemics=1,
        draws="epidemic leon braga toledo",
        infections="... soria",
        infection_discards=["barcelona", "coimbra", "sevilla"],
        cards_left=32,
    ),
    seed=1,  # Shuffles the first two discards to the top.
    replies=("2 end",),
    goal=check.TURN_PASSED,
    solution=("drive soria", "treat red", "end"),
    spare=2,
    mistakes=(
        Mistake("returning-card", check.OUTBREAK, ("drive barcelona", "treat yellow", "end")),
    ),
)

_PURIFY = Exercise(
    "purify",
    _position(
        "cuenca",
        "porto lisboa teruel",
        actions_left=1,
        cubes={"valencia": 3, "albacete": 3},
        outbreaks=1,
        epidemics=1,
        draws="leon sevilla",
        infections="valencia albacete ...",
        cards_left=34,
    ),
    goal=check.TURN_PASSED,
    solution=("purify r26 teruel", "end"),
    mistakes=(Mistake("unprotected", check.OUTBREAK, ("purify r25 teruel", "end")),),
)

_PURIFY_AGAIN = Exercise(
    "purify-again",
    _position(
        "vitoria",
        "lisboa gijon leon soria madrid",
        turn=2,
        cubes={"santander": 2, "coimbra": 1, "sevilla": 1},
        hospitals={"blue": "porto"},
        researched=["blue"],
        purification={"r14": 2},
        outbreaks=2,
        epidemics=1,
        draws="epidemic teruel",
        infections="... burgos",
        infection_discards=["coimbra", "sevilla", "santander"],
        cards_left=28,
    ),
    seed=1,  # Shuffles the first two discards to the top.
    replies=("2 end",),
    goal=happened(Purified, region="r14"),
    solution=("purify r14 lisboa",),
    spare=3,
    mistakes=(
        Mistake("paid-in-red", check.short_of("red", 4), ("purify r14 leon",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

_SHARE = Exercise(
    "share",
    _position(
        "porto",
        "burgos girona valencia",
        teammate=seat("valencia", "zaragoza barcelona teruel alicante"),
        actions_left=2,
        cubes={"cartagena": 2},
        hospitals={"yellow": "cuenca"},
        epidemics=1,
        cards_left=32,
    ),
    places=("porto", "valencia"),
    goal=check.holds(check.TEAMMATE, "valencia"),
    solution=("ship valencia girona", "give valencia 2"),
    mistakes=(
        Mistake("spent-the-gift", check.threw_away("valencia"), ("ship valencia valencia",)),
        Mistake("ended-early", check.ENDED_TURN, ("end",)),
    ),
)

_HOSPITAL = Exercise(
    "hospital",
    _position(
        "evora",
        "evora toledo jaen huelva granada cadiz malaga",
        actions_left=3,
        cubes={"badajoz": 2, "cordoba": 1},
        hospitals={"blue": "porto", "yellow": "cuenca", "red": "madrid"},
        researched=["blue", "yellow", "red"],
        outbreaks=5,
        epidemics=4,
        cards_left=0,
    ),
    goal=check.WON,
    solution=("drive huelva", "build", "research toledo jaen granada cadiz malaga"),
    mistakes=(
        Mistake("blue-hospital", happened(HospitalBuilt, colour="blue"), ("build",)),
        Mistake("not-its-card", check.standing_in("badajoz"), ("drive badajoz",)),
        Mistake("out-of-cards", check.OUT_OF_CARDS, ("end",)),
    ),
)

_HAND_LIMIT = Exercise(
    "hand-limit",
    _position(
        "madrid",
        "lisboa leon burgos toledo jaen sevilla cadiz one-more-day",
        cubes={"valladolid": 2},
        hospitals={"blue": "porto"},
        researched=["blue"],
        outbreaks=2,
        epidemics=2,
        cards_left=24,
    ),
    goal=check.WITHIN_HAND_LIMIT,
    solution=("discard lisboa",),
    mistakes=(
        Mistake("needed-card", check.short_of("black", 4), ("discard toledo",)),
        Mistake("useful-card", check.short_of("red", 2), ("discard leon",)),
        Mistake(
            "wasted-event", happened(Discarded, card="one-more-day"), ("discard one-more-day",)
        ),
    ),
)

_EVENT = Exercise(
    "event",
    _position(
        "madrid",
        "lisboa cadiz good-season one-more-day",
        turn=2,
        cubes={"coimbra": 1, "sevilla": 1},
        hospitals={"blue": "porto", "red": "madrid"},
        researched=["blue", "red"],
        outbreaks=7,
        epidemics=2,
        draws="epidemic leon",
        infections="... teruel cuenca",
        infection_discards=["coimbra", "sevilla"],
        cards_left=18,
    ),
    seed=6,  # Shuffles the epidemic's city to the top.
    replies=("2 end",),
    goal=happened(TurnBegan, seat=check.LEARNER),
    solution=("good-season",),
    mistakes=(Mistake("too-late", check.OVERRUN, ("continue",)),),
)

_NURSE = Exercise(
    "nurse",
    _position(
        "salamanca",
        "burgos barcelona teruel",
        role="nurse",
        actions_left=1,
        cubes={"coimbra": 3, "evora": 3},
        prevention="r8",
        outbreaks=2,
        epidemics=1,
        draws="leon sevilla",
        infections="coimbra evora ...",
        cards_left=32,
    ),
    goal=check.TURN_PASSED,
    solution=("drive caceres", "prevent r10", "end"),
    mistakes=(Mistake("unguarded", check.OUTBREAK, ("drive caceres", "prevent r5", "end")),),
)

LESSONS = (
    Lesson("goal", (_WIN, _TURN)),
    Lesson("travel", (_RAILWAY, _SHIP)),
    Lesson("outbreaks", (_OUTBREAK, _CHAIN)),
    Lesson("epidemics", (_EPIDEMIC,)),
    Lesson("purification", (_PURIFY, _PURIFY_AGAIN)),
    Lesson("hospitals", (_SHARE, _HOSPITAL)),
    Lesson("cards", (_HAND_LIMIT, _EVENT)),
    Lesson("roles", (_NURSE,)),
)
