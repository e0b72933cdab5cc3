"""`/learn`, on the test game. `test_lessons.py` plays the real games' lessons."""

import pytest

from bot import controls
from tests.cogs.nim import NimPresenter
from tests.support.rig import labels, unillustrated


@pytest.fixture
def presenters():
    return {"nim": NimPresenter(), "pandemic": unillustrated("pandemic")}


async def begin(person):
    await person.slash("learn", game="nim")
    return await person.tap("Start")


async def finish_first_lesson(person):
    await begin(person)
    await person.make(("take", "two"))
    await person.tap("Next")
    await person.make(("take", "one"))
    await person.make(("take", "two"))


async def test_a_lesson_is_private_and_opens_no_table(rig):
    panel = await begin(rig.alice)
    assert "Lesson 1: Winning** (1/2)" in panel.content
    assert "About last." in panel.content
    assert "Do last." in panel.content
    assert rig.messages() == []
    assert await rig.store.tables.count_open() == 0


async def test_a_wrong_move_gets_its_reason_and_another_try(rig):
    await begin(rig.alice)
    await rig.alice.make(("take", "one"))
    assert "❌ That leaves them the last stone." in rig.alice.panel.content
    await rig.alice.tap("Try again")
    await rig.alice.make(("take", "two"))
    assert "✅ Did last." in rig.alice.panel.content


async def test_the_answer_is_shown_to_one_who_asks(rig):
    await begin(rig.alice)
    assert "①\u00a0Take: two" in (await rig.alice.tap("Show me how")).content


async def test_progress_is_kept_over_a_restart_and_is_each_persons_own(rig):
    await finish_first_lesson(rig.alice)
    await rig.restart()
    assert "✅ Lesson 1" in (await rig.alice.slash("learn", game="ＮＩＭ ")).content
    assert "Lesson 2: Threes" in (await rig.alice.tap("Go on")).content
    assert "1 of 2 lessons" in (await rig.alice.slash("learn")).content
    assert "0 of 2 lessons" in (await rig.bob.slash("learn")).content
    assert "**Nim** 0/0" in (await rig.alice.slash("stats")).content


async def test_going_on_starts_at_the_exercise_after_the_one_that_was_solved(rig):
    await begin(rig.alice)
    await rig.alice.make(("take", "two"))
    await rig.alice.slash("learn", game="nim")
    assert "(2/2)" in (await rig.alice.tap("Go on")).content


async def test_a_move_can_be_typed_and_a_refused_one_costs_no_try(rig):
    assert "no lesson open" in (await rig.alice.slash("learn", move="take two")).content
    await begin(rig.alice)
    refused = await rig.alice.slash("learn", move="take nine")
    assert "⚠️" in refused.content
    assert "Do last." in refused.content
    assert len(await rig.alice.complete("learn", "move", "take ")) == 2
    assert "✅ Did last." in (await rig.alice.slash("learn", move="take two")).content


async def test_a_doubled_tap_makes_one_move(rig):
    await begin(rig.alice)
    await rig.alice.make(("take", "two"))
    await rig.alice.tap("Next")
    old = await rig.stale_copy(rig.alice.panel, "Take: one")
    await rig.alice.tap("Take: one", old)
    assert "out of date" in (await rig.alice.tap("Take: one", old)).content
    assert (await rig.store.users.get(rig.alice.id)).practice.moves == (("take", "one"),)


async def test_a_button_of_a_lesson_that_is_gone_is_stale(rig):
    old = await rig.message_with(controls.OpenExercise("nim", "none"), rig.channel)
    assert "out of date" in (await rig.alice.tap("Old", old)).content
    assert "don't know that game" in (await rig.alice.slash("learn", game="go")).content


@pytest.mark.parametrize("busy", [False, True])
async def test_the_last_lesson_offers_a_game_against_an_easy_computer(rig, busy):
    if busy:
        await rig.bob.slash("new pandemic")
    await finish_first_lesson(rig.alice)
    await rig.alice.tap("Next lesson")
    await rig.alice.make(("take", "two"))
    await rig.alice.tap("Play against an easy computer")
    [table] = await rig.store.tables.played_by(rig.alice.id)
    assert [player.computer for player in table.players] == [None, "easy"]
    assert (table.place.parent is not None) == busy


async def test_the_lobby_and_the_help_offer_lessons(rig):
    await rig.alice.slash("new nim")
    assert "Lesson 1" in (await rig.bob.tap("Learn to play", rig.board)).content
    await rig.bob.slash("help")
    assert "Nim" in labels(await rig.bob.tap("Learn to play"))


async def test_forgetting_someone_forgets_their_lessons(rig):
    await finish_first_lesson(rig.alice)
    await rig.alice.slash("forget-me")
    await rig.alice.tap("Forget me")
    assert await rig.store.database.read("SELECT id FROM users") == []


async def test_a_player_is_briefed_until_their_first_move_and_always_told_their_seat(rig):
    await rig.start("nim", stones=7)
    panel = await rig.alice.slash("play")
    assert "Take the last stone to win." in panel.content
    await rig.alice.make(("take", "one"))
    assert "Take the last stone to win." not in rig.alice.panel.content
    assert "You are 🟠 **player 1**" in rig.alice.panel.content


async def win(rig):
    await rig.start("nim")
    for person, amount in ((rig.alice, "one"), (rig.bob, "one"), (rig.alice, "two")):
        await person.slash("play", move=f"take {amount}")
    return rig.alice.panel.content


async def test_a_note_is_given_once_to_each_person(rig):
    assert "📝 That was the last stone." in await win(rig)
    assert "📝" not in (await rig.alice.slash("play")).content
    assert "📝" in (await rig.bob.slash("play")).content
    assert "📝" not in await win(rig)


async def test_notes_can_be_turned_off(rig):
    await rig.alice.slash("settings")
    await rig.alice.tap("Explain new things")
    assert "📝" not in await win(rig)


async def test_an_awaited_player_can_change_the_close_up_for_the_whole_board(rig):
    await rig.start("pandemic")
    [person] = await rig.awaited()
    [close] = (await person.slash("play")).attachments
    [whole] = (await person.tap("Whole board")).attachments
    [again] = (await person.tap("Close-up")).attachments
    assert close.filename == again.filename != whole.filename


async def test_play_goes_to_an_open_lesson_unless_one_has_a_seat_in_the_channel(rig):
    await begin(rig.alice)
    assert len(await rig.alice.complete("play", "move", "take ")) == 2
    assert "Do last." in (await rig.alice.slash("play")).content
    assert "✅ Did last." in (await rig.alice.slash("play", move="take two")).content
    assert "no table" in (await rig.alice.slash("play", move="take two")).content
    await rig.alice.slash("learn", game="nim")
    await rig.alice.tap("Go on")
    await rig.alice.slash("new nim")
    assert "not started" in (await rig.alice.slash("play", move="take two")).content
