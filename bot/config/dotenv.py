"""A `.env` file as people really save it: from Notepad, PowerShell or a Japanese keyboard."""

import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from json import detect_encoding
from pathlib import Path
from tempfile import TemporaryDirectory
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
    settings, strays = {}, []
    for number, line in enumerate(map(str.strip, _lines(data)), 1):
        if setting := _SETTING.fullmatch(line):
            quoted = _QUOTED.fullmatch(setting[2])
            if value := unquote(setting[2] if quoted else _COMMENT.sub("", setting[2])):
                settings[setting[1].upper()] = value
        elif line and not line.startswith("#"):
            strays.append(number)
    return DotEnv(settings, strays)


def write(changes: Mapping[str, str]) -> None:
    """Set some plain values, and keep every other line. The file becomes UTF-8, which every
    program reads, and its owner's alone. One that was not Unicode is also kept as it was, beside
    it. Raises `OSError`, with the file unchanged."""
    path = FILE.resolve()
    data = read_limited(path) if path.exists() else b""
    lines = _lines(data)
    while lines and not lines[-1]:
        lines.pop()
    for name, value in changes.items():
        found = [_SETTING.fullmatch(line.strip()) for line in lines]
        places = [at for at, each in enumerate(found) if each and each[1].upper() == name]
        for at in places or [len(lines)]:
            lines[at : at + 1] = [f"{name}={value}"]
    with TemporaryDirectory(prefix=".env-", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(0o600)
        draft.write_text("\n".join([*lines, ""]), "utf-8")
        if "\ufffd" in data.decode(detect_encoding(data), "replace"):  # Its encoding was a guess.
            (original := Path(folder, "original")).touch(0o600)
            original.write_bytes(data)
            original.replace(path.with_name(f"{path.name}.original"))
        if path.exists() and (old := path.stat()).st_uid != draft.stat().st_uid:
            shutil.chown(draft, old.st_uid, old.st_gid)  # Root is setting up a service's file.
        draft.replace(path)


def _lines(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise BadSetup(Phrase("file-too-big"))
    text = UnicodeDammit(
        data or b"\n", user_encodings=[detect_encoding(data), "cp932"]
    ).unicode_markup
    return re.split(r"\r\n?|\n", _INVISIBLE.sub("", text or ""))


def unquote(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return ("".join(filter(None, quoted.groups())) if quoted else value).strip()
