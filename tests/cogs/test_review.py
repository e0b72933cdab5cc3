"""Reviewing a finished game, and playing on from one of its moments."""

import pytest

from bot import controls
from bot.catalogue import all_presenters
from bot.jobs import review as review_job
from bot.store.jobs import JobKey, JobKind
from bot.tables import allowances, challenges, reviewing
from bot.tables.history import record_of
from bot.tables.review import MOMENTS, PARTS, shown_to
from engines import GAME_IDS, parse_move
from tests.support.rig import labels

pytestmark = pytest.mark.usefixtures("few_deals")


async def finished(rig, game="immune"):
    await rig.start(game)
    return await rig.play_out(await rig.match())


async def review(rig, person, match):
    await rig.bot.referee.ask(key := JobKey(match.table.id, JobKind.REVIEW))
    await rig.bot.worker.done(key, 120)
    return await person.tap("Review", rig.board)


@pytest.mark.parametrize("game", GAME_IDS)
async def test_a_review_has_a_plot_and_moments_to_play_on_from(rig, game):
    match = await finished(rig, game)
    sent = len(rig.messages())
    overview = await review(rig, rig.alice, match)
    letters = [label for label in labels(overview) if len(label) == 1]
    assert len(letters) in MOMENTS
    assert overview.attachments
    assert "strong computers" in overview.content
    await rig.alice.tap("A")
    for letter in letters[1:]:
        assert (await rig.alice.tap("Next")).content.startswith(f"**{letter}**")
        assert rig.alice.panel.attachments

    opening = (await rig.alice.tap("Play on")).content
    assert "played on from a review" in opening
    assert opening.count("'s turn**") <= 3
    presenter = all_presenters()[game]
    view = match.state.view(1)
    assert presenter.briefing(presenter.voice("en", view), view)[0] not in opening
    branch = await rig.own_match(rig.alice)
    assert [player.computer for player in branch.table.players] == [None, "strong"]
    assert branch.table.seed != match.table.seed
    branch = await rig.play_out(branch)
    assert len(rig.messages()) == sent
    assert [tally.played for tally in await rig.store.scores.tallies(rig.alice.id)] == [1]
    assert "no seat" in (await rig.bob.press(controls.Replay(branch.table.id))).content

    record = record_of(match.game, branch.table, await rig.store.tables.entries(branch.table))
    state = match.game.begin(record.players, record.options, record.seed, record.position).state
    for move in record.moves:
        state = state.apply(parse_move(move)).state
    assert state.position() == branch.state.position()
    assert "⚠️" not in (await rig.alice.press(controls.ShowReview(branch.table.id))).content


async def test_it_shows_progress_is_made_once_and_outlasts_a_restart(rig, monkeypatch):
    parts, real = [], reviewing.with_next_part
    monkeypatch.setattr(review_job, "with_next_part", lambda *a: parts.append(1) or real(*a))
    match = await finished(rig)
    await rig.alice.tap("Review", rig.board)
    await rig.bot.worker.done(JobKey(match.table.id, JobKind.REVIEW), 120)
    assert any("▱" in body["content"] for _, body in rig.sent())
    await rig.restart()
    await rig.carol.slash("table replay")
    assert "chance of winning" in (await rig.carol.tap("Review")).content
    assert len(parts) == PARTS


async def test_nobody_else_can_open_a_players_mistake(rig):
    match = await finished(rig, "pompeii")
    assert "Another move" in (await review(rig, rig.alice, match)).content
    assert "Another move" not in (await rig.carol.tap("Review", rig.board)).content
    made = await rig.store.reviews.of(match.table)
    turn = next(m.turn for m in shown_to(made, match.table, rig.alice.id) if m.kind == "mistake")
    shown = (await rig.alice.press(controls.ShowMoment(match.table.id, turn))).content
    step, reason, *_ = shown.partition("**Better:**\n")[2].splitlines()
    assert (step[0], reason[0]) == ("①", "-")
    for other in (rig.bob, rig.carol):
        assert (
            "Better" not in (await other.press(controls.ShowMoment(match.table.id, turn))).content
        )


async def test_it_opens_no_running_game_and_no_open_weekly_deal(rig):
    await rig.start("immune")
    running = (await rig.match()).table.id
    await rig.alice.press(controls.TryChallenge(challenges.week_of(rig.now), "immune"))
    sealed = (await rig.play_out(await rig.own_match(rig.alice))).table.id
    for table in (running, sealed):
        for control in (
            controls.ShowReview(table),
            controls.ShowMoment(table, 9),
            controls.PlayFrom(table, 9),
        ):
            refusal = (await rig.alice.press(control)).content
            assert refusal.startswith("⚠️")
            assert "out of date" not in refusal
        assert JobKey(table, JobKind.REVIEW) not in await rig.store.jobs.of(table)
    assert "Review" not in labels(await rig.alice.press(controls.ShowEnding(sealed)))


async def test_a_review_that_fails_says_so_and_is_not_tried_for_ever(rig, monkeypatch, caplog):
    monkeypatch.setattr(review_job, "with_next_part", lambda *_: 1 / 0)
    match = await finished(rig)
    assert "could not be made" in (await review(rig, rig.alice, match)).content
    assert await rig.store.jobs.of(match.table.id) == []
    assert "review of table" in caplog.text
    caplog.clear()


async def test_a_review_that_runs_out_of_time_goes_on_later_but_not_for_ever(
    rig, monkeypatch, caplog
):
    tries = []

    def starve(*_):
        tries.append(1)
        raise TimeoutError

    monkeypatch.setattr(review_job, "with_next_part", starve)
    monkeypatch.setattr(review_job, "ATTEMPTS", 3)
    match = await finished(rig)
    await rig.bot.referee.ask(JobKey(match.table.id, JobKind.REVIEW))
    await rig.wait(600)
    assert len(tries) == 3
    assert (await rig.store.reviews.of(match.table)).failed
    caplog.clear()


async def test_one_person_can_ask_for_only_so_many(rig, monkeypatch):
    monkeypatch.setitem(allowances.LIMITS, "review", (0, 3600))
    await finished(rig)
    assert "new reviews an hour" in (await rig.alice.tap("Review", rig.board)).content
