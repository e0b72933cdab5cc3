"""The files by which a host changes a game, each named by a setting `<GAME>_<KEY>`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from bot.files import read_limited
from engines import BadSetup, Chooser, Game
from engines.core.documents import parse_document
from engines.core.reading import Json


class BadHostFile(Exception):
    """`refusal` is in the words of `game`."""

    def __init__(self, game: str, setting: str, path: Path, refusal: BadSetup) -> None:
        super().__init__(setting)
        self.game, self.setting, self.path, self.refusal = game, setting, path, refusal


def read_host_options(games: Iterable[Game[Any]]) -> dict[str, Json]:
    """By game, each checked by its game, so that no lobby is the first to find a fault."""
    found: dict[str, Json] = {}
    for game in games:
        for key in (option.key for option in game.options if option.chooser is Chooser.HOST):
            setting = f"{game.id}_{key}".upper()
            if not (value := os.getenv(setting, "").strip()):
                continue
            path, options = Path(value), found.setdefault(game.id, {})
            try:
                options[key] = parse_document(read_limited(path))
                game.read_options(options)
            except BadSetup as refusal:
                raise BadHostFile(game.id, setting, path, refusal) from None
    return found
