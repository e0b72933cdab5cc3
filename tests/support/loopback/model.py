"""Guilds, channels and messages, and their shapes on the wire."""

import itertools
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import Permissions

from bot.controls import parse
from bot.discord_io.menus import control_of
from tests.support.limits import controls_in, is_set

APPLICATION = 900_000_000_000_000_001
BOT = {"id": str(APPLICATION), "username": "Gamemaster", "discriminator": "0", "avatar": None}
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
LONG_AGO = "2026-01-01T00:00:00+00:00"
BOT_MEMBER = {"user": BOT, "roles": [], "flags": 0, "joined_at": LONG_AGO}
USUAL = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    connect=True,
).value

TEXT, VOICE, ANNOUNCEMENTS, FORUM = 0, 2, 5, 15
ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 10, 11, 12
REQUIRE_TAG = 1 << 4
THREAD_CREATED = 18

_serial = itertools.count(1)


def snowflake():
    return (300_000_000_000 + next(_serial)) << 22


class Picks(NamedTuple):
    """Several options of one menu. It can be clicked wherever a control's id can."""

    menu: str
    values: tuple[str, ...]


def control_in(click):
    """What the bot will make of a control's id, or of `Picks`."""
    return control_of(*click) if isinstance(click, Picks) else parse(click)


class Refused(Exception):
    """An error answer. With status 0, the connection is cut instead."""

    def __init__(self, status, code=0):
        super().__init__(f"{status} {code}")
        self.status, self.code = status, code


@dataclass(eq=False, slots=True)
class Role:
    id: int
    name: str
    mentionable: bool = True

    def payload(self):
        details = {"name": self.name, "mentionable": self.mentionable, "permissions": "0"}
        return {"id": str(self.id), **details}


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    locale: str | None = None
    """Only a Community server can choose one. Any other is said to be in en-US."""
    has_bot: bool = True
    """Commands can be installed in a server without the bot's user."""
    loaded: bool = True
    """Otherwise the gateway names it as unavailable, and sends nothing of it."""
    channels: list = field(default_factory=list)
    roles: list = field(default_factory=list)

    def glimpse(self):
        """What an interaction tells of it."""
        features = ["COMMUNITY"] * bool(self.locale)
        return {"id": str(self.id), "locale": self.locale or "en-US", "features": features}

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(USUAL)}
        return self.glimpse() | {
            "name": "Friends",
            "owner_id": "1",
            "preferred_locale": self.locale or "en-US",
            "roles": [everyone, *(role.payload() for role in self.roles)],
            "members": [BOT_MEMBER],
            "channels": [each.payload() for each in self.channels if not each.parent],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A server's channel, a thread if it has a `parent`, or the DMs of its `recipient`."""

    id: int
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: object = None
    kind: int = TEXT
    name: str = "games"
    permissions: int = USUAL
    """The bot's. Interactions report them even where it has no access."""
    error: int | None = None
    """The code with which every send and edit here is refused."""
    archived: bool = False
    locked: bool = False
    members: set = field(default_factory=set)
    """Of a thread, by id."""
    tags: dict = field(default_factory=dict)
    """Names by id: those that a forum offers, or that a post has."""
    flags: int = 0
    messages: dict = field(default_factory=dict)
    """By id, oldest first, without the ephemeral ones."""

    @property
    def accessible(self):
        """To the bot."""
        if self.recipient:
            return True
        invited = self.kind != PRIVATE_THREAD or APPLICATION in self.members
        return self.guild.has_bot and invited and self.allows("view_channel")

    def allows(self, permission):
        return getattr(Permissions(self.permissions), permission)

    @property
    def last(self):
        return next(reversed(self.messages.values()), None)

    def showing(self, action):
        """The latest message with such a control."""
        return next((m for m in reversed(self.messages.values()) if m.controls(action)), None)

    def payload(self):
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        shared = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        shared |= {"type": self.kind, "flags": self.flags}
        if not self.parent:
            own = {"id": BOT["id"], "type": 1, "allow": str(self.permissions & ~USUAL)}
            own |= {"deny": str(USUAL & ~self.permissions)}
            tag = {"moderated": False, "emoji_id": None, "emoji_name": None}
            return shared | {
                "position": 0,
                "permission_overwrites": [own] * (self.permissions != USUAL),
                "available_tags": [tag | {"id": str(n), "name": t} for n, t in self.tags.items()],
                **({"bitrate": 64000, "user_limit": 0} if self.kind == VOICE else {}),
            }
        state = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 60}
        return shared | {
            "parent_id": str(self.parent.id),
            "owner_id": BOT["id"],
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": state | {"archive_timestamp": LONG_AGO},
        }


