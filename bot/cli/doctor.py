"""`gamemaster doctor`."""

import asyncio

import typer

from bot.cli.output import LangOption


def doctor(*, lang: LangOption) -> None:
    from bot.cli import startup
    from bot.cli.checkup import Checkup

    checkup = Checkup(startup.settings(lang), lang.voice)
    startup.host_options(lang)
    raise typer.Exit(asyncio.run(checkup.perform()))
