"""The real bot in simcord's Discord, with a clock that tests can move."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import cache
from random import Random

import discord
from PIL import Image
from simcord import interactions

from bot.catalogue import games_of
from bot.client import Gamemaster
from bot.controls import Browse, BrowseLesson, BrowsePlan, encode, parse
from bot.discord_io import payload
from bot.discord_io.menus import control_of
from bot.referee import Referee
from bot.screens.screen import Button, Screen
from bot.store.jobs import JobKey, JobKind
from bot.store.store import open_store
from bot.tables import computers, order, outcome, play
from cogs.core import reply
from engines import Move, random_move
from renderers import load_presenter
from tests.support.limits import check_message, controls_in, is_set

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
MOVES, BROWSING = ("move", "lesson-move", "plan-add"), (Browse, BrowseLesson, BrowsePlan)


@cache
def unillustrated(game):
    """A game's presenter with blank pictures, for tests that never look at them."""
    real = type(load_presenter(game))
    blank = {name: lambda *_: Image.new("RGB", (8, 5)) for name in ("draw_board", "draw_hand")}
    return type(real.__name__, (real,), blank)()


def options_of(message):
    """(label, control id, the select's id or None) for all that can be tapped.

    The members of a set have their values in place of a control's id.
    """
    return options_in(components_of(message))


def options_in(components):
    found = []
    for item in controls_in(components):
        if "options" in item:
            found += [(o["label"], o["value"], item["custom_id"]) for o in item["options"]]
        elif "custom_id" in item and "label" in item:
            found.append((item["label"], item["custom_id"], None))
    return found


def components_of(message):
    return [row if isinstance(row, dict) else row.to_dict() for row in message.components]


def labels(message):
    return [label for label, *_ in options_of(message)]


def next_tap(options, words, tried):
    """The option that plays a move, or else the untried one that leads furthest towards it.

    For a set, it is the members that the move has: one option, with a tuple of their values.
    """
    code, leads = encode(words), []
    members = [option for option in options if is_set(option[2])]
    for option in [*(o for o in options if o not in members), *_picking(members, words)]:
        click = control_in(option)
        if click.action in MOVES and click.words == code:
            return option
        is_back = option[0] in ("Back", "戻る")
        on_the_way = isinstance(click, BROWSING) and code.startswith(click.words)
        zooms = getattr(click, "whole", None) is not None
        if on_the_way and not zooms and (is_back or option[1] not in tried):
            leads.append((not is_back, len(click.words), option))
    assert leads, f"{words} cannot be reached from {[option[0] for option in options]}"
    option = max(leads, key=lambda lead: lead[:2])[2]
    tried.add(option[1])
    assert len(tried) < 60
    return option


def control_in(option):
    _, value, select = option
    return control_of(select or value, value if isinstance(value, tuple) else [value])


