import os
from unittest.mock import patch

import pytest

from bot import dotenv
from engines import BadSetup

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
    assert dotenv.parse(b"A=1\n" + "B=2\r\n".encode("utf-16-le")) == ({"A": "1", "B": "2"}, [])


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with patch.dict(os.environ, {"SET": "outside", "BLANK": ""}):
        yield tmp_path / ".env"


def test_the_environment_wins_unless_it_is_blank(file):
    file.write_text("SET=inside\nBLANK=inside")
    assert dotenv.load() == {"SET", "BLANK"}
    assert (os.environ["SET"], os.environ["BLANK"]) == ("outside", "inside")


def test_a_file_over_a_megabyte_is_refused(file):
    file.write_text("#" * 1_000_001)
    with pytest.raises(BadSetup, match="file-too-big"):
        dotenv.load()
