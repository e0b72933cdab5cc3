"""Changes to a scene that both an action and an event can make."""

from engines.contagion.computer.scene import Scene
from engines.iberia.board import BOARD, RAILWAYS, SOLID, TOKENS, Route, route
from engines.iberia.computer.judge import Works


def with_hospital(scene: Scene[Works], city: str) -> Scene[Works]:
    others = (c for c in scene.works.hospitals if BOARD.colour[c] != BOARD.colour[city])
    return scene.built(scene.works._replace(hospitals=BOARD.sorted((*others, city))))


def with_rail(scene: Scene[Works], rail: Route) -> Scene[Works]:
    return scene.built(scene.works._replace(rails=tuple(sorted((*scene.works.rails, rail)))))


def with_tokens(scene: Scene[Works], region: str, count: int) -> Scene[Works]:
    water = (*scene.works.water, *[region] * min(count, tokens_left(scene)))
    return scene.built(scene.works._replace(water=tuple(sorted(water))))


def tokens_left(scene: Scene[Works]) -> int:
    return TOKENS - len(scene.works.water)


def unrailed(scene: Scene[Works], origin: str) -> list[tuple[str, Route]]:
    """Where a railway could be laid to from a city, each with its route."""
    rails = scene.works.rails
    routes = ((city, route(origin, city)) for city in BOARD.neighbours[origin])
    return [
        (city, rail)
        for city, rail in routes
        if rail in SOLID and rail not in rails and len(rails) < RAILWAYS
    ]
