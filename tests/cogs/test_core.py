"""What every feature can count on, and what none may do."""

import ast
from pathlib import Path

import pytest

import cogs
from bot.controls import ShowBoard, ShowLog, Watch
from tests.support.rig import options_of

FEATURES = [file for file in Path(cogs.__file__).parent.glob("*.py") if file.stem != "__init__"]


@pytest.mark.parametrize("kind", [ShowBoard, ShowLog, Watch])
async def test_in_another_server_a_table_answers_only_its_players(rig, kind):
    await rig.start("pandemic")
    control = str(kind((await rig.match()).table.id))
    other = rig.env.create_guild()
    for person in (rig.bob, rig.carol):
        person.actor = other.add_member(person.user)
    message = await rig.message_with(control, other.create_text_channel("elsewhere"))
    [option] = options_of(message)
    assert "no seat at that table" in (await rig.carol.use(option, message)).content
    assert "⚠️" not in (await rig.bob.use(option, message)).content


@pytest.mark.parametrize("file", FEATURES, ids=lambda file: file.stem)
def test_a_feature_runs_no_query_and_edits_no_table(file):
    attributes = [n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Attribute)]
    written = {node.attr for node in attributes if not isinstance(node.ctx, ast.Load)}
    assert written <= {"__signature__"}
    assert "store" not in {node.attr for node in attributes}
