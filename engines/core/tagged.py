"""Small dataclasses that are stored as JSON under the name of their class."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from types import ModuleType
from typing import Any, ClassVar, Self

from engines.core.reading import Json


@dataclass(frozen=True)
class Tagged:
    """A dataclass whose fields hold only numbers, strings, None and tuples of them.

    Class and field names are stored in users' databases, so renaming one needs an `Upgrade`, and a
    new field needs a default.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.kind = re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    def details(self) -> Json:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def to_json(self) -> Json:
        return {"kind": self.kind, **self.details()}

    @classmethod
    def from_json(cls, data: Json, kinds: Mapping[str, type[Self]]) -> Self:
        details = {name: _frozen(value) for name, value in data.items() if name != "kind"}
        return kinds[data["kind"]](**details)

    @classmethod
    def kinds_in(cls, modules: Iterable[ModuleType]) -> dict[str, type[Self]]:
        """The subclasses that these modules define, by kind."""
        return {
            found.kind: found
            for module in modules
            for found in vars(module).values()
            if isinstance(found, type) and issubclass(found, cls) and found is not cls
            if found.__module__ == module.__name__
        }


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
