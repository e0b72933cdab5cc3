"""How Pandemic's moves are said."""

from engines.pandemic.board import BOARD
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.view import PandemicView
from renderers.contagion.typed.idiom import SPENDING, ContagionIdiom


class PandemicIdiom(ContagionIdiom[PandemicView]):
    board = BOARD
    places = BOARD.cities
    origin_last = ("take", "ask", "build", "government-grant")
    foundation = "government-grant"
    discovery = "cure"
    journeys = ("drive", "direct", "charter", "shuttle", "ops-flight", "dispatch", "airlift")
    spending = (*SPENDING, *EVENT_CARDS, "direct", "charter", "ops-flight", "cure")
