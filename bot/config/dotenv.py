"""A `.env` file as people really save it: from Notepad, PowerShell or a Japanese keyboard."""

import os
import re
from contextlib import suppress
from json import detect_encoding
from pathlib import Path
from typing import NamedTuple

from bs4 import UnicodeDammit

from bot.config.files import read_limited
from engines import BadSetup, Phrase
from engines.core.documents import MAX_BYTES

FILE = Path(".env")

_SETTING = re.compile(r"(?:export\s+|set\s+|\$env:)?(\w+)\s*[=＝:]\s*(.*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“”](.*?)[“”]|[‘’](.*?)[‘’])\s*(?:#.*)?""")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_INVISIBLE = re.compile("[\ufeff\u200b\0]")
"""PowerShell's `>>` adds UTF-16 to any file, which then reads with a NUL after each letter."""


class DotEnv(NamedTuple):
    settings: dict[str, str]
    """Those that have a value."""
    strays: list[int]
    """The numbers of the lines that make no sense. Their text may well be a token."""


def read() -> DotEnv:
    """Raises `BadSetup` if the file is there and cannot be read."""
    return parse(read_limited(FILE)) if FILE.is_file() else DotEnv({}, [])


def setting(name: str) -> str:
    """From the environment, or else the file; empty if it is in neither."""
    if not (value := os.getenv(name, "")):
        with suppress(BadSetup):  # The commands that need settings say what is wrong with it.
            value = read().settings.get(name, "")
    return unquote(value)


def parse(data: bytes) -> DotEnv:
    """A backslash or a dollar sign stands for itself, as it must in paths and passwords."""
    if len(data) > MAX_BYTES:
        raise BadSetup(Phrase("file-too-big"))
    text = UnicodeDammit(data, user_encodings=[detect_encoding(data), "cp932"]).unicode_markup
    settings, strays = {}, []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text or ""), 1):
        line = _INVISIBLE.sub("", raw).strip()
        if setting := _SETTING.fullmatch(line):
            quoted = _QUOTED.fullmatch(setting[2])
            if value := unquote(setting[2] if quoted else _COMMENT.sub("", setting[2])):
                settings[setting[1].upper()] = value
        elif line and not line.startswith("#"):
            strays.append(number)
    return DotEnv(settings, strays)


def unquote(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return ("".join(filter(None, quoted.groups())) if quoted else value).strip()
