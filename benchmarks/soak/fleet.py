"""The bot under test, as one process or as several with a shard each."""

import asyncio
from pathlib import Path

from tests.support.loopback import Process


class Fleet:
    def __init__(self, discord, directory, random, *, pictures, postgres):
        """With the URL of a `postgres` database, it has a process for each of Discord's shards."""
        unillustrated = ("-P", str(Path(__file__).with_name("unillustrated.py")))
        command = (*(("-m", "bot") if pictures else unillustrated), "run")
        shared = {"DATABASE_URL": postgres, "SHARD_COUNT": str(discord.shards)}
        self._processes = [
            Process(
                *(discord, directory),
                command=command,
                name=f"shard-{shard}",
                **(shared | {"SHARD_IDS": str(shard)} if postgres else {}),
            )
            for shard in range(discord.shards)
        ]
        self._random = random
        self.discord, self.sql = discord, self._processes[0].sql
        self.url = self._processes[0].settings["DATABASE_URL"]

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def running(self):
        return all(process.running for process in self._processes)

    @property
    def log(self):
        return "\n".join(process.log for process in self._processes)

    def any_process(self):
        return self._random.choice(self._processes)

    async def start(self):
        down = [(shard, each) for shard, each in enumerate(self._processes) if not each.running]
        await asyncio.gather(*(process.start([shard]) for shard, process in down))

    async def stop(self):
        await asyncio.gather(*(process.stop() for process in self._processes))

    async def kill(self):
        await asyncio.gather(*(process.kill() for process in self._processes if process.running))
