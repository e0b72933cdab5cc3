"""Finding a page of the rules by any of its names, in either language."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from renderers import LANGUAGES, Language, Presenter, Topic
from renderers.core.folding import fold, squeeze

LONGEST_SEARCH = 100
_LOOSE = 4
"""From this rank on, a page is not named by the text, but only has words in common with it."""


class Found(NamedTuple):
    label: str
    game: str
    key: str

    @property
    def address(self) -> str:
        """What picking it from the suggestions types."""
        return f"{self.game}/{self.key}"


class _Indexed(NamedTuple):
    labels: Mapping[Language, str]
    key: str
    titles: frozenset[str]
    names: frozenset[str]
    heading: str
    """All its names, with its game's."""
    body: str


def pages(presenter: Presenter[Any], language: Language, view: Any) -> list[Topic]:
    voice = presenter.voice(language, view)
    return [*presenter.topics(voice, view), *presenter.glossary(voice)]


def search(
    presenters: Iterable[Presenter[Any]], views: Mapping[str, Any], language: Language, text: str
) -> list[Found]:
    """Best first, and among equals the games that have a view: those being played here."""
    text, fits = text[:LONGEST_SEARCH], []
    wanted, words = squeeze(text), fold(text).split()
    for presenter in presenters:
        game = presenter.game.id
        for entry in _index(presenter, views.get(game)):
            found = Found(entry.labels[language], game, entry.key)
            if found.address == text:
                return [found]
            rank = _rank(entry, wanted, words)
            # A loose match in another game would teach a wrong rule.
            if rank is not None and (rank < _LOOSE or game in views or not views):
                fits.append(((rank, game not in views), found))
    return [found for _, found in sorted(fits, key=lambda fit: fit[0])]


def _rank(entry: _Indexed, wanted: str, words: list[str]) -> int | None:
    tests = (
        not wanted or wanted in entry.titles,
        wanted in entry.names,
        any(name.startswith(wanted) for name in entry.names),
        all(_has(entry.heading, word) for word in words),
        any(_mentions(wanted, name) for name in entry.titles),
        any(_mentions(wanted, name) for name in entry.names),
        all(_has(entry.body, word) for word in words),
    )
    return tests.index(True) if any(tests) else None


def _has(text: str, word: str) -> bool:
    """Japanese has no spaces. In English, "do" is in too many words to be the start of one."""
    if not word.isascii():
        return word in text
    return f" {word}{' ' * (len(word) < 3)}" in f" {text} "


def _mentions(question: str, name: str) -> bool:
    """As "what is an omen" and 前兆とは both mention an omen."""
    if name.isascii():
        return any(f" {name}{plural} " in f" {question} " for plural in ("", "s"))
    return len(name) > 1 and name in question


def _index(presenter: Presenter[Any], view: Any) -> tuple[_Indexed, ...]:
    """Tables share one, unless their cards have other names."""
    usual = all(presenter.names(each, view) == presenter.names(each, None) for each in LANGUAGES)
    return _usual_index(presenter) if usual else (*_indexed(presenter, view),)


@lru_cache(maxsize=16)
def _usual_index(presenter: Presenter[Any]) -> tuple[_Indexed, ...]:
    return (*_indexed(presenter, None),)


def _indexed(presenter: Presenter[Any], view: Any) -> Iterator[_Indexed]:
    games = [presenter.voice(each)("title") for each in LANGUAGES]
    for same in zip(*(pages(presenter, each, view) for each in LANGUAGES), strict=True):
        titles = [page.title for page in same]
        names = [*titles, *(name for page in same for name in page.names)]
        labels = (f"{game} · {title}" for game, title in zip(games, titles, strict=True))
        yield _Indexed(
            dict(zip(LANGUAGES, labels, strict=True)),
            same[0].key,
            frozenset(map(squeeze, titles)),
            frozenset(map(squeeze, names)),
            fold(" ".join((presenter.game.id, same[0].key, *games, *names))),
            fold(" ".join(page.body for page in same)),
        )
