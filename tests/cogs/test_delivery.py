"""When the channel and the hands follow a move, and which boards stay."""

import pytest

from bot.jobs.deliver.channel import BURIED_AFTER, BURIED_MOVES
from bot.tables import outcome
from bot.tables.outcome import MID_TURN_LAG
from bot.tables.pace import DAY
from tests.cogs.test_playing import EPIDEMIC, begin


@pytest.fixture
async def lagging(rig, monkeypatch):
    await begin(rig, {"role": "scientist", "hand": ["lima", "paris"]})
    monkeypatch.setattr(outcome, "MID_TURN_LAG", MID_TURN_LAG)
    return rig


def writes(rig):
    return [path for path, _ in rig.sent() if path.startswith("/channels/")]


def boards(rig):
    return [message for message in rig.messages() if message.attachments]


async def test_moves_close_together_share_one_edit_timed_from_the_first(lagging):
    rig, before, first = lagging, len(writes(lagging)), lagging.now
    for move in ("drive chicago", "drive montreal", "direct lima"):
        await rig.alice.slash("play", move=move)
    await rig.wait(first + MID_TURN_LAG - 0.5 - rig.now)
    assert len(writes(rig)) == before
    await rig.wait(0.5)
    assert len(writes(rig)) == before + 2
    assert "Lima" in rig.board.content and "Lima" not in rig.alice.dms[0].content


async def test_the_end_of_a_turn_and_its_ping_never_wait(lagging):
    rig = lagging
    await rig.alice.tap("Drive: Chicago")
    await rig.alice.tap("End turn")
    assert rig.pings()[-1] == ["Bob"]
    assert "Alice drove to Chicago" in rig.board.content
    assert "Osaka" in rig.alice.dms[0].content


async def test_an_edit_that_is_owed_survives_a_restart(lagging):
    await lagging.alice.tap("Drive: Chicago")
    await lagging.restart(away=MID_TURN_LAG)
    assert "Alice drove to Chicago" in lagging.board.content


async def test_the_channel_keeps_one_board_a_turn(rig):
    await begin(rig)
    await rig.alice.tap("End turn")
    earlier, first = [board.id for board in boards(rig)[:-1]], rig.board
    await rig.wait(2 * DAY)  # Reminders, and then the news that Bob is overdue.
    assert rig.board.id > first.id
    assert [board.id for board in boards(rig)] == [*earlier, rig.board.id]
    assert "Infected: Lima, Tokyo" in rig.board.content


async def test_a_board_that_replaces_a_ping_still_mentions_its_player_but_silently(rig):
    await begin(rig)
    await rig.alice.tap("End turn")
    first = rig.board
    await rig.alice.slash("settings", away_until="2027-01-08")
    assert rig.board.id > first.id
    assert rig.pings()[-1] == ["Bob"] and rig.board.flags.suppress_notifications


async def test_a_buried_board_waits_for_a_pause_but_not_for_ever(lagging):
    rig = lagging
    await rig.wait(2 * BURIED_AFTER + 60)
    old = rig.board
    await rig.alice.tap("Drive: Chicago")
    await rig.wait(MID_TURN_LAG / 2)
    await rig.alice.tap("Drive: Montréal")
    await rig.wait(MID_TURN_LAG / 2)
    assert rig.board.id == old.id
    for _ in range(BURIED_MOVES // 2 + 1):
        for label in ("Undo", "Drive: Montréal"):
            await rig.alice.tap(label)
            await rig.wait(MID_TURN_LAG / 2)
    assert rig.board.id > old.id


@pytest.mark.parametrize("holder", ["alice", "bob"])
async def test_how_soon_a_halt_shows_does_not_tell_who_holds_the_card(rig, monkeypatch, holder):
    await begin(rig, **{holder: {"hand": ["airlift"]}}, epidemics=5, **EPIDEMIC)
    monkeypatch.setattr(outcome, "MID_TURN_LAG", MID_TURN_LAG)
    before = rig.board.content
    await rig.alice.tap("End turn")
    assert (await rig.match()).halt and rig.board.content != before


async def test_the_final_message_tells_all_that_happened_since_the_last_board(rig):
    await rig.alice.slash("new pandemic")
    await rig.alice.tap("Add computer: easy", rig.board)
    await rig.alice.tap("Start", rig.board)
    await rig.tick()
    await rig.arrange(turn=1, player_deck=["paris", "essen"], infection_deck=["lima", "..."])
    await rig.alice.slash("play", move="end")
    await rig.tick()
    assert not (await rig.match()).table.open
    assert "Infected: Lima" in rig.board.content
