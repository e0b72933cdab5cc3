"""Clocks, reminders and absent players, on a virtual clock that starts at noon UTC."""

from bot.tables.pace import DAY, HOUR
from tests.support.rig import labels


async def begin(rig, *people, **options):
    await rig.start("pandemic", *people, **options)
    await rig.arrange(seats={"1": {"hand": ["atlanta"]}})
    await rig.alice.slash("play", move="drive chicago")
    await rig.alice.tap("End turn")


def times_pinged(rig, name):
    return sum(name in names for names in rig.pings())


async def take_turn(rig):
    [person] = await rig.awaited()
    await person.tap("Play", rig.board)
    await person.tap("End turn")
    while "discard down" in person.panel.content:
        await person.tap(labels(person.panel)[0])
    return person


async def test_reminders_repeat_every_half_turn_up_to_three(rig):
    await begin(rig)
    first = times_pinged(rig, "Bob")
    await rig.wait(12 * HOUR - 60)
    assert times_pinged(rig, "Bob") == first
    await rig.wait(120)
    assert times_pinged(rig, "Bob") == first + 1
    await rig.wait(6 * DAY)
    assert times_pinged(rig, "Bob") == first + 3
    assert await rig.awaited() == [rig.bob]


async def test_without_a_clock_there_are_reminders_but_no_deadline(rig):
    await begin(rig, pace="none")
    first = times_pinged(rig, "Bob")
    await rig.wait(6 * DAY)
    assert times_pinged(rig, "Bob") == first + 3
    assert "⏳" not in rig.board.content
    assert "Open the seat" not in labels(rig.board)


async def test_a_reminder_comes_by_dm_to_whoever_prefers_that(rig):
    await rig.bob.slash("settings")
    await rig.bob.tap("Remind me by DM")
    await begin(rig)
    first = times_pinged(rig, "Bob")
    await rig.wait(13 * HOUR)
    assert times_pinged(rig, "Bob") == first
    assert "your turn" in rig.bob.dms[-1].content


async def test_with_dms_off_nothing_is_sent_and_the_hand_button_serves(rig):
    await rig.bob.slash("settings")
    await rig.bob.tap("Send me DMs")
    await begin(rig)
    assert rig.bob.dms == []
    assert "City cards" in (await rig.bob.tap("Hand", rig.board)).content


async def test_quiet_hours_are_offered_once_and_only_at_a_slow_table(rig):
    channels = [rig.guild.create_text_channel(name) for name in "abc"]
    replies = [
        await rig.alice.slash("new pandemic", channel, pace=pace)
        for channel, pace in zip(channels, ("live", "daily", "daily"), strict=True)
    ]
    assert ["Tokyo" in labels(reply) for reply in replies] == [False, True, False]
    await rig.alice.tap("Tokyo", replies[1])
    quiet = (await rig.store.users.get(rig.alice.id)).quiet
    assert (quiet.zone, quiet.start, quiet.end) == ("Asia/Tokyo", 23, 8)


async def test_in_quiet_hours_the_ping_is_silent_and_the_clock_stands_still(rig):
    await rig.bob.slash("settings", time_zone="tokyo", quiet_from=20, quiet_until=6)  # 11–21 UTC
    await begin(rig)
    assert rig.board.flags.suppress_notifications
    # Two nights lie between 21:00 today and 24 waking hours later: 7:00 the day after next.
    midnight = rig.now // DAY * DAY
    assert f"<t:{int(midnight + 2 * DAY + 7 * HOUR)}:R>" in rig.board.content


async def test_an_unknown_time_zone_is_refused(rig):
    assert (
        "don't know that time zone" in (await rig.bob.slash("settings", time_zone="Mars")).content
    )
    assert (await rig.bob.complete("settings", "time_zone", "kolk"))[0]["value"] == "Asia/Kolkata"


async def test_at_a_live_table_the_ping_waits_for_thirty_seconds_without_a_click(rig):
    await begin(rig, pace="live")
    await rig.wait(20)
    await rig.bob.tap("Play", rig.board)
    await rig.wait(20)
    assert rig.pings() == []
    await rig.wait(15)
    assert rig.pings() == [["Bob"]]


