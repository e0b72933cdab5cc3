"""What to do about a seat's typed move, and suggestions for how it could go on."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from bot.screens import layout
from bot.screens.choices import Picker, forced, has_lock
from bot.screens.panel import move_picker
from bot.screens.scene import Scene, escape
from bot.screens.screen import MENU_SIZE, ROW_WIDTH, Button, Screen, clip, fit
from bot.screens.spelling import spell
from bot.tables.match import Match, deny
from engines import Move, Refusal, Seat, Word, Words
from engines.core.moves import WHOLE, Offer, plain_words
from renderers import LANGUAGES
from renderers.core.doubts import Reading
from renderers.core.folding import squeeze
from renderers.core.lexicon import Players, lexicon_of
from renderers.core.names import listed
from renderers.core.typed_moves import MAX_LENGTH, MoveReader

_COMMON_SUGGESTIONS = 12
"""Half of the list, so that every verb still has a place."""
_LONGEST_QUOTE = 80


@dataclass(frozen=True, slots=True)
class Play:
    words: Words


@dataclass(frozen=True, slots=True)
class Open:
    """Half a move: the panel takes it from there."""

    prefix: Words


@dataclass(frozen=True, slots=True)
class Ask:
    """Moves, or their starts, that need a tap before anything is played."""

    meanings: tuple[Words, ...]


def passing(match: Match, seat: Seat) -> Words | None:
    """The words that pass, for a seat that the table has stopped for."""
    return match.halt.default if match.halt and seat in match.asked() else None


class _Moves:
    """A seat's moves, as `MoveReader` needs them. The engine is asked each thing once."""

    def __init__(self, scene: Scene, seat: Seat) -> None:
        self._scene, self._seat, self._state = scene, seat, scene.match.state
        self._scenes = [scene.speaking(language) for language in LANGUAGES]
        self.passing = passing(scene.match, seat)
        self.offer, self._describe = cache(self._offer), cache(self._word)
        self._idiom = scene.presenter.idiom
        self.lead = self._state.lead(seat)
        self.players = Players({each: self._names(each) for each in scene.table.seats}, seat)

    def kind(self, prefix: Words) -> str:
        return "verb" if len(prefix) == 1 else self._describe(prefix).kind

    def group(self, prefix: Words) -> str | None:
        return self._describe(prefix).group

    def captions(self, prefix: Words) -> Iterator[str]:
        if prefix == self.passing:
            return
        for scene in self._scenes:
            yield from move_picker(scene, self._seat).wordings(prefix)

    def implied(self, prefix: Words) -> Collection[str]:
        return self._idiom.implied(self._scene.view, prefix)

    def is_legal(self, words: Words) -> bool:
        with suppress(Refusal):
            return bool(self._state.canonical(Move(self._seat, words)))
        return False

    def may_play(self, reading: Reading, words: Words) -> bool:
        """Whether a reading, finished with the only `words` that can follow it, needs no tap."""
        if not reading.guessed and words == reading.words:
            return True
        if reading.doubtful or words == self.passing or words[0] in self._idiom.spending:
            return False
        return not move_picker(self._scene, self._seat).is_final(words)

    def reader(self, text: str) -> MoveReader:
        return MoveReader(text, self, lexicon_of(self._scene.presenter, self._scene.view))

    def label(self, prefix: Words, *, markdown: bool = False) -> str:
        if prefix == self.passing:
            return self._scene.plain("button-pass")
        return spell(self._scene, self._state, Move(self._seat, prefix), markdown=markdown)

    def is_a_tool(self, text: str) -> bool:
        """Whether it asks for Undo or a hint, which are no moves of the game."""
        tools = (name for scene in self._scenes for name in listed(scene.plain, "typed-tools"))
        return squeeze(text) in map(squeeze, tools)

    def _names(self, seat: Seat) -> Iterator[str]:
        for scene in self._scenes:
            yield scene.plain.seat(seat)
            yield from listed(scene.plain, f"seat-colour-{seat}")

    def _offer(self, prefix: Words) -> Offer:
        if prefix == self.passing:
            return WHOLE
        words, whole = self._scene.match.next_words(self._seat, prefix)
        return (words if prefix or not self.passing else (*words, *self.passing)), whole

    def _word(self, prefix: Words) -> Word:
        return self._state.describe(self._seat, prefix)


