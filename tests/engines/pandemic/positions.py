"""Unless a test says otherwise, both decks begin San Francisco, Chicago, Montréal."""

from functools import partial

from tests.engines.rules import position

world = partial(position, "pandemic")

BLUE_SET = ["london", "madrid", "paris", "essen", "milan"]
SIX_STATIONS = ["atlanta", "paris", "lima", "cairo", "tokyo", "sydney"]
SEVEN_CARDS = ["beijing", "seoul", "tokyo", "shanghai", "taipei", "osaka", "manila"]
ALL_YELLOW = {
    city: {"yellow": 3}
    for city in (
        *("los-angeles", "mexico-city", "miami", "bogota"),
        *("lagos", "kinshasa", "johannesburg", "khartoum"),
    )
}
"""Every yellow cube is on the board."""
