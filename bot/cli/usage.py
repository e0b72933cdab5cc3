"""`--help` and mistakes in the arguments, in either language. Typer can only speak English."""

import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Any, NoReturn

import typer

from bot.cli.output import LANG_SETTING, Lang
from bot.config import dotenv
from engines import GAME_IDS
from renderers import Voice


def described(app: typer.Typer, arguments: Sequence[str]) -> Callable[..., object]:
    """The app, with the texts `usage-<command>` and `usage-flag-<parameter>`."""
    root = typer.main.get_command(app)
    _describe(root, _lang(arguments).voice)
    return root


def carry_out(app: typer.Typer, arguments: Sequence[str], program: str | None = None) -> NoReturn:
    lang, arguments = _lang(arguments), _lang_last(arguments)
    try:
        status = described(app, [lang])(arguments, program, standalone_mode=False)
    except typer.TyperException as error:
        print(_mistake(error, arguments, lang), file=sys.stderr)
        status = error.exit_code
    sys.exit(status if isinstance(status, int) else 0)


def _lang(arguments: Sequence[str]) -> Lang:
    """Help is printed before any other flag is read."""
    asked = [word.removeprefix("--lang=") for word in arguments]
    named = (word.lower() for word in (*asked, dotenv.setting(LANG_SETTING)))
    return next((Lang(word) for word in named if word in Lang.__members__), Lang.en)


def _lang_last(arguments: Sequence[str]) -> list[str]:
    """It is each command's own flag, but people put it before the command too."""
    words = [part for word in arguments for part in _split_lang(word)]
    if words[:1] == ["--help"]:
        return ["--help"]
    if words[:1] == ["--lang"] and words[2:]:
        return ["--help"] if words[2] == "--help" else words[2:] + words[:2]
    return words


def _split_lang(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--lang=") else [word]


def _describe(command: Any, voice: Voice) -> None:
    command.help, command.get_help = voice(f"usage-{command.name}"), partial(_help, voice)
    for parameter in command.params:
        key = f"usage-flag-{parameter.name}"
        special = f"usage-{command.name}-{parameter.name}"
        parameter.help = voice(special if voice.has(special) else key, games=", ".join(GAME_IDS))
    for subcommand in getattr(command, "commands", {}).values():
        _describe(subcommand, voice)


def _help(voice: Voice, context: Any) -> str:
    command = context.command
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    flags = [each for each in command.params if each not in arguments]
    subcommands = getattr(command, "commands", {})
    sections = {
        "commands": {name: each.help for name, each in subcommands.items()},
        "arguments": {_written(each): each.help for each in arguments},
        "options": {_written(each): _explained(voice, each) for each in flags}
        | {"--help": voice("usage-flag-help")},
    }
    words = [context.command_path, *["COMMAND"] * bool(subcommands), *map(_written, arguments)]
    lines = [voice("usage-line", command=" ".join(words)), "", command.help]
    width = max(len(name) for rows in sections.values() for name in rows)
    for heading, rows in sections.items():
        lines += ["", voice(f"usage-heading-{heading}")] * bool(rows)
        lines += [f"  {name:{width}}  {text}" for name, text in rows.items()]
    return "\n".join(lines)


def _written(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.name).upper()
    name = str(parameter.opts[0])
    return name if parameter.is_flag else f"{name} {parameter.metavar or name[2:].upper()}"


def _explained(voice: Voice, parameter: Any) -> str:
    text, default = parameter.help, parameter.default
    least, most = parameter.min, parameter.max
    if least is not None:
        key = "usage-at-least" if most is None else "usage-between"
        text = voice(key, text=text, least=str(least), most=str(most))
    shown = isinstance(default, int | str) and not isinstance(default, bool)
    return voice("usage-default", text=text, default=str(default)) if shown else str(text)


def _mistake(error: Any, arguments: Sequence[str], lang: Lang) -> str:
    voice, context = lang.voice, getattr(error, "ctx", None)
    if not arguments:
        return str(error.message)  # It is the help.
    if parameter := getattr(error, "param", None):
        is_flag = parameter.param_type_name != "argument"
        about = _explained(voice, parameter) if is_flag else parameter.help
        if parameter.name == "lang":
            key = "usage-bad-lang"
        elif is_flag and (parameter.min is not None or isinstance(parameter.default, int)):
            key = "usage-bad-number"
        else:
            key = "usage-bad-value" if is_flag or error.message else "usage-missing"
        line = voice(key, name=_written(parameter).split()[0], about=about)
    elif flag := getattr(error, "option_name", None):
        unknown = hasattr(error, "possibilities")
        line = voice("usage-no-such-flag" if unknown else "usage-flag-value", name=voice.name(flag))
        line = _with_guess(voice, line, getattr(error, "possibilities", None) or ())
    elif commands := getattr(context and context.command, "commands", None):
        line = voice("usage-no-such-command", name=voice.name(arguments[0]))
        line = _with_guess(voice, line, get_close_matches(arguments[0].lower(), commands))
    else:
        line = voice("usage-too-many")
    return f"{line}\n{voice('usage-see-help', command=context.command_path)}" if context else line


def _with_guess(voice: Voice, line: str, guesses: Sequence[str]) -> str:
    return voice("usage-guess", text=line, guess=guesses[0]) if guesses else line
