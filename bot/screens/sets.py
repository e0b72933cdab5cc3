"""A set that is being picked, in any order, though its move lists the members in one."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

from engines import Seat, State, Words


@dataclass(frozen=True, slots=True)
class Picking:
    """Members go by their places in `members`, since a set may hold two of a kind."""

    stem: Words
    """The words before the set."""
    members: Words
    least: int
    most: int
    picked: frozenset[int]

    @classmethod
    def at(cls, state: State[Any], seat: Seat, prefix: Words) -> Self | None:
        """The set that an offered prefix has reached, if more than one member can be picked."""
        for end in range(1, len(prefix) + 1):
            several = state.several(seat, prefix[:end])
            if several and (most := min(several.most, len(several.members))) > 1:
                wanted, picked = Counter(prefix[end:]), set()
                for place, member in enumerate(several.members):
                    if wanted[member]:
                        wanted[member] -= 1
                        picked.add(place)
                return cls(prefix[:end], several.members, several.least, most, frozenset(picked))
        return None

    @property
    def left(self) -> list[int]:
        return [place for place in range(len(self.members)) if place not in self.picked]

    def adding(self, place: int) -> Words:
        return self._words({*self.picked, place})

    def full_with(self, place: int) -> Words:
        """One of the moves that have this member, and as many others as they can."""
        others = [other for other in range(len(self.members)) if other != place]
        return self._words({place, *others[: self.most - 1]})

    def _words(self, places: set[int]) -> Words:
        return (*self.stem, *(self.members[place] for place in sorted(places)))
