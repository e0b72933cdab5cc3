"""A table as one reader sees it, in one language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from bot import controls
from bot.screens.drawings import BoardDrawing, HandDrawing
from bot.screens.screen import Button, Picture, Style, digest
from bot.tables.history import Seating, TableNote, without_notes
from bot.tables.holders import at_version
from bot.tables.match import Match
from bot.tables.player import Person, Player
from bot.tables.table import Table
from engines import Event, Phrase, TurnBegan, seen
from engines.core.moves import Seat
from renderers import Language, Overlay, Presenter, Voice

TEXTS = ("bot.screens",)

_ZERO_WIDTH = "\u200b"
_TURNING = "\u202a-\u202e\u2066-\u2069"
_BLANK = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and a symbol that look like a space: the Hangul fillers and the empty Braille cell."""


def speak(language: Language, presenter: Presenter[Any] | None = None) -> Voice:
    """A voice for when there is no table."""
    if presenter is None:
        return Voice(language, TEXTS)
    return Voice(language, (*TEXTS, *presenter.packages), presenter.names(language, None))


def tidy_name(name: str, blank: str = "?") -> str:
    """A display name without what could break a line, turn it round or pass for nothing."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    kept = (c for c in name if unicodedata.category(c) not in hidden)
    name = re.sub(f"[{_TURNING}{_BLANK}]", "", "".join(kept)).strip()[:32]
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else blank


def escape(text: str) -> str:
    """Make a user's text read as it was written: no Markdown, mention, emoji code or link."""
    text = re.sub(r"([\\*_~`|>#\[\]-]|(?<=\d)\.(?!\S))", r"\\\1", text)
    return re.sub(r"([@<:.])(?=\S)", rf"\1{_ZERO_WIDTH}", text)


def link(table: Table) -> str:
    return f"https://discord.com/channels/{table.place.guild}/{table.place.channel}"


def timestamp(moment: float, style: str = "R") -> str:
    """Discord shows it in each reader's own zone: by default as "in 3 hours"."""
    return f"<t:{int(moment)}:{style}>"


def _as_told(turn: Iterable[Event]) -> Iterator[Event]:
    """Without an answer that a note has already told, and with a queue noted once."""
    answered, noted = False, set()
    for event in turn:
        if answered and event.answers:
            continue
        answered = isinstance(event, TableNote) and (event.unchosen or event.key == "consent")
        if isinstance(event, TableNote) and event.key == "standing":
            if event in noted:
                continue
            noted.add(event)
        yield event