@dataclass(eq=False, slots=True)
class Message:
    channel: Channel
    reader: object = None
    """The one user who can see it, or None if it is public."""
    flags: int = 0
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    pinged: list = field(default_factory=list)
    mentioned: list = field(default_factory=list)
    """Those for whom it is highlighted. An edit decides that afresh, and pings nobody."""
    mentioned_roles: list = field(default_factory=list)
    """The same for roles: those that it allows, and that the bot may ping in its channel."""
    announces: Channel | None = None
    """The new thread, if it is Discord's own word of one."""
    changed_at: float = 0

    @property
    def pictures(self):
        return [attachment["filename"] for attachment in self.attachments]

    def controls(self, action=None):
        """The ids of its buttons and the values of its menus' options, but for those of sets."""
        found = []
        for item in controls_in(self.components):
            if is_set(item.get("custom_id")):
                continue
            options = [option["value"] for option in item.get("options", ())]
            found += options or filter(None, [item.get("custom_id")])
        return [each for each in found if action in (None, each.partition(":")[0])]

    def picks(self, random):
        """For each set, some `Picks` that Discord would let through."""
        found = []
        for item in controls_in(self.components):
            if is_set(item.get("custom_id")):
                count = random.randint(item["min_values"], item["max_values"])
                values = random.sample([option["value"] for option in item["options"]], count)
                found.append(Picks(item["custom_id"], (*values,)))
        return found

    def menu_of(self, control):
        for item in controls_in(self.components):
            if any(option["value"] == control for option in item.get("options", ())):
                return item["custom_id"]
        return None

    def write(self, body, files):
        """Change what the body names, and nothing else."""
        self.flags &= ~LOADING
        self.changed_at = time.monotonic()
        if "content" in body:
            self.content = body["content"] or ""
        allowed = map(int, body.get("allowed_mentions", {}).get("users", ()))
        self.mentioned = [user for user in allowed if f"<@{user}>" in self.content]
        self.mentioned_roles = self._roles_in(body.get("allowed_mentions", {}).get("roles", ()))
        if "components" in body:
            self.components = body["components"] or []
        if "attachments" in body or files:
            wanted = {str(each["id"]): each for each in body.get("attachments") or ()}
            self.attachments = [each for each in self.attachments if each["id"] in wanted] + [
                {
                    "id": str(snowflake()),
                    "filename": name,
                    "description": wanted.get(str(index), {}).get("description"),
                    "size": size,
                    "url": "",
                    "proxy_url": "",
                }
                for index, (name, size) in enumerate(files)
            ]

    def _roles_in(self, allowed):
        """Discord sends the message all the same, and says nothing of a role that it left out."""
        guild, any_role = self.channel.guild, self.channel.allows("mention_everyone")
        return [
            role
            for role in (guild.roles if guild else ())
            if role.id in map(int, allowed) and f"<@&{role.id}>" in self.content
            if role.mentionable or any_role
        ]

    def payload(self):
        thread = self.announces
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": THREAD_CREATED if thread else 0,
            **({"message_reference": {"channel_id": str(thread.id)}} if thread else {}),
            "author": BOT,
            "content": self.content,
            "components": self.components,
            "attachments": self.attachments,
            "flags": self.flags,
            "timestamp": LONG_AGO,
        }
