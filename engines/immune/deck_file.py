"""Reading a deck that a host wrote, with errors that name the card and the field."""

import json
import re
import unicodedata
from dataclasses import fields
from functools import lru_cache
from importlib.resources import files

from engines.core.reading import Field, Json
from engines.immune.deck import (
    DISINFECTANT,
    PATHOGEN_KINDS,
    SECTIONS,
    STEROID,
    Card,
    Deck,
    Named,
    Outing,
    Pathogen,
    Vaccine,
)
from engines.immune.seat import DRAFT_PICKS, PLAYER_COUNTS

# These limits let every choice fit one of Discord's menus, and give each cell its own symbol.
_MOST_KINDS = {"pathogens": 24, "adaptive": 12, "innate": 8, "vaccines": 8, "treatments": 2}
_OUTINGS = 3
_MOST_COPIES = 20
_MOST_MATCHES = 4
_HIGHEST_NUMBER = 9
_SMALLEST_PILE = 10
_LONGEST_ID = 24
_LONGEST_NAME = 32

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
# Released decks must still open, so later verbs are not added. A verb is known by coming first.
_RESERVED = (
    *("draft", "exchange", "aim", "keep", "go", "guess", "pair", "disinfect", "end"),
    *("accept", "decline", "continue", "none", DISINFECTANT, STEROID),
)
# The punctuation allowed in a name. None of it can make Markdown, a mention or a link.
_PUNCTUATION = " -.,'’()+&・、（）＋－"


def read_deck(field: Field) -> Deck:
    """The standard deck, unless one is given. Raises `BadSetup`."""
    # Cached by its text, because every new game checks the same deck again.
    return _read(json.dumps(field.value), field.path) if field.given else STANDARD_DECK


def restore_deck(data: Json | None) -> Deck:
    """The deck that a table stored, on trust. With none, the standard deck."""
    return STANDARD_DECK if data is None else _restore(json.dumps(data))


@lru_cache(maxsize=16)
def _restore(text: str) -> Deck:
    """Cached so that tables share one `Deck`, whose look-up tables are then built only once."""
    return Deck.from_json(json.loads(text))


@lru_cache(maxsize=16)
def _read(text: str, path: str) -> Deck:
    return _DeckReader(Field(json.loads(text), path).only(SECTIONS)).deck()


class _DeckReader:
    def __init__(self, root: Field) -> None:
        self._root = root
        self._owners: dict[str, str] = {}
        """Which card each id and name so far belongs to."""

    def deck(self) -> Deck:
        adaptive, innate = self._plain_cards("adaptive"), self._plain_cards("innate")
        self._check_pile("adaptive", adaptive)
        pathogens = tuple(
            Pathogen(
                *named,
                copies=_copies(field),
                kind=field["kind"].word(PATHOGEN_KINDS),
                toxicity=field["toxicity"].integer(0, _HIGHEST_NUMBER),
                innate=_matches(field["innate"], innate, fewest=0),
                adaptive=_matches(field["adaptive"], adaptive, fewest=1),
                disinfectable=field["disinfectable"].flag(default=True),
            )
            for named, field in self._entries("pathogens", Pathogen)
        )
        self._check_pile("pathogens", pathogens)
        vaccines = tuple(
            Vaccine(*named, _copies(field), field["against"].word([p.id for p in pathogens]))
            for named, field in self._entries("vaccines", Vaccine)
        )
        treatments = self._plain_cards("treatments")
        outings = tuple(
            Outing(*named, field["qol"].integer(0, _HIGHEST_NUMBER))
            for named, field in self._entries("outings", Outing)
        )
        if len(outings) != _OUTINGS:
            self._root["outings"].refuse("deck-outings", count=len(outings), needed=_OUTINGS)
        deck = Deck(pathogens, adaptive, innate, vaccines, treatments, outings)
        needed = DRAFT_PICKS * PLAYER_COUNTS[-1]
        if len(deck.draft_cards) < needed:
            self._root.refuse("deck-short-draft", count=len(deck.draft_cards), needed=needed)
        return deck

    def _plain_cards(self, section: str) -> tuple[Card, ...]:
        return tuple(Card(*named, _copies(field)) for named, field in self._entries(section, Card))

    def _check_pile(self, section: str, cards: tuple[Card, ...]) -> None:
        count = sum(card.copies for card in cards)
        if count < _SMALLEST_PILE:
            self._root[section].refuse("deck-short-pile", count=count, needed=_SMALLEST_PILE)

    def _entries(self, section: str, kind: type[Named]) -> list[tuple[tuple[str, str, str], Field]]:
        """Each card's id and names, and its other fields under a path that holds its id."""
        entries = []
        listed = self._root[section]
        for item in listed.items(_MOST_KINDS.get(section, _OUTINGS)):
            card = self._id(item["id"], section)
            field = Field(item.value, f"{listed.path}.{card}").only([f.name for f in fields(kind)])
            english, japanese = field["name_en"], field["name_ja"]
            names = (
                self._name(english if english.given or not japanese.given else japanese, card),
                self._name(japanese if japanese.given else english, card),
            )
            entries.append(((card, *names), field))
        return entries

    def _id(self, field: Field, section: str) -> str:
        card = field.text().lower()
        if section == "treatments":
            field.word((DISINFECTANT, STEROID))
        elif len(card) > _LONGEST_ID or not _ID.fullmatch(card):
            field.refuse("deck-bad-id", most=_LONGEST_ID)
        elif card in _RESERVED:
            field.refuse("deck-reserved-id")
        if card in self._owners.values():
            field.refuse("deck-taken", card=card)
        self._claim(field, card, card)
        return card

    def _name(self, field: Field, card: str) -> str:
        name = " ".join(unicodedata.normalize("NFC", field.text()).split())
        plain = all(letter.isalnum() or letter in _PUNCTUATION for letter in name)
        worded = name[:1].isalnum() and any(letter.isalpha() for letter in name)
        if len(name) > _LONGEST_NAME or not plain or not worded:
            field.refuse("deck-bad-name", most=_LONGEST_NAME, marks=_PUNCTUATION.strip())
        self._claim(field, name, card)
        return name

    def _claim(self, field: Field, name: str, card: str) -> None:
        """Refuse a name that another card has, since a typed move must tell any two cards apart."""
        typed = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
        if self._owners.setdefault(typed, card) != card:
            field.refuse("deck-taken", card=self._owners[typed])


def _copies(field: Field) -> int:
    return field["copies"].integer(1, _MOST_COPIES)


def _matches(field: Field, cells: tuple[Card, ...], fewest: int) -> tuple[str, ...]:
    if len(field.items(_MOST_MATCHES)) < fewest:
        field.refuse("deck-no-cure")
    return field.distinct_words([cell.id for cell in cells])


STANDARD_DECK = _read(files(__package__).joinpath("deck.json").read_text("utf-8"), "deck")
