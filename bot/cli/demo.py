"""`gamemaster demo`."""

import asyncio
import socket
import threading
import webbrowser
from contextlib import AbstractAsyncContextManager, suppress
from typing import Annotated, TypeAlias

import typer

from bot.cli.output import Lang, LangOption, fail
from bot.runtime.signals import stop_signal

_HOST = "127.0.0.1"
_USUAL_PORT = 8765

PortOption: TypeAlias = Annotated[
    int | None,
    typer.Option(min=0, max=65535, metavar="N"),
]
NoBrowserOption: TypeAlias = Annotated[bool, typer.Option("--no-browser")]


def demo(port: PortOption = None, no_browser: NoBrowserOption = False, *, lang: LangOption) -> None:
    from bot.cli import startup
    from bot.demo.site import open_demo

    startup.check_dotenv(lang)
    startup.check_sqlite(lang)
    host_options = startup.host_options(lang)
    with _listen(port, lang) as listener, suppress(KeyboardInterrupt):
        url = f"http://{_HOST}:{listener.getsockname()[1]}/"
        site = open_demo(listener, lang.language, host_options)
        asyncio.run(_show(site, lang.voice("demo-ready", url=url), None if no_browser else url))


def _listen(port: int | None, lang: Lang) -> socket.socket:
    try:
        return socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            fail(lang.voice("demo-port-taken", port=str(port)))
        return _listen(0, lang)


async def _show(site: AbstractAsyncContextManager[None], greeting: str, url: str | None) -> None:
    stop = stop_signal()
    async with site:
        print(greeting, flush=True)
        if url:  # Opening a text-mode browser blocks until it quits.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stop.wait()
