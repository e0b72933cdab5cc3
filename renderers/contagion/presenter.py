"""The words that both games put around their pictures."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engines.contagion.actions import Discover
from engines.contagion.board import COLOURS, EPIDEMIC, FATAL_OUTBREAKS, HAND_LIMIT, Board
from engines.contagion.events import Told
from engines.contagion.hand_limit import HandLimit
from engines.contagion.reorder import Reorder
from engines.contagion.verb import Consent
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Phrase, Seat, Word, Words
from renderers.art.presenter import CollagePresenter
from renderers.contagion import story
from renderers.contagion.picture.marks import subject_mark
from renderers.core.presenter import Example, Topic
from renderers.core.texts import Language
from renderers.core.voice import Voice

V = TypeVar("V", bound=ContagionView)

COLOUR_ICONS = {"blue": "🟦", "yellow": "🟨", "black": "⬛", "red": "🟥"}
COMMON_ICONS = {
    **COLOUR_ICONS,
    "treat": "💉",
    "give": "🤝",
    "take": "🤝",
    "order": "🔀",
}
EVENT_ICON = "⭐"
_CARD_ICONS = {**COLOUR_ICONS, EPIDEMIC: "☣️"}
COMMON_TERMS = (
    *("action", "cube", "infection-card", "infection-rate", "outbreak", "chain", "epidemic"),
    *("player-card", "event", "hand-limit", "role", "consent"),
)
COMMON_EXAMPLES = {
    "cube": Example("outbreak"),
    "treat": Example("outbreak"),
    "outbreak": Example("chain", 3),
    "chain": Example("chain"),
    "epidemic": Example("epidemic"),
    "give": Example("share", 1),
    "hand-limit": Example("hand-limit"),
}


def city_names(board: Board, language: Language) -> dict[str, str]:
    return {c.id: c.name_ja if language == "ja" else c.name_en for c in board.cities.values()}


class ContagionPresenter(CollagePresenter[V]):
    """A role's text is `role-<id>`, and an event card's is `help-<id>`.

    Where a role changes an action, `help-<verb>-<role>` says what it then does.
    """

    board: Board
    roles: Sequence[str]
    event_cards: Sequence[str]

    def names(self, language: Language, view: V | None) -> Mapping[str, str]:
        return city_names(self.board, language)

    def tell(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        return story.tell(voice, events, self.line)

    def line(self, voice: Voice, event: Event, paid: Words = ()) -> str:
        if isinstance(event, Told):
            return self._told(voice, event)
        if not paid:
            return voice.event(event)
        return voice.say(Phrase(f"paid-{event.kind}", **event.details(), cards=paid))

    def _told(self, voice: Voice, told: Told) -> str:
        said = []
        if told.cards is not None:
            key = "talk-holds" if told.cards else "talk-holds-none"
            said.append(voice(key, cards=self.cards(voice, told.cards)))
        aims = {"whole" if told.whole else "collecting": told.colour}
        aims["meet" if told.city else "wants"] = told.card
        said += [voice.say(Phrase(f"talk-{key}", **told.details())) for key in aims if aims[key]]
        words = voice("talk-gap").join(said) or voice("talk-no-aim")
        return voice("event-told", seat=voice.seat(told.seat), words=words)

    def label(self, voice: Voice, word: Word) -> str:
        if word.kind == "payment":
            # Where any of several cards could pay, "uses card" would not say which.
            cost = word.cost if word.cost != Phrase("cost-its-card") else None
            return voice.say(cost or Phrase("cost-card", card=word.text))
        if word.kind == "verb" and word.text in self.event_cards:
            return voice("label-event", card=voice.name(word.text))
        return super().label(voice, word)

    def brief(self, voice: Voice, words: Sequence[Word]) -> str | None:
        """The text `brief-<verb>`, or `brief-<verb>-with` if the move names a player."""
        verb, *args = words
        seats = [int(word.text) for word in args if word.kind == "seat"]
        key = f"brief-{verb.text}{'-with' * bool(seats)}"
        if not voice.has(key):
            return None
        first, last = (args or words)[0], words[-1]
        details = {"first": first.text, "last": last.text, "colour": first.group, "seats": seats}
        return voice.say(Phrase(key, **details))

    def help(self, voice: Voice, view: V, seat: Seat, verb: str) -> str:
        own = f"help-{verb}-{view.seats[seat].role}"
        return voice(own) if voice.has(own) else super().help(voice, view, seat, verb)

    def set_size(self, view: V) -> int:
        """How many cards of a colour the viewer must collect."""
        return Discover.size

    def status(self, voice: Voice, view: V) -> list[str]:
        if view.result:
            return [self._tracks(voice, view)]
        return [self._goal(voice, view), self._danger(voice, view), *self._at_hand(voice, view)]

    def _tracks(self, voice: Voice, view: V) -> str:
        return voice(
            "status-tracks",
            cured=len(view.cured),
            outbreaks=view.outbreaks,
            fatal=FATAL_OUTBREAKS,
            cards=view.player_cards_left,
        )

    def _goal(self, voice: Voice, view: V) -> str:
        left = [COLOUR_ICONS[colour] for colour in COLOURS if colour not in view.cured]
        return voice("status-goal", left=len(left), colours="".join(left), size=self.set_size(view))

    def _danger(self, voice: Voice, view: V) -> str:
        scarcest = min(COLOURS, key=view.supply.__getitem__)
        danger = Phrase(
            "status-danger",
            outbreaks=FATAL_OUTBREAKS - view.outbreaks,
            # The turn that cannot draw is still played, and may win.
            turns=view.player_cards_left // 2 + 1,
            cards=view.player_cards_left,
            colour=scarcest,
            cubes=view.supply[scarcest],
        )
        return voice.say(danger)

    def _at_hand(self, voice: Voice, view: V) -> list[str]:
        """What is being decided, where the headline cannot say it all."""
        match next(iter(view.agenda), None):
            case None:
                key = "status-my-actions" if view.viewer == view.turn else "status-actions"
                return [voice.say(Phrase(key, seat=view.turn, count=view.actions_left))]
            case Consent(seat=seat, words=words, seats=seats):
                asking = {"seat": voice.seat(seat), "other": voice.seat(seats[0])}
                return [voice("status-request", move=self.request(voice, words), **asking)]
            case HandLimit(seat=seat):
                held = {"count": view.seats[seat].hand_size, "limit": HAND_LIMIT}
                return [voice("status-hand-limit", seat=voice.seat(seat), **held)]
            case Reorder(deck="infection"):
                cards = (self._with_cubes(voice, view, city) for city in view.foreseen)
                return [voice("status-foreseen-infections", cards=voice.listing(cards))]
            case Reorder():
                return [voice("status-foreseen", cards=self.cards(voice, view.foreseen))]
        return []

    def _with_cubes(self, voice: Voice, view: V, city: str) -> str:
        card = self.cards(voice, [city])
        count = view.cubes.get(city, {}).get(self.board.colour[city])
        return voice("card-with-cubes", card=card, count=count) if count else card

    def request(self, voice: Voice, words: Words) -> str:
        """A move that awaits consent: `request-<verb>`, or else one that takes pawns to a city.

        The only numbers in such moves are seats. One that is secret has only its verb.
        """
        verb, *args = words
        if not args:
            return voice.name(verb)
        seats = tuple(int(word) for word in args if word.isdigit())
        names = tuple(word for word in args if not word.isdigit())
        request = Phrase(
            f"request-{verb}" if voice.has(f"request-{verb}") else "request-travel",
            verb=verb,
            seats=seats,
            seat=seats[0],
            other=seats[-1],
            names=names,
            first=names[0],
            last=names[-1],
        )
        return voice.say(request)

    def legend(self, voice: Voice, view: V, seat: Seat) -> str:
        shown = view.seats[seat]
        role = shown.role or "no-role"
        return voice.say(Phrase("legend", role=role, city=shown.city, count=shown.hand_size))

    def cards(self, voice: Voice, cards: Sequence[str]) -> str:
        icons = (_CARD_ICONS.get(self.board.colour.get(card, card), EVENT_ICON) for card in cards)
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
                colour=f"{COLOUR_ICONS[colour]}\u00a0{voice.name(colour)}",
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
        lines = [voice("hand-power", text=voice(f"role-{me.role}"))] if me.role else []
        lines.append(voice("hand-cities", cards=self.cards(voice, self.board.city_cards(hand))))
        events = (card for card in hand if card in self.event_cards)
        return lines + [f"{EVENT_ICON} {self._entry(voice, card, 'help')}" for card in events]

    def holding(self, voice: Voice, view: V) -> str:
        hand = (view.seats[view.viewer].hand if view.viewer else None) or ()
        events = (f"{EVENT_ICON} {voice.name(card)}" for card in hand if card in self.event_cards)
        return " ".join([self.cards(voice, self.board.city_cards(hand)), *events])

    def topics(self, voice: Voice, view: V | None) -> list[Topic]:
        lists = {"roles": (self.roles, "role"), "events": (self.event_cards, "help")}
        return super().topics(voice, view) + [
            Topic(key, voice(f"topic-{key}"), "\n".join(self._entry(voice, w, text) for w in words))
            for key, (words, text) in lists.items()
        ]

    def glossary(self, voice: Voice) -> list[Topic]:
        roles = (self.word_page(voice, role, voice(f"role-{role}")) for role in self.roles)
        cities = (self._city_page(voice, city) for city in self.board.cities)
        return [*super().glossary(voice), *roles, *cities]

    def _city_page(self, voice: Voice, city: str) -> Topic:
        facts = {"colour": self.board.colour[city], "cities": self.board.neighbours[city]}
        body = voice.say(Phrase("page-city", **facts))
        return self.word_page(voice, city, body, subject_mark(city))

    def figures(self, voice: Voice, view: V) -> Mapping[str, int]:
        return {
            voice("figure-cubes"): sum(sum(cubes.values()) for cubes in view.cubes.values()),
            voice("figure-outbreaks"): view.outbreaks,
            voice("figure-epidemics"): view.epidemics,
            voice("figure-cured"): len(view.cured),
        }

    def _entry(self, voice: Voice, word: str, text: str) -> str:
        return voice("entry", name=voice.name(word), text=voice(f"{text}-{word}"))
