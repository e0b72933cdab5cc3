"""What a host has set up, read before anything starts. A fault ends the command, in one line."""

import os
import sqlite3
import sys
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.catalogue import all_presenters, games_of
from bot.cli.output import LANG_SETTING, Lang, fail
from bot.config import dotenv
from bot.config.host_options import host_files
from bot.config.settings import Settings
from bot.store.postgres_url import VARIABLES
from bot.store.store import POSTGRES
from engines import GAME_IDS, BadSetup, Phrase, load_game
from engines.core.reading import Json

_FROM_NOTEPAD = Path(".env.txt")
_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""


def setting_names() -> list[str]:
    files = host_files(map(load_game, GAME_IDS))
    names = [name.upper() for name in Settings.model_fields]
    return [*names, LANG_SETTING, *(file.setting for file in files)]


def check_dotenv(lang: Lang) -> None:
    """A misspelt name only gets a warning, since other programs may share the file."""
    try:
        given, strays = dotenv.read()
        if strays:
            raise BadSetup(Phrase("dotenv-stray", line=strays[0]))
    except BadSetup as error:
        fail(f"{dotenv.FILE}: {lang.voice.refusal(error)}")
    known = setting_names()
    unset = [name for name in known if not dotenv.setting(name)]
    for name in sorted(given.keys() - known):
        if name.startswith("PG") and name not in (*os.environ, *VARIABLES):
            print(lang.voice("dotenv-not-passed-on", name=name), file=sys.stderr)
        for meant in get_close_matches(name, unset, n=1, cutoff=0.85):
            print(lang.voice("dotenv-misspelt", name=name, meant=meant), file=sys.stderr)
    if _FROM_NOTEPAD.exists() and not dotenv.FILE.exists():
        print(lang.voice("dotenv-misnamed"), file=sys.stderr)


def check_sqlite(lang: Lang) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        fail(lang.voice("old-sqlite", found=sqlite3.sqlite_version, needed=needed))


def program() -> str:
    """What the host types before a command."""
    return "python start.py" if Path("start.py").is_file() else "gamemaster"


def settings(lang: Lang, **overrides: Any) -> Settings:
    check_dotenv(lang)
    try:
        found = Settings(**overrides)
    except ValidationError as error:
        # Never the value: a token can be pasted on the wrong line.
        name = str(error.errors()[0]["loc"][0])
        fail(lang.voice(f"setting-{name.replace('_', '-')}"))
    if not found.database_url.startswith(POSTGRES):
        check_sqlite(lang)
    elif not find_spec("asyncpg"):
        fail(lang.voice("needs-postgres", python=sys.executable))
    return found


def host_options(lang: Lang) -> dict[str, Json]:
    presenters = all_presenters()
    options: dict[str, Json] = {}
    for file in host_files(games_of(presenters).values()):
        try:
            if file.path:
                options.setdefault(file.game.id, {})[file.key] = file.read()
        except BadSetup as error:
            reason = presenters[file.game.id].voice(lang.language).refusal(error)
            fail(f"{file.setting}={file.path}: {reason}")
    return options
