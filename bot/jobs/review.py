"""The review job: it makes what is missing of a finished game's review, saving each part."""

import logging
from concurrent.futures import BrokenExecutor
from functools import partial

from bot.jobs.worker import TryLater
from bot.pools.thinking import ThinkingPool
from bot.referee import Referee
from bot.store.jobs import Job
from bot.tables.review import Review
from bot.tables.reviewing import with_next_part

ATTEMPTS = 12
"""How often it goes on after its process was killed, or got too little time to finish a part."""

_log = logging.getLogger(__name__)


async def review(referee: Referee, pool: ThinkingPool, job: Job) -> None:
    match, store = await referee.read(job.table), referee.store
    table = match.table
    made = await store.reviews.of(table) or Review(format=table.format)
    entries = await store.tables.entries(table)
    with pool.studying() as study:
        while not (made.ready or made.failed):
            try:
                made = await study(partial(with_next_part, made, match.game, table, entries))
            except Exception as error:
                if isinstance(error, BrokenExecutor | TimeoutError) and job.attempts < ATTEMPTS:
                    raise TryLater("its process was lost, or starved") from None
                _log.exception("The review of table %d failed", job.table)
                made.failed = True
            await store.reviews.save(table, made)
