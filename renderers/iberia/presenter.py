"""What Iberia adds to the shared words."""

from collections.abc import Mapping, Sequence
from functools import cache

from engines.core.events import Event
from engines.core.moves import Phrase, Seat, Word, Words
from engines.iberia import GAME, events
from engines.iberia.board import BOARD, LINES, RAILWAYS, REGIONS, TOKENS, region_number
from engines.iberia.event_cards import EVENT_CARDS
from engines.iberia.event_cards.time import WhenThePlansWereGood
from engines.iberia.purification import Threat
from engines.iberia.roles import ROLES
from engines.iberia.view import IberiaView
from renderers.art.collage import Collage
from renderers.contagion.presenter import (
    COMMON_EXAMPLES,
    COMMON_ICONS,
    COMMON_TERMS,
    EVENT_ICON,
    ContagionPresenter,
    city_names,
)
from renderers.core.presenter import Example, Overlay
from renderers.core.texts import Language, load_texts
from renderers.core.voice import Voice
from renderers.iberia.picture.board import draw_board
from renderers.iberia.picture.hand import draw_hand
from renderers.iberia.typed.idiom import IberiaIdiom


class IberiaPresenter(ContagionPresenter[IberiaView]):
    game = GAME
    packages = (
        "renderers.contagion",
        "renderers.contagion.advice",
        "renderers.contagion.picture",
        "renderers.contagion.teaching",
        "renderers.contagion.typed",
        "renderers.iberia",
        "renderers.iberia.picture",
        "renderers.iberia.teaching",
        "renderers.iberia.typed",
    )
    idiom = IberiaIdiom()
    topic_keys = ("overview", "actions", "purification", "infection", "timing")
    term_keys = (*COMMON_TERMS, "hospital", "port", "railway", "region", "token")
    examples = COMMON_EXAMPLES | {
        "hospital": Example("win"),
        "research": Example("win", 1),
        "port": Example("ship", 1),
        "ship": Example("ship", 1),
        "railway": Example("railway", 1),
        "region": Example("purify"),
        "token": Example("purify", 1),
        "purify": Example("purify", 1),
        "nurse": Example("nurse", 2),
    }
    board = BOARD
    roles = tuple(filter(None, ROLES))
    event_cards = tuple(EVENT_CARDS)
    icons = (
        COMMON_ICONS
        | dict.fromkeys(EVENT_CARDS, EVENT_ICON)
        | dict.fromkeys(("purify", "irrigate", "spend"), "💧")
        | {"drive": "🐎", "train": "🚂", "ship": "⛵", "rail": "🛤️", "build": "🏥"}
        | {"research": "🔬", "start": "📍", "prevent": "🛡️", "protect": "🛡️"}
        | {"peek": "🔭", "swap": "🔁"}
    )

    def names(self, language: Language, view: IberiaView | None) -> Mapping[str, str]:
        return {**_names(language, self.packages)}

    def region(self, voice: Voice, region: str) -> str:
        """A region's number with its cities.

        Its plain name is only the number, so that it is easy to type.
        """
        return voice.say(Phrase("region-in-full", region=region, cities=REGIONS[region]))

    def label(self, voice: Voice, word: Word) -> str:
        if word.kind == "count":
            return voice("label-count", count=int(word.text))
        return super().label(voice, word)

    def brief(self, voice: Voice, words: Sequence[Word]) -> str | None:
        match words:
            case [Word("purify"), region, card]:
                number, cost = region_number(region.text), self.label(voice, card)
                return voice("brief-purify-region", number=number, cost=cost)
            case [Word("rail" | "train"), _, _, *_]:
                return None
        return super().brief(voice, words)

    def line(self, voice: Voice, event: Event, paid: Words = ()) -> str:
        if isinstance(event, events.Purified | events.PreventionPlaced):
            full = {"seat": voice.seat(event.seat), "region": self.region(voice, event.region)}
            key = f"paid-{event.kind}" if paid else f"event-{event.kind}"
            return voice(key, **event.details() | full, cards=voice.names(paid))
        return super().line(voice, event, paid)

    def request(self, voice: Voice, words: Words) -> str:
        if words[0] == WhenThePlansWereGood.word and words[1:]:
            move = self.request(voice, words[1:])
            return voice("request-replayed", move=move, card=voice.name(words[0]))
        return super().request(voice, words)

    def status(self, voice: Voice, view: IberiaView) -> list[str]:
        lines = super().status(voice, view)
        if view.unplaced:
            lines.append(voice.say(Phrase("status-opening", seats=view.unplaced, seat=view.turn)))
        elif view.agenda and isinstance(task := view.agenda[0], Threat):
            threat = Phrase(f"status-{task.kind}", colour=task.colour, city=task.cities[0])
            lines.append(voice.say(threat))
        return lines + [voice("status-good-season")] * view.good_season

    def legend(self, voice: Voice, view: IberiaView, seat: Seat) -> str:
        if seat in view.unplaced:
            return voice.say(Phrase("legend-unplaced", role=view.seats[seat].role or "no-role"))
        return super().legend(voice, view, seat)

    def details(self, voice: Voice, view: IberiaView) -> list[str]:
        rails = voice.names("_".join(rail) for rail in view.rails)
        tokens = voice.listing(
            f"{self.region(voice, region)} ×{count}" for region, count in view.purification.items()
        )
        spare_tokens = TOKENS - sum(view.purification.values())
        lines = [
            voice("details-hospitals", cities=self.cards(voice, [*view.hospitals.values()])),
            voice("details-rails", rails=rails, supply=RAILWAYS - len(view.rails)),
            voice("details-purification", regions=tokens, supply=spare_tokens),
        ]
        if view.prevention:
            lines.append(voice("details-prevention", region=self.region(voice, view.prevention)))
        return lines + super().details(voice, view)

    def board_collage(self, voice: Voice, view: IberiaView, overlay: Overlay) -> Collage:
        return draw_board(voice, view, overlay)

    def hand_collage(self, voice: Voice, view: IberiaView) -> Collage:
        return draw_hand(voice, view)


@cache
def _names(language: Language, packages: tuple[str, ...]) -> Mapping[str, str]:
    cities = city_names(BOARD, language)
    region = load_texts(language, packages).format("region", {})
    regions = {word: f"{region}{region_number(word)}" for word in REGIONS}
    lines = {word: f"{cities[a]}–{cities[b]}" for word, (a, b) in LINES.items()}
    return cities | regions | lines
