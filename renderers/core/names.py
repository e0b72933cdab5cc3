"""Looking things up by name, and the forms that a name takes."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping

from engines.core.moves import Words
from renderers.core.folding import squeeze
from renderers.core.voice import Voice

_STEMS = {
    "する": ("",),
    "う": ("い", "っ", "おう"),
    "く": ("き", "い", "っ", "こう"),
    "ぐ": ("ぎ", "い", "ごう"),
    "す": ("し", "そう"),
    "つ": ("ち", "っ", "とう"),
    "ぶ": ("び", "ん", "ぼう"),
    "む": ("み", "ん", "もう"),
    "る": ("", "り", "っ", "ろう"),
}
"""What a Japanese verb's last letters become before an ending such as ます or て."""


def listed(voice: Voice, key: str) -> list[str]:
    """The items of a text that is a list with commas, if there is such a text."""
    items = voice(key).replace("、", ",").replace("\n", ",").split(",") if voice.has(key) else []
    return [item.strip() for item in items if item.strip()]


def inflected(names: Iterable[str]) -> Iterator[str]:
    """Each name and, if it is a Japanese verb, its stems. None of them leads to a negation."""
    for name in names:
        yield name
        if ending := next(filter(name.endswith, _STEMS), None):
            yield from (name.removesuffix(ending) + stem for stem in _STEMS[ending])


class Names:
    """Words, to be found by any of their names, or by how one starts. Ask with squeezed text."""

    def __init__(self, named: Mapping[str, Iterable[str]]) -> None:
        self._bearers: dict[str, dict[str, None]] = {}
        for word, names in named.items():
            for name in filter(None, map(squeeze, names)):
                for spelling in (name, name.replace(" ", "")):
                    self._bearers.setdefault(spelling, {})[word] = None
        self._sorted = sorted(self._bearers)

    def called(self, text: str) -> Words:
        return (*self._bearers.get(text, ()),)

    def starting(self, text: str) -> Words:
        first, end = (bisect_left(self._sorted, each) for each in (text, f"{text}\U0010ffff"))
        return (*{word: None for name in self._sorted[first:end] for word in self._bearers[name]},)

    def any_starts(self, text: str) -> bool:
        place = bisect_left(self._sorted, text)
        return place < len(self._sorted) and self._sorted[place].startswith(text)
