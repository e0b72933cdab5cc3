"""The REST routes that the bot uses. Each returns the JSON of its answer, or raises `Refused`."""

import re
import time
from collections import OrderedDict

from tests.support.limits import check_message, units
from tests.support.loopback.forms import check_form
from tests.support.loopback.model import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    APPLICATION,
    BOT,
    BOT_MEMBER,
    EPHEMERAL,
    FORUM,
    LOADING,
    LONG_AGO,
    PUBLIC_THREAD,
    REQUIRE_TAG,
    SILENT,
    TEXT,
    Message,
    Refused,
    snowflake,
)
from tests.support.loopback.people import AUTOCOMPLETE, COMMAND, COMPONENT

ROUTES = [
    (name, method, re.compile(pattern.replace("#", r"(\d+)").replace("*", "([^/]+)")))
    for name, method, pattern in (
        ("callback", "POST", "/interactions/#/*/callback"),
        ("edit_answer", "PATCH", "/webhooks/#/*/messages/*"),
        ("follow_up", "POST", "/webhooks/#/*"),
        ("send", "POST", "/channels/#/messages"),
        ("edit", "PATCH", "/channels/#/messages/#"),
        ("delete", "DELETE", "/channels/#/messages/#"),
        ("open_dm", "POST", "/users/@me/channels"),
        ("open_thread", "POST", "/channels/#/threads"),
        ("add_to_thread", "PUT", "/channels/#/thread-members/#"),
        ("thread_member", "GET", "/channels/#/thread-members/#"),
        ("edit_thread", "PATCH", "/channels/#"),
        ("delete_thread", "DELETE", "/channels/#"),
        ("history", "GET", "/channels/#/messages"),
        ("message", "GET", "/channels/#/messages/#"),
        ("guilds", "GET", "/users/@me/guilds"),
        ("channel", "GET", "/channels/#"),
        ("guild", "GET", "/guilds/#"),
        ("member", "GET", "/guilds/#/members/#"),
        ("me", "GET", "/users/@me"),
        ("application", "GET", "(?:/oauth2)?/applications/@me"),
        ("gateway", "GET", "/gateway/bot"),
        ("commands", "PUT", "/applications/#/commands"),
    )
]
ANSWERS = {"callback", "edit_answer", "follow_up"}
"""These need no token, and don't count against the 50 requests a second."""

NONCE_SECONDS = 180
_STATUSES = {10003: 404, 10004: 404, 50083: 400, 400001: 403, 200000: 400}
_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE, _CHOICES, _FORM = 4, 5, 6, 7, 8, 9


