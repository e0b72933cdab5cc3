"""Ratings, worked out from results when they are wanted and never stored."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating


class Placing(NamedTuple):
    """What a rating needs of a `Score`."""

    table_id: int
    user_id: int
    name: str
    place: int | None


@dataclass(frozen=True, slots=True)
class Rating:
    name: str
    points: float
    """OpenSkill's cautious estimate."""
    games: int


def rate_games(oldest_first: Iterable[Placing]) -> Iterator[dict[int, Rating]]:
    """For each game in turn, its players' ratings after it. Only games between people count."""
    model = PlackettLuce()
    skill: dict[int, PlackettLuceRating] = {}
    games: dict[int, int] = {}
    for _, game in groupby(oldest_first, lambda placing: placing.table_id):
        rivals, ratings = [placing for placing in game if placing.place], {}
        if len(rivals) > 1:
            teams = [[skill.get(rival.user_id) or model.rating()] for rival in rivals]
            rated = model.rate(teams, ranks=[float(rival.place or 0) for rival in rivals])
            for (_, user, name, _), (rating,) in zip(rivals, rated, strict=True):
                skill[user], games[user] = rating, games.get(user, 0) + 1
                ratings[user] = Rating(name, rating.ordinal(), games[user])
        yield ratings


def leaderboard(rated_games: Iterable[Mapping[int, Rating]]) -> list[Rating]:
    """Each player's latest rating, the best first."""
    latest = {user: rating for game in rated_games for user, rating in game.items()}
    return sorted(latest.values(), key=lambda rating: -rating.points)
