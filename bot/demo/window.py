"""One open page: what it shows, and what its user does."""

import asyncio
from collections.abc import Awaitable
from urllib.parse import quote

from aiohttp import web

from bot.demo.markup import to_html
from bot.demo.simulator import Answer, Message, Simulator
from engines.core.reading import Json
from renderers import Language, Voice

TEXTS = ("bot.demo",)
PAGE = 30
"""How many messages are shown until earlier ones are asked for."""


class Window:
    """The page sends `look`, `interact` and `skip`. It is sent what changes in the view."""

    def __init__(
        self, simulator: Simulator, socket: web.WebSocketResponse, language: Language
    ) -> None:
        self._simulator, self._socket, self._language = simulator, socket, language
        self._user, self._channel = next(iter(simulator.users)), simulator.main_channel
        self._pages = 1
        self._suggestions: list[Json] | None = None
        self._form: Json | None = None
        self._orders = 0
        self._in_hand: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()

    async def attend(self) -> None:
        """Until the page is closed."""
        self._simulator.watchers.add(self._changed)
        showing = asyncio.create_task(self._keep_showing())
        try:
            async for frame in self._socket:
                self._obey(frame.json())
                self._changed.set()
        finally:
            self._simulator.watchers.discard(self._changed)
            for task in (tasks := [showing, *self._in_hand]):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _obey(self, order: Json) -> None:
        simulator = self._simulator
        self._orders += 1
        if (look := order.get("look")) is not None:
            # A page that outlived an earlier demo asks for ids that are no more.
            user, channel = int(look.get("user") or 0), int(look.get("channel") or 0)
            self._user = user if user in simulator.users else self._user
            readable = channel in simulator.channels(self._user)
            self._channel = channel if readable else simulator.main_channel
            self._pages = look.get("pages", 1)
        if act := order.get("interact"):
            place, clicked = (self._user, self._channel), int(act.get("message", 0))
            answer = simulator.interact(*place, self._language, act["type"], act["data"], clicked)
            self._begin(answer, clicked)
        if order.get("skip"):
            self._begin(simulator.skip_day())

    def _begin(self, answer: Awaitable[Answer], clicked: int = 0) -> None:
        task = asyncio.create_task(self._await(answer, self._orders, clicked))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        task.add_done_callback(lambda _: self._changed.set())

    async def _await(self, answer: Awaitable[Answer], order: int, clicked: int) -> None:
        given = await answer
        if order == self._orders:  # Or else the user has typed on.
            self._suggestions = given.suggestions
            self._form = given.form and given.form | {"message": str(clicked), "order": order}

    async def _keep_showing(self) -> None:
        shown: Json = {}
        while await self._changed.wait():
            self._changed.clear()
            answered = self._orders - len(self._in_hand)  # Counted first: the rest is no older.
            awaited = await self._simulator.awaited(self._channel)
            view = self._view(awaited) | {"answered": answered}
            if news := {part: view[part] for part in view if view[part] != shown.get(part, ...)}:
                await self._socket.send_json(news)
            shown = view

    def _view(self, awaited: set[int]) -> Json:
        """Ids go as strings: they are too large for JavaScript's numbers."""
        simulator, user = self._simulator, self._user
        channels = simulator.channels(user)
        names = simulator.users | {number: name for number, name in channels.items() if name}
        names[simulator.forum.id] = simulator.forum.name or ""
        names |= simulator.roles
        messages = simulator.messages(user, self._channel)
        return {
            "user": str(user),
            "channel": str(self._channel),
            "users": [
                {"id": str(number), "name": name, "awaited": number in awaited}
                for number, name in simulator.users.items()
            ],
            "channels": [
                {
                    "id": str(number),
                    "name": name,
                    "thread": number != simulator.main_channel,
                    "count": len(simulator.messages(user, number)),
                }
                for number, name in channels.items()
            ],
            "commands": simulator.commands(user, self._channel),
            "suggestions": self._suggestions,
            "form": self._form,
            "roles": [
                {"id": str(number), "name": name} for number, name in simulator.roles.items()
            ],
            "skipped": simulator.calendar.skipped,
            "earlier": len(messages) > self._pages * PAGE,
            "messages": [self._describe(each, names) for each in messages[-self._pages * PAGE :]],
        }

    def _describe(self, message: Message, names: dict[int, str]) -> Json:
        text = message.text
        if message.thread:
            text = Voice(self._language, TEXTS)("thread-started", thread=f"<#{message.thread}>")
        return {
            "id": str(message.id),
            "html": to_html(text, names),
            "sentAt": message.sent_at,
            "private": message.private,
            "thinking": message.thinking,
            "calling": f"<@{self._user}>" in message.text,
            "rows": [row["components"] for row in message.rows],
            "files": [
                {
                    "url": f"/file?url={quote(file['url'], safe='')}",
                    "name": file["filename"],
                    "alt": file["description"],
                    "picture": file["content_type"].startswith("image/"),
                }
                for file in message.files
            ],
        }
