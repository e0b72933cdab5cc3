"""`gamemaster run`."""

import logging
import sys
from contextlib import suppress

from bot.cli.output import LangOption, fail


def run(*, lang: LangOption) -> None:
    from bot.cli import startup
    from bot.cli.failures import FORESEEN, explain
    from bot.runtime.service import serve

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    settings, host_options = startup.settings(lang), startup.host_options(lang)
    if settings.discord_token is None:
        fail(lang.voice("token-missing"))
    logging.basicConfig(
        level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    try:
        with suppress(KeyboardInterrupt):
            run_loop(serve(settings, settings.discord_token.get_secret_value(), host_options))
    except FORESEEN as error:
        failure = explain(error, settings, lang.voice)
        fail(failure.message, failure.status)
