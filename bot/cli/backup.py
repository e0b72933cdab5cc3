"""`gamemaster backup`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import LangOption, fail


def backup(
    file: Annotated[Path, typer.Argument(readable=False)],
    *,
    lang: LangOption,
) -> None:
    from bot.cli import startup
    from bot.cli.failures import database_place, explain
    from bot.store.database import StoreError
    from bot.store.store import SQLITE, sqlite_path
    from bot.store.upkeep import back_up

    settings, voice = startup.settings(lang), lang.voice
    if not settings.database_url.startswith(SQLITE):
        fail(voice("backup-postgres"))
    source = sqlite_path(settings.database_url)
    try:
        if not source.is_file():
            fail(voice("backup-no-source", place=database_place(settings)))
        running = back_up(source, file)
    except FileExistsError:
        fail(voice("backup-exists", path=str(file)))
    except OSError as error:
        fail(f"{file}: {voice('file-unwritable', cause=error.strerror)}")
    except StoreError as error:
        failure = explain(error, settings, voice)
        fail(failure.message, failure.status)
    print(voice("backup-done", path=str(file), tables=running))
