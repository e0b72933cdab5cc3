"""How commands speak and fail."""

import sys
from enum import StrEnum
from typing import Annotated, NoReturn, TypeAlias

import typer

from bot.config import dotenv
from renderers import Language, Voice

MAY_PASS = 1
"""The exit status of a fault that may go away, so that a supervisor should try again."""
BAD_INPUT = 2
LANG_SETTING = "GAMEMASTER_LANG"


class Lang(StrEnum):
    en = "en"
    ja = "ja"

    @property
    def language(self) -> Language:
        return "ja" if self is Lang.ja else "en"

    @property
    def voice(self) -> Voice:
        return Voice(self.language, ("bot.cli",))


LangOption: TypeAlias = Annotated[
    Lang,
    typer.Option(
        "--lang",
        envvar=LANG_SETTING,
        default_factory=lambda: dotenv.setting(LANG_SETTING) or Lang.en,
        metavar="en|ja",
        case_sensitive=False,
    ),
]
JsonOption: TypeAlias = Annotated[bool, typer.Option("--json")]


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    """End with one line that names the cause."""
    print(" ".join(message.splitlines()), file=sys.stderr)
    raise typer.Exit(status)
