"""The commands that the bot names can be tapped."""

import re
from pathlib import Path

from discord import app_commands

ROOT = Path(__file__).parents[2]


async def test_a_bot_that_has_no_need_to_sync_still_knows_the_ids(rig, monkeypatch):
    ids = {command.name: command.id for command in await rig.bot.tree.fetch_commands()}
    monkeypatch.delattr(app_commands.CommandTree, "sync")
    await rig.restart()
    assert f"</games:{ids['games']}>" in (await rig.alice.slash("board")).content


async def test_a_message_in_the_channel_has_mentions_too(rig):
    await rig.start("pompeii")
    await rig.alice.slash("table settings", hints=False)
    await rig.tick()
    assert "</table settings:" in rig.board.content


async def test_a_typed_command_is_not_quoted_back_as_a_mention(rig):
    await rig.start("pompeii")
    for command, option in (("play", "move"), ("rules", "topic"), ("settings", "time_zone")):
        for typed in ("`/forget-me`", "</forget-me:1>"):
            assert "</forget-me" not in (await rig.alice.slash(command, **{option: typed})).content


async def test_every_command_that_a_text_names_exists_in_that_language(rig):
    files = (
        file for package in ("bot/screens", "renderers") for file in (ROOT / package).rglob("*.ftl")
    )
    named = {name for file in files for name in re.findall("`/[^`]+`", file.read_text("utf-8"))}
    unmentioned = {name for name in named if rig.bot.mentions.put_in(name) == name}
    assert len(named) > 30
    assert unmentioned <= {"`/table`", "`/卓`"}
