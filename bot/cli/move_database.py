"""`gamemaster move-database`."""

import asyncio

from bot.cli.output import LangOption, fail


def move_database(
    source_url: str,
    target_url: str,
    *,
    lang: LangOption,
) -> None:
    from bot.cli import startup
    from bot.config.settings import complete_address
    from bot.store.database import StoreError
    from bot.store.store import POSTGRES, SQLITE, sqlite_path
    from bot.store.transfer import NotCopied, NotEmpty, transfer

    voice, source = lang.voice, sqlite_path(source_url)
    if not source_url.startswith(SQLITE) or not target_url.startswith(POSTGRES):
        fail(voice("moving-bad-urls"))
    if not source.is_file():
        fail(voice("moving-no-source", path=str(source)))
    startup.check_dotenv(lang)
    startup.check_sqlite(lang)
    try:
        rows = asyncio.run(transfer(source, complete_address(target_url)))
    except NotEmpty:
        fail(voice("moving-not-empty"))
    except NotCopied as error:
        fail(voice("moving-not-copied", table=error.table, detail=error.detail))
    except StoreError as error:
        fail(voice("moving-failed", cause=error.cause, detail=error.detail))
    print(voice("moving-done", tables=rows["tables"], rows=sum(rows.values())))
