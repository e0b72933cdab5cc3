"""Text without the differences that nobody means: case, accents, width, punctuation and kana."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, TypeAlias

Script: TypeAlias = Literal["latin", "hiragana", "katakana", "other"]

_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_WITH_ITS_ACCENTS = re.compile(".[\u0300-\u036f\u3099\u309a\uff9e\uff9f]*", re.DOTALL)
_SPACE_BESIDE_JAPANESE = re.compile(r"(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Drop case, accents, width, punctuation and the difference between the two kana."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    plain = unicodedata.normalize("NFC", plain).casefold().translate(_TO_HIRAGANA)
    return " ".join(re.findall(r"[^\W_]+", plain))


def squeeze(text: str) -> str:
    """Fold, and keep only the spaces between Latin words. Japanese has them or not at will."""
    return _SPACE_BESIDE_JAPANESE.sub("", fold(text))


class Folded:
    """Squeezed text that remembers how it was typed.

    It falls into pieces, which end at a space, at punctuation, and where the script changes.
    """

    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._sources: list[tuple[int, int]] = []
        self.scripts: list[Script] = []
        self.bracketed: list[bool] = []
        self.breaks = {0}
        """Where pieces begin and end."""
        letters: list[str] = []
        depth, apart = 0, False
        for found in _WITH_ITS_ACCENTS.finditer(typed):
            character = found[0]
            depth = max(0, depth + (character in "(（") - (character in ")）"))
            if not (folded := squeeze(character)):
                apart = True
                continue
            last = self.scripts[-1] if letters else None
            script = _script(character, folded, last)
            if apart or script != last:
                self.breaks.add(len(letters))
            if apart and script == last == "latin":
                self.breaks.add(len(letters) + 1)
                folded = f" {folded}"
            letters += folded
            self._sources += [found.span()] * len(folded)
            self.scripts += [script] * len(folded)
            self.bracketed += [depth > 0] * len(folded)
            apart = False
        self.text = "".join(letters)
        self.breaks.add(len(letters))

    def as_typed(self, start: int, end: int) -> str:
        """With spaces for punctuation, so that it is safe to quote in Markdown."""
        typed = self._typed[self._sources[start][0] : self._sources[end - 1][1]]
        return re.sub(r"[\W_]+", " ", unicodedata.normalize("NFC", typed)).strip()

    def stands_apart(self, start: int) -> bool:
        """Whether a space was typed before this letter, or nothing was."""
        return not start or self._typed[self._sources[start][0] - 1].isspace()


def _script(character: str, folded: str, last: Script | None) -> Script:
    if folded.isascii():
        return "latin"
    if folded == "ー":  # It lengthens a vowel of either kana.
        return last if last and last != "latin" else "katakana"
    if not "ぁ" <= folded[0] <= "ゖ":
        return "other"
    return "hiragana" if "ぁ" <= character[0] <= "ゖ" else "katakana"
