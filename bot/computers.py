"""Computer players and hints. They think in another process, so that no table waits on them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from random import Random

from bot.referee import Referee
from bot.store.database import StoreError
from bot.store.jobs import Job
from bot.store.tables import Corrupt
from bot.tables import play
from bot.tables.history import read_events, without_notes
from bot.tables.match import Match
from bot.worker import TryLater
from engines import Advice, DecisionKind, Move, Refusal, seen
from engines.core.game import Level
from engines.core.moves import Seat

PATIENCE = 60.0
"""Seconds after which a computer is taken to have failed."""
ATTEMPTS = 3
"""A thinker's process can be killed from outside. That is no reason to throw a turn away."""
_THINKERS = max(1, min(4, (os.cpu_count() or 1) - 1))

_log = logging.getLogger(__name__)


class Computers:
    def __init__(self, referee: Referee, executor: Executor | None = None) -> None:
        self._referee = referee
        self._executor = executor
        # The queue is here and not in the pool, so that waiting uses up nobody's patience.
        self._free = asyncio.Semaphore(_THINKERS)

    async def advise(self, match: Match, seat: Seat, level: Level) -> Advice | None:
        """Only the seat's view and the events that it saw cross to the other process."""
        table = match.table
        entries = await self._referee.store.tables.entries(table, positions=False)
        events = [event for entry in entries for event in read_events(match.game, entry)]
        random = Random(f"{table.computer_seed}/{seat}/{len(entries)}")
        question = (level, match.state.view(seat), seen(without_notes(events), seat), random)
        loop = asyncio.get_running_loop()
        async with self._free:
            pool = self._executor = self._executor or _new_pool()
            try:
                async with asyncio.timeout(PATIENCE):
                    return await loop.run_in_executor(pool, match.game.advise, *question)
            except (BrokenExecutor, TimeoutError):
                pool.shutdown(wait=False)
                if self._executor is pool:
                    self._executor = None
                raise

    async def move(self, job: Job) -> None:
        """Make one move for an awaited computer. Saving it asks for the next."""
        before = await self._referee.read(job.table)
        for seat in before.asked():
            if level := before.player(seat).computer:
                break
        else:
            return
        try:
            advice = await self.advise(before, seat, level)
        except (StoreError, Corrupt):
            raise
        except Exception as error:
            if isinstance(error, BrokenExecutor) and job.attempts < ATTEMPTS:
                raise TryLater("its process was lost") from None
            _log.exception("The computer failed at table %d; playing the default", job.table)
            advice = None

        def act(match: Match) -> None:
            if match.table.step == before.table.step and seat in match.asked():
                _follow(match, seat, advice)

        await self._referee.change(job.table, act)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


def _follow(match: Match, seat: Seat, advice: Advice | None) -> None:
    if advice:
        try:
            play.play(match, Move(seat, advice.words))
        except Refusal as refusal:
            # The key alone: the move's words could name a secret card.
            _log.error(
                "A computer's move at table %d was refused: %s", match.table.id, refusal.reason.key
            )
        else:
            return
    decision = match.asked()[seat]
    if decision.kind is DecisionKind.HALT:
        play.pass_halt(match, seat)
    else:
        play.play(match, play.default_move(match, decision))


def _new_pool() -> Executor:
    # Spawned, because forking a process that has threads can deadlock.
    return ProcessPoolExecutor(_THINKERS, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl+C to the bot, and don't outlive a bot that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
