"""Fluent texts, in English and Japanese."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk, Resource

Language: TypeAlias = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")

_REMEMBERED = 8192
"""How many formatted lines are cached, for all games and both languages together.

Fluent is slow, and screens repeat most of their lines.
"""


class Texts:
    """The `texts/<language>.ftl` of some packages. A later package overrides an earlier one."""

    def __init__(self, language: Language, packages: tuple[str, ...]) -> None:
        # Isolation marks would show as boxes in pictures, and neither language needs them.
        self._bundle = FluentBundle([language], use_isolating=False)
        self.keys: set[str] = set()
        for package in packages:
            resource = _parse(package, language)
            self._bundle.add_resource(resource, allow_overrides=True)
            self.keys.update(entry.id.name for entry in resource.body if hasattr(entry, "id"))

    def format(self, key: str, details: dict[str, object]) -> str:
        """Raises `LookupError` for a missing text or blank: both are our bugs."""
        plain = all(isinstance(value, str | int) for value in details.values())
        return self._remembered(key, **details) if plain else self._format(key, **details)

    def _format(self, key: str, /, **details: object) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(key)
        text, errors = self._bundle.format_pattern(pattern, details)
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text)

    _remembered = lru_cache(_REMEMBERED, typed=True)(_format)


@cache
def _parse(package: str, language: Language) -> Resource:
    """Once, since every game has the shared packages' texts too."""
    source = files(package).joinpath("texts", f"{language}.ftl").read_text("utf-8")
    resource = FluentParser(with_spans=False).parse(source)
    for entry in resource.body:
        # Fluent skips what it can't parse. Most often that is a line which starts with
        # `*`, `[` or `.`: write {"**"}bold** there.
        if isinstance(entry, Junk):
            raise SyntaxError(f"{package}, {language}.ftl: {str(entry.content)[:80]!r}")
    return resource


@cache
def load_texts(language: Language, packages: tuple[str, ...]) -> Texts:
    return Texts(language, ("renderers.core", *packages))
