"""How near the eruption or the end is, what is being chosen, and how the game was won."""

from engines.core.moves import Phrase, Result
from engines.pompeii.board import BUILDING_AT, FIRST_TILES, faces
from engines.pompeii.setup import last_cards
from engines.pompeii.view import Phase, PompeiiView
from renderers.core.voice import Voice

SYMBOL_ICONS = {
    "scroll": "📜",
    "coin": "🪙",
    "vase": "🏺",
    "column": "🏛️",
    "mask": "🎭",
    "helmet": "🪖",
}


def status(voice: Voice, view: PompeiiView) -> list[str]:
    if view.result:
        return [voice("status-over")]
    phrases = (_aim(view), _countdown(view), _choice(view))
    return [voice.say(phrase) for phrase in phrases if phrase]


def outcome(voice: Voice, view: PompeiiView, result: Result) -> str:
    """Why the game ended and, if the saved did not settle it, what did."""
    lines = [voice(f"reason-{result.reason}")]
    saved, least_lost = max(shown.score for shown in view.seats.values())
    level = tuple(seat for seat, shown in view.seats.items() if shown.saved == saved)
    if len(level) > 1:
        key = "tie-shared" if len(result.winners) > 1 else "tie-broken"
        lines.append(voice.say(Phrase(key, seats=level, saved=saved, dead=-least_lost)))
    return "\n".join(lines)


def _aim(view: PompeiiView) -> Phrase:
    """The god has no pieces to look after, and under a god nobody else steers the lava."""
    if view.god and view.viewer == view.god:
        return Phrase("status-god")
    if view.god and view.phase is Phase.FIRST_LAVA:
        return Phrase("status-first-lava-under-god")
    return Phrase(f"status-{view.phase}")


def _countdown(view: PompeiiView) -> Phrase:
    if not view.phase.erupted:
        soonest = view.cards_left - last_cards(len(view.seats))
        key = "status-eruption-later" if soonest > 1 else "status-eruption-near"
        return Phrase(key, soonest=soonest, latest=view.cards_left)
    if view.phase is Phase.FIRST_LAVA:
        number = len(view.city.lava) + len(view.set_aside) + 1
        return Phrase("status-first-tiles", number=number, first=FIRST_TILES)
    inside = sum(map(view.city.population, view.seats))
    return Phrase("status-end", tiles=view.tiles_left, inside=inside)


def _choice(view: PompeiiView) -> Phrase | None:
    def of(seat: int, key: str, **details: object) -> Phrase:
        """The player who is choosing is spoken to, and everyone else is told of them."""
        return Phrase(key + "-you" * (seat == view.viewer), seat=seat, **details)

    fate = view.god or view.turn
    if view.tile:
        icons = "".join(SYMBOL_ICONS[symbol] for symbol in faces(view.tile))
        return of(fate, "status-tile", tile=view.tile, icons=icons)
    if view.omen:
        return of(fate, "status-omen")
    if view.runs:
        return of(view.turn, "status-runs", count=view.runs.left)
    if due := view.relatives:
        return of(view.turn, "status-follow", count=due.left, colour=BUILDING_AT[due.origin].colour)
    return None
