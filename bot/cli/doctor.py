"""`gamemaster doctor`."""

import asyncio
import re
import unicodedata
from typing import Annotated

import typer

from bot.cli.output import LangOption, fail

_CHANNEL = re.compile(r"(?:https://[\w.]+/channels/\d+/|<?#)?([0-9]{1,19})(?:/\d*|>)?")
"""An id, a mention, or a link to the channel or to a message in it."""


def doctor(
    channel: Annotated[str | None, typer.Option(metavar="ID")] = None,
    wait: Annotated[int, typer.Option(min=0, max=600, metavar="SECONDS")] = 60,
    *,
    lang: LangOption,
) -> None:
    from bot.cli import startup
    from bot.cli.checkup import Checkup
    from bot.cli.findings import Findings
    from bot.cli.trial import try_channel

    named = _CHANNEL.fullmatch(unicodedata.normalize("NFKC", channel or "").strip(" \t\r\n'\""))
    if channel is not None and not named:
        fail(lang.voice("doctor-bad-channel"))
    settings, findings = startup.settings(lang), Findings(lang.voice)
    startup.host_options(lang)
    checkup = Checkup(settings, findings)
    application = asyncio.run(checkup.perform())
    if application and named:
        try:
            asyncio.run(try_channel(settings, findings, int(named[1]), wait))
        except KeyboardInterrupt:  # It has cleared up, and what it found still stands.
            findings.skipped("press", "interrupted")
    if application and (findings.status or not named):
        checkup.invite(application)
    if named:
        print(findings.report(settings))
    raise typer.Exit(findings.status)
