"""The cards that a table plays with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from engines.core.moves import Words
from engines.core.reading import Json

N = TypeVar("N", bound="Named")

DISINFECTANT = "disinfectant"
STEROID = "steroid"
PATHOGEN_KINDS = ("virus", "bacterium", "fungus", "parasite")
SECTIONS = ("pathogens", "adaptive", "innate", "vaccines", "treatments", "outings")


@dataclass(frozen=True)
class Named:
    id: str
    name_en: str
    name_ja: str


@dataclass(frozen=True)
class Outing(Named):
    qol: int


@dataclass(frozen=True)
class Card(Named):
    copies: int


@dataclass(frozen=True)
class Vaccine(Card):
    against: str


@dataclass(frozen=True)
class Pathogen(Card):
    kind: str
    toxicity: int
    innate: Words
    adaptive: Words
    disinfectable: bool


@dataclass(frozen=True)
class Deck:
    """Hands, rows and offered words all keep the order in which the cards are listed here."""

    pathogens: tuple[Pathogen, ...]
    adaptive: tuple[Card, ...]
    innate: tuple[Card, ...]
    vaccines: tuple[Vaccine, ...]
    treatments: tuple[Card, ...]
    outings: tuple[Outing, ...]

    @cached_property
    def named(self) -> Mapping[str, Named]:
        return {card.id: card for section in SECTIONS for card in getattr(self, section)}

    @cached_property
    def section(self) -> Mapping[str, str]:
        """Which of `SECTIONS` each card is in."""
        return {card.id: section for section in SECTIONS for card in getattr(self, section)}

    @cached_property
    def pathogen(self) -> Mapping[str, Pathogen]:
        return {pathogen.id: pathogen for pathogen in self.pathogens}

    @cached_property
    def reward(self) -> Mapping[str, int]:
        """Each outing's QOL."""
        return {outing.id: outing.qol for outing in self.outings}

    @cached_property
    def cures(self) -> Mapping[str, Words]:
        """The adaptive cards and vaccines that cure each pathogen."""
        return {
            pathogen.id: pathogen.adaptive
            + tuple(vaccine.id for vaccine in self.vaccines if vaccine.against == pathogen.id)
            for pathogen in self.pathogens
        }

    @cached_property
    def meets(self) -> Mapping[str, Words]:
        """The pathogens that each adaptive card, innate card and vaccine can be paired with."""
        return {
            card.id: tuple(p.id for p in self.pathogens if card.id in self.cures[p.id] + p.innate)
            for card in (*self.adaptive, *self.innate, *self.vaccines)
        }

    @cached_property
    def pathogen_cards(self) -> Words:
        return _every_copy(self.pathogens)

    @cached_property
    def adaptive_cards(self) -> Words:
        return _every_copy(self.adaptive)

    @cached_property
    def draft_cards(self) -> Words:
        return _every_copy((*self.innate, *self.vaccines, *self.treatments))

    @cached_property
    def _order(self) -> Mapping[str, int]:
        return {card: index for index, card in enumerate(self.named)}

    def sorted(self, cards: Iterable[str]) -> Words:
        return tuple(sorted(cards, key=self._order.__getitem__))

    def open_outings(self, struck: str | None) -> Words:
        return tuple([outing for outing in self.reward if outing != struck])

    @classmethod
    def from_json(cls, data: Json) -> "Deck":
        """The mirror of `to_json`, for a deck that was checked before it was stored."""

        def cards(section: str, kind: type[N]) -> tuple[N, ...]:
            return tuple(kind(**_with_tuples(card)) for card in data[section])

        return cls(
            cards("pathogens", Pathogen),
            cards("adaptive", Card),
            cards("innate", Card),
            cards("vaccines", Vaccine),
            cards("treatments", Card),
            cards("outings", Outing),
        )

    def to_json(self) -> Json:
        return {
            section: [
                {key: [*v] if isinstance(v, tuple) else v for key, v in vars(card).items()}
                for card in getattr(self, section)
            ]
            for section in SECTIONS
        }


def without(cards: Words, taken: Iterable[str]) -> Words:
    """The cards, less one copy for each that is taken and is among them."""
    left = [*cards]
    for card in taken:
        if card in left:
            left.remove(card)
    return tuple(left)


def _with_tuples(card: Json) -> Json:
    return {key: (*value,) if isinstance(value, list) else value for key, value in card.items()}


def _every_copy(cards: Iterable[Card]) -> Words:
    return tuple(card.id for card in cards for _ in range(card.copies))
