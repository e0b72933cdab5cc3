"""What Pandemic adds to the shared words."""

from engines.core.moves import Phrase
from engines.pandemic import GAME
from engines.pandemic.asking import Offering
from engines.pandemic.board import BOARD
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.roles import ROLES, Scientist
from engines.pandemic.view import PandemicView
from renderers.art.collage import Collage
from renderers.contagion.presenter import (
    COMMON_EXAMPLES,
    COMMON_ICONS,
    COMMON_TERMS,
    EVENT_ICON,
    ContagionPresenter,
)
from renderers.core.presenter import Example, Overlay
from renderers.core.voice import Voice
from renderers.pandemic.picture.board import draw_board
from renderers.pandemic.picture.hand import draw_hand
from renderers.pandemic.typed.idiom import PandemicIdiom


class PandemicPresenter(ContagionPresenter[PandemicView]):
    game = GAME
    packages = (
        "renderers.contagion",
        "renderers.contagion.advice",
        "renderers.contagion.picture",
        "renderers.contagion.teaching",
        "renderers.contagion.typed",
        "renderers.pandemic",
        "renderers.pandemic.picture",
        "renderers.pandemic.teaching",
        "renderers.pandemic.typed",
    )
    idiom = PandemicIdiom()
    topic_keys = ("overview", "actions", "infection", "timing")
    term_keys = (*COMMON_TERMS, "station", "eradication")
    examples = COMMON_EXAMPLES | {
        "station": Example("station", 2),
        "cure": Example("win", 1),
        "direct": Example("flights", 1),
        "medic": Example("medic", 2),
    }
    board = BOARD
    roles = tuple(filter(None, ROLES))
    event_cards = tuple(EVENT_CARDS)
    icons = (
        COMMON_ICONS
        | dict.fromkeys(EVENT_CARDS, EVENT_ICON)
        | {"drive": "🚗", "direct": "✈️", "charter": "🛩️", "shuttle": "🚁", "ops-flight": "🛫"}
        | {"build": "🏥", "cure": "🧪", "dispatch": "📞", "plan": "📋", "ask": "🤝"}
    )

    def details(self, voice: Voice, view: PandemicView) -> list[str]:
        piles = {
            "stations": view.stations,
            "eradicated": view.eradicated,
            "stored": tuple(view.stored.values()),
            "immune": view.infection_removed,
        }
        lines = [voice(f"details-{k}", names=voice.names(v)) for k, v in piles.items() if v]
        return lines + super().details(voice, view)

    def status(self, voice: Voice, view: PandemicView) -> list[str]:
        lines = super().status(voice, view)
        if view.agenda and isinstance(task := view.agenda[0], Offering):
            lines.append(voice.say(Phrase("status-offering", seat=view.turn, other=task.seat)))
        return lines + [voice("status-quiet-night")] * view.quiet_night

    def set_size(self, view: PandemicView) -> int:
        scientist = view.viewer and view.seats[view.viewer].role == Scientist.id
        return Scientist.CureWithFour.size if scientist else super().set_size(view)

    def hand(self, voice: Voice, view: PandemicView) -> list[str]:
        lines = super().hand(voice, view)
        if card := view.stored.get(view.viewer or 0):
            lines.append(voice("hand-stored", entry=self._entry(voice, card, "help")))
        return lines

    def board_collage(self, voice: Voice, view: PandemicView, overlay: Overlay) -> Collage:
        return draw_board(voice, view, overlay)

    def hand_collage(self, voice: Voice, view: PandemicView) -> Collage:
        return draw_hand(voice, view)
