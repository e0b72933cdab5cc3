"""A small Discord on 127.0.0.1, REST and gateway, and the bot as a real process beside it.

    async with Discord() as discord, Process(discord, tmp_path) as bot:
        channel, alice = discord.channel(), discord.user("Alice")
        await bot.start()                                # returns once its shards have identified
        await alice.slash(channel, "new pandemic").answer()
        lobby = await until(lambda: channel.showing("join"))
        click = await alice.tap(lobby, "add").answer()   # .message, .latency, .privately
        await bot.kill()                                 # SIGKILL; or `stop()` for SIGTERM
        assert not discord.violations

`slash`, `click` and `tap` send at once and return an `Interaction`. DM clicks go to shard 0.

- Forms and lists: `alice.submit(click, "text")` sends the `.form` that answered a click;
  `alice.pick(message, bob)` picks users, or roles from `discord.role(guild, "players")`.
- Shards: `Discord(shards=2)`, `discord.guild(shard=1)`, `Process(..., SHARD_IDS="1")`; any
  keyword is a setting, and `await bot.start(shards=[1])` says which to wait for.
- Faults: `discord.fail("send", 503)`, the hooks `before` and `after`, `gateway.drop(code)`,
  `gateway.refusal = 4014`, `discord.token = "another"`, and plain attributes such as
  `channel.error`, `channel.archived` and `user.dms_open`.
- Places: `discord.channel(kind=FORUM)`, `discord.channel(parent=..., kind=PRIVATE_THREAD)`,
  `discord.guild(has_bot=False)`; any field of `Channel` or `Guild` is a keyword.
- Load: `Discord(history=False)` keeps no bodies and few messages; `counts` has the requests by
  route, and `after` hooks see each one with its time. Guilds, channels and users take an `id`.
"""

from tests.support.loopback.model import Refused
from tests.support.loopback.process import Process, until
from tests.support.loopback.server import Discord

__all__ = ["Discord", "Process", "Refused", "until"]
