"""A game's options, described so that a lobby can offer them."""

from dataclasses import dataclass
from enum import Enum, auto

from engines.core.reading import Field


class Chooser(Enum):
    """Who settles an option at a table."""

    CREATOR = auto()
    """Whoever opens the lobby."""
    EVERYONE = auto()
    """A flag that the players turn on only if all agree; else the game's default holds."""
    EACH_SEAT = auto()
    """A list by seat, without repeats; null leaves that seat's to chance."""
    HOST = auto()
    """A JSON document, from the file that the setting `<GAME>_<KEY>` names."""
    RECORD = auto()
    """No lobby offers it. A record sets it, or an `Upgrade` that keeps an old game as it was."""


@dataclass(frozen=True, slots=True)
class Option:
    key: str
    default: bool | int | str | None = None
    choices: tuple[int, ...] | tuple[str, ...] = ()
    chooser: Chooser = Chooser.CREATOR

    def read(self, field: Field) -> object:
        """Check a value. A host's document is left for the game to check."""
        if not field.given:
            return self.default
        if self.chooser is Chooser.HOST:
            return field.value
        names = [str(choice) for choice in self.choices]
        if self.chooser is Chooser.EACH_SEAT:
            picks = [item.optional_word(names) for item in field.items()]
            if any(pick and picks.count(pick) > 1 for pick in picks):
                field.refuse("setup-repeated")
            return picks
        if self.chooser is Chooser.EVERYONE or isinstance(self.default, bool):
            return field.flag()
        if isinstance(self.default, str):
            return field.word(names)
        if type(field.value) is not int or field.value not in self.choices:
            field.refuse("setup-not-one-of", choices=", ".join(names))
        return field.value
