"""Parsing a JSON file that a person saved, with errors that say what to mend."""

import json
import re

from engines.core.errors import BadSetup
from engines.core.moves import Phrase
from engines.core.reading import Json, quote

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_document(data: bytes) -> object:
    """Parse UTF-8, UTF-16 or UTF-32 JSON, with or without a BOM, within the stated limits."""
    if len(data) > MAX_BYTES:
        raise BadSetup(Phrase("file-too-big"))
    try:
        text = data.decode(json.detect_encoding(data)).strip("\ufeff\x1a").rstrip()
    except UnicodeDecodeError:
        raise BadSetup(Phrase("file-not-unicode")) from None
    if not text:
        raise BadSetup(Phrase("file-empty"))
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        near = quote(text[max(0, error.pos - 12) : error.pos + 12])
        place = Phrase("file-not-json", line=error.lineno, column=error.colno, near=near)
        raise BadSetup(place) from None
    except ValueError:  # Python refuses integers of thousands of digits.
        raise BadSetup(Phrase("file-number-too-long")) from None


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > MAX_DEPTH:
            raise BadSetup(Phrase("file-too-deep", most=MAX_DEPTH))


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key.strip() in found:
            raise BadSetup(Phrase("file-repeated-key", name=quote(key)))
        found[key.strip()] = value
    return found