class Rest:
    """A failed assertion here is a request that Discord would call invalid."""

    def __init__(self, discord):
        self._discord = discord
        self._nonces = OrderedDict()

    def callback(self, request, _, token):
        interaction = self._interaction(request, token, 10062)
        kind, body = request.body["type"], request.body.get("data") or {}
        if interaction.acknowledged.is_set():
            raise Refused(400, 40060)
        assert (kind == _CHOICES) == (interaction.kind == AUTOCOMPLETE), "the wrong kind of answer"
        if kind == _FORM:
            assert interaction.kind in (COMMAND, COMPONENT), "a form can't answer a form"
            check_form(body)
            interaction.form = body
            interaction.answer_with(None)
        elif kind == _CHOICES:
            assert len(body["choices"]) <= 25
            assert all(0 < units(str(c[k])) <= 100 for c in body["choices"] for k in c)
            interaction.choices = body["choices"]
            interaction.answer_with(None)
        else:
            if kind in (_UPDATE, _DEFERRED_UPDATE):
                assert interaction.clicked, "there is no message to update"
                message = interaction.clicked
                body = {"attachments": []} | body  # Unlike an edit, it keeps only those listed.
            else:
                message = _new_answer(interaction, body)
            if kind in (_MESSAGE, _UPDATE):
                self._answer(request, interaction, message, body)
            elif kind == _THINKING:
                message.flags |= LOADING
                self._place(message)
            interaction.original = message
        interaction.acknowledge()
        answer = {"interaction": {"id": str(interaction.id), "type": interaction.kind}}
        if request.message:
            answer["resource"] = {"type": kind, "message": request.message.payload()}
        return answer

    def follow_up(self, request, _, token):
        interaction = self._interaction(request, token, 50027)
        if not interaction.original:
            raise Refused(404, 10015)
        # The first follow-up takes the place of "thinking", and keeps its privacy.
        thinking = interaction.original.flags & LOADING
        message = interaction.original if thinking else _new_answer(interaction, request.body)
        return self._answer(request, interaction, message, request.body)

    def edit_answer(self, request, _, token, target):
        interaction = self._interaction(request, token, 50027)
        message = interaction.original if target == "@original" else interaction.message
        if not message or target not in ("@original", str(message.id)):
            raise Refused(404, 10008 if interaction.original else 10015)
        return self._answer(request, interaction, message, request.body)

    def send(self, request, channel_id):
        channel, body, now = self._writable(request, channel_id), request.body, time.monotonic()
        while self._nonces and next(iter(self._nonces.values()))[0] < now - NONCE_SECONDS:
            self._nonces.popitem(last=False)
        nonce = body.get("nonce")
        assert len(str(nonce)) <= 25
        assert channel.kind != FORUM, "a forum holds only posts"
        if channel.guild:
            _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
            _require(channel, *["attach_files"] * bool(request.files))
        if body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce][1].payload() | {"nonce": nonce}
        message = Message(channel, channel.recipient, (body.get("flags") or 0) & SILENT)
        self._write(request, message, body)
        message.pinged = message.mentioned
        channel.members.update(message.pinged)
        channel.archived = False
        self._place(message)
        if nonce:
            self._nonces[nonce] = now, message
        return message.payload() | {"nonce": nonce}

    def edit(self, request, channel_id, message_id):
        channel = self._writable(request, channel_id)
        if channel.archived:
            raise Refused(400, 50083)
        message = _found(channel.messages, message_id, 10008)
        self._write(request, message, request.body)
        return message.payload()

    def delete(self, request, channel_id, message_id):
        messages = self._reachable(channel_id).messages
        del messages[_found(messages, message_id, 10008).id]

    def message(self, request, channel_id, message_id):
        _require(channel := self._reachable(channel_id), "read_message_history")
        return _found(channel.messages, message_id, 10008).payload()

    def history(self, request, channel_id):
        channel = self._reachable(channel_id)
        shown = channel.messages.values() if channel.allows("read_message_history") else ()
        return [message.payload() for message in reversed(shown)]

    def open_dm(self, request):
        return _found(self._discord.users, request.body["recipient_id"], 10013).dm.payload()

    def open_thread(self, request, channel_id):
        parent, body = self._writable(request, channel_id), request.body
        assert 1 <= units(body["name"]) <= 100
        if parent.kind == FORUM:
            return self._open_post(request, parent)
        if parent.kind not in (TEXT, ANNOUNCEMENTS):
            raise Refused(400, 50024)
        kind = ANNOUNCEMENT_THREAD if parent.kind == ANNOUNCEMENTS else PUBLIC_THREAD
        assert body["type"] == kind, "the wrong type of thread"
        _require(parent, "create_public_threads")
        thread = self._new_thread(parent, kind, body["name"])
        self._place(Message(parent, announces=thread))
        return thread.payload()

    def _open_post(self, request, forum):
        _require(forum, "send_messages")
        tags = {int(tag): forum.tags[int(tag)] for tag in request.body.get("applied_tags", ())}
        assert len(tags) <= 5
        if forum.flags & REQUIRE_TAG and not tags:
            raise Refused(400, 40067)
        post = self._new_thread(forum, PUBLIC_THREAD, request.body["name"])
        post.tags, first = tags, Message(post, id=post.id)
        self._write(request, first, request.body["message"])
        self._place(first)
        return post.payload() | {"message": first.payload()}

    def _new_thread(self, parent, kind, name):
        details = {"permissions": parent.permissions, "members": {APPLICATION}}
        return self._discord.channel(parent=parent, kind=kind, name=name, **details)

    def add_to_thread(self, request, channel_id, user_id):
        thread = self._writable(request, channel_id)
        assert thread.parent, "only a thread has members"
        if thread.archived:
            raise Refused(400, 50083)
        thread.members.add(int(user_id))

    def thread_member(self, request, channel_id, user_id):
        if int(user_id) not in self._reachable(channel_id).members:
            raise Refused(404, 10007)
        return {"id": channel_id, "user_id": user_id, "join_timestamp": LONG_AGO, "flags": 0}

    def edit_thread(self, request, channel_id):
        thread = self._reachable(channel_id)
        thread.archived = request.body["archived"]
        return thread.payload()

    def delete_thread(self, request, channel_id):
        """Even the one who opened a thread needs Manage Threads for this."""
        _require(thread := self._reachable(channel_id), "manage_threads")
        thread.guild.channels.remove(self._discord.channels.pop(thread.id))
        return thread.payload()

    def channel(self, request, channel_id):
        return self._reachable(channel_id).payload()

    def guild(self, request, guild_id):
        if not (guild := _found(self._discord.guilds, guild_id, 10004)).has_bot:
            raise Refused(404, 10004)
        return guild.payload() | {"channels": [], "members": []}

    def guilds(self, request):
        joined = (guild for guild in self._discord.guilds.values() if guild.has_bot)
        return [guild.glimpse() | {"name": "Friends"} for guild in joined]

    def member(self, request, guild_id, user_id):
        if int(user_id) == APPLICATION:
            return BOT_MEMBER
        return _found(self._discord.users, user_id, 10007).member()

    def me(self, request):
        return BOT

    def application(self, request):
        details = {"name": BOT["username"], "description": "", "icon": None, "verify_key": ""}
        grants = {"bot_public": True, "bot_require_code_grant": False}
        return {"id": str(APPLICATION), "owner": BOT, **details, **grants}

    def gateway(self, request):
        logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        discord = self._discord
        return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": logins}

    def commands(self, request, _):
        """A command keeps its id for as long as it keeps its name."""
        for command in request.body:
            # Left out, they follow the app's page in the portal, which offers user installs too.
            assert command.get("integration_types") == [0], "it could be installed by a user"
            assert command.get("contexts") in ([0], [0, 1]), "it could be used where no bot is"
        self._discord.commands, ids = request.body, self._discord.command_ids
        shared = {"application_id": str(APPLICATION), "version": "1"}
        return [
            command | shared | {"id": str(ids.setdefault(command["name"], snowflake()))}
            for command in request.body
        ]

    def _interaction(self, request, token, expiry):
        interaction = request.interaction
        if interaction is None or interaction.expired:
            raise Refused(401 if expiry == 50027 else 404, expiry)
        return interaction

    def _reachable(self, channel_id):
        if not (channel := _found(self._discord.channels, channel_id, 10003)).accessible:
            raise Refused(403, 50001)
        return channel

    def _writable(self, request, channel_id):
        channel = self._reachable(channel_id)
        if code := channel.error or (channel.locked and 50083):
            raise Refused(_STATUSES.get(code, 403), code)
        if channel.recipient and not channel.recipient.dms_open:
            raise Refused(403, 50007)
        return channel

    def _answer(self, request, interaction, message, body):
        new = not message.changed_at
        self._write(request, message, body)
        if new:
            self._place(message)
        interaction.answer_with(message)
        return message.payload()

    def _write(self, request, message, body):
        check_message(body)
        assert body.get("allowed_mentions", {}).get("parse") == [], "anyone could be pinged"
        for ids in (body["allowed_mentions"].get(kind, ()) for kind in ("users", "roles")):
            assert len(set(ids)) == len(ids) <= 100, ids
        assert len(request.files) <= 10
        assert all(size <= 10 << 20 for _, size in request.files)
        assert body.get("content") or request.files or message.changed_at, "an empty message"
        message.write(body, request.files)
        request.message = message

    def _place(self, message):
        messages = message.channel.messages
        if not message.flags & EPHEMERAL:
            messages[message.id] = message
        if not self._discord.history and len(messages) > (64 if message.reader else 4):
            del messages[next(iter(messages))]


def _new_answer(interaction, body):
    flags = (body.get("flags") or 0) & EPHEMERAL
    reader = interaction.user if flags else interaction.channel.recipient
    return Message(interaction.channel, reader, flags)


def _require(channel, *permissions):
    if not all(map(channel.allows, permissions)):
        raise Refused(403, 50013)


def _found(things, key, code):
    if int(key) not in things:
        raise Refused(404, code)
    return things[int(key)]
