"""Prometheus metrics. No label names a user, a server or a table."""

import re
import time
from contextlib import suppress

import aiohttp
from aiohttp import web
from discord.utils import snowflake_time
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.client import Gamemaster
from bot.discord_io.limits import counts
from bot.store.database import StoreError

_ANSWER_BUCKETS = (0.05, 0.1, 0.15, 0.25, 0.5, 1, 2, 3)


class Metrics:
    def __init__(self, bot: Gamemaster, trace: aiohttp.TraceConfig) -> None:
        self._bot = bot
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"gamemaster_{name}", meaning, labels, registry=registry)

        gauge("shards_connected", "Shards that take clicks").set_function(
            lambda: len(bot.connected)
        )
        gauge("servers", "Servers on those shards").set_function(lambda: len(bot.guilds))
        self._tables = gauge("open_tables", "Open tables in the whole database")
        self._jobs = gauge("jobs_due", "Jobs that are due and unfinished", "kind")
        self._lag = gauge("job_lag_seconds", "How long the oldest has been due", "kind")
        self._requests = Counter(
            "gamemaster_discord_requests",
            "Requests, by status and by whether they count against the bot's limit",
            ("status", "counted"),
            registry=registry,
        )
        self._answers = Histogram(
            "gamemaster_answer_seconds",
            "From a click or command to Discord's accepting its first answer",
            buckets=_ANSWER_BUCKETS,
            registry=registry,
        )
        trace.on_request_end.append(self._note_request)

    async def serve(self, request: web.Request) -> web.Response:
        with suppress(StoreError):  # `/health` tells of that, and the rest is still worth having.
            await self._read_database()
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _read_database(self) -> None:
        store = self._bot.store
        self._tables.set(await store.tables.count_open())
        for kind, (count, lag) in (await store.jobs.backlog(self._bot.referee.clock())).items():
            self._jobs.labels(kind).set(count)
            self._lag.labels(kind).set(lag)

    async def _note_request(
        self, session: object, context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        self._requests.labels(request.response.status, str(counts(request)).lower()).inc()
        answered = re.search(r"/interactions/(\d+)/", request.url.path)
        if answered and request.response.ok:
            clicked_at = snowflake_time(int(answered[1])).timestamp()
            self._answers.observe(max(0, time.time() - clicked_at))
