import discord

from tests.support.rig import labels


async def end_turn(rig):
    [person] = await rig.awaited()
    await person.slash("play", move="end")


async def test_board_shows_discards_and_who_is_awaited_and_can_be_shown_to_all(rig):
    await rig.start("pandemic", epidemics=5)
    [active] = await rig.awaited()
    posted = len(rig.messages())
    text = (await active.slash("board")).content
    assert f"waiting for {active.name}" in text
    assert "Infection discards" in text
    assert len(rig.messages()) == posted
    await active.tap("Show to channel")
    assert rig.board.content == text == (await rig.carol.slash("board")).content
    assert " got " not in text


async def test_the_log_shows_a_spectator_only_what_is_public_and_pages_back(rig):
    await rig.start("pandemic", epidemics=5)
    await rig.arrange(seats={"1": {"role": "quarantine-specialist"}}, player_deck=["..."])
    while (match := await rig.match()).table.turn < 10:
        [(seat, decision)] = match.asked().items()
        await (rig.alice, rig.bob)[seat - 1].slash("play", move=" ".join(decision.default))
    assert "Alice drew 2 cards" in (await rig.carol.slash("log")).content
    assert "Alice drew 2 cards" not in (await rig.alice.slash("log")).content
    assert "Infected with 3 cubes" in (await rig.carol.tap("Earlier")).content
    assert labels(rig.carol.panel) == ["Latest"]


async def test_commands_say_so_where_there_is_no_table_or_no_game_yet(rig):
    for name in ("play", "board", "hand", "log", "undo", "watch", "table end", "table export"):
        assert "no table in this channel" in (await rig.alice.slash(name)).content
    await rig.alice.slash("new pandemic")
    for name in ("play", "hand", "log", "undo", "table pause", "table replay"):
        assert "not started" in (await rig.alice.slash(name)).content


async def test_rules_follow_the_table_or_a_typed_topic_in_either_language(rig):
    await rig.alice.slash("rules")
    assert "How to play" in (await rig.alice.tap("Pandemic")).content
    assert "Dispatcher" in (await rig.alice.tap("Roles")).content
    card = await rig.alice.slash("rules", topic="マクロファージ")
    assert "Macrophage" in card.content
    assert len(card.attachments) == 1
    assert "No topic" in (await rig.alice.slash("rules", topic="chess")).content
    await rig.start("pompeii")
    assert "Pompeii" in (await rig.carol.tap("Rules", rig.board)).content
    first = (await rig.carol.complete("rules", "topic", ""))[0]
    assert "Pompeii" in (await rig.carol.slash("rules", topic=first["value"])).content


async def test_rules_give_the_pieces_of_a_table_that_an_older_release_dealt(rig):
    await rig.start("pompeii", rules="boxed")
    assert "36 pieces" in (await rig.alice.slash("rules", topic="options")).content

    def as_upgraded(match):
        match.table.options = match.game.restore_options({"rules": "boxed"}, 2, 1)

    await rig.bot.referee.change((await rig.match()).table.id, as_upgraded)
    typed = await rig.alice.slash("rules", topic="options")
    await rig.carol.tap("Rules", rig.board)
    for page in (typed, await rig.carol.tap("Options")):
        assert "each player has 30 pieces" in page.content
        assert "36" not in page.content
        assert "as the turn began, or is your last.\n\n**Two-faced" in page.content


async def test_a_page_of_the_rules_can_be_shown_to_the_channel_or_tried_in_a_lesson(rig):
    page = await rig.alice.slash("rules", topic="omen")
    await rig.alice.tap("Show to channel")
    assert rig.board.content == page.content
    assert len(rig.board.attachments) == 1
    assert "Lesson 4" in (await rig.alice.tap("Try it in a lesson", page)).content


async def test_help_names_every_command(rig):
    text = (await rig.alice.slash("help")).content
    assert all(f"/{c.name}" in text for c in rig.bot.tree.get_commands() if c.name != "help")


async def test_a_watcher_gets_each_turns_board_by_dm_until_they_stop(rig):
    await rig.start("pandemic", epidemics=5)
    await rig.arrange()
    await rig.carol.tap("Watch", rig.board)
    await rig.alice.slash("play", move="drive miami")
    assert len(rig.carol.dms) == 1
    await end_turn(rig)
    assert "Alice drew 2 cards" in rig.carol.dms[1].content
    assert "Carol" not in rig.board.content
    await rig.carol.tap("Stop watching", rig.carol.dms[1])
    await end_turn(rig)
    assert len([dm for dm in rig.carol.dms if not dm.flags.ephemeral]) == 2


async def test_watching_stops_when_the_watcher_may_no_longer_see_the_channel(rig):
    await rig.start("pandemic")
    await rig.arrange()
    await rig.carol.slash("watch")
    rig.guild.remove_member(rig.carol.actor)
    await end_turn(rig)
    assert len(rig.carol.dms) == 1
    assert (await rig.match()).table.watchers == {}


async def test_games_lists_mine_across_servers_with_those_awaiting_me_first(rig):
    await rig.bob.slash("new iberia", rig.guild.create_text_channel("lobby"))
    far = rig.env.create_guild("Far")
    await far.add_member(rig.bob.user).slash(far.create_text_channel("x"), "new pandemic")
    await rig.start("immune")
    lines = (await rig.bob.slash("games")).content.split("\n")[1:]
    assert len(lines) == 3
    assert f"/{rig.guild.id}/{rig.channel.id} · 🔔" in lines[0]
    assert f"/{far.id}/" in lines[2]
    assert "no tables" in (await rig.carol.slash("games", scope="mine")).content


async def test_games_in_this_server_leaves_out_channels_that_i_cannot_see(rig):
    hidden = {rig.carol.actor: discord.PermissionOverwrite(view_channel=False)}
    await rig.alice.slash("new iberia", rig.guild.create_text_channel("secret", overwrites=hidden))
    await rig.alice.slash("new immune")
    assert "Iberia" in (await rig.bob.slash("games", scope="server")).content
    text = (await rig.carol.slash("games", scope="server")).content
    assert "Immune" in text
    assert "Iberia" not in text
