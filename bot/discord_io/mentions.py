"""The commands that a text names, as mentions that can be tapped.

Texts name a command in backticks, in their own language. Discord's `</name sub:id>` shows just
what is written in it, and answers a tap only if that is the English name of a command that can be
run: not a translation, and not a group. There the name stays, and the mentions follow it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from bot.screens.scene import speak
from bot.screens.screen import MAX_TEXT, length
from engines.core.reading import Json
from renderers import LANGUAGES, Language

_NAMED = re.compile(r"(?<!\\)`/([^`\n]+)`")
"""A player's name has its backticks escaped, and a quoted word has them set apart from a slash."""
_SUBCOMMAND = 1
_LARGEST_GROUP = 5
"""The mentions of a larger one would bury the sentence that names it."""


class Mentions:
    """Until it has learnt the commands' ids, it leaves every text as it is."""

    def __init__(self) -> None:
        self._by_name: dict[str, str] = {}

    def learn(self, commands: Iterable[Json], ids: Mapping[str, int]) -> None:
        """`commands` are as they are sent to Discord, and `ids` are by name."""
        self._by_name = {
            name: written
            for command in commands
            if command["name"] in ids
            for language in LANGUAGES
            for name, written in _written(command, ids[command["name"]], language)
        }

    def put_in(self, text: str) -> str:
        """As many as the message has room for."""
        room = MAX_TEXT - length(text)

        def mention(found: re.Match[str]) -> str:
            nonlocal room
            written = self._by_name.get(found[1], found[0])
            if (extra := length(written) - length(found[0])) > room:
                return found[0]
            room -= extra
            return written

        return _NAMED.sub(mention, text)


def _written(command: Json, number: int, language: Language) -> Iterator[tuple[str, str]]:
    """Each name that a text in this language may use, and what takes its place."""
    voice = speak(language)

    def name(path: Iterable[Json], language: Language) -> str:
        return " ".join(p.get("name_localizations", {}).get(language, p["name"]) for p in path)

    def followed(shown: str, mentions: Iterable[str]) -> str:
        return voice("with-mentions", name=f"`/{shown}`", mentions=voice.listing(mentions))

    subcommands = [each for each in command.get("options", ()) if each["type"] == _SUBCOMMAND]
    paths = [[command, each] for each in subcommands] or [[command]]
    mentions = [f"</{name(path, 'en')}:{number}>" for path in paths]
    for path, mention in zip(paths, mentions, strict=True):
        shown = name(path, language)
        yield shown, mention if shown == name(path, "en") else followed(shown, [mention])
    if 0 < len(subcommands) <= _LARGEST_GROUP:
        yield name([command], language), followed(name([command], language), mentions)
