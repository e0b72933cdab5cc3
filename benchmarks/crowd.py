"""Players who open their panels and tap through the menus, at a set rate of moves."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from bot.controls import OpenPanel
from bot.store.store import Store
from bot.tables.table import Table
from tests.support.loopback import Discord
from tests.support.loopback.model import Channel, Message, Picks, control_in
from tests.support.loopback.people import Interaction, User

PAUSE = 5
"""So many seconds' worth of players are in mid-turn, which puts their moves about 7 s apart."""
TAP_PAUSE = 0.5


@dataclass
class Sitting:
    """A player in mid-turn, with their panel open."""

    user: User
    panel: Message
    table: int
    turn: int


@dataclass
class Shown:
    """A move, and how long the channel took to follow it."""

    at: float
    ended_turn: bool = False
    lag: float | None = None
    new_board_lag: float | None = None


@dataclass
class Figures:
    acknowledged: list[float] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)
    moves: list[Shown] = field(default_factory=list)
    unillustrated: int = 0
    """Panels and boards that came without their picture."""


class Crowd:
    def __init__(self, discord: Discord, store: Store, tables: Iterable[Table]) -> None:
        self._discord, self._store, self._random = discord, store, Random(0)
        self._tables = deque(table.id for table in tables)
        self._sittings = deque[Sitting]()
        self._behind = defaultdict[Channel, list[Shown]](list)
        self.figures = Figures()
        discord.after.append(self._note_board)

    async def play(self, rate: float, seconds: float, figures: Figures | None = None) -> None:
        """Moves begin at random moments, whether or not the bot is keeping up."""
        self.figures = figures or Figures()
        began = time.monotonic()
        moments = sorted(self._random.uniform(0, seconds) for _ in range(round(rate * seconds)))
        async with asyncio.TaskGroup() as group:
            for moment in moments:
                await asyncio.sleep(began + moment - time.monotonic())
                waiting = len(self._sittings) >= rate * PAUSE
                group.create_task(self._move(self._sittings.popleft() if waiting else None))

    async def _move(self, sitting: Sitting | None) -> None:
        sitting = sitting or await self._sit_down()
        tried = set()
        while True:
            offered = _ways_on(sitting.panel) + sitting.panel.picks(self._random)
            tap = self._random.choice([each for each in offered if each not in tried] or offered)
            tried.add(tap)
            if control_in(tap).action != "browse":
                break
            await self._click(sitting.user, sitting.panel, tap)
            await asyncio.sleep(TAP_PAUSE)
        self.figures.moves.append(move := Shown(time.monotonic()))
        self._behind[sitting.panel.channel].append(move)
        await self._click(sitting.user, sitting.panel, tap)
        table, _ = await self._store.tables.load(sitting.table)
        move.ended_turn, sitting.turn = table.turn != sitting.turn or not table.open, table.turn
        if table.players[table.seat_of(sitting.user.id) - 1].wait:
            self._sittings.append(sitting)
        elif table.open:
            self._tables.append(table.id)

    async def _sit_down(self) -> Sitting:
        table, _ = await self._store.tables.load(self._tables.popleft())
        user = next(self._discord.users[p.person.id] for p in table.players if p.wait)
        board = self._discord.channels[table.place.channel].last
        opened = await self._click(user, board, str(OpenPanel(table.id)))
        await asyncio.sleep(TAP_PAUSE)
        return Sitting(user, opened.message, table.id, table.turn)

    async def _click(self, user: User, message: Message, tap: str | Picks) -> Interaction:
        click = await user.click(message, tap).answer(patience=600)
        assert "⚠️" not in click.message.content, click.message.content
        self.figures.acknowledged.append(click.latency)
        self.figures.answered.append(click.answered_at - click.sent_at)
        self.figures.unillustrated += not click.message.attachments
        return click

    async def _note_board(self, request) -> None:
        if not request.message or request.channel not in self._behind:
            return
        self.figures.unillustrated += not request.message.attachments
        for move in self._behind[request.channel]:
            move.lag = move.lag or request.at - move.at
        if request.route == "send":
            for move in self._behind.pop(request.channel):
                move.new_board_lag = request.at - move.at


def _ways_on(panel: Message) -> list[str]:
    """Any move or menu on the panel, but not Back or Whole board."""
    items = (item for row in panel.components for item in row["components"])
    aside = [i["custom_id"] for i in items if i.get("emoji", {}).get("name") in ("◀️", "🗺️")]
    offered = (each for action in ("move", "browse", "pass") for each in panel.controls(action))
    return [each for each in offered if each not in aside]
