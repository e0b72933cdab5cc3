"""Changes to a situation that both an action and an event can make."""

from engines.contagion.computer.situation import Situation
from engines.iberia.board import BOARD, RAILWAYS, SOLID, TOKENS, Route, route
from engines.iberia.computer.judge import Works


def with_hospital(situation: Situation[Works], city: str) -> Situation[Works]:
    others = (c for c in situation.works.hospitals if BOARD.colour[c] != BOARD.colour[city])
    return situation.built(situation.works._replace(hospitals=BOARD.sorted((*others, city))))


def with_rail(situation: Situation[Works], rail: Route) -> Situation[Works]:
    return situation.built(
        situation.works._replace(rails=tuple(sorted((*situation.works.rails, rail))))
    )


def with_tokens(situation: Situation[Works], region: str, count: int) -> Situation[Works]:
    water = (*situation.works.water, *[region] * min(count, tokens_left(situation)))
    return situation.built(situation.works._replace(water=tuple(sorted(water))))


def tokens_left(situation: Situation[Works]) -> int:
    return TOKENS - len(situation.works.water)


def unrailed(situation: Situation[Works], origin: str) -> list[tuple[str, Route]]:
    """Where a railway could be laid to from a city, each with its route."""
    rails = situation.works.rails
    routes = ((city, route(origin, city)) for city in BOARD.neighbours[origin])
    return [
        (city, rail)
        for city, rail in routes
        if rail in SOLID and rail not in rails and len(rails) < RAILWAYS
    ]
