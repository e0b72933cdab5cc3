"""`/games`: lists of tables."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from bot import controls
from bot.screens.scene import Scene, escape, link, speak, timestamp
from bot.screens.screen import Button, Menu, Row, Screen, Style, chunks, clip, fit
from bot.tables import lobby
from bot.tables.match import Match
from bot.tables.table import Status, Table
from renderers import Language, Presenter

TABLES_A_PAGE = 8
_IN_A_SERVER = ("server", "past")


class Shelves:
    """One reader's lists. Each is given a page's tables, and one more if another page follows."""

    def __init__(
        self,
        presenters: Mapping[str, Presenter[Any]],
        language: Language,
        user: int,
        showing: controls.ListGames,
        *,
        in_server: bool,
    ) -> None:
        self._presenters, self._language, self._user = presenters, language, user
        self._showing, self._in_server = showing, in_server
        self._voice = speak(language)

    def mine(self, tables: Sequence[Table], count: int) -> Screen:
        lines, buttons = [], []
        for number, table in enumerate(tables[:TABLES_A_PAGE], 1):
            lines.append(self._line(number, table, self._state(table)))
            opens = controls.ShowLobby if table.status is Status.LOBBY else controls.OpenPanel
            key = "button-lobby" if table.status is Status.LOBBY else "button-play"
            buttons.append(Button(f"{number}. {self._voice(key)}", opens(table.id)))
        return self._screen(lines, chunks(buttons, TABLES_A_PAGE // 2), len(tables), count)

    def open(self, matches: Sequence[Match]) -> Screen:
        lines, buttons = [], []
        for number, match in enumerate(matches[:TABLES_A_PAGE], 1):
            lines.append(self._line(number, match.table, *self._seats(match)))
            key, control = self._way_in(match)
            style: Style = "success" if key == "join" else "secondary"
            buttons.append(
                Button(f"{number}. {self._voice(f'button-{key}')}", control, style=style)
            )
        return self._screen(lines, chunks(buttons, TABLES_A_PAGE // 2), len(matches))

    def finished(self, matches: Sequence[Match]) -> Screen:
        lines, options = [], []
        shown = matches[:TABLES_A_PAGE]
        if self._showing.scope == "finished":  # A table also names those who only watched.
            shown = [match for match in shown if match.table.has_sat(self._user)]
        for number, match in enumerate(shown, 1):
            table = match.table
            scene = Scene(match, self._presenters[table.game], self._language)
            people = (*table.people.values(), *(each.person for each in table.former))
            names = self._voice.listing(dict.fromkeys(person.name for person in people if person))
            day = timestamp(table.played_at or table.touched_at, "d")
            lines.append(self._line(number, table, day, _result(scene), linked=False))
            lines.append(f"-# {escape(clip(names, 40))}")
            label = f"{number}. {table.name or scene.plain('title')}"
            options.append(Button(label, controls.ShowEnding(table.id), note=names or None))
        menus = [Menu(self._voice("games-open-finished"), options)] * bool(options)
        return self._screen([line for line in lines if line != "-# "], menus, len(matches))

    def _line(self, number: int, table: Table, *facts: str, linked: bool = True) -> str:
        title = speak(self._language, self._presenters[table.game])("title")
        if table.alone:
            kind = "branch-tag" if table.branched_at else "games-in-dm"
            where = self._voice("challenge-tag" if table.challenge else kind)
        else:
            where = link(table) * linked
        parts = (f"**{title}**", escape(table.name), where, *facts)
        return f"{number}\\. " + " · ".join(filter(None, parts))

    def _state(self, table: Table) -> str:
        voice = speak(self._language, self._presenters[table.game])
        mine = [table.players[seat - 1] for seat in table.seats_of(self._user)]
        wait = next((player.wait for player in mine if player.wait), None)
        if wait and table.status is Status.PLAYING and not table.alone:
            decision = voice(f"decision-{wait.topic}")
            return voice("games-awaited", decision=decision, since=timestamp(wait.since))
        if summons := next((player.summons for player in mine if player.summons), None):
            return f"🔔 **{voice(f'need-{summons.need}')}**"
        return voice(f"status-{table.status}")

    def _seats(self, match: Match) -> list[str]:
        table, voice = match.table, self._voice
        facts = [voice(f"games-pace-{table.pace.name}")]
        if table.status is Status.LOBBY:
            facts.append(
                voice("games-seats", count=len(table.players), most=lobby.capacity(match)[-1])
            )
        elif any(player.vacant for player in table.players):
            facts.append(voice("games-open-seat"))
        else:
            return [self._state(table)]
        return facts + [voice("games-invited-only")] * table.invited_only

    def _way_in(self, match: Match) -> tuple[str, controls.Control]:
        """The button's text, and what it does."""
        table, seated = match.table, match.table.seat_of(self._user)
        if table.status is Status.LOBBY:
            welcome = not table.invited_only or lobby.invitation(table, self._user)
            if welcome and not (seated or lobby.is_full(match)):
                return "join", controls.Join(table.id)
            return "lobby", controls.ShowLobby(table.id)
        if seated:
            return "play", controls.OpenPanel(table.id)
        if seat := next((seat for seat, player in table.seats.items() if player.vacant), None):
            return "join", controls.Sit(table.id, seat)
        return "watch", controls.Watch(table.id)

    def _screen(
        self, lines: Sequence[str], rows: Sequence[Row], given: int, count: int = 0
    ) -> Screen:
        voice, scope, page = self._voice, self._showing.scope, self._showing.page
        paging = [
            Button(voice(f"button-{name}"), controls.ListGames(scope, to))
            for name, to in (("previous", page - 1), ("next", page + 1))
            if (to >= 0 if to < page else given > TABLES_A_PAGE)
        ]
        others = [
            Button(voice(f"scope-{each}"), controls.ListGames(each, 0))
            for each in get_args(controls.Scope)
            if each != scope and (self._in_server or each not in _IN_A_SERVER)
        ]
        heading = voice(f"games-{'heading' if lines or paging else 'none'}-{scope}", count=count)
        return Screen(fit([heading, *lines]), [*rows, paging, Menu(voice("games-other"), others)])


def _result(scene: Scene) -> str:
    result = scene.match.state.result
    if result is None:
        return scene.voice("status-abandoned")
    if scene.match.game.cooperative or not result.winners:
        return scene.voice("games-won" if result.winners else "games-lost")
    winners = scene.plain.listing(map(scene.plain.seat, result.winners))
    return f"🏆 {escape(clip(winners, 32))}"
