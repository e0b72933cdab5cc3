"""`gamemaster replay`."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.output import JsonOption, LangOption, fail
from bot.config.files import read_limited
from engines import GAME_IDS, BadSetup, Event, Record, Refusal, State, parse_move, seen
from engines.core.game import write_result
from engines.core.reading import Json
from engines.core.tagged import Tagged
from renderers import Overlay, Presenter, Voice, load_presenter
from renderers.art.png import encode
from renderers.art.presenter import board_to_encode
from renderers.core.story import last_turns, tell_story

_SPECTATOR = "spectator"


def replay(
    file: Annotated[Path, typer.Argument(readable=False)],
    as_json: JsonOption = False,
    viewer: Annotated[
        str | None,
        typer.Option("--as", metavar="SEAT|spectator"),
    ] = None,
    image: Annotated[Path | None, typer.Option(metavar="OUT.png")] = None,
    *,
    lang: LangOption,
) -> None:
    voice = lang.voice
    try:
        record = Record.parse(read_limited(file), GAME_IDS)
        presenter = load_presenter(record.game)
        voice = presenter.voice(lang.language)
        state, events = presenter.game.begin(
            record.players, record.options, record.seed, record.position
        )
    except BadSetup as error:
        fail(f"{file}: {voice.refusal(error)}")
    if image and image.resolve() == file.resolve():
        fail(lang.voice("bad-image"))
    if viewer not in (None, _SPECTATOR, *map(str, state.seats)):
        fail(lang.voice("bad-viewer", players=state.players))
    seat = None if viewer in (None, _SPECTATOR) else int(viewer or 0)
    voice = presenter.voice(lang.language, state.view(seat))

    refused: Json | None = None
    for number, move in enumerate(record.moves, 1):
        try:
            state, happened = state.apply(parse_move(move))
        except Refusal as refusal:
            refused = {"move": number, "reason": voice.refusal(refusal)}
            break
        events += happened

    if image:
        overlay = Overlay(recent=last_turns(seen(events, None)))
        try:
            image.write_bytes(encode(board_to_encode(presenter, voice, state.view(seat), overlay)))
        except OSError as error:
            fail(f"{image}: {voice('file-unwritable', cause=error.strerror)}")
    if as_json:
        report = {"view": state.view(seat)} if viewer else {"position": state.position()}
        report |= {"waiting_for": state.waiting_for, "result": write_result(state.result)}
        report |= {"refused": refused} if refused else {}
        print(json.dumps(report, ensure_ascii=False, default=_plain))
    else:
        _tell(presenter, voice, state, seen(events, seat), seat)
        if refused:
            print(lang.voice("move-refused", **refused))
    raise typer.Exit(1 if refused else 0)


def _tell(
    presenter: Presenter[Any],
    voice: Voice,
    state: State[Any],
    events: list[Event],
    seat: int | None,
) -> None:
    view = state.view(seat)
    lines = [voice("title"), *tell_story(presenter, voice, events, "\n{}"), ""]
    if state.result:
        lines.append(presenter.reason(voice, view, state.result))
    lines += presenter.status(voice, view) + presenter.hand(voice, view)
    print("\n".join(lines).replace("**", ""))


def _plain(value: Any) -> object:
    """Views are dataclasses, mappings and tuples all the way down."""
    if isinstance(value, Tagged):
        return value.to_json()
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(value) if hasattr(value, "keys") else sorted(value)
