"""A seat's legal moves as buttons and menus, a word at a time, for any game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

from bot.screens.scene import Scene
from bot.screens.screen import (
    MAX_ROWS,
    MENU_SIZE,
    ROW_WIDTH,
    Button,
    Menu,
    Row,
    Style,
    chunks,
    grid,
)
from engines import Move, State, Word
from engines.core.moves import Offer, Seat, Words

LOCK = "🔒"

_ROWS = MAX_ROWS - 1
"""The last row is the panel's own."""
_MANY = 15
"""More buttons than this are easier to find in a menu."""
_WIDE = 48
"""A phone cuts off a longer label on a button, where a menu has two lines for it."""
_LONGEST_OPTION = 95


@dataclass(frozen=True, slots=True)
class Choices:
    rows: list[Row]
    prompt: list[str]
    marks: Sequence[str] = ()
    back: Words | None = None
    """The screen before this one."""
    done: Button | None = None
    """Plays the words so far, where they are a whole move that could go on."""


@dataclass(frozen=True)
class Picker:
    scene: Scene
    state: State[Any]
    seat: Seat
    next_words: Callable[[Words], Offer]
    play: Callable[[Words], str]
    """The control that makes a move."""
    browse: Callable[[Words, int], str]
    """The control that opens a prefix, at one section of its choices (from 1) or at all (0)."""

    @classmethod
    def reading(cls, scene: Scene, state: State[Any], seat: Seat) -> "Picker":
        """One that only spells moves out."""
        return cls(scene, state, seat, partial(state.next_words, seat), str, lambda *_: "")

    def choices(self, prefix: Words, section: int = 0, *, awaited: bool = True) -> Choices:
        start = self._opening() if awaited else ()
        prefix = prefix or start
        if not prefix:
            return self._first_screen()
        flat = self._flattened(prefix)
        moves = flat or [(*prefix, word) for word in self.next_words(prefix)[0]]
        words = [self._describe(move) for move in moves]
        buttons = [self._button(move, len(prefix), whole=bool(flat)) for move in moves]
        back = None if prefix == start else self._before(prefix)
        done = self.playing(prefix) if self.next_words(prefix)[1] else None

        sections = self._sections(buttons, words)
        if 0 < section <= len(sections):
            shown = sections[section - 1].options
            words = [word for word, button in zip(words, buttons, strict=True) if button in shown]
            rows, back = self._list(shown, sections[section - 1].placeholder), prefix
        elif len(buttons) <= MENU_SIZE:
            rows = self._list(buttons, self._question(prefix))
        elif len(sections) <= _ROWS:
            rows = [*sections]
        else:
            doors = [
                Button(s.placeholder, self.browse(prefix, n)) for n, s in enumerate(sections, 1)
            ]
            rows = self._list(doors, self._question(prefix))
        help_line = self.scene.voice(f"help-{prefix[0]}")
        prompt = [f"**{self.spell(prefix, markdown=True)}** — {help_line}", self._question(prefix)]
        return Choices(rows, prompt, _marks(words), back, done)

    def spell(self, words: Words, start: int = 0, *, markdown: bool = False) -> str:
        """A move, or its words from `start` on, as a label."""
        voice = self.scene.voice if markdown else self.scene.plain
        labels = [
            self.scene.presenter.label(voice, self._describe(words[: end + 1]))
            for end in range(start, len(words))
        ]
        if start or len(labels) == 1:
            return voice.listing(labels)
        return voice("verb-with-words", verb=labels[0], words=voice.listing(labels[1:]))

    def playing(self, words: Words) -> Button:
        """The button that makes one whole move."""
        return self._priced(replace(self._button(words, 0, whole=True), style="success"))

    def forced(self, prefix: Words) -> Words:
        """Go on for as long as there is only one way to."""
        while True:
            words, whole = self.next_words(prefix)
            if whole or len(words) != 1:
                return prefix
            prefix += (words[0],)

    def _opening(self) -> Words:
        """Where the only verb has no common moves, the panel opens on its first real choice."""
        verbs = self.next_words(())[0]
        if len(verbs) != 1 or self._shortcuts():
            return ()
        prefix = self.forced((verbs[0],))
        return prefix if self.next_words(prefix)[0] else ()

    def _before(self, prefix: Words) -> Words:
        prefix = prefix[:-1]
        while prefix and self.forced(prefix) != prefix:
            prefix = prefix[:-1]
        return prefix

    def _shortcuts(self) -> list[Words]:
        moves = (move for move in self.state.shortcuts(self.seat) if self.next_words(move)[1])
        return list(islice(moves, 2 * MENU_SIZE))

    def _first_screen(self) -> Choices:
        verbs, shortcuts = self.next_words(())[0], self._shortcuts()
        quick = [replace(self._button(move, 0, whole=True), style="primary") for move in shortcuts]
        rest = [
            self._button((verb,), 0)
            for verb in verbs
            if not {*islice(self._moves((verb,)), len(shortcuts) + 1)} <= {*shortcuts}
        ]
        rest.sort(key=lambda button: button.style == "danger")
        question = self.scene.plain("prompt-verb")
        rows = self._buttons(quick) if len(quick) <= _MANY else self._list(quick, question)
        if len(rows) + len(grid(rest)) <= _ROWS:
            rows += self._buttons(rest)
        elif len(quick) + len(rest) <= _ROWS * ROW_WIDTH:
            rows = self._buttons(quick + rest)
        else:
            rows = [
                Menu(question, part) for group in (quick, rest) for part in chunks(group, MENU_SIZE)
            ]
        one_verb = len({move[0] for move in shortcuts}) == len(verbs) == 1
        marks = _marks([self._describe(move) for move in shortcuts]) if one_verb else ()
        return Choices(rows, [], marks)

    def _moves(self, prefix: Words) -> Iterator[Words]:
        words, whole = self.next_words(prefix)
        if whole:
            yield prefix
        for word in words:
            yield from self._moves((*prefix, word))

    def _flattened(self, prefix: Words) -> list[Words]:
        """The whole moves themselves, where they are few. Orderings are easier built up."""
        moves = [move for move in islice(self._moves(prefix), MENU_SIZE + 2) if move != prefix]
        orderings = len({frozenset(move) for move in moves}) == 1 and len(moves) > 6
        nested = any(move[:-1] in moves for move in moves) and len(moves) > _MANY
        if len(moves) > MENU_SIZE or orderings or nested:
            return []
        if all(len(move) == len(prefix) + 1 for move in moves):
            return []
        legible = all(len(self.spell(move, len(prefix))) <= _LONGEST_OPTION for move in moves)
        return moves if legible else []

    def _button(self, prefix: Words, start: int, *, whole: bool = False) -> Button:
        words = prefix if whole else self.forced(prefix)
        following, complete = self.next_words(words)
        described = [self._describe(words[: end + 1]) for end in range(start, len(words))]
        voice, label = self.scene.plain, self.spell(words, start)
        costs = [*dict.fromkeys(voice.say(word.cost) for word in described if word.cost)]
        note = voice.listing(costs) if costs else None
        icons = (self.scene.presenter.icon(self.scene.view, word) for word in described)
        icon = next(filter(None, icons), None)
        if not whole and following:
            return Button(f"{label}…", self.browse(words, 0), icon, note=note)
        if complete and self.state.can_undo(Move(self.seat, words)):
            return Button(label, self.play(words), icon, note=note)
        style: Style = "secondary" if start else "danger"
        return Button(f"{LOCK}{label}", self.play(words), icon, style, note)

    def _list(self, buttons: Sequence[Button], title: str) -> list[Row]:
        wide = any(len(self._priced(button).label) > _WIDE for button in buttons)
        if len(buttons) > _MANY or (wide and len(buttons) > 1):
            return [Menu(title, part) for part in chunks(buttons, MENU_SIZE)]
        return self._buttons(buttons)

    def _buttons(self, buttons: Sequence[Button]) -> list[Row]:
        return grid([self._priced(button) for button in buttons])

    def _priced(self, button: Button) -> Button:
        """A button has no second line, so the cost joins its label."""
        if not button.note:
            return button
        label = self.scene.plain("with-cost", label=button.label, cost=button.note)
        return replace(button, label=label, note=None)

    def _sections(self, buttons: Sequence[Button], words: Sequence[Word]) -> list[Menu]:
        groups: dict[str | None, list[Button]] = {}
        for button, word in zip(buttons, words, strict=True):
            groups.setdefault(word.group, []).append(button)
        sections = []
        for group, members in groups.items():
            for part in (parts := chunks(members, MENU_SIZE)):
                span = f"{part[0].label[:30]} – {part[-1].label[:30]}"
                title = self._heading(group) if group else ""
                sections.append(
                    Menu(title if title and len(parts) == 1 else f"{title} {span}".strip(), part)
                )
        return sections

    def _heading(self, group: str) -> str:
        return f"{self.scene.presenter.icons.get(group, '')} {self.scene.plain.name(group)}".strip()

    def _question(self, prefix: Words) -> str:
        following = self.next_words(prefix)[0]
        kind = self._describe((*prefix, following[0])).kind if following else "verb"
        voice, special = self.scene.plain, f"prompt-{prefix[0]}-{kind}"
        return voice(special if voice.has(special) else f"prompt-{kind}")

    def _describe(self, prefix: Words) -> Word:
        return self.state.describe(self.seat, prefix)


def _marks(words: Sequence[Word]) -> Sequence[str]:
    return [*dict.fromkeys(word.mark for word in words if word.mark)]


def has_lock(rows: Sequence[Row]) -> bool:
    buttons = (b for row in rows for b in (row.options if isinstance(row, Menu) else row))
    return any(LOCK in button.label for button in buttons)
