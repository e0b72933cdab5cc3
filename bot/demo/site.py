"""The demo's web server. It answers this machine's own browser, and no other site's page."""

import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.catalogue import all_presenters, games_of
from bot.client import Gamemaster
from bot.demo.simulator import Calendar, Simulator
from bot.demo.window import TEXTS, Window
from bot.referee import Referee
from bot.store.store import open_store
from engines.core.reading import Json
from renderers import Language, Voice
from renderers.core.texts import LANGUAGES, load_texts

# Spelled out, because Windows can be set up to call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


@asynccontextmanager
async def open_demo(
    listener: socket, language: Language, host_options: Mapping[str, Json]
) -> AsyncIterator[None]:
    """Serve the page. Its games are kept in a database of their own, which goes with it."""
    voice, presenters = Voice(language, TEXTS), all_presenters()
    calendar = Calendar()
    with TemporaryDirectory(prefix="gamemaster-demo-") as folder:
        async with open_store(f"sqlite:///{Path(folder, 'demo.db')}") as store:
            referee = Referee(store, games_of(presenters), calendar.time)
            bot = Gamemaster(referee, presenters, host_options, shard_count=1)
            simulator = Simulator(bot, calendar, voice)
            runner = web.AppRunner(
                _site(simulator, language), access_log=None, shutdown_timeout=0.1
            )
            async with simulator.connected():
                await runner.setup()
                try:
                    await web.SockSite(runner, listener).start()
                    yield
                finally:
                    await runner.cleanup()
                    await bot.finish()


def _site(simulator: Simulator, usual: Language) -> web.Application:
    assets = {file.name: file for file in files(__package__).joinpath("page").iterdir()}

    def language_of(request: web.Request) -> Language:
        return next((each for each in LANGUAGES if each == request.query.get("lang")), usual)

    async def asset(request: web.Request) -> web.Response:
        if not (file := assets.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return web.Response(
            text=file.read_text("utf-8"), content_type=_TYPES[Path(file.name).suffix]
        )

    async def texts(request: web.Request) -> web.Response:
        voice = Voice(language_of(request), TEXTS)
        keys = (key for key in load_texts(voice.language, TEXTS).keys if key.startswith("page-"))
        said = {key.removeprefix("page-"): voice(key) for key in keys}
        return web.json_response(said | {"language": voice.language})

    async def upload(request: web.Request) -> web.Response:
        url = request.query.get("url", "")
        if (body := simulator.download(url)) is None:
            raise web.HTTPNotFound
        kept = {"Cache-Control": "max-age=86400, immutable"}
        return web.Response(body=body, content_type=mimetypes.guess_type(url)[0], headers=kept)

    async def window(request: web.Request) -> web.WebSocketResponse:
        connection = web.WebSocketResponse()
        await connection.prepare(request)
        await Window(simulator, connection, language_of(request)).attend()
        return connection

    site = web.Application(middlewares=[_own_page_only])
    site.router.add_get("/texts", texts)
    site.router.add_get("/file", upload)
    site.router.add_get("/socket", window)
    site.router.add_get("/{name:.*}", asset)
    return site


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    here = f"http://{request.host}"
    local = request.url.host in ("127.0.0.1", "localhost")
    if not local or request.headers.get("Origin", here) != here:
        raise web.HTTPForbidden
    return await handler(request)
