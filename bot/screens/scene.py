"""A table as one reader sees it, in one language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from bot import controls
from bot.screens.drawings import BoardDrawing, HandDrawing
from bot.screens.screen import Button, Picture, Style, digest
from bot.tables.history import TableNote, without_notes
from bot.tables.match import Match
from bot.tables.table import Table
from engines import Event, Phrase, TurnBegan, seen
from engines.core.moves import Seat
from renderers import Language, Overlay, Presenter, Voice

TEXTS = ("bot.screens",)

_ZERO_WIDTH = "\u200b"


def speak(language: Language, presenter: Presenter[Any] | None = None) -> Voice:
    """A voice for when there is no table."""
    if presenter is None:
        return Voice(language, TEXTS)
    return Voice(language, (*TEXTS, *presenter.packages), presenter.names(language, None))


def tidy_name(name: str) -> str:
    """A display name without what could break a line or turn it round."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    kept = (c for c in name if unicodedata.category(c) not in hidden)
    return re.sub("[\u202a-\u202e\u2066-\u2069]", "", "".join(kept)).strip()[:32] or "?"


def escape(text: str) -> str:
    """Make a user's text read as it was written: no Markdown, mention, emoji code or link."""
    text = re.sub(r"([\\*_~`|>#\[\]-])", r"\\\1", text)
    return re.sub(r"([@<:.])(?=\S)", rf"\1{_ZERO_WIDTH}", text)


def link(table: Table) -> str:
    return f"https://discord.com/channels/{table.place.guild}/{table.place.channel}"


def timestamp(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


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
        bare = speak(language)
        self._players = {}
        for seat, player in self.table.seats.items():
            if player.computer:
                self._players[seat] = bare("table-computer", number=seat)
            elif player.person and named:
                self._players[seat] = player.person.name
        bearers = Counter(map(str.casefold, self._players.values()))
        for seat, name in self._players.items():
            if bearers[name.casefold()] > 1:
                self._players[seat] = bare("table-namesake", name=name, number=seat)

    @cached_property
    def view(self) -> Any:
        return self.match.state.view(self.viewer)

    @cached_property
    def plain(self) -> Voice:
        """For labels, which Discord shows without Markdown."""
        return self._voice(self._players)

    @cached_property
    def voice(self) -> Voice:
        return self._voice({seat: escape(name) for seat, name in self._players.items()})

    def _voice(self, players: dict[Seat, str]) -> Voice:
        names = self.presenter.names(self.language, self.view if self.match.current else None)
        return Voice(self.language, (*TEXTS, *self.presenter.packages), names, players)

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
        lines = []
        for turn in turns:
            told = []
            for is_note, run in groupby(
                seen(turn, self.viewer), lambda e: isinstance(e, TableNote)
            ):
                if is_note:
                    told += [self.say(f"note-{n.details()['key']}", **n.details()) for n in run]
                else:
                    told += self.presenter.tell(self.voice, list(run))
            if told and isinstance(turn[0], TurnBegan):
                lines.append(f"> **{self.voice.event(turn[0])}**")
            lines += [f"> {line}" for line in told]
        return lines

    def board_picture(
        self,
        recent: Iterable[Event],
        candidates: Sequence[str] = (),
        plan: Sequence[Event] = (),
        view: Any = None,
    ) -> Picture:
        """Always what a spectator sees, so that one drawing serves the channel and every panel."""
        view = view or self.match.state.view(None)
        drawing = self.board_drawing(view, recent, candidates, plan)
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
        plan: Sequence[Event] = (),
    ) -> BoardDrawing:
        overlay = Overlay((*seen(without_notes(recent), None),), (*candidates,), (*plan,))
        return BoardDrawing(self.table.game, self.language, view, overlay)

    def hand_picture(self) -> Picture:
        voice = self.presenter.voice(self.language, self.view)
        cards = " ".join(self.presenter.hand(voice, self.view)).replace("**", "")
        return Picture(
            f"hand-{digest(self.table.id, self.viewer, cards)}.png",
            self.plain("alt-hand", cards=cards),
            HandDrawing(self.table.game, self.language, self.view),
        )