def _picking(members, words):
    """Last first, since Discord may return them in any order."""
    if not members:
        return []
    select, values = members[0][2], []
    stem = parse(select.split(":", 2)[2]).words
    if not encode(words).startswith(stem):
        return []
    for word in words[len(stem) // len(encode([""])) :]:
        left = (value for _, value, _ in members if value not in values)
        code = stem + encode([word])
        values.append(next(each for each in left if parse(each.partition(":")[2]).words == code))
    return [("", (*reversed(values),), select)] if values else []


class Person:
    def __init__(self, rig, name, roles=()):
        self.rig, self.name, self.locale = rig, name, "en-US"
        self.user = rig.env.create_user(name)
        self.actor = rig.guild.add_member(self.user, roles=list(roles))
        self.id = self.user.id
        self.taps = 0
        self.told = []
        """The text of every private answer."""
        self.panel = None
        """The last private answer."""

    @property
    def dms(self):
        return self.user.dm_channel.history()

    async def slash(self, name, channel=None, **options):
        return self._answer(await self.actor.slash(channel or self.rig.channel, name, **options))

    async def slash_in_dm(self, name, **options):
        return self._answer(await self.user.slash(name, **options))

    async def choose(self, *picked):
        """People or roles, from the menu that Discord fills, on my last private answer."""
        items = controls_in(components_of(self.panel))
        [menu] = [item["custom_id"] for item in items if item["type"] in (5, 6)]
        values = [getattr(each, "actor", each) for each in picked]
        return self._answer(await self.actor.select(self.panel, values, custom_id=menu))

    async def fill_in(self, label, text):
        """Tap a button of my last private answer, and send the form that it opens."""
        [control] = [control for shown, control, _ in options_of(self.panel) if shown == label]
        actor = self.user if self.panel.channel_id == self.user.dm_channel.id else self.actor
        form = await actor.click(self.panel, custom_id=control)
        return self._answer(await actor.submit_modal(form, {"text": text}))

    async def press(self, control, channel=None):
        """A control that no screen of mine offers."""
        return await self.tap(
            "Old", await self.rig.message_with(control, channel or self.rig.channel)
        )

    async def complete(self, name, option, typed):
        return await self.actor.autocomplete(self.rig.channel, name, option, typed)

    async def tap(self, label, message=None):
        """Tap the button or option whose label starts so, by default on my last private answer."""
        message = message or self.panel
        start = label.lstrip("🔒")
        found = [each for each in options_of(message) if each[0].lstrip("🔒").startswith(start)]
        assert found, f"no {label!r} among {labels(message)} on {message.content!r}"
        exact = [each for each in found if each[0] == label]
        return await self.use((exact or found)[0], message)

    async def pick(self, *names):
        """Tick some members of the set on my last private answer, by their labels."""
        members = [option for option in options_of(self.panel) if is_set(option[2])]
        values = {label.lstrip("🔒⏩"): value for label, value, _ in members}
        return await self.use(("", (*map(values.get, names),), members[0][2]), self.panel)

    async def make(self, words):
        """Tap my way from the panel's first screen to one move."""
        tried = set()
        while True:
            option = next_tap(options_of(self.panel), words, tried)
            await self.use(option, self.panel)
            if control_in(option).action in MOVES:
                assert "⚠️" not in self.panel.content, self.panel.content
                return

    async def use(self, option, message):
        _, control, select = option
        channel = getattr(message, "channel_id", None) or message.channel.id
        actor = self.user if channel == self.user.dm_channel.id else self.actor
        if select:
            values = [*control] if isinstance(control, tuple) else [control]
            return self._answer(await actor.select(message, values, custom_id=select))
        return self._answer(await actor.click(message, custom_id=control))

    def _answer(self, result):
        assert result.acknowledged
        self.rig.now += 1
        self.taps += 1
        for message in [*result.followups, result.response]:
            if message and message.ephemeral:
                self.panel = message
                self.told.append(message.content)
                return message
        return None


class Rig:
    def __init__(self, url, presenters, stack, monkeypatch):
        self.url, self.presenters, self._stack = url, presenters, stack
        self.now = NOON
        self.seeds = itertools.count(1)
        self.host_options = {}
        self.people = {}
        self.guild_locale = "en-US"
        base_payload = interactions.base_payload

        def localised(backend, **details):  # simcord has one locale only.
            record, sent = base_payload(backend, **details)
            person = self.people.get(details["user_id"])
            locales = {"locale": person.locale, "guild_locale": self.guild_locale} if person else {}
            return record, sent | locales

        monkeypatch.setattr(interactions, "base_payload", localised)
        monkeypatch.setattr(outcome, "MID_TURN_LAG", 0)  # Most tests read the board at once.
        monkeypatch.setattr(reply, "PATIENCE", 1.5)  # Or a busy machine would change the path.
        # Equal lots leave people in the order in which they joined.
        monkeypatch.setattr(order, "lot", lambda table, player: 0)

    async def new_bot(self):
        self.store = await self._stack.enter_async_context(open_store(self.url))
        referee = Referee(self.store, games_of(self.presenters), lambda: self.now, self._seed)
        threads = ThreadPoolExecutor(2)
        self.bot = Gamemaster(
            referee, self.presenters, self.host_options, stand_in=threads, shard_count=1
        )
        return self.bot

    def _seed(self):
        return next(self.seeds)

    def furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.alice, self.bob, self.carol = map(self.person, ("Alice", "Bob", "Carol"))

    def person(self, name, **permissions):
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        person = Person(self, name, roles if permissions else ())
        self.people[person.id] = person
        return person

    async def tick(self):
        await self.env.advance_time(1)

    async def wait(self, seconds):
        """Let time pass with the bot up, stopping at each job that falls due."""
        end = self.now + seconds
        for _ in range(1000):
            [(due,)] = await self.store.database.read(
                "SELECT MIN(MAX(due_at, leased_until)) FROM jobs"
            )
            self.now = max(self.now, min(end, due or end))
            # The heartbeats of all the seconds that were skipped.
            await self.store.database.write("UPDATE heartbeats SET beat_at = ?", self.now)
            await self.tick()
            if due is None or due > end:
                return
        raise AssertionError("a job never finishes")

    async def restart(self, away=0):
        self.now += away
        await self.env.restart_bot(await self.new_bot())
        await self.tick()

    def messages(self, channel=None):
        """What a spectator sees."""
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    @property
    def board(self):
        return self.messages()[-1]

    async def message_with(self, control, channel, label="Old"):
        """A message of the bot's with one button, as if an older screen had left it there."""
        view = payload.view(Screen("", [[Button(label, control)]]))
        await self.bot.get_partial_messageable(channel.id).send(
            "Old", view=view, allowed_mentions=discord.AllowedMentions.none()
        )
        return self.messages(channel)[-1]

    async def stale_copy(self, message, label):
        """One of a message's buttons, as a phone that has missed its next edit still shows it."""
        [control] = [control for shown, control, _ in options_of(message) if shown == label]
        return await self.message_with(control, self.channel, label)

    async def match(self, channel=None):
        return await self.bot.referee.read(
            await self.store.tables.in_channel((channel or self.channel).id)
        )

    async def own_match(self, person):
        """The game that someone last opened of those that they play alone."""
        return await self.bot.referee.read((await self.store.users.get(person.id)).own_table)

    async def play_out(self, match, agent="random", seed=0):
        """Make the people's moves behind the screens, and let computers make their own."""
        referee, random = self.bot.referee, Random(seed)

        def move(latest):
            seat = next((s for s in latest.asked() if s in latest.table.people), None)
            if seat and latest.halt:
                play.pass_halt(latest, seat)
            elif seat and agent == "random":
                play.play(latest, random_move(latest.state, seat, random))
            elif seat:
                advice = latest.game.advise(*computers.question(latest, seat, agent, ()))
                play.play(latest, Move(seat, advice.words))

        while match.table.open:
            await referee.change(match.table.id, move)
            await self.bot.worker.done(JobKey(match.table.id, JobKind.THINK), 60)
            match = await referee.read(match.table.id)
        await self.bot.worker.done(JobKey(match.table.id, JobKind.DELIVER), 60)
        await self.tick()
        return match

    async def awaited(self):
        match = await self.match()
        people = match.table.people
        return [self.people[people[seat].id] for seat in match.asked() if seat in people]

    async def start(self, game, *people, **options):
        first, *others = people or (self.alice, self.bob)
        await first.slash(f"new {game}", **options)
        for person in others:
            await person.tap("Join", self.board)
        await first.tap("Start", self.board)

    async def arrange(self, channel=None, **position):
        """Replace the running game's position, as if play had led there."""

        def load(match):
            table = match.table
            match.current = match.game.begin(len(table.players), table.options, 0, position).state
            for player in table.players:
                player.wait = None
            table.step = 0  # Makes the save write an entry, as it does for the deal.

        match = await self.bot.referee.change((await self.match(channel)).table.id, load)
        await self.bot.worker.done(JobKey(match.table.id, JobKind.DELIVER), 60)
        await self.tick()

    def sent(self):
        """(path, body) of every message that the bot has sent or edited, answers included."""
        requests = [r for r in self.env.http_requests if isinstance(r.json, dict)]
        bodies = ((r.path, r.json.get("data") or r.json) for r in requests)
        return [(path, body) for path, body in bodies if "content" in body]

    def pings(self):
        """The names that each new message in the channel pinged, where it pinged any."""
        return [
            [self.people[int(user)].name for user in users]
            for path, body in self.sent()
            if path == f"/channels/{self.channel.id}/messages"
            if (users := body["allowed_mentions"].get("users"))
        ]

    def role_pings(self):
        return [
            roles
            for _, body in self.sent()
            if (roles := (body.get("allowed_mentions") or {}).get("roles"))
        ]

    def check_limits(self):
        for _, body in self.sent():
            assert not (body.get("allowed_mentions") or {}).get("parse")
            check_message(body)
