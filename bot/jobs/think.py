"""The think job: the moves that an awaited computer plans in one go. Saving them asks for more."""

import logging
from concurrent.futures import BrokenExecutor

from bot.jobs.worker import TryLater
from bot.pools.thinking import ThinkingPool
from bot.referee import Referee
from bot.store.jobs import Job
from bot.tables import computers
from bot.tables.match import Match

ATTEMPTS = 3
"""How often a move is tried again because its process was killed, before the default is played."""

_log = logging.getLogger(__name__)


async def think(referee: Referee, pool: ThinkingPool, job: Job) -> None:
    before = await referee.read(job.table)
    if not (awaited := computers.awaited(before)):
        return
    seat, level = awaited
    history = await referee.store.tables.entries(before.table, positions=False)
    try:
        question = computers.question(before, seat, level, history)
        advice = await pool.advise(before.game, question, computers.suggested(before, seat))
    except Exception as error:
        if isinstance(error, BrokenExecutor) and job.attempts < ATTEMPTS:
            raise TryLater("its process was lost") from None
        _log.exception("The computer failed at table %d; playing the default", job.table)
        advice = None

    def move(match: Match) -> None:
        if refusal := computers.follow(match, seat, advice, before.table.step):
            # The key alone: the move's words could name a secret card.
            _log.error(
                "A computer's move at table %d was refused: %s", job.table, refusal.reason.key
            )

    await referee.change(job.table, move)
