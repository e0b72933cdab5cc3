"""`/games`, the way to the next table, and leaps in a replay."""

import discord

from bot import controls
from bot.screens.games import TABLES_A_PAGE
from tests.support.rig import labels


async def start_in(rig, channel, game, *people):
    first, *others = people
    await first.slash(f"new {game}", channel)
    for person in others:
        await person.tap("Join", rig.messages(channel)[-1])
    await first.tap("Start", rig.messages(channel)[-1])
    return await rig.match(channel)


async def test_open_seats_come_first_with_join_and_running_games_with_watch(rig):
    running, vacated, gathering = (rig.guild.create_text_channel(name) for name in "abc")
    await rig.alice.slash("new iberia", gathering)
    await start_in(rig, vacated, "immune", rig.alice, rig.bob)
    await rig.bob.slash("table leave", vacated)
    await rig.bob.tap("Leave the game")
    await start_in(rig, running, "pompeii", rig.alice, rig.bob)

    listed = await rig.carol.slash("games")
    assert labels(listed)[:3] == ["1. Join", "2. Join", "3. Watch"]
    assert "1 of 5 seats taken" in listed.content
    for label in ("3. Watch", "2. Join", "1. Join"):
        await rig.carol.slash("games", scope="server")
        assert "⚠️" not in (await rig.carol.tap(label)).content
    assert f"<#{gathering.id}>" in rig.carol.panel.content
    assert rig.carol.id in (await rig.match(running)).table.watchers
    assert all(
        [(await rig.match(each)).table.seat_of(rig.carol.id) for each in (vacated, gathering)]
    )


async def test_a_hidden_channel_is_neither_listed_nor_reached(rig):
    hidden = {rig.carol.actor: discord.PermissionOverwrite(view_channel=False)}
    secret = rig.guild.create_text_channel("secret", overwrites=hidden)
    over = await rig.play_out(await start_in(rig, secret, "pandemic", rig.alice, rig.bob))
    await rig.alice.slash("new immune", secret)
    lobby = (await rig.match(secret)).table.id
    for scope, game in (("server", "Immune"), ("past", "Pandemic")):
        assert game in (await rig.bob.slash("games", scope=scope)).content
        assert game not in (await rig.carol.slash("games", scope=scope)).content
    looks = (controls.ShowEnding, controls.Replay, controls.Export)
    tries = [kind(over.table.id) for kind in looks] + [controls.NextMoment(over.table.id, 0)]
    tries += [kind(lobby) for kind in (controls.Join, controls.Watch, controls.ShowLobby)]
    for control in tries:
        assert "can't see it from here" in (await rig.carol.press(control)).content
    assert "may not post" in (await rig.bob.press(controls.ShowToChannel(over.table.id))).content


async def test_every_table_is_on_one_page(rig):
    channels = [rig.guild.create_text_channel("more") for _ in range(TABLES_A_PAGE + 2)]
    for channel in channels:
        await rig.alice.slash("new immune", channel)
    for scope in ("server", "mine"):
        first = (await rig.alice.slash("games", scope=scope)).content
        second = (await rig.alice.tap("Next")).content
        assert "Next" not in labels(rig.alice.panel)
        assert [(first + second).count(f"/{each.id}") for each in channels] == [1] * len(channels)


async def test_after_my_move_one_tap_leads_to_the_next_table_that_awaits_me(rig):
    other = rig.guild.create_text_channel("other")
    for channel in (other, rig.channel):
        await start_in(rig, channel, "pandemic", rig.alice, rig.bob)
        await rig.arrange(channel, turn=1)
    await rig.alice.slash("play")
    assert not [label for label in labels(rig.alice.panel) if "Next table" in label]
    await rig.alice.make(("end",))
    panel = await rig.alice.tap("Next table (1 waiting)")
    assert f"/{other.id}" in panel.content
    await rig.alice.make(("end",))
    assert not [label for label in labels(rig.alice.panel) if "Next table" in label]
    assert "No other table" in (await rig.carol.press(controls.NextTable(0))).content


async def test_the_next_table_may_be_one_that_needs_my_vote(rig):
    await rig.start("pandemic")
    await rig.arrange(turn=1)
    await rig.alice.slash("table end")
    await rig.alice.tap("Vote to end")
    await rig.bob.press(controls.NextTable(0), rig.guild.create_text_channel("other"))
    await rig.bob.tap("Vote to end")
    assert not (await rig.match()).table.open


async def test_a_replay_leaps_to_any_turn_and_from_one_big_moment_to_the_next(rig):
    await rig.start("pandemic")
    match = await rig.play_out(await rig.match())
    await rig.carol.slash("table replay")
    stories = {}
    for turn in range(1, match.table.turn + 1):
        stories[turn] = (await rig.carol.tap(f"Turn {turn}")).content
        assert f"After turn {turn} of" in stories[turn]
    big = [
        text
        for text in stories.values()
        if "epidemic" in text.lower() or "outbreak" in text.lower()
    ]
    await rig.carol.tap("First")
    seen = []
    while "Next big moment" in labels(rig.carol.panel):
        seen.append((await rig.carol.tap("Next big moment")).content)
    assert seen == [*dict.fromkeys([*big, stories[match.table.turn]])]
    assert 1 < len(seen) < len(stories)
