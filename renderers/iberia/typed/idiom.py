"""How Iberia's moves are said."""

from types import MappingProxyType

from engines.iberia.board import BOARD, LINES, REGIONS, region_number
from engines.iberia.event_cards import EVENT_CARDS
from engines.iberia.view import IberiaView
from renderers.contagion.typed.idiom import SPENDING, ContagionIdiom


class IberiaIdiom(ContagionIdiom[IberiaView]):
    board = BOARD
    places = BOARD.cities
    foundation = "hospital-founding"
    discovery = "research"
    journeys = ("drive", "train", "ship", "rail", "travel-day-and-night")
    spending = (*SPENDING, *EVENT_CARDS, "ship", "purify", "research", "swap")
    origin_first = ("rail", "telegraph-message")
    origin_last = ("take",)
    compounds = LINES
    nicknames = MappingProxyType({region: (str(region_number(region)),) for region in REGIONS})
