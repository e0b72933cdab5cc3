"""The checks that follow a soak."""

import re
from collections import defaultdict

from benchmarks.soak import history, secrecy
from bot.catalogue import all_presenters, games_of
from bot.discord_io import payload
from bot.discord_io.mentions import Mentions
from bot.endings import final_message
from bot.referee import Referee
from bot.screens.board import board_screen
from bot.screens.messages import hand_screen
from bot.screens.scene import Scene
from bot.screens.screen import Link
from bot.store.posts import CHANNEL, Purpose
from bot.store.store import SQLITE
from bot.store.tables import Corrupt
from bot.tables.recap import TURNS, recap_start

CHECKS = ("exactly once", "audits", "up to date", "secrecy", "no errors")

_REPEATED_ANSWER = "error code: 40060|answered twice"
"""discord.py itself repeats an answer that got a 5xx, though the first may have counted."""


class Verdict:
    def __init__(self, bot, store, ledger, figures):
        self._bot, self._store, self._ledger, self._figures = bot, store, ledger, figures
        self._presenters = all_presenters()
        self._referee = Referee(store, games_of(self._presenters))
        self.failures = {check: [] for check in CHECKS}

    async def check_messages(self, *, reopened=False):
        """Hands in DMs that were ever closed must be right once those have been `reopened`."""
        async for match in self._matches():
            table = match.table
            if not reopened:
                await self._check_board(match)
            for seat, person in table.people.items():
                shut_out = person.id in self._ledger.shut_out
                if (table.open and shut_out) if reopened else not shut_out:
                    self._check_hand(match, seat, person)

    async def check_history(self):
        figures, clicks, channels = self._figures, defaultdict(list), defaultdict(list)
        for click in self._ledger.clicks.values():
            clicks[click.table].append(click)
            outcome = {True: "accepted", False: "refused", None: "unanswered"}[click.accepted]
            figures[f"{('undo', 'move', 'trip')[len(click.codes)]} clicks {outcome}"] += 1
        async for match in self._matches():
            table = match.table
            rows = await history.Row.all_of(self._store, table.id)
            self._fail(
                "exactly once", table, history.reconcile(table, rows, clicks.pop(table.id, []))
            )
            self._fail("audits", table, history.audit(match, rows))
            channels[table.place.channel].append((match, rows))
            figures[f"tables of {table.game}"] += 1
            figures["games finished"] += not table.open
            figures["positions audited"] += len(rows)
            figures["clicked moves stored"] += sum(bool(row.clicked(table)) for row in rows)
        self.failures["exactly once"] += [f"table {table} is gone" for table in clicks]
        on_sqlite = self._bot.url.startswith(SQLITE)
        if on_sqlite and (damage := self._bot.sql("PRAGMA integrity_check")) != [("ok",)]:
            self.failures["audits"].append(str(damage))
        for games in channels.values():
            self._check_secrecy(games)
        errors = re.findall(r".*\b(?:ERROR|CRITICAL)\b.*", self._bot.log)
        errors += self._bot.discord.violations
        self.failures["no errors"] += [e for e in errors if not re.search(_REPEATED_ANSWER, e)]

    async def _matches(self):
        for (table,) in self._bot.sql("SELECT id FROM tables WHERE step > 0"):
            try:
                yield await self._referee.read(table)
            except Corrupt as error:
                self.failures["audits"].append(str(error))

    async def _check_board(self, match):
        table = match.table
        scene = Scene(match, self._presenters[table.game], table.language)
        post = (await self._store.posts.of(table.id)).get((Purpose.BOARD, CHANNEL))
        first_turn = recap_start(table, post.first_turn if post else 0, TURNS)
        if table.open:
            screen = board_screen(scene, await self._referee.recap(match, first_turn))
        else:
            screen = await final_message(self._store.tables, scene, first_turn=first_turn)
        sent = self._ledger.sent[table.place.channel].values()
        self._compare(
            table, "board", [m for m in sent if _is_of(m, table, "play", "replay")], screen
        )

    def _check_hand(self, match, seat, person):
        table = match.table
        scene = Scene(match, self._presenters[table.game], person.language, seat)
        dms = self._ledger.sent[self._bot.discord.users[person.id].dm.id].values()
        screen, tables = hand_screen(scene), self._ledger.hands
        # One that was first sent after the end has no button to say which game it is of.
        hands = [m for m in dms if tables.get(m.id) == table.id]
        if not table.open:
            hands += [m for m in dms if m.id not in tables and m.content == screen.text][:1]
        if hands or (table.open and scene.presenter.hand(scene.voice, scene.view)):
            self._compare(table, "hand", hands, screen)
        if sum(hand.id in hand.channel.messages for hand in hands) > 1:
            self._figures["hands sent twice"] += 1

    def _compare(self, table, kind, messages, screen):
        """A message that was deleted after its last change must have been right then."""
        self._figures[f"{kind}s compared"] += 1
        mentions = Mentions()
        mentions.learn(self._bot.discord.commands, self._bot.discord.command_ids)
        wanted = (
            _undated(payload.content(screen, mentions)),
            [picture.name for picture in screen.pictures],
        )
        shown = (_undated(messages[-1].content), messages[-1].pictures) if messages else None
        buttons = [
            str(b.control) for r in screen.rows for b in r if not isinstance(b.control, Link)
        ]
        if shown != wanted or messages[-1].controls() != buttons:
            self._fail("up to date", table, [f"a {kind} shows {shown}, not {wanted}"])

    def _check_secrecy(self, games):
        """A channel's games have the same people, whose DMs hold nothing else."""
        table = games[0][0].table
        presenter, discord = self._presenters[table.game], self._bot.discord
        secrets, public, allowed = set(), {secrecy.rulebook(presenter)}, defaultdict(set)
        for match, rows in games:
            known = secrecy.knowledge(match, presenter, rows)
            public |= known.pop(None)
            for seat, lines in known.items():
                secrets |= lines
                if person := match.table.people.get(seat):
                    allowed[person.id] |= lines
        known_to_all = "\n".join(public)
        secrets = {line for line in secrets if line not in known_to_all}
        places = [
            table.place.channel,
            *(user.dm.id for user in self._ledger.people[table.place.channel]),
        ]
        payloads = [payload for place in places for payload in self._ledger.payloads[place]]
        self._fail("secrecy", table, secrecy.leaks(payloads, secrets, allowed))
        seeds = [str(match.table.seed) for match, _ in games]
        log, everything = self._bot.log, "\n".join(map(str, payloads))
        self._fail("secrecy", table, (f"sent: {seed}" for seed in seeds if seed in everything))
        self._fail(
            "secrecy",
            table,
            (f"logged: {s}" for s in (*secrets, *seeds, discord.token) if s in log),
        )
        self._figures["secret lines looked for"] += len(secrets)
        self._figures["payloads searched"] += len(payloads)
        self._figures["payloads searched, public"] += sum(p.reader is None for p in payloads)

    def _fail(self, check, table, failures):
        self.failures[check] += [f"{table.game} {table.id}: {failure}" for failure in failures]


def _undated(text):
    """An outage puts a deadline off without making a new version."""
    return re.sub(r"<t:\d+:R>", "", text)


def _is_of(message, table, *actions):
    return any(f"{action}:{table.id}" in message.controls() for action in actions)
