import asyncio

import pytest

from bot.store.jobs import LEASE, JobKey, JobKind
from tests.bot.store.rows import NOW, add, play

DELIVERY = JobKey(1, JobKind.DELIVER)
LAPSED = NOW + LEASE


@pytest.fixture
async def table(store):
    return await add(store, jobs={JobKind.DELIVER: NOW})


async def test_jobs_fall_due_oldest_first(store):
    for id, due_at in {1: NOW, 2: NOW - 5, 3: NOW + 1}.items():
        await add(store, id, jobs={JobKind.WAKE: due_at})
    assert await store.jobs.due(NOW, 10) == [JobKey(2, JobKind.WAKE), JobKey(1, JobKind.WAKE)]
    assert await store.jobs.due(NOW, 1) == [JobKey(2, JobKind.WAKE)]
    assert await store.jobs.claim(JobKey(3, JobKind.WAKE), "a", NOW) is None
    backlog = await store.jobs.backlog(NOW)
    assert (backlog[JobKind.WAKE], backlog[JobKind.DELIVER]) == ((2, 5), (0, 0))


async def test_exactly_one_claim_succeeds(store, rival, table):
    claims = [(store, rival)[n % 2].jobs.claim(DELIVERY, f"{n}", NOW) for n in range(12)]
    assert sum(job is not None for job in await asyncio.gather(*claims)) == 1
    assert await store.jobs.due(NOW, 10) == []


async def test_a_finished_job_is_gone(store, table):
    job = await store.jobs.claim(DELIVERY, "a", NOW)
    assert not await store.jobs.finish(job, "a", NOW)
    assert await store.jobs.due(LAPSED, 10) == []


async def test_a_job_asked_for_while_it_runs_is_run_again(store, rival, table):
    job = await store.jobs.claim(DELIVERY, "a", NOW)
    await play(rival, table, "move", jobs={JobKind.DELIVER: NOW})
    assert await rival.jobs.claim(DELIVERY, "b", NOW) is None
    assert await store.jobs.finish(job, "a", NOW)
    assert (await rival.jobs.claim(DELIVERY, "b", NOW)).attempts == 1


async def test_a_job_can_be_called_off(store, table):
    await play(store, table, "move", jobs={JobKind.DELIVER: None})
    assert await store.jobs.due(LAPSED, 10) == []


async def test_a_silent_owners_job_is_taken_over_as_a_retry(store, rival, table):
    await store.jobs.claim(DELIVERY, "a", NOW)
    assert await rival.jobs.claim(DELIVERY, "b", LAPSED - 0.1) is None
    assert await rival.jobs.due(LAPSED, 10) == [DELIVERY]
    assert (await rival.jobs.claim(DELIVERY, "b", LAPSED)).attempts == 2


async def test_only_its_owner_renews_a_lease(store, table):
    await store.jobs.claim(DELIVERY, "a", NOW)
    await store.jobs.renew("b", [DELIVERY], NOW + 1)
    assert await store.jobs.due(LAPSED, 10) == [DELIVERY]
    await store.jobs.renew("a", [DELIVERY], NOW + 1)
    assert await store.jobs.due(LAPSED, 10) == []


async def test_a_new_move_does_not_cut_a_back_off_short(store, table):
    await store.jobs.postpone(await store.jobs.claim(DELIVERY, "a", NOW), "a", NOW + 60)
    await play(store, table, "move", jobs={JobKind.DELIVER: NOW})
    assert await store.jobs.claim(DELIVERY, "a", NOW + 59) is None
    assert (await store.jobs.claim(DELIVERY, "a", NOW + 60)).attempts == 2


@pytest.mark.parametrize("ending", ["finish", "postpone"])
async def test_after_a_late_writer_the_job_is_done_once_more(store, rival, table, ending):
    stalled = await store.jobs.claim(DELIVERY, "a", NOW)
    await rival.jobs.finish(await rival.jobs.claim(DELIVERY, "b", LAPSED), "b", LAPSED)
    await getattr(store.jobs, ending)(stalled, "a", LAPSED)
    assert (await rival.jobs.claim(DELIVERY, "b", LAPSED)).attempts > 1


async def test_a_late_writer_leaves_its_successor_to_end_before_the_redo(store, rival, table):
    stalled = await store.jobs.claim(DELIVERY, "a", NOW)
    successor = await rival.jobs.claim(DELIVERY, "b", LAPSED)
    await store.jobs.finish(stalled, "a", LAPSED)
    assert await store.jobs.claim(DELIVERY, "a", LAPSED) is None
    assert await rival.jobs.finish(successor, "b", LAPSED)
    assert (await rival.jobs.claim(DELIVERY, "b", LAPSED + LEASE)).attempts > 1


async def test_the_job_of_a_deleted_table_does_not_come_back(store, table):
    job = await store.jobs.claim(DELIVERY, "a", NOW)
    await store.tables.delete(table.id)
    await store.jobs.finish(job, "a", NOW)
    assert await store.jobs.due(LAPSED, 10) == []


async def test_a_backlog_of_one_kind_hides_no_other(store, table):
    await store.jobs.ask([JobKey(1, JobKind.WATCH, user) for user in range(1, 9)], NOW - 60)
    kinds = [key.kind for key in await store.jobs.due(NOW, 2)]
    assert sorted(kinds) == [JobKind.DELIVER, JobKind.WATCH, JobKind.WATCH]


async def test_later_moves_never_put_off_a_message_that_is_owed(store, table):
    await play(store, table, "move", jobs={JobKind.DELIVER: NOW + 8})
    job = await store.jobs.claim(DELIVERY, "a", NOW)
    for due_at in (NOW + 9, NOW + 10):
        await store.jobs.ask([DELIVERY], due_at)
    assert await store.jobs.finish(job, "a", NOW)
    assert await store.jobs.due(NOW + 8, 10) == []
    assert await store.jobs.due(NOW + 9, 10) == [DELIVERY]


async def test_a_timer_can_be_put_off(store):
    table = await add(store, jobs={JobKind.WAKE: NOW})
    await play(store, table, "move", jobs={JobKind.WAKE: NOW + 60})
    assert await store.jobs.due(NOW + 59, 10) == []
