"""`gamemaster run`."""

import logging
import signal
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from bot.cli.output import BAD_INPUT, Lang, LangOption, fail


def run(hold: Annotated[bool, typer.Option("--hold")] = False, *, lang: LangOption) -> None:
    try:
        _run(lang)
    except typer.Exit as end:
        if hold and end.exit_code == BAD_INPUT:
            # Docker can't be told which statuses to restart on, and each login counts against us.
            with suppress(KeyboardInterrupt):
                signal.signal(signal.SIGTERM, signal.default_int_handler)
                print(lang.voice("run-held"), file=sys.stderr, flush=True)
                threading.Event().wait()
        raise


def _run(lang: Lang) -> None:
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
