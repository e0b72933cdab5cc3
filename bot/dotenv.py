"""A `.env` file as people really save it: from Notepad, PowerShell or a Japanese keyboard."""

import codecs
import os
import re
from pathlib import Path

from bot.files import read_limited
from engines import BadSetup, Phrase
from engines.core.documents import MAX_BYTES

FILE = Path(".env")

_SETTING = re.compile(r"(?:export\s+|set\s+|\$env:)?(\w+)\s*[=＝:]\s*([^\0]*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“”](.*?)[“”]|[‘’](.*?)[‘’])\s*(?:#.*)?""")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_INVISIBLE = re.compile("[\ufeff\u200b]")


def load() -> set[str]:
    """Add the file's settings to the environment, which wins a tie. Returns their names.

    Raises `BadSetup` at a line that is no setting, but only once the rest are loaded, so that it
    can be reported in the language that the file asks for.
    """
    if not FILE.is_file():
        return set()
    if len(data := read_limited(FILE)) > MAX_BYTES:
        raise BadSetup(Phrase("file-too-big"))
    settings, strays = parse(data)
    os.environ.update({name: value for name, value in settings.items() if not os.getenv(name)})
    if strays:  # Only its number: the line may well be a token.
        raise BadSetup(Phrase("dotenv-stray", line=strays[0]))
    return set(settings)


def parse(data: bytes) -> tuple[dict[str, str], list[int]]:
    """The settings that have a value, and the numbers of the lines that make no sense.

    A backslash or a dollar sign stands for itself, as it must in paths and passwords.
    """
    settings, strays = {}, []
    for number, raw in enumerate(re.split(r"\r\n?|\n", _decode(data)), 1):
        line = _INVISIBLE.sub("", raw).strip()
        if setting := _SETTING.fullmatch(line):
            quoted = _QUOTED.fullmatch(setting[2])
            if value := unquote(setting[2] if quoted else _COMMENT.sub("", setting[2])):
                settings[setting[1].upper()] = value
        elif line and not line.startswith("#"):
            strays.append(number)
    return settings, strays


def unquote(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return ("".join(filter(None, quoted.groups())) if quoted else value).strip()


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith(codecs.BOM_UTF16_BE) or data[:1] == b"\0":
        return data.decode("utf-16-be", "replace")
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return data.decode("utf-16-le", "replace")
    # PowerShell's `>>` adds UTF-16 lines to a file in any encoding.
    data = data.replace(b"\0", b"")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp932", "replace")