def interpret(scene: Scene, seat: Seat, text: str) -> Play | Open | Ask:
    """A guess is played only if it is free and can be undone. Raises `Refusal`, with the reason."""
    moves, state = _Moves(scene, seat), scene.match.state
    reader, exact = moves.reader(text), (*plain_words(text),)
    if moves.is_a_tool(text):
        deny("not-a-move")
    # The game's own words, as a suggestion types them, mean the same whatever a player is called.
    readings = [Reading(exact)] if exact and moves.offer(exact)[1] else reader.read()
    first = readings[0]
    if first.words and not any(moves.offer(first.words)):
        readings = [Reading(state.canonical(Move(seat, first.words)), first.guessed)]
        if not moves.offer(readings[0].words)[1]:
            return Play(readings[0].words)  # It is the table's own move, as the table will say.
    meanings = [forced(moves.offer, each.words) if each.words else () for each in readings]
    # A label that ends in dots opens more choices, even where it is already a whole move.
    dotted = "…" in text or "..." in text
    for reading, words in zip(readings, meanings, strict=True):
        following, whole = moves.offer(words)
        if not whole or (following and (dotted or words != reading.words)):
            if len(readings) == 1:
                return Open(words)
        elif moves.may_play(reading, words):
            return Play(words)
    return Ask((*meanings,))


def typed_trip(scene: Scene, seat: Seat, text: str) -> Sequence[Words]:
    """The two moves of a button whose label is the text, or else none."""
    if not any(arrow in text for arrow in "→>＞"):
        return ()
    pickers = (move_picker(scene.speaking(language), seat) for language in LANGUAGES)
    trips = {squeeze(b.label): moves for each in pickers for moves, b in each.trips().items()}
    return trips.get(squeeze(text[:MAX_LENGTH]), ())


def question_screen(picker: Picker, text: str, meanings: Sequence[Words]) -> Screen:
    """Each move is spelled out above its button, which may have no room for all of it."""
    scene, buttons, meanings = picker.scene, [], meanings[: 2 * ROW_WIDTH]
    moves = _Moves(scene, picker.seat)
    spelled = [f"- **{moves.label(words, markdown=True)}**" for words in meanings]
    for words in meanings:
        if words == passing(scene.match, picker.seat):
            buttons.append(Button(scene.plain("button-pass"), picker.play(words), style="success"))
        elif picker.next_words(words)[1]:
            buttons.append(picker.playing(words))
        else:
            label = spell(scene, picker.state, Move(picker.seat, words))
            buttons.append(Button(f"{label}…", picker.browse(words, 0)))
    rows = layout.as_buttons(scene.plain, buttons)
    question = scene.voice("typed-question", text=_quoted(text), count=len(buttons))
    lines = [question, *spelled, *[scene.say("panel-lock")] * has_lock(rows)]
    return Screen(fit(lines), [*rows, [scene.back(picker.browse((), 0))]])


def example_line(scene: Scene, seat: Seat, text: str) -> str:
    """To follow a refusal: what was typed, and a legal move that keeps as much of it as can be."""
    if seat not in scene.match.asked():
        return scene.voice("typed-quote", text=_quoted(text))
    moves, begun = _Moves(scene, seat), []
    with suppress(Refusal):
        begun = moves.reader(text).beginnings()
    start = begun[0] if begun else ()
    usual = [words for words in _shortcuts(scene, seat) if words[: len(start)] == start]
    words = (*usual, start or moves.passing or ())[0]
    while not (offer := moves.offer(words))[1]:
        words += (offer[0][0],)
    return scene.voice("typed-example", text=_quoted(text), move=moves.label(words, markdown=True))


def suggestions(scene: Scene, seat: Seat, text: str) -> list[tuple[str, str]]:
    """Each a label, and the text that picking it types."""
    moves = _Moves(scene, seat)
    common = [] if text.strip() else _shortcuts(scene, seat)[:_COMMON_SUGGESTIONS]
    begun = [forced(moves.offer, words) for words in moves.reader(text).complete()]
    return [
        (moves.label(words) + "…" * (not moves.offer(words)[1]), " ".join(words))
        for words in [*dict.fromkeys(common + begun)][:MENU_SIZE]
    ]


def _shortcuts(scene: Scene, seat: Seat) -> list[Words]:
    match = scene.match
    return [words for words in match.state.shortcuts(seat) if match.next_words(seat, words)[1]]


def _quoted(text: str) -> str:
    """On one line, short, and safe in Markdown."""
    shown = "".join(filter(str.isprintable, " ".join(text[: 2 * _LONGEST_QUOTE].split())))
    return escape(clip(shown, _LONGEST_QUOTE))