class Scene:
    def __init__(
        self,
        match: Match,
        presenter: Presenter[Any],
        language: Language,
        viewer: Seat | None = None,
        *,
        named: bool = True,
    ) -> None:
        """Without `named`, players are shown by seat: AutoMod may block a nickname."""
        self.match, self.table = match, match.table
        self.presenter, self.language, self.viewer = presenter, language, viewer
        self._named = named
        self._players = self._names(self.table.seats)

    def _names(self, seats: Mapping[Seat, Player]) -> dict[Seat, str]:
        bare, names = speak(self.language), {}
        for seat, player in seats.items():
            if player.computer:
                names[seat] = bare("table-computer", number=seat)
            elif player.person and self._named:
                names[seat] = player.person.name
        bearers = Counter(map(str.casefold, names.values()))
        for seat, name in names.items():
            if bearers[name.casefold()] > 1:
                names[seat] = bare("table-namesake", name=name, number=seat)
        return names

    def speaking(self, language: Language) -> "Scene":
        """The same, for a line that is addressed to one person."""
        if language == self.language:
            return self
        return Scene(self.match, self.presenter, language, self.viewer, named=self._named)

    def name_of(self, person: Person) -> str:
        """Someone without a seat, in Markdown."""
        return escape(person.name) if self._named else self.voice("table-someone")

    @property
    def table_name(self) -> str:
        """In Markdown. Empty if it has none."""
        return escape(self.table.name) if self._named else ""

    def as_seat(self, seat: Seat) -> "Scene":
        """For another seat of the same reader."""
        return Scene(self.match, self.presenter, self.language, seat, named=self._named)

    @cached_property
    def view(self) -> Any:
        return self.match.state.view(self.viewer)

    @cached_property
    def plain(self) -> Voice:
        """For labels, which Discord shows without Markdown."""
        return self._voice(self._players)

    @cached_property
    def voice(self) -> Voice:
        return self._markdown(self._players)

    def voice_at(self, version: int) -> Voice:
        """With the seats named after those who had them when an entry was written."""
        return self._markdown(self._names(at_version(self.table, version)))

    def _markdown(self, players: Mapping[Seat, str]) -> Voice:
        return self._voice({seat: escape(name) for seat, name in players.items()})

    def _voice(self, players: dict[Seat, str]) -> Voice:
        names = self.presenter.names(self.language, self.view if self.match.current else None)
        return Voice(self.language, (*TEXTS, *self.presenter.packages), names, players)

    def turn_number(self, turn: int) -> int:
        """One of the table's turns, as players count them. Those before their first are 0."""
        played = self.match.game.turns_played(self.view, self.table.turn)
        return max(0, min(turn - self.match.game.opening_turns(self.view), played))

    def say(self, key: str, /, **details: object) -> str:
        return self.voice.say(Phrase(key, **details))

    def button(
        self, control: controls.Control, emoji: str | None = None, style: Style = "secondary"
    ) -> Button:
        """Labelled with the text `button-<action>`."""
        return Button(self.plain(f"button-{control.action}"), control, emoji, style)

    def back(self, to: controls.Control | None = None) -> Button:
        """To a control, by default the panel's first screen."""
        return Button(self.plain("button-back"), to or controls.Refresh(self.table.id), "◀️")

    def stamp(self, seat: Seat) -> tuple[int, Seat, int]:
        """The first fields of a `DecisionControl`."""
        return self.table.id, seat, self.match.player(seat).decision

    def story(self, turns: Iterable[Sequence[Event]]) -> list[str]:
        """What this reader may know of some turns, as a quotation with a heading for each."""
        lines, voice = [], self.voice
        for turn in turns:
            heading, told = None, []
            events = _as_told(seen(turn, self.viewer))
            for is_note, run in groupby(events, lambda event: isinstance(event, TableNote)):
                happened = list(run)
                if not is_note:
                    if isinstance(happened[0], TurnBegan):
                        heading = voice.event(happened[0])
                    told += self.presenter.tell(voice, happened)
                    continue
                for note in happened:
                    if isinstance(note, Seating):
                        voice = self.voice_at(note.version)
                    else:
                        told.append(
                            voice.say(Phrase(f"note-{note.details()['key']}", **note.details()))
                        )
            if told and heading:
                lines.append(f"> **{heading}**")
            lines += [f"> {line}" for line in told]
        return lines

    def board_picture(
        self,
        recent: Iterable[Event],
        candidates: Sequence[str] = (),
        plan: Sequence[Sequence[Event]] = (),
        view: Any = None,
        focus: Seat | None = None,
        in_sight: Sequence[str] = (),
    ) -> Picture:
        """Always what a spectator sees, so that it can hold no secret and many can share it."""
        view = view or self.match.state.view(None)
        drawing = self.board_drawing(view, recent, candidates, plan, focus, in_sight)
        voice = self.presenter.voice(self.language, view)
        summary = " ".join(self.presenter.status(voice, view)).replace("**", "")
        return Picture(
            f"board-{digest(drawing)}.png",
            self.plain("alt-board", game=voice("title"), summary=summary),
            drawing,
        )

    def board_drawing(
        self,
        view: Any,
        recent: Iterable[Event],
        candidates: Sequence[str] = (),
        plan: Sequence[Sequence[Event]] = (),
        focus: Seat | None = None,
        in_sight: Sequence[str] = (),
    ) -> BoardDrawing:
        """`plan` holds what each of its moves would do."""
        public = (*seen(without_notes(recent), None),)
        planned = tuple(event for events in plan for event in events)
        steps = tuple(number for number, events in enumerate(plan, 1) for _ in events)
        overlay = Overlay(public, (*candidates,), planned, focus, (*in_sight,), steps)
        return BoardDrawing(self.table.game, self.language, view, overlay)

    def hand_picture(self) -> Picture:
        voice = self.presenter.voice(self.language, self.view)
        cards = " ".join(self.presenter.hand(voice, self.view)).replace("**", "")
        return Picture(
            f"hand-{digest(self.table.id, self.viewer, cards)}.png",
            self.plain("alt-hand", cards=cards),
            HandDrawing(self.table.game, self.language, self.view),
        )
