"""The server itself: what is in it, what it was asked, and the faults that it is to have."""

import json
import re
import socket
import time
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.loopback.gateway import Gateway
from tests.support.loopback.model import PUBLIC_THREAD, Channel, Guild, Refused, Role, snowflake
from tests.support.loopback.people import User
from tests.support.loopback.rest import ANSWERS, ROUTES, Rest

API = "/api/v10"
TOKEN = "loopback.not-a-real-token.0123456789"
_INTERACTIONS_KEPT = 5000


@dataclass(eq=False, slots=True)
class Request:
    route: str
    """A name from `rest.ROUTES`."""
    method: str
    path: str
    body: object
    files: list
    """(name, size) of each upload."""
    channel: Channel | None = None
    interaction: object = None
    message: object = None
    """The message that it wrote, if it did."""
    status: int = 200
    at: float = field(default_factory=time.monotonic)


class Discord:
    def __init__(self, *, shards=1, history=True, limit=None):
        """With a `limit`, counted requests beyond so many in any second get a 429."""
        self._recent = deque([float("-inf")] * limit, limit) if limit else None
        self.over_limit = 0
        self.shards, self.history, self.token = shards, history, TOKEN
        self.guilds, self.channels, self.users = {}, {}, {}
        self.gateway = Gateway(self)
        self.commands, self.command_ids = None, {}
        self.requests, self.counts = [], Counter()
        self.violations = []
        """What the bot did that Discord would refuse as the bot's own mistake."""
        self.before, self.after = [], []
        """Async functions of a `Request`, which may wait, or raise `Refused`. One in `after` runs
        once the request has taken effect, so raising there loses only the answer."""
        self._rest, self._interactions = Rest(self), OrderedDict()

    async def __aenter__(self):
        listener = socket.create_server(("127.0.0.1", 0))
        port = listener.getsockname()[1]
        self.url, self.gateway_url = f"http://127.0.0.1:{port}{API}", f"ws://127.0.0.1:{port}/"
        server = web.Server(self._serve, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=1)
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()
        return self

    async def __aexit__(self, *_):
        await self.gateway.drop(1001)
        await self._runner.cleanup()

    @property
    def counted(self):
        """How many requests counted against Discord's 50 a second."""
        return sum(count for route, count in self.counts.items() if route not in ANSWERS)

    def guild(self, *, shard=0, id=None, **details):
        id = id or next(n for n in iter(snowflake, 0) if (n >> 22) % self.shards == shard)
        guild = self.guilds[id] = Guild(id, **details)
        if guild.has_bot:
            self.gateway.dispatch(guild, "GUILD_CREATE", guild.payload())
        return guild

    def channel(self, guild=None, *, parent=None, id=None, **details):
        """By default in the first guild. With a `parent`, a thread."""
        guild = parent.guild if parent else guild or next(iter(self.guilds.values()), None)
        details = ({"kind": PUBLIC_THREAD} if parent else {}) | details
        channel = Channel(id or snowflake(), guild or self.guild(), parent, **details)
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        if not parent and channel.guild.has_bot:
            self.gateway.dispatch(channel.guild, "CHANNEL_CREATE", channel.payload())
        return channel

    def role(self, guild, name, **details):
        guild.roles.append(role := Role(snowflake(), name, **details))
        created = {"guild_id": str(guild.id), "role": role.payload()}
        self.gateway.dispatch(guild, "GUILD_ROLE_CREATE", created)
        return role

    def user(self, name, locale="en-US", *, id=None):
        user = User(self, id or snowflake(), name, locale)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def interact(self, interaction):
        self._interactions[interaction.token] = interaction
        if len(self._interactions) > _INTERACTIONS_KEPT:
            self._interactions.popitem(last=False)
        guild, payload = interaction.channel.guild, interaction.payload()
        interaction.delivered = self.gateway.dispatch(guild, "INTERACTION_CREATE", payload)
        return interaction

    def fail(self, route, status, code=0, *, times=1, when=lambda request: True, late=False):
        """Refuse the next requests of a route. Returns the list of those refused so far.

        If `late`, each takes effect all the same.
        """
        refused = []

        async def hook(request):
            if request.route == route and len(refused) < times and when(request):
                refused.append(request)
                raise Refused(status, code)

        (self.after if late else self.before).append(hook)
        return refused

    async def _serve(self, raw):
        if raw.path == "/":
            return await self.gateway.serve(raw)
        path = raw.path.removeprefix(API)
        for route, method, pattern in ROUTES:
            if method == raw.method and (found := pattern.fullmatch(path)):
                try:
                    content = await raw.content.read()
                except ConnectionError:  # The bot was killed in mid-upload.
                    return web.Response(status=400)
                request = Request(route, method, path, *_parse(raw.headers, content))
                return await self._respond(raw, request, found.groups())
        self.violations.append(f"no such route: {raw.method} {path}")
        return _json({"code": 0, "message": "Not Found"}, 404)

    async def _respond(self, raw, request, arguments):
        self.counts[request.route] += 1
        if self.history:
            self.requests.append(request)
        if request.route in ANSWERS:
            request.interaction = self._interactions.get(arguments[1])
        elif request.path.startswith("/channels/"):
            request.channel = self.channels.get(int(arguments[0]))
        if request.route not in ANSWERS and self._recent:
            if (pause := self._recent[0] + 1 - request.at) > 0:
                self.over_limit += 1
                return _json({"message": "Too many", "retry_after": pause, "global": True}, 429)
            self._recent.append(request.at)
        try:
            if request.route not in ANSWERS and raw.headers["Authorization"] != f"Bot {self.token}":
                raise Refused(401)
            for hook in list(self.before):
                await hook(request)
            answer = self._carry_out(request, arguments)
            for hook in list(self.after):
                await hook(request)
        except Refused as refusal:
            request.status = refusal.status
            return _refuse(raw, refusal)
        return web.Response(status=204) if answer is None else _json(answer)

    def _carry_out(self, request, arguments):
        try:
            return getattr(self._rest, request.route)(request, *arguments)
        except AssertionError as error:
            self.violations.append(f"invalid {request.route}: {error}")
            raise Refused(400, 50035) from None
        except Refused as refusal:
            if refusal.code == 40060:
                self.violations.append(f"answered twice: {request.interaction.data}")
            raise


def _refuse(raw, refusal):
    if not refusal.status and raw.transport:
        raw.transport.abort()
    body = {"code": refusal.code, "message": "Refused by the loopback server"}
    if refusal.status == 429:
        body |= {"retry_after": 0.05, "global": False}
    return _json(body, refusal.status or 500)


def _json(body, status=200):
    # discord.py wants no charset, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _parse(headers, content):
    """A request's JSON and its files."""
    _, multipart, boundary = headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return json.loads(content or "null"), []
    body, files = None, []
    for part in content.split(b"--" + boundary.strip('"').encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            files.append((name[1].decode(), len(data) - 2))
        else:
            body = json.loads(data)
    return body, files
