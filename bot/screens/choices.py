"""A seat's legal moves as buttons and menus, a word at a time, for any game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from typing import Any

from bot.controls import Control
from bot.screens import layout
from bot.screens.scene import Scene, escape
from bot.screens.screen import MAX_ROWS, MENU_SIZE, ROW_WIDTH, Button, Menu, Row, SetMenu, Style
from bot.screens.sets import Picking
from bot.screens.spelling import spell
from engines import Move, State, Word
from engines.core.moves import Offer, Seat, Words

LOCK, QUEUED = "🔒", "⏩"

_ROWS = MAX_ROWS - 1
"""The last row is the panel's own."""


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
    answered_at_once: Callable[[Words], bool] = lambda words: False
    """Whether a move that turns nothing up is final all the same."""
    make_trip: Callable[[Words, Words], Control] | None = None
    """The control that makes two moves, where that can be done."""

    def choices(self, prefix: Words, section: int = 0, *, awaited: bool = True) -> Choices:
        start = self._opening() if awaited else ()
        prefix = prefix or start
        if not prefix:
            return self._verbs_screen(awaited=awaited)
        if prefix != start:
            choices = self._screen(prefix, section, (), ())
            return choices if choices.back else replace(choices, back=self._before(prefix))
        others = [self._button((verb,), 0) for verb in self.next_words(())[0] if verb != start[0]]
        shortcuts = [move for move in self._shortcuts if move[0] == start[0] and move != start]
        return self._screen(start, section, shortcuts, others)

    def playing(self, words: Words) -> Button:
        """The button that makes one whole move, under a text that spells the move out."""
        button = replace(self._button(words, 0, whole=True), style="success")
        return layout.alone(self.scene.plain, button)

    def confirming(self, words: Words) -> tuple[Button, list[str]]:
        """`playing`, for the only move that is spelled out, and a line for a cost that won't fit.

        A long label gives way to its verb, or to "Confirm".
        """
        voice, full = self.scene.plain, self._button(words, 0, whole=True)
        verb = spell(self.scene, self.state, Move(self.seat, words[:1]))
        shorter = verb, voice("button-confirm-move")
        labels = [full.label, *(self._final(words) + label for label in shorter)]
        for note, label in product((full.note, None), labels):
            button = layout.priced(voice, replace(full, label=label, note=note, style="success"))
            if not layout.overflow(button):
                break
        return button, [f"-# {escape(full.note)}"] if full.note and not note else []

    def trips(self) -> dict[tuple[Words, Words], Button]:
        if not self.make_trip:
            return {}
        voice, found = self.scene.plain, {}
        for first, second in self.state.trips(self.seat):
            if self.next_words(first)[1]:
                label, icon, _ = self._caption(first, 0, goes_on=False)
                label = voice("button-trip", first=label, second=voice.name(second[-1]))
                found[first, second] = Button(label, self.make_trip(first, second), icon)
        return found

    def is_final(self, words: Words) -> bool:
        undoable = self.next_words(words)[1] and self.state.can_undo(Move(self.seat, words))
        return not undoable or self.answered_at_once(words)

    def wordings(self, words: Words) -> Iterator[str]:
        """What a button for a move, or for the start of one, could say. Its cost is in brackets."""
        following, whole = self.next_words(words)
        for start, goes_on in product(range(min(2, len(words))), {bool(following), not whole}):
            label, _, note = self._caption(words, start, goes_on=goes_on)
            yield f"{label} ({note or ''})"

    def _opening(self) -> Words:
        """Where the decision is about one verb, the panel opens on its first real choice."""
        verbs, lead = self.next_words(())[0], self.state.lead(self.seat)
        if lead is None and len(verbs) == 1 and not self._shortcuts:
            lead = verbs[0]
        if lead is None or len(verbs) > ROW_WIDTH:
            return ()
        prefix = self._forced((lead,))
        return prefix if self.next_words(prefix)[0] else ()

    def _picking(self, prefix: Words) -> Picking | None:
        return Picking.at(self.state, self.seat, prefix)

    def _forced(self, prefix: Words) -> Words:
        """`forced`, which never stops halfway through a set."""
        words = forced(self.next_words, prefix)
        picking = self._picking(words) if self.next_words(words)[0] else None
        return picking.stem if picking else words

    def _before(self, prefix: Words) -> Words:
        prefix = prefix[:-1]
        while prefix and self._forced(prefix) != prefix:
            prefix = prefix[:-1]
        return prefix

    def _verbs_screen(self, *, awaited: bool) -> Choices:
        voice, shortcuts = self.scene.plain, self._shortcuts
        quick = [replace(self._button(move, 0, whole=True), style="primary") for move in shortcuts]
        rest = [self._button(prefix, 0) for prefix in self._beyond((), shortcuts)]
        rest.sort(key=lambda button: button.style == "danger")
        rows = layout.with_extras(voice, quick, [*self.trips().values()], rest, _ROWS)
        # Marks would be ambiguous if they stood for the words of two verbs.
        wordy = [verb for verb in self.next_words(())[0] if self.next_words((verb,))[0]]
        marks = _marks(map(self._describe, shortcuts)) if len(wordy) == 1 else ()
        return Choices(rows, [self.scene.voice("prompt-verb")] * (awaited and bool(rows)), marks)

    def _screen(
        self, prefix: Words, section: int, shortcuts: Sequence[Words], others: Sequence[Button]
    ) -> Choices:
        """What may follow a prefix, with a last row for any `others`."""
        voice, room = self.scene.plain, _ROWS - bool(others)
        if picking := self._picking(prefix):
            choices = self._set_screen(prefix, picking, section, room)
        else:
            choices = self._words_screen(prefix, section, shortcuts, others)
        heading = spell(self.scene, self.state, Move(self.seat, prefix), markdown=True)
        verb = self._verb(prefix)
        what = self.scene.presenter.help(self.scene.voice, self.scene.view, self.seat, verb)
        return replace(
            choices,
            rows=[*choices.rows, *layout.as_list(voice, others, voice("prompt-other"), 1)],
            prompt=[f"**{heading}** — {what}", *choices.prompt],
        )

    def _words_screen(
        self, prefix: Words, section: int, shortcuts: Sequence[Words], others: Sequence[Button]
    ) -> Choices:
        """The usual moves come first."""
        whole = sorted(self._flattened(prefix) or shortcuts, key=lambda m: m not in self._shortcuts)
        steps = [(move, True) for move in whole] + [(p, False) for p in self._beyond(prefix, whole)]

        def marked(words: Words) -> Word:
            """The last word. If it has no mark, as a city's colour has none, the first one's."""
            last = self._describe(words)
            return replace(last, mark=last.mark or self._describe(words[: len(prefix) + 1]).mark)

        def offered(start: int) -> dict[Button, Word]:
            return {self._button(p, start, whole=w): marked(p) for p, w in steps}

        words = offered(len(prefix))
        if {*map(_bare, words)} & {*map(_bare, others)}:  # Such as a card to discard, or to play.
            words = offered(0)
        room = _ROWS - bool(others)
        choices = self._list(prefix, words, section, room, self._question(prefix))
        if not section and any(isinstance(row, Menu) for row in choices.rows):
            usual, rest = [*words][: len(whole)], [*words][len(whole) :]
            rows = layout.above_a_menu(self.scene.plain, usual, rest, room)
            if not rows and not prefix[1:]:
                likely = self.state.runners_up(self.seat, prefix[0])
                usual = [b for b, (move, _) in zip(words, steps, strict=True) if move in likely]
                rest = [button for button in words if button not in usual]
                rows = layout.above_a_menu(self.scene.plain, usual, rest, room)
            choices = replace(choices, rows=rows or choices.rows)
        if not self.next_words(prefix)[1]:
            return choices
        done, cost = self.confirming(prefix)
        choices = replace(choices, prompt=[*cost, *choices.prompt])
        if len(words) > ROW_WIDTH or self._describe(prefix).falls_short:
            return replace(choices, done=done)
        # With so little to add, stopping here is the usual move.
        return replace(choices, rows=[[done], *choices.rows])

    def _set_screen(self, prefix: Words, picking: Picking, section: int, room: int) -> Choices:
        """One menu to tick them all in. A set too large for that is picked a member at a time."""
        voice, count, most = self.scene.plain, len(picking.picked), picking.most
        if len(picking.members) <= MENU_SIZE:
            choices = self._tick_list(picking)
        else:
            steps = {picking.adding(place): place for place in picking.left if count < most}
            words = {
                self._member(picking, place, move): self._describe_member(picking, place)
                for move, place in steps.items()
                if any(self.next_words(move))
            }
            choices = self._list(prefix, words, section, room, self._question(picking.stem))
        if not self.next_words(prefix)[1]:
            return choices
        if count == most:
            done, cost = self.confirming(prefix)
            return replace(choices, prompt=[*cost, *choices.prompt], done=done)
        label = self._final(prefix) + voice(self._key(prefix, "button-fewer"), count=count)
        special = f"fewer-{self._verb(prefix)}"
        key = special if voice.has(special) else "set-fewer"
        warning = self.scene.voice(key, count=count, most=most)
        done = Button(label, self.play(prefix), style="success")
        return replace(choices, prompt=[*choices.prompt, *[warning] * bool(count)], done=done)

    def _tick_list(self, picking: Picking) -> Choices:
        least, most, stem = max(1, picking.least), picking.most, picking.stem
        places = range(len(picking.members))
        options = [
            replace(
                self._member(picking, place, picking.full_with(place)),
                control=self.play((*stem, picking.members[place])),
                selected=place in picking.picked,
            )
            for place in places
        ]
        key = "set-pick" if least == most else "set-pick-up-to"
        title = self.scene.plain(self._key(stem, key), count=most)
        menu = SetMenu(title, options, least, most, self.browse(stem, 0))
        marks = _marks(self._describe_member(picking, place) for place in places)
        return Choices([menu], [self._question(picking.stem)], marks)

    def _list(
        self, prefix: Words, words: Mapping[Button, Word], section: int, room: int, question: str
    ) -> Choices:
        voice = self.scene.plain
        groups: dict[str, list[Button]] = {}
        for button, word in words.items():
            groups.setdefault(self._heading(word.group), []).append(button)

        sections, shown, back = layout.sections(groups, room), [*words], None
        if 0 < section <= len(sections):
            shown, back = [*sections[section - 1].options], prefix
            rows = layout.as_list(voice, shown, sections[section - 1].placeholder, room)
        elif len(shown) <= MENU_SIZE:
            rows = layout.as_list(voice, shown, question, room)
        elif len(sections) <= room:
            rows = [*sections]
        else:
            titles = enumerate((menu.placeholder for menu in sections), 1)
            doors = [Button(title, self.browse(prefix, number)) for number, title in titles]
            rows = layout.as_list(voice, doors, question, room)
        return Choices(rows, [question], _marks(words[button] for button in shown), back)

    @cached_property
    def _shortcuts(self) -> list[Words]:
        moves = (move for move in self.state.shortcuts(self.seat) if self.next_words(move)[1])
        return list(islice(moves, 2 * MENU_SIZE))

    def _moves(self, prefix: Words) -> Iterator[Words]:
        words, whole = self.next_words(prefix)
        if whole:
            yield prefix
        for word in words:
            yield from self._moves((*prefix, word))

    def _full_moves(self, prefix: Words) -> Iterator[Words]:
        """The moves after a prefix that waste nothing, each in only one of its orders."""
        found = set()
        for move in self._moves(prefix):
            if move != prefix and not self._describe(move).falls_short:
                if (canonical := self.state.canonical(Move(self.seat, move))) not in found:
                    yield move
                found.add(canonical)

    def _beyond(self, prefix: Words, shown: Sequence[Words]) -> list[Words]:
        """The next steps from a prefix that lead to some move which is not already shown."""
        steps = [(*prefix, word) for word in self.next_words(prefix)[0]]
        return [s for s in steps if not {*islice(self._moves(s), len(shown) + 1)} <= {*shown}]

    def _flattened(self, prefix: Words) -> list[Words]:
        """The whole moves after a prefix, if they are few and short enough to list. Or else none.

        Many orderings of the same words are not listed: picking one word at a time is clearer. Nor
        are the ways to pick a set, which has a menu of its own.
        """
        moves = [*islice(self._full_moves(prefix), MENU_SIZE + 1)]
        orderings = len({frozenset(move) for move in moves}) == 1 and len(moves) > 6
        nested = any(move[:-1] in moves for move in moves) and len(moves) > layout.MANY
        if len(moves) > MENU_SIZE or orderings or nested:
            return []
        stems = [picking.stem for move in moves if (picking := self._picking(move))]
        if len({*stems}) < len(stems):
            return []
        labels = (spell(self.scene, self.state, Move(self.seat, m), len(prefix)) for m in moves)
        return moves if all(layout.width(label) <= layout.ROOM for label in labels) else []

    def _button(self, prefix: Words, start: int, *, whole: bool = False) -> Button:
        words = prefix if whole else self._forced(prefix)
        goes_on = bool(self.next_words(words)[0]) and not whole
        label, icon, note = self._caption(words, start, goes_on=goes_on)
        if goes_on:
            return Button(f"{label}…", self.browse(words, 0), icon, note=note)
        final = self._final(words)
        style: Style = "danger" if final and not start else "secondary"
        return Button(final + label, self.play(words), icon, style, note)

    def _member(self, picking: Picking, place: int, words: Words) -> Button:
        """Labelled with one member of a set, it leads to `words`."""
        stem = picking.stem
        label, icon, note = self._caption((*stem, picking.members[place]), len(stem), goes_on=False)
        if len(words) - len(stem) < picking.most:
            return Button(f"{label}…", self.browse(words, 0), icon, note=note)
        return Button(self._final(words) + label, self.play(words), icon, note=note)

    def _caption(
        self, words: Words, start: int, *, goes_on: bool
    ) -> tuple[str, str | None, str | None]:
        """The label, icon and note of the words from `start` on, as fully as a button holds."""
        described = [self._describe(words[: end + 1]) for end in range(start, len(words))]
        notes = [word.cost for word in described if word.kind != "payment"]  # Its label says it.
        notes.append(described[-1].preview if goes_on else described[-1].upshot)
        icons = (self.scene.presenter.icon(self.scene.view, word) for word in described)
        icon, move = next(filter(None, icons), None), Move(self.seat, words)

        def worded(scene: Scene) -> tuple[str, str | None]:
            said = [*dict.fromkeys(scene.plain.say(phrase) for phrase in notes if phrase)]
            note = scene.plain.listing(said) if said else None
            return spell(scene, self.state, move, start), note

        label, note = worded(self.scene)
        if layout.too_wide(self.scene.plain, label + "…" * goes_on, icon, note):
            label, note = worded(self._shortened)
            if not (start or goes_on) and layout.too_wide(self.scene.plain, label, icon, note):
                label = self.scene.presenter.brief(self._shortened.plain, described) or label
        return label, icon, note

    @cached_property
    def _shortened(self) -> Scene:
        """The scene, with the short form of each name in its labels."""
        scene = copy(self.scene)
        scene.plain = scene.plain.shortened()
        return scene

    def _final(self, words: Words) -> str:
        return self.final_mark if self.is_final(words) else ""

    def _heading(self, group: str | None) -> str:
        icon = self.scene.presenter.icons.get(group or "", "")
        return f"{icon} {self.scene.plain.name(group)}".strip() if group else ""

    def _question(self, prefix: Words) -> str:
        """`prompt-<verb>-more` is asked where the move could also stop here."""
        following, whole = self.next_words(prefix)
        kind = self._describe((*prefix, following[0])).kind if following else "verb"
        voice, verb = self.scene.plain, self._verb(prefix)
        if self._borrows(prefix) and not prefix[1:]:
            return voice(f"borrow-{verb}")
        keys = [*[f"prompt-{verb}-more"] * whole, f"prompt-{verb}-{kind}"]
        return voice(next(filter(voice.has, keys), f"prompt-{kind}"))

    def _borrows(self, prefix: Words) -> bool:
        """Whether the verb goes on as another verb. The text `borrow-<verb>` asks which."""
        return self.scene.plain.has(f"borrow-{prefix[0]}")

    def _verb(self, prefix: Words) -> str:
        """The verb whose words are being chosen."""
        return prefix[1] if prefix[1:] and self._borrows(prefix) else prefix[0]

    def _key(self, prefix: Words, key: str) -> str:
        """`<key>-<verb>`, if the game has that text."""
        special = f"{key}-{self._verb(prefix)}"
        return special if self.scene.plain.has(special) else key

    def _describe(self, prefix: Words) -> Word:
        return self.state.describe(self.seat, prefix)

    def _describe_member(self, picking: Picking, place: int) -> Word:
        return self._describe((*picking.stem, picking.members[place]))


def _bare(button: Button) -> str:
    """A label without the marks that a reader could miss."""
    return button.label.strip(f"{LOCK}{QUEUED}…")


def _marks(words: Iterable[Word]) -> Sequence[str]:
    return [*dict.fromkeys(word.mark for word in words if word.mark)]


def has_lock(rows: Sequence[Row]) -> bool:
    buttons = (b for row in rows for b in (row.options if isinstance(row, Menu) else row))
    return any(LOCK in button.label for button in buttons)
