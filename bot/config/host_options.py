"""The files by which a host changes a game, each named by a setting `<GAME>_<KEY>`."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.config import dotenv
from bot.config.files import read_limited
from engines import Chooser, Game
from engines.core.documents import parse_document


@dataclass(frozen=True)
class HostFile:
    game: Game[Any]
    key: str

    @property
    def setting(self) -> str:
        return f"{self.game.id}_{self.key}".upper()

    @property
    def path(self) -> Path | None:
        value = dotenv.setting(self.setting)
        # `Path.expanduser` raises at a user that it doesn't know.
        return Path(os.path.expanduser(value)) if value else None  # noqa: PTH111

    def read(self) -> object:
        """Checked now, so that no lobby is the first to find a fault. Raises `BadSetup`."""
        assert self.path
        document = parse_document(read_limited(self.path))
        self.game.read_options({self.key: document})
        return document


def host_files(games: Iterable[Game[Any]]) -> list[HostFile]:
    """Those that can be set."""
    options = ((game, option) for game in games for option in game.options)
    return [HostFile(game, o.key) for game, o in options if o.chooser is Chooser.HOST]
