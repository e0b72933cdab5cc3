"""The release's half of the pictures benchmark. It is copied into the release, and runs there.

For each position it prints a line of JSON, with the position as a table would store it and what
its pictures cost. Then it waits for a line, so that the two halves never run at once.
"""

import json
import time
from collections.abc import Callable
from typing import Any

from benchmarks.positions import Position, positions
from engines import GAME_IDS, load_game
from renderers import Presenter, load_presenter

GAMES = 16
POSITIONS_A_GAME = 10


def costs(
    position: Position, board: Callable[..., bytes], hand: Callable[..., bytes]
) -> dict[str, Any]:
    """The seconds and the bytes of each picture. Only `warm` has been drawn before."""
    view, own_view = position.state.view(None), position.state.view(position.seat)
    found = {}
    for kind, draw, details in (
        ("new", board, (view, position.watching)),
        ("warm", board, (view, position.watching)),
        ("panel", board, (view, position.choosing)),
        ("hand", hand, (own_view,)),
    ):
        started = time.process_time()
        size = len(draw(position.game, position.language, *details))
        found[kind] = time.process_time() - started, size
    return found


def main() -> None:
    from renderers.art.sketch import encode  # type: ignore[attr-defined]

    presenters: dict[str, Presenter[Any]] = {game: load_presenter(game) for game in GAME_IDS}

    def board(game: str, language: Any, view: Any, overlay: Any) -> Any:
        presenter = presenters[game]
        return encode(presenter.draw_board(presenter.voice(language, view), view, overlay))

    def hand(game: str, language: Any, view: Any) -> Any:
        presenter = presenters[game]
        return encode(presenter.draw_hand(presenter.voice(language, view), view))

    # The games take turns, so that they compete for the caches as they do in a bot.
    streams = (positions(game, "pictures", GAMES, POSITIONS_A_GAME) for game in GAME_IDS)
    for position in (position for turn in zip(*streams, strict=True) for position in turn):
        stored = {
            "game": position.game,
            "language": position.language,
            "players": position.state.players,
            "options": load_game(position.game).read_options({}),
            "position": position.state.position(),
            "seat": position.seat,
            "recent": [event.to_json() for event in position.watching.recent],
            "candidates": position.choosing.candidates,
        }
        print(json.dumps([stored, costs(position, board, hand)]), flush=True)
        input()


if __name__ == "__main__":
    main()
