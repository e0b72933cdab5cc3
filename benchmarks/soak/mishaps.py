"""Everything that goes wrong."""

import asyncio
import signal
import time
from contextlib import suppress

from tests.support.loopback import Refused, until
from tests.support.loopback.rest import ANSWERS

ROUTES = ("send", "edit", "delete", "open_dm", *sorted(ANSWERS))
REFUSED = 0.04
"""The share of requests that fail with no effect."""
UNHEARD = 0.02
"""The share that take effect and fail all the same."""
MOST_MOVES, MOST_SECONDS = 60, 8
"""Between two kills."""
PAUSE = 1.0
"""Mean seconds between other mishaps."""


class Mishaps:
    def __init__(self, bot, ledger, parties, figures, random):
        self._bot, self._discord, self._ledger = bot, bot.discord, ledger
        self._parties, self._figures, self._random = parties, figures, random
        self._trap = self._victim = None
        self._sprung = asyncio.Event()
        self._discord.before.append(self._before)
        self._discord.after.append(self._after)

    def clear(self):
        self._discord.before.remove(self._before)
        self._discord.after.remove(self._after)

    async def kill(self):
        """Half of the kills fall anywhere, and half in mid-request, where they hurt most."""
        random = self._random
        ledger, latest = self._ledger, time.monotonic() + MOST_SECONDS
        enough = ledger.answered_moves + random.randint(0, MOST_MOVES)
        await until(lambda: ledger.answered_moves >= enough or time.monotonic() > latest)
        self._sprung.clear()
        self._victim = self._bot.any_process()
        if random.random() < 0.5:
            self._trap = random.choice(("send", "edit", "callback")), random.random() < 0.5
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sprung.wait(), 2)
            self._trap = None
        assert self._bot.running or self._sprung.is_set(), "the bot died by itself"
        await self._victim.kill()
        self._figures["kills"] += 1

    async def run(self):
        random = self._random
        while True:
            await asyncio.sleep(random.expovariate(1 / PAUSE))
            party, luck = random.choice(self._parties), random.random()
            if not self._discord.gateway.connected:
                continue
            if luck < 0.06:
                self._figures["gateway connections dropped"] += 1
                await self._discord.gateway.drop(resumable=random.random() < 0.7)
            elif luck < 0.25:
                # Always the same player, so that the others' hands must never fall behind.
                user = party.players[-1]
                user.dms_open = not user.dms_open
                self._ledger.shut_out.add(user.id)
                self._figures["DMs closed"] += not user.dms_open
            elif luck < 0.5 and party.channel.parent:
                party.channel.archived = True
                self._figures["threads archived"] += 1
            else:
                channel = random.choice([party.channel, random.choice(party.players).dm])
                if message := channel.showing("play"):
                    del channel.messages[message.id]
                    self._figures["messages deleted"] += 1

    async def _before(self, request):
        self._strike(request, late=False)

    async def _after(self, request):
        self._strike(request, late=True)

    def _strike(self, request, *, late):
        if self._trap == (request.route, late):
            self._trap = None
            self._victim.signal(signal.SIGKILL)
            self._sprung.set()
            self._figures["kills in mid-request"] += 1
            raise Refused(0)
        if request.route in ROUTES and self._random.random() < (UNHEARD if late else REFUSED):
            status = self._random.choice((0, 500, 503) if late else (0, 429, 429, 500, 502, 503))
            name = {0: "connections cut", 429: "429s"}.get(status, "5xx")
            self._figures[name] += 1
            raise Refused(status)
