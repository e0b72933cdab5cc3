import os
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from bot.cli import app, prepare
from bot.cli.startup import setting_names
from tests.support.loopback import Discord


@pytest.fixture
def gamemaster(tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder, with no settings but those given."""
    monkeypatch.chdir(tmp_path)
    others = {name: value for name, value in os.environ.items() if name not in setting_names()}

    def invoke(*arguments, **settings):
        with patch.dict(os.environ, others | settings, clear=True):
            prepare()
            return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return invoke


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord
