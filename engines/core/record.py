"""A game in one JSON file: the export format, bug report and test fixture."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from engines.core.catalogue import GAME_IDS, load_game
from engines.core.chance import MAX_SEED
from engines.core.documents import parse_document
from engines.core.errors import MalformedMove
from engines.core.game import Game, read_format
from engines.core.moves import Move, Phrase, plain_words
from engines.core.reading import Field, Json, quote
from engines.core.stored import refusing_damage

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
    format: int | None = None
    """The format that `dump` names. None stands for the game's format of today."""

    @classmethod
    def parse(cls, data: bytes, games: Collection[str]) -> "Record":
        """Read a record and upgrade it to its game's format of today. Raises `BadSetup`.

        Its options, position and moves are validated later, by `Game.begin` and `State.apply`.
        """
        root = Field(parse_document(data))
        # The format comes before the keys, since a newer one may have keys that are unknown here.
        format = read_format(root["format"], _newest_format(root["game"].optional_word(games)))
        root.only((*_KEYS, *_REMARKS))
        record = cls(
            game=root["game"].word(games),
            players=root["players"].integer(1, 99),
            options=root["options"].value,
            seed=root["seed"].integer(0, MAX_SEED, 0),
            position=root["position"].value,
            moves=tuple(move.text() for move in root["moves"].items(MAX_MOVES)),
        )
        if format == _newest_format(record.game):
            return record
        with refusing_damage():
            return record._upgraded(load_game(record.game), format)

    def _upgraded(self, game: Game[Any], format: int) -> "Record":
        """Options or a position that are not objects are left for `Game.begin` to refuse."""
        options, position = self.options, self.position
        if options is None or isinstance(options, dict):
            upgraded = game._upgrade_options(options or {}, self.players, format)
            options = upgraded if upgraded or options else options
        if isinstance(position, dict):
            position = game._upgrade_position(position, format)
        moves = tuple(game.read_move(move, format) for move in self.moves)
        return replace(self, options=options, position=position, moves=moves)

    def dump(self, release: str) -> str:
        format = self.format or _newest_format(self.game)
        document: Json = {"format": format, "release": release}
        document |= {key: getattr(self, key) for key in _KEYS[2:]}
        if self.position is None:
            del document["position"]
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _newest_format(game_id: str | None) -> int:
    return load_game(game_id).format if game_id in GAME_IDS else 1


def parse_move(text: str) -> Move:
    """Read a move as a record writes it: `1 treat blue`."""
    seat, *words = plain_words(text) or [""]
    if not (seat.isascii() and seat.isdigit() and len(seat) < 3):
        raise MalformedMove(Phrase("refusal-no-seat", text=quote(text)))
    return Move(int(seat), tuple(words))
