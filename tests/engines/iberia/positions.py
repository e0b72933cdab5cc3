"""Unless a test says otherwise, pawns stand in Madrid and both decks begin with A Coruña.

The regions that the tests use:

    r1   a-coruna gijon leon ourense santiago-de-compostela
    r2   santiago-de-compostela ourense vigo
    r4   vigo braga porto
    r6   porto coimbra lisboa
    r8   salamanca valladolid madrid
    r12  lisboa evora huelva albufeira
    r21  madrid ciudad-real toledo
"""

from functools import partial

from engines.iberia.board import LINES
from tests.engines.rules import position

peninsula = partial(position, "iberia")

BLUE_SET = ["vigo", "braga", "porto", "coimbra", "lisboa"]
SEVEN_CARDS = ["girona", "barcelona", "tarragona", "teruel", "cuenca", "valencia", "alicante"]


def far_rails(count):
    """That many railways, all in the south and the east."""
    return [[*ends] for ends in LINES.values()][-count:]


def blue(**cities):
    return {city.replace("_", "-"): {"blue": count} for city, count in cities.items()}
