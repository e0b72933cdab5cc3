"""Whole games, kept as records beside their stories, so that a change of rules shows as a diff.

After a change that is meant, write a story again with
`gamemaster replay NAME.json > NAME.txt`.
"""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app

RECORDS = sorted(Path(__file__).with_name("transcripts").glob("*.json"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_a_recorded_game_still_tells_the_same_story(record):
    result = CliRunner().invoke(app, ["replay", str(record), "--lang", "en"])
    assert (result.exit_code, result.stdout) == (0, record.with_suffix(".txt").read_text("utf-8"))