async def test_consent_that_is_not_given_in_time_lapses_and_is_not_told_as_a_choice(rig):
    await begin(rig)
    await rig.bob.slash("play", move="drive chicago")
    await rig.bob.slash("play", move="drive atlanta")
    await rig.arrange(turn=2, seats={"1": {"hand": ["atlanta"]}})
    await rig.bob.slash("play", move="take atlanta alice")
    await rig.wait(DAY)
    assert "Time ran out before Alice answered" in rig.board.content
    assert "declined" not in rig.board.content
    assert await rig.awaited() == [rig.bob]


async def test_an_outing_that_is_not_chosen_in_time_is_random(rig):
    await rig.start("immune")
    await rig.arrange(phase="infection", face_up="influenza")
    await rig.alice.slash("play", move="aim bob")
    await rig.wait(DAY + HOUR)
    assert (await rig.match()).state.position()["target"] is None
    log = (await rig.bob.slash("log")).content
    assert "the table chose at random for Bob" in log
    assert "secretly chose" not in log and "has chosen" not in log


async def test_after_an_outage_one_reminder_goes_out_and_no_clock_has_run(rig):
    await begin(rig)
    await rig.wait(2 * HOUR)
    first = times_pinged(rig, "Bob")
    await rig.restart(away=5 * DAY)
    await rig.wait(60)
    assert times_pinged(rig, "Bob") == first + 1
    await rig.wait(22 * HOUR - 300)
    assert "out of time" not in rig.board.content
    await rig.wait(600)
    assert "Bob is out of time" in rig.board.content


async def test_only_another_player_decides_about_someone_who_is_out_of_time(rig):
    await begin(rig)
    await rig.wait(DAY + 60)
    overdue = rig.board
    assert "Only a player" in (await rig.carol.tap("Open the seat", overdue)).content
    assert "It is you" in (await rig.bob.tap("Keep waiting", overdue)).content
    await rig.alice.tap("Keep waiting", overdue)
    assert "Open the seat" not in labels(rig.board)
    await rig.wait(DAY + 60)
    await rig.alice.tap("Play a harmless move", rig.board)
    assert "harmless move played for Bob" in rig.board.content
    assert await rig.awaited() == [rig.alice]


async def test_an_old_offer_cannot_be_used_on_a_player_who_came_back(rig):
    await begin(rig)
    await rig.wait(DAY + 60)
    overdue = await rig.stale_copy(rig.board, "Open the seat")
    await rig.bob.slash("play", move="drive miami")
    assert "not out of time" in (await rig.alice.tap("Open the seat", overdue)).content


async def test_a_three_week_game(rig):
    began = rig.now
    await rig.bob.slash("settings", time_zone="UTC", quiet_from=22, quiet_until=7)
    await begin(rig)
    dan = rig.person("Dan")
    await dan.slash("watch")

    # Bob's reminder falls due in an outage that ends at 1:00, and is held until 7:00.
    await rig.restart(away=37 * HOUR)
    await rig.wait(5 * HOUR)
    assert rig.board.flags.suppress_notifications  # The night's board only repeats his mention.
    pinged = times_pinged(rig, "Bob")
    await rig.wait(2 * HOUR)
    assert times_pinged(rig, "Bob") == pinged + 1
    assert not rig.board.flags.suppress_notifications
    assert await take_turn(rig) is rig.bob
    assert await take_turn(rig) is rig.alice

    # Then he disappears. Nobody is removed until Alice says so.
    await rig.wait(6 * DAY)
    assert (await rig.match()).table.seat_of(rig.bob.id) == 2
    cards = next(line for line in rig.bob.dms[0].content.split("\n") if "City cards" in line)
    await rig.alice.tap("Open the seat", rig.board)
    assert "no longer have a seat" in rig.bob.dms[0].content
    assert rig.bob.dms[0].attachments == []
    await rig.restart(away=2 * DAY)
    await rig.carol.tap("Take the open seat", rig.board)
    assert cards in rig.carol.dms[0].content
    assert "no seat" in (await rig.bob.slash("hand")).content

    while (await rig.match()).table.open:
        await rig.wait(18 * HOUR)
        await take_turn(rig)
    assert rig.now - began > 21 * DAY
    assert "You all lose" in rig.board.content
    assert len(dan.dms) == (await rig.match()).table.turn
    assert "You all lose" in dan.dms[-1].content
