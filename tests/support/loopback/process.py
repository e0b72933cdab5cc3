"""`gamemaster run` as a real process, with a clean environment and a directory of its own."""

import asyncio
import inspect
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil

from bot.store.jobs import MESSAGES
from bot.store.store import POSTGRES
from tests.support.databases import postgres_sql
from tests.support.loopback.server import TOKEN

ROOT = Path(__file__).parents[3]


async def until(condition, patience=60):
    """Poll a function, async or not, until it returns something true, and return that."""
    deadline = time.monotonic() + patience
    while True:
        result = condition()
        if result := (await result if inspect.isawaitable(result) else result):
            return result
        assert time.monotonic() < deadline, f"never came true: {_source(condition)}"
        await asyncio.sleep(0.02)


def _source(condition):
    return condition if isinstance(condition, partial) else inspect.getsource(condition)


class Process:
    """It can be started again after it has ended. Its log runs on across those lives."""

    def __init__(self, discord, directory, *, command=("-m", "bot", "run"), name="bot", **settings):
        self.discord, self.directory, self.command = discord, Path(directory), command
        self.database = self.directory / "gamemaster.db"
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": discord.url,
            "DATABASE_URL": f"sqlite:///{self.database}",
            **settings,
        }
        self._log = self.directory / f"{name}.log"
        self.python = sys.executable
        self._child = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.running:
            await self.kill()

    @property
    def pid(self):
        return self._child.pid

    @property
    def running(self):
        return self._child is not None and self._child.poll() is None

    @property
    def log(self):
        """All that it has printed, on either stream."""
        return self._log.read_text("utf-8", "replace")

    def launch(self, terminal=None):
        """Start it without waiting. A `terminal` is a pseudo-terminal's far end, to run it on."""
        assert not self.running
        kept = {key: os.environ[key] for key in ("PATH", "SYSTEMROOT") if key in os.environ}
        if self.python == sys.executable:  # Another has the bot installed, away from this checkout.
            kept["PYTHONPATH"] = str(ROOT)
        with self._log.open("ab") as log:
            self._child = subprocess.Popen(
                [self.python, *self.command],
                cwd=self.directory,
                env=kept | self.settings,
                stdin=terminal or subprocess.DEVNULL,
                stdout=terminal or log,
                stderr=terminal or log,
                start_new_session=bool(terminal),  # Or it would ask for a password at ours.
            )

    async def start(self, shards=None, patience=120):
        """Returns once these shards, by default all, have identified."""
        gateway = self.discord.gateway
        earlier = list(gateway.sessions.values())

        def identified():
            assert self.running, self.log
            new = {s.shard for s in gateway.sessions.values() if s.link and s not in earlier}
            return new >= set(shards or range(self.discord.shards))

        self.launch()
        await until(identified, patience)

    def workers(self):
        """The processes that draw and think for it."""
        children = psutil.Process(self.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    def signal(self, number):
        self._child.send_signal(number)

    async def exit_code(self, patience=120):
        await until(lambda: not self.running, patience)
        return self._child.returncode

    async def kill(self):
        self._child.kill()
        await self.exit_code()

    async def stop(self):
        """SIGTERM. Returns the exit code."""
        self.signal(signal.SIGTERM)
        return await self.exit_code()

    def undelivered(self, table=None):
        """The jobs that messages still wait for, by default at any table."""
        rows = self.sql("SELECT table_id, kind FROM jobs WHERE kind <> 'wake'")
        return [kind for id, kind in rows if kind in MESSAGES and table in (None, id)]

    def sql(self, statement, *values):
        """Run a statement on its database."""
        if (url := self.settings["DATABASE_URL"]).startswith(POSTGRES):
            return postgres_sql(url, statement, *values)
        with closing(sqlite3.connect(self.database, timeout=60)) as connection, connection:
            return connection.execute(statement, values).fetchall()
