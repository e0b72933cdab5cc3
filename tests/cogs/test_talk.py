"""Table talk at a table."""

from bot import controls
from bot.tables import branching, talk
from bot.tables.history import read_events, record_of
from bot.tables.retracing import plies
from bot.tables.table import Place
from engines import parse_move
from tests.support.rig import labels

HANDS = {"1": {"hand": ["paris", "airlift"]}, "2": {"hand": ["lima"]}}


async def with_a_computer(rig):
    await rig.alice.slash("new pandemic", epidemics=5)
    await rig.alice.tap("Add computer: easy", rig.board)
    await rig.alice.tap("Start", rig.board)
    await rig.tick()


async def test_a_computer_speaks_on_the_turns_message_unless_it_is_hushed(rig):
    await with_a_computer(rig)
    assert "💬 Computer 2: “I hold" in (await rig.carol.slash("log")).content
    await rig.arrange(turn=1, seats=HANDS)
    await rig.alice.slash("play")
    await rig.alice.tap("Talk")
    assert "far worse" in (await rig.alice.tap("Computers speak only")).content
    before = (await rig.match()).table.heard
    await rig.alice.tap("Ask the others")
    await rig.tick()
    assert "💬 Computer 2: “I hold 🟨\u00a0Lima.”" in rig.board.content
    asked = (await rig.match()).table.heard
    assert (await rig.play_out(await rig.match())).table.heard == asked != before


async def test_a_person_says_their_cards_in_public_and_nothing_else_of_the_hand(rig):
    await rig.start("pandemic", epidemics=5)
    await rig.arrange(turn=1, seats=HANDS)
    await rig.alice.slash("play", move="drive miami")
    sent = len(rig.messages())
    assert "Paris" in (await rig.alice.tap("Talk")).content
    assert "I hold" not in rig.board.content
    await rig.alice.tap("Say that")
    await rig.tick()
    assert "💬 Alice: “I hold 🟦\u00a0Paris.”" in rig.board.content
    assert len(rig.messages()) == sent
    assert "Say that" not in labels(rig.alice.panel)
    assert "Undo" not in labels(await rig.alice.tap("Back"))


async def test_talk_is_limited_and_for_teammates_only(rig):
    await rig.start("pandemic", epidemics=5)
    table = (await rig.match()).table.id
    for _ in range(talk.MAX_A_TURN):
        assert "⚠️" not in (await rig.bob.press(controls.AskTable(table))).content
    assert "times in one turn" in (await rig.bob.press(controls.Say(table, 2, 0))).content
    assert "out of date" in (await rig.alice.press(controls.Say(table, 2, 0))).content
    every = (
        controls.ShowTalk(table),
        controls.Say(table, 1, 0),
        controls.AskTable(table),
        controls.Hush(table, True),
    )
    for control in every:
        assert "no seat" in (await rig.carol.press(control)).content
    await rig.alice.slash_in_dm("new immune")
    await rig.alice.tap("Start")
    rivals = (await rig.own_match(rig.alice)).table.id
    assert "no teammate" in (await rig.alice.press(controls.AskTable(rivals))).content


async def test_playing_on_from_a_moment_repeats_nothing_that_was_said(rig):
    await with_a_computer(rig)
    match = await rig.play_out(await rig.match())
    game, alice = match.game, match.table.people[1]
    played = plies(match, await rig.store.tables.entries(match.table))
    ply = next(ply for ply in played if ply.move.seat == 1 and game.speaker(ply.events[-1]))
    table = branching.branch_table(match, ply, [1], Place(guild=0, channel=1), alice)
    branch = await rig.bot.referee.branch(table, ply)
    [opening] = await rig.store.tables.entries(branch.table)
    said = [*filter(game.speaker, read_events(game, opening))]
    assert said == [*filter(game.speaker, ply.events)]
    assert talk.heard(branch) == [ply.events[-1]]


