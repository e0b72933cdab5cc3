import pytest

from bot.cli import app, start
from bot.cli.usage import carry_out, described


@pytest.mark.parametrize(
    ("arguments", "setting", "japanese"),
    [([], "", False), (["--lang", "ja"], "", True), ([], "JA", True), (["--lang=en"], "ja", False)],
)
def test_help_speaks_the_language_asked_for(arguments, setting, japanese, monkeypatch, capsys):
    monkeypatch.setenv("GAMEMASTER_LANG", setting)
    for program, command in [(app, ["replay"]), (start.app, [])]:
        described(program, arguments)([*command, *arguments, "--help"], standalone_mode=False)
        assert ("表示する言語" in capsys.readouterr().out) == japanese


def told(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        carry_out(app, arguments, "gamemaster")
    return ended.value.code, "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("line", "english", "japanese"),
    [
        ("simulate", "GAME is missing", "が指定されていません"),
        ("simulate immune --players two", "--players takes a whole number", "には整数を"),
        ("demo --port 70000", "From 0 to 65535", "0〜65535"),
        ("doctor --chanel 1", "Did you mean --channel?", "--channel の間違い"),
        ("dctor", "Did you mean doctor?", "doctor の間違い"),
        ("replay a.json --json=yes", "one that it doesn't take", "不要な値"),
        ("backup my copy.db", "too many arguments", "引数が多すぎます"),
    ],
)
def test_a_mistake_is_named_in_either_language(capsys, line, english, japanese):
    for lang, words in (("en", english), ("ja", japanese)):
        for arguments in (f"{line} --lang {lang}", f"--lang={lang} {line}"):
            status, text = told(capsys, *arguments.split())
            assert status == 2 and words in text


@pytest.mark.parametrize(
    "command", ["", *(each.callback.__name__ for each in app.registered_commands)]
)
def test_japanese_help_has_no_english_sentence(capsys, command):
    status, text = told(capsys, *command.replace("_", "-").split(), "--help", "--lang", "ja")
    assert status == 0
    assert all(not line.isascii() for line in text.splitlines() if line and "://" not in line)
