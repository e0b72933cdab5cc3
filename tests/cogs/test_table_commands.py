"""Who may use each `/table` command, and what the others are told."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.tables.pace import DAY
from bot.tables.table import Status
from tests.support.rig import labels


async def status(rig):
    return (await rig.match()).table.status


async def lose(rig):
    """End every turn at once until the game is over."""
    await rig.start("pandemic", epidemics=6)
    while await status(rig) is Status.PLAYING:
        match = await rig.match()
        seat, decision = next(iter(match.asked().items()))
        person = rig.people[match.table.people[seat].id]
        if match.halt:
            await person.slash("play")
            await person.tap("Pass")
        else:
            await person.slash("play", move=" ".join(decision.default))


@pytest.mark.parametrize("name", ["pause", "resume", "end", "leave", "rematch"])
async def test_a_spectator_cannot_manage_a_table(rig, name):
    await rig.start("pandemic")
    version = (await rig.match()).table.version
    assert "⚠️" in (await rig.carol.slash(f"table {name}")).content
    assert "⚠️" in (await rig.carol.slash("table settings", pace="live")).content
    assert (await rig.match()).table.version == version


async def test_a_pause_stops_moves_and_clocks_until_someone_resumes(rig):
    await rig.start("pandemic")
    [active] = await rig.awaited()
    await rig.alice.slash("table pause")
    assert "paused" in rig.board.content
    assert "is paused" in (await active.slash("play", move="end")).content
    posted = len(rig.messages())
    await rig.wait(6 * DAY)
    assert len(rig.messages()) == posted
    await rig.person("Mod", manage_channels=True).tap("Resume", rig.board)
    [due] = re.findall(r"<t:(\d+):R>", rig.board.content)
    assert 0 < rig.now + DAY - int(due) < 10  # The seconds before the pause stay used.


async def test_a_game_whose_channel_is_gone_tells_its_players_and_resumes_elsewhere(rig):
    await rig.start("pandemic")
    [active] = await rig.awaited()
    lost, rig.channel = rig.channel, rig.guild.create_text_channel("new")
    rig.env.backend.delete_channel(lost.id)
    await active.tap("Play", active.dms[0])
    await active.tap("Drive: Miami")
    assert all("can't find" in person.dms[-1].content for person in (rig.alice, rig.bob))
    assert "no paused game" in (await rig.carol.slash("table resume")).content
    await rig.alice.slash("table resume")
    assert "drove to Miami" in rig.board.content


async def test_a_running_game_cannot_be_pulled_into_another_channel(rig):
    await rig.start("pandemic")
    other = rig.guild.create_text_channel("other")
    assert "no paused game" in (await rig.alice.slash("table resume", other)).content


async def test_resume_asks_which_of_several_paused_games(rig):
    for game in ("pandemic", "immune"):
        await rig.start(game)
        await rig.alice.slash("table pause")
        rig.channel = rig.guild.create_text_channel(f"after-{game}")
    await rig.alice.slash("table resume")
    await rig.alice.tap("Immune")
    assert (await rig.match()).table.game == "immune"


async def test_a_leaver_loses_the_hand_and_a_substitute_gets_it(rig):
    await rig.start("pompeii")
    hand, old_panel = rig.bob.dms[0].content, await rig.bob.slash("play")
    assert "No seat is open" in (await rig.carol.slash("table substitute")).content
    await rig.bob.slash("table leave")
    await rig.bob.tap("Leave the game")
    assert "Seat 2 is open" in rig.board.content
    await rig.carol.slash("table substitute")
    await rig.carol.tap("Take seat 2")
    assert "Carol has taken over" in rig.board.content
    assert rig.carol.dms[0].content == hand
    assert "no seat" in (await rig.bob.tap("Refresh", old_panel)).content


async def test_an_open_seat_can_go_to_the_computer_but_not_the_last_persons(rig):
    await rig.start("pompeii")
    await rig.alice.slash("table leave")
    await rig.alice.tap("Leave the game")
    await rig.bob.slash("table substitute")
    assert labels(rig.bob.panel)[0] == "Seat 1 → computer: easy"
    assert "last place" in (await rig.bob.tap("Bob → computer: easy")).content
    assert "only person left" in (await rig.bob.tap("Give my seat")).content
    await rig.bob.slash("table substitute")
    await rig.bob.tap("Seat 1 → computer: easy")
    assert await rig.awaited() == [rig.bob]
    assert "Computer 1" in rig.board.content


async def test_a_game_ends_when_everyone_agrees(rig):
    await rig.start("pandemic")
    await rig.alice.slash("table end")
    assert labels(rig.alice.panel) == ["Vote to end the game"]
    await rig.alice.tap("Vote")
    assert "Alice voted to end" in rig.board.content
    await rig.bob.tap("Play on", rig.board)
    assert "has the vote" not in rig.board.content
    for person in (rig.bob, rig.alice):
        assert await status(rig) is Status.PLAYING
        await person.slash("table end")
        await person.tap("Vote")
    assert "ended early" in rig.board.content
    assert "0/0" in (await rig.alice.slash("stats")).content


async def test_someone_who_manages_the_channel_can_end_a_game_alone(rig):
    await rig.start("pandemic")
    moderator = rig.person("Mod", manage_channels=True)
    await moderator.slash("table end")
    await moderator.tap("End it now")
    assert await status(rig) is Status.ABANDONED


async def test_the_times_language_and_hints_can_be_changed_and_the_channel_is_told(rig):
    await rig.start("pompeii")
    assert "Hints: **off**" in (await rig.carol.slash("table settings")).content
    reply = await rig.bob.slash("table settings", turn_minutes=90, hints=True, language="ja")
    assert "once every player has agreed" in reply.content
    assert "Bobが卓の設定を変更しました" in rig.board.content
    await rig.alice.tap("ペース変更に賛成", rig.board)
    assert "90 min a turn" in (await rig.bob.slash("table settings")).content
    assert "Hint" in labels(await rig.alice.slash("play"))


async def test_a_rematch_asks_the_same_players_with_the_same_options_and_a_new_seed(rig):
    await lose(rig)
    old, final = (await rig.match()).table, rig.board
    assert "The game is over" in (await rig.alice.slash("play", move="end")).content
    assert "no seat" in (await rig.carol.tap("Rematch", final)).content
    await rig.bob.tap("Rematch", final)
    assert rig.pings()[-1] == ["Alice"]
    assert "Players: 1" in rig.board.content
    assert "You have a seat" in (await rig.alice.tap("Rematch", final)).content
    await rig.alice.tap("Start", rig.board)
    new = (await rig.match()).table
    assert ([*new.people.values()][::-1], new.options) == ([*old.people.values()], old.options)
    assert new.seed != old.seed


async def test_a_running_game_is_never_exported_or_animated(rig):
    await rig.start("pandemic")
    reply = await rig.alice.slash("table export")
    assert "game that is over" in reply.content
    assert reply.attachments == []
    assert "Animation" not in labels(await rig.alice.slash("table replay"))


async def test_an_export_replays_to_the_same_end_without_its_undone_moves(rig, tmp_path):
    await rig.start("pandemic")
    [active] = await rig.awaited()
    await active.slash("play", move="drive miami")
    await active.tap("Undo")
    await active.tap("Drive: Chicago")
    await active.tap("End turn")
    for person in (rig.alice, rig.bob):
        await person.slash("table end")
        await person.tap("Vote")
    [file] = (await rig.carol.slash("table export")).attachments
    (path := tmp_path / file.filename).write_bytes(await file.read())
    assert "miami" not in "".join(json.loads(path.read_text())["moves"])
    replayed = json.loads(CliRunner().invoke(app, ["replay", str(path), "--json"]).stdout)
    assert replayed["position"] == json.loads(json.dumps((await rig.match()).state.position()))


async def test_anyone_can_step_through_a_game_privately_and_get_its_animation(rig):
    await lose(rig)
    posted, turns = len(rig.messages()), (await rig.match()).table.turn
    assert "The deal" in (await rig.carol.slash("table replay")).content
    for turn in range(1, turns + 1):
        text = (await rig.carol.tap("Next")).content
        assert f"After turn {turn} of {turns}" in text
        assert text.count("'s turn") == 1
    assert "Next" not in labels(rig.carol.panel)
    [gif] = (await rig.carol.tap("Animation")).attachments
    assert Image.open(BytesIO(await gif.read())).format == "GIF"
    assert len(rig.messages()) == posted
