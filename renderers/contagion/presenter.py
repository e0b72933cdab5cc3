"""The words that both games put around their pictures."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engines.contagion.board import COLOURS, FATAL_OUTBREAKS, Board
from engines.contagion.verb import Consent
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Phrase, Seat, Words
from renderers.art.presenter import CollagePresenter
from renderers.contagion import story
from renderers.core.presenter import Topic
from renderers.core.texts import Language
from renderers.core.voice import Voice

V = TypeVar("V", bound=ContagionView)

COLOUR_ICONS = {"blue": "🟦", "yellow": "🟨", "black": "⬛", "red": "🟥"}
COMMON_ICONS = {
    **COLOUR_ICONS,
    "treat": "💉",
    "give": "🤝",
    "take": "🤝",
    "discard": "🗑️",
    "order": "🔀",
}
EVENT_ICON = "⭐"


class ContagionPresenter(CollagePresenter[V]):
    """A role's text is `role-<id>`, and an event card's is `help-<id>`."""

    board: Board
    roles: Sequence[str]
    event_cards: Sequence[str]

    def names(self, language: Language, view: V | None) -> Mapping[str, str]:
        cities = self.board.cities.values()
        return {city.id: city.name_ja if language == "ja" else city.name_en for city in cities}

    def tell(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        return story.tell(voice, events, self.line)

    def line(self, voice: Voice, event: Event) -> str:
        return voice.event(event)

    def status(self, voice: Voice, view: V) -> list[str]:
        tracks = voice(
            "status-tracks",
            cured=len(view.cured),
            outbreaks=view.outbreaks,
            fatal=FATAL_OUTBREAKS,
            cards=view.player_cards_left,
        )
        task = view.agenda[0] if view.agenda else None
        if isinstance(task, Consent):
            asking = {"seat": voice.seat(task.seat), "other": voice.seat(task.seats[0])}
            return [tracks, voice("status-request", move=self.request(voice, task.words), **asking)]
        if view.foreseen:
            return [tracks, voice("status-foreseen", cards=self.cards(voice, view.foreseen))]
        if task or view.result:
            return [tracks]
        city = view.seats[view.turn].city
        acting = Phrase("status-actions", seat=view.turn, city=city, count=view.actions_left)
        return [tracks, voice.say(acting)]

    def request(self, voice: Voice, words: Words) -> str:
        """A move that awaits consent: `request-<verb>`, or else one that takes pawns to a city.

        The only numbers in such moves are seats. One that is secret has only its verb.
        """
        verb, *args = words
        if not args:
            return voice.name(verb)
        seats = tuple(int(word) for word in args if word.isdigit())
        names = tuple(word for word in args if not word.isdigit())
        clause = Phrase(
            f"request-{verb}" if voice.has(f"request-{verb}") else "request-travel",
            seats=seats,
            seat=seats[0],
            other=seats[-1],
            names=names,
            first=names[0],
            last=names[-1],
        )
        return voice("verb-with-words", verb=voice.name(verb), words=voice.say(clause))

    def legend(self, voice: Voice, view: V, seat: Seat) -> str:
        shown = view.seats[seat]
        role = shown.role or "no-role"
        return voice.say(Phrase("legend", role=role, city=shown.city, count=shown.hand_size))

    def cards(self, voice: Voice, cards: Sequence[str]) -> str:
        icons = (COLOUR_ICONS.get(self.board.colour.get(card, ""), EVENT_ICON) for card in cards)
        # A space that doesn't break, or a phone strands icons at the ends of lines.
        return voice.listing(f"{i}\u00a0{voice.name(c)}" for i, c in zip(icons, cards, strict=True))

    def details(self, voice: Voice, view: V) -> list[str]:
        hands = [
            voice("details-hand", seat=voice.seat(seat), cards=self.cards(voice, shown.hand))
            for seat, shown in view.seats.items()
            if view.open_hands and shown.hand is not None
        ]
        cubes = [
            voice(
                "details-cubes",
                colour=COLOUR_ICONS[colour] + voice.name(colour),
                cured=str(colour in view.cured).lower(),
                supply=view.supply[colour],
                cities=voice.listing(
                    f"{voice.name(city)} {counts[colour]}"
                    for city, counts in view.cubes.items()
                    if colour in counts
                ),
            )
            for colour in COLOURS
        ]
        return [
            voice("details-epidemics", count=view.epidemics, level=view.level, rate=view.rate),
            *cubes,
            *hands,
            voice("details-infection-discards", cards=voice.names(view.infection_discards)),
            voice("details-player-discards", cards=voice.names(view.player_discards)),
        ]

    def hand(self, voice: Voice, view: V) -> list[str]:
        if view.viewer is None:
            return []
        me = view.seats[view.viewer]
        hand = me.hand or ()
        lines = [self._entry(voice, me.role, "role")] if me.role else []
        lines.append(voice("hand-cities", cards=self.cards(voice, self.board.city_cards(hand))))
        events = (card for card in hand if card in self.event_cards)
        return lines + [f"{EVENT_ICON} {self._entry(voice, card, 'help')}" for card in events]

    def topics(self, voice: Voice, view: V | None) -> list[Topic]:
        lists = {"roles": (self.roles, "role"), "events": (self.event_cards, "help")}
        return super().topics(voice, view) + [
            Topic(key, voice(f"topic-{key}"), "\n".join(self._entry(voice, w, text) for w in words))
            for key, (words, text) in lists.items()
        ]

    def figures(self, voice: Voice, view: V) -> Mapping[str, int]:
        return {
            voice("figure-cubes"): sum(sum(cubes.values()) for cubes in view.cubes.values()),
            voice("figure-outbreaks"): view.outbreaks,
            voice("figure-epidemics"): view.epidemics,
            voice("figure-cured"): len(view.cured),
        }

    def _entry(self, voice: Voice, word: str, text: str) -> str:
        return voice("entry", name=voice.name(word), text=voice(f"{text}-{word}"))
