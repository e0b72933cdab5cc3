"""Settings, as `run`, `demo` and `doctor` read them. None of these gets as far as connecting."""

import json
import re
from importlib.resources import files
from pathlib import Path

import pytest

from bot.cli import startup
from bot.cli.output import Lang
from bot.config import dotenv
from bot.config.settings import Settings
from tests.support.command_line import refusal

ROOT = Path(__file__).parents[3]


@pytest.fixture
def settings(monkeypatch):
    def read(**given):
        for name in startup.setting_names():
            monkeypatch.setenv(name, given.get(name, ""))
        return Settings()

    return read


@pytest.mark.parametrize("pasted", ["a.b-c_d", "Bot a.b-c_d", ' "bot  a.b-c_d"\r\n', "'a.b-c_d'"])
def test_a_token_is_taken_however_it_was_pasted(settings, pasted):
    assert settings(DISCORD_TOKEN=pasted).discord_token.get_secret_value() == "a.b-c_d"


@pytest.mark.parametrize("listed", ["0,2", "2, 0,", "[0, 2]", "0 2 2"])
def test_shards_are_listed_in_any_usual_way(settings, listed):
    assert settings(SHARD_COUNT="3", SHARD_IDS=listed).shard_ids == [0, 2]


def test_a_blank_setting_is_an_unset_one(settings):
    read = settings(DISCORD_TOKEN='""', METRICS_PORT=" ", LOG_LEVEL="debug")
    assert (read.discord_token, read.metrics_port, read.log_level) == (None, None, "DEBUG")


@pytest.mark.parametrize("lang", Lang)
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "two words"),
        ("DISCORD_TOKEN", '"half-quoted'),
        ("DISCORD_TOKEN", "トークン値"),
        ("DATABASE_URL", "mysql://me:secret@127.0.0.1/games"),
        ("DATABASE_URL", "sqlite://games.db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DISCORD_API_URL", "127.0.0.1:1"),
        ("DISCORD_API_URL", "http://127.0.0.1:port"),
        ("SHARD_COUNT", "many"),
        ("SHARD_IDS", "7"),
        ("METRICS_PORT", "70000"),
        ("METRICS_HOST", "127.0.0.1:9100"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not(gamemaster, name, value, lang):
    line = refusal(gamemaster("backup", "copy.db", "--lang", lang, **{name: value}))
    assert line.startswith(name)
    assert value not in line.replace("127.0.0.1:8080", "")


def test_a_missing_token_is_told_where_to_get_one(gamemaster):
    assert "Reset Token" in refusal(gamemaster("run"))
    assert not Path("gamemaster.db").exists()


def test_a_stray_line_is_named_by_number_in_the_files_own_language(gamemaster):
    Path(".env").write_text("a.pasted.token\nGAMEMASTER_LANG=JA\n")
    line = refusal(gamemaster("run"))
    assert line.startswith(".env: 1行目")
    assert "pasted" not in line


def test_a_misspelt_name_gets_a_suggestion_and_a_strangers_does_not(gamemaster):
    Path(".env").write_text("DISCORD_TOKN=a.b\nPOSTGRES_PASSWORD=secret\n")
    warning, _ = gamemaster("run").stderr.splitlines()
    assert "DISCORD_TOKN" in warning
    assert "Did you mean DISCORD_TOKEN?" in warning


def test_a_variable_for_postgresql_that_cannot_reach_it_is_named(gamemaster):
    Path(".env").write_text("PGPASSWORD=secret\nPGSERVICEFILE=services\n")
    warning, _ = gamemaster("run").stderr.splitlines()
    assert warning.startswith("PGSERVICEFILE in .env is not passed on")


@pytest.mark.parametrize("command", ["run", "demo", "doctor"])
def test_an_sqlite_that_is_too_old_is_named_with_the_cure(gamemaster, monkeypatch, command):
    monkeypatch.setattr(startup.sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35 or later. Use a Python" in refusal(gamemaster(command))


def test_a_file_that_notepad_named_is_pointed_out(gamemaster):
    Path(".env.txt").touch()
    assert "Rename it to .env" in gamemaster("run").stderr


def test_postgresql_without_its_extra_is_told_how_to_install_it(gamemaster, monkeypatch):
    monkeypatch.setattr(startup, "find_spec", lambda name: None)
    assert "pip install asyncpg" in refusal(gamemaster("run", DATABASE_URL="postgresql:///games"))


@pytest.fixture
def deck():
    return json.loads(files("engines.immune").joinpath("deck.json").read_bytes())


@pytest.mark.parametrize("command", ["run", "demo", "doctor"])
def test_a_fault_in_a_deck_stops_the_start_and_names_card_and_field(gamemaster, deck, command):
    deck["pathogens"][0]["toxicity"] = "high"
    Path("my deck.json").write_text(json.dumps(deck))
    line = refusal(gamemaster(command, IMMUNE_DECK="my deck.json"))
    assert line.startswith("IMMUNE_DECK=my deck.json: ")
    assert f"{deck['pathogens'][0]['id']}.toxicity" in line
    assert "cannot be read" in refusal(gamemaster(command, IMMUNE_DECK="absent.json"))


def test_a_sound_deck_becomes_its_games_option(deck, tmp_path, monkeypatch):
    (tmp_path / "deck.json").write_text(json.dumps(deck), "utf-16")
    monkeypatch.setenv("IMMUNE_DECK", f'"{tmp_path / "deck.json"}"')
    assert startup.host_options(Lang.en) == {"immune": {"deck": deck}}


def test_the_example_file_and_the_manual_explain_every_setting(settings):
    example = re.sub(rb"#(?=[A-Z])", b"", (ROOT / ".env.example").read_bytes())
    given, strays = dotenv.parse(example)
    assert ({*given, "DISCORD_TOKEN"}, strays) == (set(startup.setting_names()), [])
    assert settings(**given).shard_ids == [0, 1]
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert [name for name in startup.setting_names() if f"| `{name}` |" not in manual] == []
