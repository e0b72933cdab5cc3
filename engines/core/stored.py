"""Reading JSON that a game wrote itself.

These check only that a value has the right type and names something that exists, so that damage
shows when a game is opened and not several moves later. They never ask what the rules allow.
"""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from engines.core.errors import BadSetup
from engines.core.moves import Phrase, Result
from engines.core.reading import quote

T = TypeVar("T")


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Turn the errors that data of the wrong shape causes into `BadSetup`."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError) as error:
        raise BadSetup(Phrase("setup-damaged", cause=quote(repr(error)))) from error


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value


def number(value: object) -> int:
    return typed(value, int)


def flag(value: object) -> bool:
    return typed(value, bool)


def one_of(value: Any, known: Container[T]) -> T:
    if type(value) not in (str, int) or value not in known:
        raise KeyError(value)
    found: T = value
    return found


def optional(value: object, known: Container[T]) -> T | None:
    return None if value is None else one_of(value, known)


def each_of(values: object, known: Container[T]) -> tuple[T, ...]:
    if not isinstance(values, list | tuple):
        raise TypeError(f"{values!r} is no list")
    for value in values:
        if value not in known:
            raise KeyError(value)
    return tuple(values)


def result(value: Any, seats: range) -> Result | None:
    if value is None:
        return None
    return Result(each_of(value["winners"], seats), typed(value["reason"], str))
