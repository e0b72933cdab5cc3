"""A game looked back on: its final message, its turns one by one, and its animation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeAlias

from bot import controls
from bot.screens.board import legend
from bot.screens.drawings import AnimationDrawing, BoardDrawing, ChartDrawing
from bot.screens.scene import Scene
from bot.screens.screen import MENU_SIZE, Button, Menu, Picture, Row, Screen, chunks, digest, fit
from bot.screens.waiting import headline
from bot.tables import challenges, review
from bot.tables.history import Entry, by_turn, of_turns, turn_ends
from bot.tables.match import Match
from bot.tables.table import Table
from engines import GameEnded
from engines.core.moves import Seat
from renderers import Language, Presenter

Figures: TypeAlias = Mapping[str, Mapping[Seat | None, int]]
"""By label, and then by seat, or under None for the whole table."""
_TURN_MENUS = 3


def course(scene: Scene, ends: Mapping[int, Entry]) -> Iterator[Figures]:
    """The game's race, or else its figures, at the end of each turn. Raises `BadSetup`."""
    presenter, voice = scene.presenter, scene.presenter.voice(scene.language, scene.view)
    for entry in ends.values():
        view = scene.match.state_at(entry).view(None)
        if race := presenter.race(voice, view):
            yield {label: dict(counts.items()) for label, counts in race.items()}
        else:
            yield {label: {None: count} for label, count in presenter.figures(voice, view).items()}


def final_screen(
    scene: Scene,
    entries: Sequence[Entry],
    points: Sequence[Figures],
    *,
    first_turn: int,
    pictures: bool = True,
) -> Screen:
    """`entries` need hold only the turns that are told, from `first_turn` on.

    `points` are the `course`, if it is to be plotted.
    """
    match, presenter, voice = scene.match, scene.presenter, scene.voice
    result = match.state.result
    if result is None:
        outcome = scene.say("notice-abandoned")
    else:
        verdict = "lost" if not result.winners else "all-won" if match.game.cooperative else "won"
        reason = presenter.reason(voice, scene.view, result)
        outcome = f"## {scene.say(f'final-{verdict}', seats=result.winners)}\n{reason}"
    turns = by_turn(match.game, scene.table, entries)
    figures = presenter.figures(voice, scene.view)
    played = match.game.turns_played(scene.view, scene.table.turn)
    counts = {voice("final-turns"): played, **figures}
    tail = [*legend(scene), " · ".join(f"{label} **{count}**" for label, count in counts.items())]
    told = [turns[n] for n in turns if n >= first_turn]
    untold = [[event for event in turn if not isinstance(event, GameEnded)] for turn in told]
    rematch = scene.button(controls.Rematch(scene.table.id), "🔁", style="primary")
    buttons = [
        rematch,
        *review_button(scene),
        scene.button(controls.Replay(scene.table.id), "🎞️"),
        scene.button(controls.ShowLog(scene.table.id), "📜"),
        scene.button(controls.Export(scene.table.id), "💾"),
    ]
    if scene.table.challenge or scene.table.branched_at:
        buttons = [] if challenges.is_sealed(match) else buttons[1:]
    images = []
    if pictures:
        last = [*turns.values()][-1:]
        images.append(scene.board_picture(event for turn in last for event in turn))
        if points and not scene.table.branched_at:
            images.append(_plot(scene, points[-played - 1 :]))
    text = fit([headline(scene), outcome], scene.story(untold), tail)
    return Screen(text, [buttons], images)


def review_button(scene: Scene) -> list[Button]:
    return [scene.button(controls.ShowReview(scene.table.id), "📈")] * review.is_offered(
        scene.match
    )


def _plot(scene: Scene, points: Sequence[Figures]) -> Picture:
    figures = {
        label: {seat: [point.get(label, {}).get(seat, 0) for point in points] for seat in counts}
        for label, counts in points[-1].items()
    }
    chart = ChartDrawing(figures, scene.plain("final-turns"))
    name = f"course-{digest(scene.table.id, scene.table.step, scene.language)}.png"
    labels = scene.plain.listing(figures)
    return Picture(name, scene.plain("alt-course", figures=labels), chart)


def replay_screen(scene: Scene, entries: Sequence[Entry], turn: int) -> Screen:
    """The board as one turn left it. `entries` need hold only that turn."""
    table, voice = scene.table, scene.plain
    events = by_turn(scene.match.game, scene.table, entries).get(turn, [])
    view = scene.match.state_at(turn_ends(entries)[turn]).view(None)
    steps = {"first": table.branched_at, "previous": turn - 1, "next": turn + 1, "last": table.turn}
    emoji = {"first": "⏮️", "previous": "◀️", "next": "▶️", "last": "⏭️"}
    buttons = [
        Button(voice(f"button-{name}"), controls.Replay(table.id, to, name), emoji[name])
        for name, to in steps.items()
        if to != turn and table.branched_at <= to <= table.turn
    ]
    leaps = [scene.button(controls.NextMoment(table.id, turn), "💥")] * (turn < table.turn)
    leaps += [scene.button(controls.Animate(table.id), "🎞️")] * (not table.open)
    leaps += review_button(scene)
    number, total = scene.turn_number(turn), scene.turn_number(table.turn)
    key = "replay-opening" if turn and not number else "replay-heading"
    heading = scene.voice(key, turn=number, total=total)
    text = fit([heading], scene.story([events]))
    rows: list[Row] = [buttons, leaps, *_turn_menus(scene)]
    return Screen(text, rows, [scene.board_picture(events, view=view)])


def _turn_menus(scene: Scene) -> list[Menu]:
    """Every turn; or, in a game too long for that, turns that are evenly spaced."""
    table, voice = scene.table, scene.plain
    turns = {scene.turn_number(turn): turn for turn in range(table.branched_at, table.turn + 1)}
    numbers = [number for number in turns if number]
    stride = ceil(len(numbers) / (_TURN_MENUS * MENU_SIZE)) or 1
    return [
        Menu(
            voice("replay-go-to", first=part[0], last=part[-1]),
            [
                Button(voice("replay-turn", turn=n), controls.Replay(table.id, turns[n]))
                for n in part
            ],
        )
        for part in chunks(numbers[::stride], MENU_SIZE)
        if len(numbers) > 1
    ]


@dataclass(frozen=True)
class Frames:
    """The board as each turn left it. They are worked out where they are drawn, which is slow."""

    table: Table
    presenter: Presenter[Any]
    language: Language
    story: Sequence[Entry]
    """It needs no positions."""
    ends: Mapping[int, Entry]

    def __iter__(self) -> Iterator[BoardDrawing]:
        match = Match(self.table, self.presenter.game, self.table.touched_at)
        scene = Scene(match, self.presenter, self.language)
        for turn, entry in [*self.ends.items()][self.table.branched_at :]:
            events = by_turn(match.game, self.table, of_turns(self.story, turn, turn)).get(turn, ())
            yield scene.board_drawing(match.state_at(entry).view(None), events)


def animation_screen(
    scene: Scene, story: Sequence[Entry], ends: Mapping[int, Entry], limit: int
) -> Screen:
    """Only for a game that has ended, since its request holds the table."""
    name = f"game-{digest(scene.table.id, scene.language, limit)}.gif"
    text = scene.voice("replay-animation", game=scene.voice("title"))
    frames = Frames(scene.table, scene.presenter, scene.language, story, ends)
    return Screen(
        text,
        [[scene.back(controls.Replay(scene.table.id))]],
        [Picture(name, text, AnimationDrawing(frames, limit))],
    )
