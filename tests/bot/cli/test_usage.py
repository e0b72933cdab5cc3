import pytest

from bot.cli import app, start
from bot.cli.usage import described


@pytest.mark.parametrize(
    ("arguments", "setting", "japanese"),
    [([], "", False), (["--lang", "ja"], "", True), ([], "JA", True), (["--lang=en"], "ja", False)],
)
def test_help_speaks_the_language_asked_for(arguments, setting, japanese, monkeypatch, capsys):
    monkeypatch.setenv("GAMEMASTER_LANG", setting)
    for program, command in [(app, ["replay"]), (start.app, [])]:
        described(program, arguments)([*command, *arguments, "--help"], standalone_mode=False)
        assert ("表示する言語" in capsys.readouterr().out) == japanese
