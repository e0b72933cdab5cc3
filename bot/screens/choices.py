"""A seat's legal moves as buttons and menus, a word at a time, for any game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from bot.controls import Control
from bot.screens import layout
from bot.screens.scene import Scene
from bot.screens.screen import MAX_ROWS, MENU_SIZE, ROW_WIDTH, Button, Menu, Row, Style, grid
from bot.screens.spelling import spell
from engines import Move, State, Word
from engines.core.moves import Offer, Seat, Words

LOCK = "🔒"

_ROWS = MAX_ROWS - 1
"""The last row is the panel's own."""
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


def forced(next_words: Callable[[Words], Offer], prefix: Words) -> Words:
    """Go on for as long as there is only one way to."""
    while True:
        words, whole = next_words(prefix)
        if whole or len(words) != 1:
            return prefix
        prefix += (words[0],)


@dataclass(frozen=True)
class Picker:
    scene: Scene
    state: State[Any]
    seat: Seat
    next_words: Callable[[Words], Offer]
    play: Callable[[Words], Control]
    """The control that makes a move."""
    browse: Callable[[Words, int], Control]
    """The control that opens a prefix, at one section of its choices (from 1) or at all (0)."""
    final_mark: str = LOCK
    """Goes before the label of a move that turns something up."""

    def choices(self, prefix: Words, section: int = 0, *, awaited: bool = True) -> Choices:
        start = self._opening() if awaited else ()
        prefix = prefix or start
        if not prefix:
            return self._verbs_screen()
        if prefix != start:
            choices = self._words_screen(prefix, section, (), ())
            return choices if choices.back else replace(choices, back=self._before(prefix))
        others = [self._button((verb,), 0) for verb in self.next_words(())[0] if verb != start[0]]
        shortcuts = [move for move in self._shortcuts() if move[0] == start[0] and move != start]
        return self._words_screen(start, section, shortcuts, others)

    def playing(self, words: Words) -> Button:
        """The button that makes one whole move."""
        button = replace(self._button(words, 0, whole=True), style="success")
        return layout.priced(self.scene.plain, button)

    def _opening(self) -> Words:
        """Where the decision is about one verb, the panel opens on its first real choice."""
        verbs, lead = self.next_words(())[0], self.state.lead(self.seat)
        if lead is None and len(verbs) == 1 and not self._shortcuts():
            lead = verbs[0]
        if lead is None or len(verbs) > ROW_WIDTH:
            return ()
        prefix = forced(self.next_words, (lead,))
        return prefix if self.next_words(prefix)[0] else ()

    def _before(self, prefix: Words) -> Words:
        prefix = prefix[:-1]
        while prefix and forced(self.next_words, prefix) != prefix:
            prefix = prefix[:-1]
        return prefix

    def _verbs_screen(self) -> Choices:
        voice, shortcuts = self.scene.plain, self._shortcuts()
        quick = [replace(self._button(move, 0, whole=True), style="primary") for move in shortcuts]
        rest = [self._button(prefix, 0) for prefix in self._beyond((), shortcuts)]
        rest.sort(key=lambda button: button.style == "danger")
        question = voice("prompt-verb")
        many = len(quick) > layout.MANY
        rows = layout.as_menus(quick, question) if many else layout.as_buttons(voice, quick)
        if len(rows) + len(grid(rest)) <= _ROWS:
            rows += layout.as_buttons(voice, rest)
        elif len(quick) + len(rest) <= _ROWS * ROW_WIDTH:
            rows = layout.as_buttons(voice, quick + rest)
        else:
            rows = [*layout.as_menus(quick, question), *layout.as_menus(rest, question)]
        one_verb = len({move[0] for move in shortcuts}) == len(self.next_words(())[0]) == 1
        return Choices(rows, [], _marks(map(self._describe, shortcuts)) if one_verb else ())

    def _words_screen(
        self, prefix: Words, section: int, shortcuts: Sequence[Words], others: Sequence[Button]
    ) -> Choices:
        """What may follow a prefix, with a last row for any `others`."""
        voice, question, room = self.scene.plain, self._question(prefix), _ROWS - bool(others)
        whole = self._flattened(prefix) or shortcuts
        offered = {self._button(move, len(prefix), whole=True): move for move in whole}
        offered |= {self._button(p, len(prefix)): p for p in self._beyond(prefix, whole)}
        words = {button: self._describe(move) for button, move in offered.items()}
        groups: dict[str, list[Button]] = {}
        for button, word in words.items():
            groups.setdefault(self._heading(word.group), []).append(button)

        sections, shown, back = layout.sections(groups, room), [*words], None
        if 0 < section <= len(sections):
            shown, back = [*sections[section - 1].options], prefix
            rows = layout.as_list(voice, shown, sections[section - 1].placeholder)
        elif len(shown) <= MENU_SIZE:
            rows = layout.as_list(voice, shown, question)
        elif len(sections) <= room:
            rows = [*sections]
        else:
            titles = enumerate((menu.placeholder for menu in sections), 1)
            doors = [Button(title, self.browse(prefix, number)) for number, title in titles]
            rows = layout.as_list(voice, doors, question)
        heading = spell(self.scene, self.state, Move(self.seat, prefix), markdown=True)
        return Choices(
            [*rows, *layout.as_buttons(voice, others)],
            [f"**{heading}** — {self.scene.voice(f'help-{prefix[0]}')}", question],
            _marks(words[button] for button in shown),
            back,
            self.playing(prefix) if self.next_words(prefix)[1] else None,
        )

    def _shortcuts(self) -> list[Words]:
        moves = (move for move in self.state.shortcuts(self.seat) if self.next_words(move)[1])
        return list(islice(moves, 2 * MENU_SIZE))

    def _moves(self, prefix: Words) -> Iterator[Words]:
        words, whole = self.next_words(prefix)
        if whole:
            yield prefix
        for word in words:
            yield from self._moves((*prefix, word))

    def _beyond(self, prefix: Words, shown: Sequence[Words]) -> list[Words]:
        """The next steps from a prefix that lead to some move which is not already shown."""
        steps = [(*prefix, word) for word in self.next_words(prefix)[0]]
        return [s for s in steps if not {*islice(self._moves(s), len(shown) + 1)} <= {*shown}]

    def _flattened(self, prefix: Words) -> list[Words]:
        """The whole moves after a prefix, if they are few enough to list. Otherwise none.

        Many orderings of the same words are not listed: picking one word at a time is clearer.
        """
        moves = [move for move in islice(self._moves(prefix), MENU_SIZE + 2) if move != prefix]
        orderings = len({frozenset(move) for move in moves}) == 1 and len(moves) > 6
        nested = any(move[:-1] in moves for move in moves) and len(moves) > layout.MANY
        if len(moves) > MENU_SIZE or orderings or nested:
            return []
        labels = (spell(self.scene, self.state, Move(self.seat, m), len(prefix)) for m in moves)
        return moves if all(len(label) <= _LONGEST_OPTION for label in labels) else []

    def _button(self, prefix: Words, start: int, *, whole: bool = False) -> Button:
        words = prefix if whole else forced(self.next_words, prefix)
        move, (following, complete) = Move(self.seat, words), self.next_words(words)
        goes_on = bool(following) and not whole
        described = [self._describe(words[: end + 1]) for end in range(start, len(words))]
        voice, label = self.scene.plain, spell(self.scene, self.state, move, start)
        notes = [word.cost for word in described] + [described[-1].preview] * goes_on
        said = [*dict.fromkeys(voice.say(phrase) for phrase in notes if phrase)]
        note = voice.listing(said) if said else None
        icons = (self.scene.presenter.icon(self.scene.view, word) for word in described)
        icon = next(filter(None, icons), None)
        if goes_on:
            return Button(f"{label}…", self.browse(words, 0), icon, note=note)
        if complete and self.state.can_undo(move):
            return Button(label, self.play(words), icon, note=note)
        style: Style = "secondary" if start else "danger"
        return Button(f"{self.final_mark}{label}", self.play(words), icon, style, note)

    def _heading(self, group: str | None) -> str:
        icon = self.scene.presenter.icons.get(group or "", "")
        return f"{icon} {self.scene.plain.name(group)}".strip() if group else ""

    def _question(self, prefix: Words) -> str:
        following = self.next_words(prefix)[0]
        kind = self._describe((*prefix, following[0])).kind if following else "verb"
        voice, special = self.scene.plain, f"prompt-{prefix[0]}-{kind}"
        return voice(special if voice.has(special) else f"prompt-{kind}")

    def _describe(self, prefix: Words) -> Word:
        return self.state.describe(self.seat, prefix)


def _marks(words: Iterable[Word]) -> Sequence[str]:
    return [*dict.fromkeys(word.mark for word in words if word.mark)]


def has_lock(rows: Sequence[Row]) -> bool:
    buttons = (b for row in rows for b in (row.options if isinstance(row, Menu) else row))
    return any(LOCK in button.label for button in buttons)
