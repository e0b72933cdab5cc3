"""The words around Pompeii's pictures."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engines.core.events import Event
from engines.core.moves import Result, Seat, Word
from engines.pompeii import GAME
from engines.pompeii.board import (
    GATES,
    NUMBERED,
    SQUARES,
    SYMBOLS,
    TWO_FACED_TILES,
    faces,
)
from engines.pompeii.events import Died, Settled
from engines.pompeii.rules import BoxedRules
from engines.pompeii.view import PompeiiView
from renderers.art.collage import Collage
from renderers.art.presenter import CollagePresenter
from renderers.core.presenter import Example, Overlay
from renderers.core.texts import Language
from renderers.core.voice import Voice
from renderers.pompeii import story
from renderers.pompeii.picture.board import draw_board
from renderers.pompeii.picture.hand import draw_hand
from renderers.pompeii.status import SYMBOL_ICONS, outcome, status
from renderers.pompeii.typed.idiom import PompeiiIdiom

_GOD_SYMBOL = "🌋"
_VERB_ICONS = {
    "play": "🏠",
    "relative": "👪",
    "discard": "🗑️",
    "omen": "⚡",
    "lava": "🔥",
}


_EXAMPLES = {
    "building": Example("settle"),
    "relative": Example("relatives", 1),
    "wild": Example("wild"),
    "omen": Example("omen"),
    "tile": Example("bury", 1),
    "run": Example("join", 1),
    "gate": Example("gate"),
    "cut-off": Example("seal", 1),
}


class PompeiiPresenter(CollagePresenter[PompeiiView]):
    game = GAME
    packages = (
        "renderers.pompeii",
        "renderers.pompeii.picture",
        "renderers.pompeii.teaching",
        "renderers.pompeii.typed",
    )
    idiom = PompeiiIdiom()
    topic_keys = ("overview", "settling", "lava", "escape", "picture", "options")
    term_keys = (*_EXAMPLES, "ad79", "eruption", "tie", "volcano-god")
    examples = _EXAMPLES
    icons = _VERB_ICONS | SYMBOL_ICONS | {"out": "🚪"}
    """A coloured emoji always stands for a player, so a building's colour is only ever named."""

    def names(self, language: Language, view: PompeiiView | None) -> Mapping[str, str]:
        voice = Voice(language, self.packages)
        return {tile: "/".join(map(voice.name, faces(tile))) for tile in TWO_FACED_TILES}

    def label(self, voice: Voice, word: Word) -> str:
        if word.kind == "card":
            return voice("label-card", card=word.text)
        return super().label(voice, word)

    def help(self, voice: Voice, view: PompeiiView, seat: Seat, verb: str) -> str:
        if verb == "play" and any(map(view.city.is_wild, view.hand)):
            return voice("help-play-with-wild")
        if verb == "lava" and view.tile in TWO_FACED_TILES:
            return voice("help-lava-two-faced")
        if verb in ("relative", "omen") and view.rules == BoxedRules.id and seat != view.god:
            return voice(f"help-{verb}-boxed")
        if verb == "lava" and view.tile and {*faces(view.tile)}.isdisjoint(view.city.lava.values()):
            return voice("help-lava-first")
        return super().help(voice, view, seat, verb)

    def symbol(self, view: PompeiiView, seat: Seat) -> str:
        return _GOD_SYMBOL if seat == view.god else super().symbol(view, seat)

    def tell(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        return story.tell(voice, events)

    def briefing(self, voice: Voice, view: PompeiiView) -> list[str]:
        if view.god and view.viewer == view.god:
            return [voice("briefing-god")]
        lines = [voice("briefing-under-god" if view.god else "briefing")]
        return [*lines, voice("briefing-boxed")] if view.rules == BoxedRules.id else lines

    def firsts(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        keys = super().firsts(voice, events)
        keys += ["wild" for event in events if isinstance(event, Settled) and event.wild]
        causes = (event.cause for event in events if isinstance(event, Died))
        return [*keys, *(cause for cause in causes if cause == "cut-off")]

    def status(self, voice: Voice, view: PompeiiView) -> list[str]:
        return status(voice, view)

    def reason(self, voice: Voice, view: PompeiiView, result: Result) -> str:
        return outcome(voice, view, result)

    def legend(self, voice: Voice, view: PompeiiView, seat: Seat) -> str:
        if seat == view.god:
            return voice.name("volcano-god")
        shown = view.seats[seat]
        return voice(
            "legend-escape" if view.phase.erupted else "legend-settling",
            inside=view.city.population(seat),
            supply=shown.supply,
            saved=shown.saved,
            dead=shown.dead,
        )

    def details(self, voice: Voice, view: PompeiiView) -> list[str]:
        chosen = {"double_sided": view.double_sided, "volcano_god": view.god}
        options = [voice(f"option-rules-{view.rules}")]
        options += [voice(f"details-{key}") for key, on in chosen.items() if on]
        lines = [voice("details-options", options=voice.listing(options))]
        for seat in view.seats:
            held = view.city.squares_of(seat)
            counts = {square: view.city.pieces[square].count(seat) for square in held}
            squares = _tally(voice, counts)
            lines.append(voice("details-pieces", seat=voice.seat(seat), squares=squares))
        if view.phase.erupted:
            return lines + self._lava_details(voice, view)
        wild = [str(card) for card in NUMBERED if view.city.is_wild(card)]
        return [
            *lines,
            voice("details-vacant", squares=voice.listing(view.city.vacant())),
            voice("details-wild", cards=voice.listing(wild)),
        ]

    def _lava_details(self, voice: Voice, view: PompeiiView) -> list[str]:
        lava = view.city.lava
        lines = [
            voice(
                "details-lava",
                symbol=SYMBOL_ICONS[symbol] + voice.name(symbol),
                squares=voice.listing(square for square in SQUARES if lava.get(square) == symbol),
            )
            for symbol in SYMBOLS
        ]
        gates = [f"{voice.name(gate.id)} {at}" for at, gate in GATES.items() if at not in lava]
        lines.append(voice("details-gates", gates=voice.listing(gates)))
        lines.append(voice("details-bag", tiles=_tally(voice, view.bag)))
        if view.set_aside:
            lines.append(voice("details-set-aside", tiles=_tally(voice, Counter(view.set_aside))))
        return lines

    def hand(self, voice: Voice, view: PompeiiView) -> list[str]:
        lines = [
            voice(
                "hand-wild" if view.city.is_wild(card) else "hand-card",
                card=card,
                colour=voice.name(NUMBERED[card].colour or ""),
                squares=voice.listing(NUMBERED[card].squares),
            )
            for card in view.hand
        ]
        return [voice("hand-title"), *lines] if lines else []

    def figures(self, voice: Voice, view: PompeiiView) -> Mapping[str, int]:
        return {
            voice("figure-inside"): sum(map(view.city.population, view.seats)),
            voice("figure-saved"): sum(shown.saved for shown in view.seats.values()),
            voice("figure-dead"): sum(shown.dead for shown in view.seats.values()),
            voice("figure-lava"): len(view.city.lava),
        }

    def race(self, voice: Voice, view: PompeiiView) -> Mapping[str, Mapping[Seat, int]]:
        seats = view.seats
        return {
            voice("figure-saved"): {seat: shown.saved for seat, shown in seats.items()},
            voice("figure-inside"): {seat: view.city.population(seat) for seat in seats},
            voice("figure-dead"): {seat: shown.dead for seat, shown in seats.items()},
        }

    def board_collage(self, voice: Voice, view: PompeiiView, overlay: Overlay) -> Collage:
        return draw_board(voice, view, overlay)

    def hand_collage(self, voice: Voice, view: PompeiiView) -> Collage:
        return draw_hand(voice, view)


def _tally(voice: Voice, counts: Mapping[str, int]) -> str:
    return voice.listing(voice.name(word) + f"×{n}" * (n > 1) for word, n in counts.items())
