"""Reading a seat's typed move, and suggesting how it could go on."""

from functools import partial

from bot.screens.choices import forced
from bot.screens.scene import Scene
from bot.screens.spelling import spell
from engines import Move, Seat, Words
from renderers import LANGUAGES
from renderers.core.typed_moves import MoveReader

_COMMON_SUGGESTIONS = 12
"""Half of the list, so that every verb still has a place."""


def reader(scene: Scene, seat: Seat) -> MoveReader:
    voices = [Scene(scene.match, scene.presenter, each, seat).plain for each in LANGUAGES]
    match = scene.match

    def seats_due(prefix: Words) -> Words:
        following = match.next_words(seat, prefix)[0]
        named = (match.state.describe(seat, (*prefix, word)).kind == "seat" for word in following)
        return (*map(str, match.table.seats),) if following and all(named) else ()

    return MoveReader(partial(match.next_words, seat), voices, seats_due)


def suggestions(scene: Scene, seat: Seat, typed: str) -> list[tuple[str, str]]:
    """Each a label, and the text that picking it types."""
    state, next_words = scene.match.state, partial(scene.match.next_words, seat)
    common = [] if typed.strip() else [m for m in state.shortcuts(seat) if next_words(m)[1]]
    begun = [forced(next_words, words) for words in reader(scene, seat).complete(typed)]
    return [
        (spell(scene, state, Move(seat, words)) + "…" * (not next_words(words)[1]), " ".join(words))
        for words in dict.fromkeys(common[:_COMMON_SUGGESTIONS] + begun)
    ]
