"""`--help`, in either language. Typer's own headings and usage errors stay in English."""

from collections.abc import Callable, Sequence
from typing import Any

import typer

from bot.cli.output import LANG_SETTING, Lang
from bot.config import dotenv
from engines import GAME_IDS
from renderers import Voice


def described(app: typer.Typer, arguments: Sequence[str]) -> Callable[..., object]:
    """The app, with the texts `usage-<command>` and `usage-flag-<parameter>`."""
    # Help is printed before any other flag is read.
    asked = [word.removeprefix("--lang=") for word in arguments]
    named = (word.lower() for word in (*asked, dotenv.setting(LANG_SETTING)))
    lang = next((Lang(word) for word in named if word in Lang.__members__), Lang.en)
    root = typer.main.get_command(app)
    _describe(root, lang.voice)
    return root


def _describe(command: Any, voice: Voice) -> None:
    command.help = voice(f"usage-{command.name}")
    for parameter in command.params:
        key = f"usage-flag-{parameter.name}"
        special = f"usage-{command.name}-{parameter.name}"
        parameter.help = voice(special if voice.has(special) else key, games=", ".join(GAME_IDS))
    for subcommand in getattr(command, "commands", {}).values():
        _describe(subcommand, voice)
