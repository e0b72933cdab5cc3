import os
import string
from itertools import product
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from bot.config import dotenv
from bot.config.settings import Settings
from engines import BadSetup

ROOT = Path(__file__).parents[3]
CLEAN = "# コメント\nDISCORD_TOKEN=abc.def\nDATABASE_URL=sqlite:///ゲーム.db\n"
SETTINGS = {"DISCORD_TOKEN": "abc.def", "DATABASE_URL": "sqlite:///ゲーム.db"}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "encoding"),
    [
        *((bom, e) for bom in ("", "\ufeff") for e in ("utf-8", "utf-16-le", "utf-16-be")),
        ("\ufeff", "utf-32-le"),
        ("", "cp932"),
    ],
)
def test_the_file_reads_the_same_however_it_was_saved(bom, encoding, newline):
    assert dotenv.parse((bom + CLEAN.replace("\n", newline)).encode(encoding)) == (SETTINGS, [])


@pytest.mark.parametrize(
    "line",
    [
        "  NAME = a.b  ",
        'NAME="a.b"',
        "NAME=' a.b ' # why",
        "NAME=“a.b”",
        "NAME=a.b # why",
        "export NAME=a.b",
        '$env:NAME = "a.b"',
        "set name=a.b",
        "NAME: a.b",
        "NAME＝\u3000a.b\u200b",
        "NAME=old\nNAME=a.b",
        "NAME=a.b\nNAME=",
    ],
)
def test_a_setting_reads_the_same_however_it_was_typed(line):
    assert dotenv.parse(line.encode()) == ({"NAME": "a.b"}, [])


@pytest.mark.parametrize("value", [r"C:\new\table.json", "pa$$w#rd=${HOME}", "a b"])
def test_a_value_is_never_expanded_or_unescaped(value):
    assert dotenv.parse(f'A={value}\nB="{value}"'.encode()) == ({"A": value, "B": value}, [])


def test_a_line_that_powershell_appended_in_utf_16_is_read():
    for seed in range(20):
        token = "".join(Random(seed).choices(string.ascii_letters + string.digits, k=70 + seed))
        data = f"A={token}\r\n".encode() + f"B={token}\r\n".encode("utf-16-le")
        assert dotenv.parse(data) == ({"A": token, "B": token}, [])


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with patch.dict(os.environ, {"SET": "outside", "BLANK": ""}):
        yield tmp_path / ".env"


def test_the_environment_wins_unless_it_is_blank(file):
    file.write_text("SET=inside\nBLANK=inside")
    assert (dotenv.setting("SET"), dotenv.setting("BLANK")) == ("outside", "inside")


def test_settings_read_the_file_and_leave_the_environment_alone(file, monkeypatch):
    file.write_text("SHARD_COUNT=3\nSHARD_IDS=0, 2\nLOG_LEVEL=debug\nMETRICS_PORT=1\nOTHER=x")
    monkeypatch.setenv("METRICS_PORT", "2")
    monkeypatch.setenv("LOG_LEVEL", "")
    before = dict(os.environ)
    read = Settings()
    assert (read.shard_ids, read.log_level, read.metrics_port) == ([0, 2], "DEBUG", 2)
    assert os.environ == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp932"])
def test_any_token_and_japanese_path_survive_the_guess_at_an_encoding(encoding):
    random, example = Random(encoding), (ROOT / ".env.example").read_text("utf-8")
    letters = string.ascii_letters + string.digits + "-_."
    paths = [
        "a.json",
        "デッキ.json",
        r"C:\Users\山田\表.json",
        "ﾃﾞｯｷ.json",
        "表.json",
        "免疫 ①.json",
    ]
    for path, head, _ in product(paths, ["", "# 設定\r\n", example], range(5)):
        token = "".join(random.choices(letters, k=72))
        text = f"{head}DISCORD_TOKEN={token}\r\nIMMUNE_DECK={path}\r\n"
        wanted = {"DISCORD_TOKEN": token, "IMMUNE_DECK": path}
        assert dotenv.parse(text.encode(encoding, "replace")) == (wanted, [])


def test_one_line_of_shift_jis_is_not_taken_for_utf_16():
    assert dotenv.parse("IMMUNE_DECK=卓x.json".encode("cp932")).settings == {
        "IMMUNE_DECK": "卓x.json"
    }


def test_a_file_that_is_not_text_has_only_stray_lines():
    settings, strays = dotenv.parse(Random(0).randbytes(501))
    assert strays and not settings


def test_a_file_over_a_megabyte_is_refused(file):
    file.write_text("#" * 1_000_001)
    with pytest.raises(BadSetup, match="file-too-big"):
        dotenv.read()


@pytest.mark.parametrize(
    ("url", "environment", "completed"),
    [
        ("postgres://db/g", {}, "postgres://db:6/g?password=a+%26b&port=6&sslmode=require"),
        (
            "postgres://db:7/g?sslmode=allow",
            {"PGPASSWORD": "x"},
            "postgres://db:7/g?port=6&sslmode=allow",
        ),
        ("sqlite:///g.db", {}, "sqlite:///g.db"),
    ],
)
def test_postgresqls_variables_in_the_file_fill_in_what_is_left_open(
    tmp_path, monkeypatch, url, environment, completed
):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_text(f"DATABASE_URL={url}\nPGPASSWORD='a &b'\nPGPORT=6\nPGSSLMODE=require")
    with patch.dict(os.environ, environment, clear=True):
        assert Settings().database_url == completed
        assert dict(os.environ) == environment


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_writing_a_setting_keeps_every_other_line(tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_bytes(f"{CLEAN}export discord_token = 'old'\r\n\r\n".encode(encoding))
    dotenv.write({"DISCORD_TOKEN": "new", "LOG_LEVEL": "INFO"})
    kept = CLEAN.replace("abc.def", "new")
    assert Path(".env").read_text("utf-8") == f"{kept}DISCORD_TOKEN=new\nLOG_LEVEL=INFO\n"
    assert {file.name for file in tmp_path.iterdir()} - {".env.original"} == {".env"}


@pytest.mark.parametrize(("encoding", "kept"), [("cp1252", True), ("utf-16", False)])
def test_a_file_whose_encoding_was_guessed_is_also_kept_as_it_was(
    tmp_path, monkeypatch, encoding, kept
):
    monkeypatch.chdir(tmp_path)
    dotenv.FILE.write_bytes(data := "OTHER=caféb\n".encode(encoding))
    dotenv.write({"DISCORD_TOKEN": "x"})
    assert [each.read_bytes() for each in tmp_path.glob(".env.*")] == [data] * kept
