"""What a message is made of, and the limits that it must keep."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from hashlib import blake2s
from typing import Literal, TypeAlias, TypeVar

from bot.controls import Control
from bot.screens.drawings import Drawing

T = TypeVar("T")

MAX_TEXT = 2000
MAX_ROWS = 5
ROW_WIDTH = 5
MENU_SIZE = 25

Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Link:
    url: str


@dataclass(frozen=True, slots=True)
class Button:
    """Also an option of a `Menu`."""

    label: str
    control: Control | Link
    emoji: str | None = None
    style: Style = "secondary"
    note: str | None = None
    """A menu option's second line."""
    selected: bool = False

    def __repr__(self) -> str:
        """By its control's id and not its class, since stored digests are made from this."""
        target = self.control.url if isinstance(self.control, Link) else str(self.control)
        shown = {part.name: getattr(self, part.name) for part in fields(self)} | {"control": target}
        return f"Button({', '.join(f'{name}={value!r}' for name, value in shown.items())})"


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    options: Sequence[Button]


@dataclass(frozen=True, slots=True)
class SetMenu(Menu):
    """Several options are picked at once. Each one's control is a move that ends with its word.

    Picking `most` makes the one move that ends with all of their words, in the menu's order.
    """

    least: int
    most: int
    fewer: Control
    """Opens the words before the set. Picking fewer opens those and the words that were picked."""


@dataclass(frozen=True, slots=True)
class IdMenu(Menu):
    """Discord lists the server's people or roles. The ids of those picked end its control."""

    control: Control
    of: Literal["users", "roles"]
    most: int = 1


@dataclass(frozen=True, slots=True)
class Form:
    """Asks for one line of text, which may be left empty."""

    title: str
    label: str
    control: Control
    text: str
    longest: int


Row: TypeAlias = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    """Two pictures with one name look the same."""
    alt: str
    drawing: Drawing = field(repr=False)


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    pictures: Sequence[Picture] = ()

    @property
    def digest(self) -> str:
        """Differs if the message would look different."""
        return digest(self)


def digest(*things: object) -> str:
    return blake2s(repr(things).encode(), digest_size=10).hexdigest()


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways that Discord could be counting."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def fit(head: Sequence[str], story: Sequence[str] = (), tail: Sequence[str] = ()) -> str:
    """Join lines, dropping the oldest of `story` until they fit in a message."""
    room = MAX_TEXT - length("\n".join([*head, "> …", *tail]))
    kept: list[str] = []
    for line in reversed(story):
        room -= length(line) + 1
        if room < 0:
            kept.append("> …")
            break
        kept.append(line)
    return "\n".join([*head, *reversed(kept), *tail])


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def grid(buttons: Sequence[Button]) -> list[Row]:
    return [*chunks(buttons, ROW_WIDTH)]