async def test_a_game_with_talk_exports_and_replays_as_any_other(rig):
    await with_a_computer(rig)
    await rig.alice.press(controls.AskTable((await rig.match()).table.id))
    match = await rig.play_out(await rig.match())
    record = record_of(match.game, match.table, await rig.store.tables.entries(match.table))
    state = match.game.begin(record.players, record.options, record.seed).state
    for move in record.moves:
        state = state.apply(parse_move(move)).state
    assert state.position() == match.state.position()
    await rig.carol.slash("table replay")
    assert "💬" in (await rig.carol.tap("Next")).content


async def suggest(rig, hand, *moves, ask=False):
    await with_a_computer(rig)
    seats = {"1": {"role": "scientist", "hand": []}, "2": {"role": "medic", "hand": hand}}
    await rig.arrange(turn=1, seats=seats)
    await rig.alice.slash("play")
    await rig.alice.tap("Talk")
    if ask:
        await rig.alice.tap("Ask the others")
    await rig.alice.tap("Plan for Computer 2")
    for move in moves:
        await rig.alice.make(move.split())
    await rig.alice.tap("Post the plan")
    await rig.tick()
    assert "Alice suggests to Computer 2" in rig.board.content
    assert "Play this plan" not in labels(rig.board) + labels(rig.alice.panel)
    await rig.alice.slash("play", move="end")
    await rig.tick()
    match = await rig.match()
    moves = [move for entry in await rig.store.tables.entries(match.table) for move in entry.moves]
    moves = moves[moves.index("1 end") :]
    return [move[2:] for move in moves if move.startswith("2 ")], (
        await rig.carol.slash("log")
    ).content


async def test_a_computer_follows_a_sound_plan_and_says_so(rig):
    moves, log = await suggest(rig, [], "drive miami", "drive washington")
    assert moves[:2] == ["drive miami", "drive washington"]
    assert log.count("I'll follow it") == 1


async def test_a_plan_can_use_the_cards_that_its_computer_has_told_of(rig):
    blue = ["chicago", "london", "madrid", "paris", "essen"]
    moves, log = await suggest(rig, blue, " ".join(["cure", *blue]), ask=True)
    assert moves[0].startswith("cure")
    assert "I'll follow it" in log


async def test_a_second_plan_warns_that_it_replaces_the_first(rig):
    await with_a_computer(rig)
    await rig.arrange(turn=1, seats=HANDS)
    await rig.alice.slash("play")
    await rig.alice.tap("Talk")
    assert "replace" not in (await rig.alice.tap("Plan for Computer 2")).content
    await rig.alice.make(["drive", "miami"])
    await rig.alice.tap("Post the plan")
    again = await rig.alice.press(controls.PlanFor((await rig.match()).table.id, 2))
    assert "replace your plan for Computer 2" in again.content


async def test_a_plan_that_has_become_illegal_is_answered_too(rig):
    await with_a_computer(rig)
    await rig.arrange(turn=1, seats={"1": {"hand": ["airlift"]}, "2": {"hand": []}})
    await rig.alice.slash("play")
    await rig.alice.tap("Talk")
    await rig.alice.tap("Plan for Computer 2")
    await rig.alice.make(["drive", "miami"])
    await rig.alice.tap("Post the plan")
    for move in ("airlift 2 tokyo", "end"):
        await rig.alice.slash("play", move=move)
        await rig.tick()
    assert "more pressing" in (await rig.carol.slash("log")).content


async def test_a_computer_turns_down_a_plan_that_would_cost_a_cure(rig):
    blue = ["paris", "essen", "milan", "london", "madrid"]
    moves, log = await suggest(rig, blue, "drive miami", "drive bogota", "drive lima")
    assert any(move.startswith("cure") for move in moves[:4])
    assert "more pressing" in log
    assert "I'll follow it" not in log


async def test_talk_forces_no_move_and_says_only_what_was_shown(rig):
    await rig.start("pandemic")
    await rig.arrange(
        turn=1, actions_left=1, seats={"1": {"hand": ["paris", "milan"]}, "2": {"hand": []}}
    )
    await rig.alice.slash("play", move="drive miami")
    table = (await rig.match()).table
    await rig.bob.press(controls.AskTable(table.id))
    await rig.alice.slash("play")
    assert "End turn" in str(labels(rig.alice.panel))
    assert "has changed" in (await rig.alice.press(controls.Say(table.id, 1, 0))).content
