"""Finished games, for statistics and ratings."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.tables.match import Match


@dataclass(frozen=True, slots=True)
class Score:
    """How one person did in one game."""

    table_id: int
    user_id: int
    name: str
    guild_id: int
    game: str
    level: str | None
    role: str | None
    won: int
    place: int | None
    finished_at: float


@dataclass(frozen=True, slots=True)
class Rating:
    name: str
    points: float
    games: int


def scores(match: Match) -> list[Score]:
    """A seat's result goes to whoever holds it at the end."""
    table, game, state = match.table, match.game, match.current
    if not state or not state.result:
        return []
    view = state.view(None)
    ranks = game.ranks(view, state.result, state.seats)
    level = str(table.options[game.level_option]) if game.level_option else None
    return [
        Score(
            table.id,
            person.id,
            person.name,
            table.place.guild,
            game.id,
            level,
            game.role(view, seat),
            int(seat in state.result.winners),
            ranks.get(seat),
            match.now,
        )
        for seat, person in table.people.items()
    ]


def leaderboard(oldest_first: Iterable[Score]) -> list[Rating]:
    """OpenSkill's cautious estimate, best first. Only games between people count.

    Worked out afresh each time, so that a forgotten user leaves nothing behind.
    """
    model = PlackettLuce()
    skill: dict[int, PlackettLuceRating] = {}
    board: dict[int, Rating] = {}
    for _, game in groupby(oldest_first, lambda score: score.table_id):
        rivals = [score for score in game if score.place]
        if len(rivals) < 2:
            continue
        teams = [[skill.get(score.user_id) or model.rating()] for score in rivals]
        rated = model.rate(teams, ranks=[float(score.place or 0) for score in rivals])
        for score, (rating,) in zip(rivals, rated, strict=True):
            user = score.user_id
            skill[user] = rating
            board[user] = Rating(
                score.name, rating.ordinal(), board[user].games + 1 if user in board else 1
            )
    return sorted(board.values(), key=lambda rating: -rating.points)
