"""Users, and the interactions that they cause."""

import asyncio
import time

from discord import Permissions

from tests.support.limits import controls_in
from tests.support.loopback.forms import submission
from tests.support.loopback.model import (
    APPLICATION,
    LONG_AGO,
    USUAL,
    Channel,
    Picks,
    Role,
    snowflake,
)

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
_USER_SELECT, _ROLE_SELECT = 5, 6
_IN_DMS = Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
).value
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class User:
    def __init__(self, discord, id, name, locale):
        self.id, self.name, self.locale = id, name, locale
        self.dm = Channel(snowflake(), recipient=self)
        self.dms_open = True
        self.nick, self.bot = None, False
        self.permissions = USUAL
        self._discord = discord

    def slash(self, channel, name, *, kind=COMMAND, **values):
        options = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            | ({"focused": True} if kind == AUTOCOMPLETE else {})
            for key, value in values.items()
        ]
        command, *subcommands = name.split()
        for subcommand in subcommands:
            options = [{"name": subcommand, "type": 1, "options": options}]
        data = {"id": "1", "name": command, "type": 1, "options": options}
        return self._discord.interact(Interaction(self, channel, kind, data))

    def complete(self, channel, name, **typed):
        return self.slash(channel, name, kind=AUTOCOMPLETE, **typed)

    def click(self, message, control):
        """Any id will do, as from a client that still shows an older edit of the message."""
        data = {"component_type": 2, "custom_id": control}
        if isinstance(control, Picks):
            data = {"component_type": 3, "custom_id": control.menu, "values": [*control.values]}
        elif menu := message.menu_of(control):
            data = {"component_type": 3, "custom_id": menu, "values": [control]}
        return self._discord.interact(Interaction(self, message.channel, COMPONENT, data, message))

    def tap(self, message, action):
        """Click the first control with this action."""
        controls = message.controls(action)
        assert controls, f"no {action} among {message.controls()} on {message.content!r}"
        return self.click(message, controls[0])

    def pick(self, message, *picked):
        """Users or roles, in the message's menu of them. Discord lists those of its server."""
        guild, kind = message.channel.guild, _USER_SELECT
        resolved = {"users": {str(each.id): each.payload() for each in picked}}
        if isinstance(picked[0], Role):
            assert guild and all(role in guild.roles for role in picked), "it isn't listed here"
            kind, resolved = _ROLE_SELECT, {"roles": resolved["users"]}
        elif guild:
            resolved["members"] = {str(each.id): each.member() for each in picked}
            for member in resolved["members"].values():
                del member["user"]
        else:
            assert picked == (self,), "a DM lists nobody else"
        [menu] = [each for each in controls_in(message.components) if each["type"] == kind]
        assert menu.get("min_values", 1) <= len(picked) <= menu.get("max_values", 1)
        data = {"component_type": kind, "custom_id": menu["custom_id"], "resolved": resolved}
        data["values"] = [str(each.id) for each in picked]
        return self._discord.interact(Interaction(self, message.channel, COMPONENT, data, message))

    def submit(self, opener, *texts):
        """Send the form that answered an interaction. It names any message that was clicked."""
        data = submission(opener.form, texts)
        return self._discord.interact(
            Interaction(self, opener.channel, SUBMIT, data, opener.clicked)
        )

    def payload(self):
        account = {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}
        return account | ({"bot": True} if self.bot else {})

    def member(self):
        membership = {"roles": [], "flags": 0, "joined_at": LONG_AGO, "nick": self.nick}
        return membership | {"user": self.payload(), "permissions": str(self.permissions)}


class Interaction:
    def __init__(self, user, channel, kind, data, clicked=None):
        self.id = snowflake()
        self.token = f"interaction-token-{self.id}"
        self.user, self.channel, self.kind, self.data = user, channel, kind, data
        self.clicked = clicked
        self.delivered = False
        """Whether its shard had a session to take it."""
        self.expired = False
        self.original = None
        """What `@original` means: after a deferred click, the message that was clicked."""
        self.message = None
        """The last message that was written through it."""
        self.choices = self.form = None
        self.sent_at = time.monotonic()
        self.latency = self.answered_at = None
        """Seconds until it was acknowledged; and when it first got more than that."""
        self.acknowledged, self.answered = asyncio.Event(), asyncio.Event()

    @property
    def privately(self):
        return self.message.reader is self.user

    async def acknowledgement(self, patience=60):
        async with asyncio.timeout(patience):
            await self.acknowledged.wait()
        return self

    async def answer(self, patience=60):
        """Wait for words, which a click on the channel's message does not always get."""
        async with asyncio.timeout(patience):
            await self.answered.wait()
        return self

    def acknowledge(self):
        self.latency = time.monotonic() - self.sent_at
        self.acknowledged.set()

    def answer_with(self, message):
        self.message = message
        self.answered_at = self.answered_at or time.monotonic()
        self.answered.set()

    def payload(self):
        guild = self.channel.guild
        where = {"user": self.user.payload(), "context": 1}
        if guild:
            where = {"guild_id": str(guild.id), "guild": guild.glimpse(), "context": 0}
            where |= {"guild_locale": where["guild"]["locale"], "member": self.user.member()}
        return where | {
            "id": str(self.id),
            "application_id": str(APPLICATION),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "locale": self.user.locale,
            "channel": self.channel.payload(),
            "channel_id": str(self.channel.id),
            "app_permissions": str(self.channel.permissions if guild else _IN_DMS),
            "attachment_size_limit": 10 << 20,
            **({"message": self.clicked.payload()} if self.clicked else {}),
        }
