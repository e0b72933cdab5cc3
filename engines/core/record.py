"""A game in one JSON file: the export format, bug report and test fixture."""

import json
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field

from engines.core.chance import MAX_SEED
from engines.core.documents import parse_document
from engines.core.errors import MalformedMove
from engines.core.moves import Move, Phrase
from engines.core.reading import Field, Json, quote

FORMAT = 1
MAX_MOVES = 50_000

_KEYS = ("format", "release", "game", "players", "options", "seed", "position", "moves")
_REMARKS = ("about", "expect")


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    players: int
    options: object = field(default_factory=dict)
    seed: int = 0
    position: object = None
    moves: tuple[str, ...] = ()

    @classmethod
    def parse(cls, data: bytes, games: Collection[str]) -> "Record":
        """Raises `BadSetup`. Options, position and moves are the game's to judge."""
        root = Field(parse_document(data))
        if root["format"].integer(1, 2**31, FORMAT) > FORMAT:
            root["format"].refuse("setup-newer-format")
        root.only((*_KEYS, *_REMARKS))
        return cls(
            game=root["game"].word(games),
            players=root["players"].integer(1, 99),
            options=root["options"].value,
            seed=root["seed"].integer(0, MAX_SEED, 0),
            position=root["position"].value,
            moves=tuple(move.text() for move in root["moves"].items(MAX_MOVES)),
        )

    def dump(self, release: str) -> str:
        document: Json = {"format": FORMAT, "release": release}
        document |= {key: getattr(self, key) for key in _KEYS[2:]}
        if self.position is None:
            del document["position"]
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def parse_move(text: str) -> Move:
    """Read a move as a record writes it: `1 treat blue`."""
    seat, *words = unicodedata.normalize("NFKC", text).lower().split() or [""]
    if not (seat.isascii() and seat.isdigit() and len(seat) < 3):
        raise MalformedMove(Phrase("refusal-no-seat", text=quote(text)))
    return Move(int(seat), tuple(words))
