"""The gateway: a session for each shard, which can be dropped and resumed."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback.model import APPLICATION, BOT, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    def __init__(self, shard, count):
        self.id, self.shard, self.count = str(snowflake()), shard, count
        self.link = None
        self.sequence = 0
        self.backlog = deque(maxlen=1000)

    def serves(self, guild):
        return self.shard == ((guild.id >> 22) % self.count if guild else 0)

    def dispatch(self, name, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.link:
            self.link.outbox.put_nowait(frame)


class _Link:
    def __init__(self, socket):
        self.socket, self.outbox = socket, asyncio.Queue()

    def say(self, op, data=None):
        self.outbox.put_nowait(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    async def pump(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.outbox.get())


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = {}
        """The latest of each shard."""
        self._beside = []
        """Sessions opened for a shard that was still connected. Each hears every event too."""
        self.identifies = []
        self.resumes = 0
        self.refusal = None
        """A close code for whoever identifies or resumes."""

    @property
    def connected(self):
        return {shard for shard, session in self.sessions.items() if session.link}

    def dispatch(self, guild, name, data):
        """Returns whether a session took it. One that is dropped keeps it until it resumes."""
        session = next((each for each in self.sessions.values() if each.serves(guild)), None)
        for each in (session, *self._beside):
            if each and each.serves(guild):
                each.dispatch(name, data)
        return bool(session)

    async def drop(self, code=4000, *, resumable=True):
        links = [session.link for session in self.sessions.values() if session.link]
        for session in self.sessions.values():
            session.link = None
        if not resumable:
            self.sessions.clear()
        await asyncio.gather(*(link.socket.close(code=code) for link in links))

    async def serve(self, request):
        link = _Link(web.WebSocketResponse(timeout=1, compress=False))
        await link.socket.prepare(request)
        pump = asyncio.create_task(link.pump())
        link.say(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in link.socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(link, **json.loads(frame.data))
        finally:
            pump.cancel()
            self._beside = [session for session in self._beside if session.link is not link]
            for session in self.sessions.values():
                if session.link is link:
                    session.link = None
        return link.socket

    async def _hear(self, link, op, d):
        if op == HEARTBEAT:
            link.say(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME):
            if op == IDENTIFY:
                self.identifies.append(d)
            if code := self.refusal or (d["token"] != self._discord.token and 4004):
                await link.socket.close(code=code)
            elif op == IDENTIFY:
                self._identify(link, *d.get("shard") or (0, 1))
            else:
                self._resume(link, d["session_id"], d["seq"])

    def _identify(self, link, shard, count):
        session = Session(shard, count)
        session.link = link
        if shard in self.connected and self.sessions[shard].count == count:
            self._beside.append(session)
        else:
            kept = {key: each for key, each in self.sessions.items() if each.count == count}
            self.sessions = kept | {shard: session}
        guilds = [each for each in self._discord.guilds.values() if each.has_bot]
        guilds = [*filter(session.serves, guilds)]
        ready = {
            "v": 10,
            "user": BOT,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [shard, count],
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in (guild for guild in guilds if guild.loaded):
            session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, link, session_id, heard):
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if session is None:
            link.say(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.link = link
        for sequence, frame in session.backlog:
            if sequence > heard:
                link.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})
