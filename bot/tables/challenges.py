"""The weekly challenge: one deal of each game for a server, and one try at it for each person.

The deal is a table like any other, which strong computers play out as par. A try is a copy of it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, Literal, TypeAlias

from bot.tables import lobby
from bot.tables.match import Match, deny
from bot.tables.pace import DAY, PACES
from bot.tables.player import Person, Player
from bot.tables.table import Challenge, Place, Table
from engines import Game, Json
from renderers import Language

WEEK = 7 * DAY
_FIRST_MONDAY = 4 * DAY
"""Of Unix time. A week runs from Monday, 00:00 UTC."""
SEAT = 1
"""A person's, among rivals."""

Outcome: TypeAlias = Literal["won", "lost", "gave-up"]


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    margin: int
    turns: int
    late: bool

    @property
    def merit(self) -> tuple[int, int, int]:
        """More is better: the outcome, the margin, and then a quick win or a long stand."""
        if self.outcome == "gave-up":
            return 0, 0, 0
        won = self.outcome == "won"
        return 1 + won, self.margin, -self.turns if won else self.turns


@dataclass(frozen=True, slots=True)
class Try:
    """One line of the standings. Par has no user."""

    game: str
    table: int
    user: int | None
    name: str
    result: Result | None


def week_of(moment: float) -> int:
    return int((moment - _FIRST_MONDAY) // WEEK)


def closes_at(week: int) -> float:
    return _FIRST_MONDAY + (week + 1) * WEEK


def first_day(week: int) -> date:
    return datetime.fromtimestamp(closes_at(week - 1), UTC).date()


def seats(game: Game[Any], options: Json) -> int:
    """The fewest in a cooperative game, where one person plays them all; else one rival more."""
    counts = game.player_counts(options)
    return counts[0] if game.cooperative else min(counts[0] + 1, counts[-1])


def par_table(
    game: Game[Any], guild: int, language: Language, options: Json, now: float, seeds: Iterable[int]
) -> Table:
    """Both of `seeds` must be secret and fresh: the cards', and the computers'."""
    place = Place(guild=guild, channel=0)
    table = lobby.new_table(game, place, language, PACES["none"], options, now)
    table.seed, table.computer_seed = seeds
    table.challenge, table.hints = Challenge(week=week_of(now), par=True), False
    every = range(1, seats(game, table.options) + 1)
    table.players = [Player(computer="strong", number=seat) for seat in every]
    return table


def try_table(par: Match, person: Person) -> Table:
    deal, game = par.table, par.game
    assert deal.challenge
    table = lobby.new_table(game, deal.place, person.language, deal.pace, deal.options, par.now)
    table.seed, table.computer_seed = deal.seed, deal.computer_seed
    table.challenge, table.hints = Challenge(week=deal.challenge.week), False
    table.players = [
        Player(person=person, number=seat, further=seat != SEAT)
        if game.cooperative or seat == SEAT
        else Player(computer=player.computer, number=seat)
        for seat, player in deal.seats.items()
    ]
    return table


def is_sealed(match: Match) -> bool:
    """Whether it could give away a deal that others may still play for a rank."""
    challenge = match.table.challenge
    return challenge is not None and match.now < closes_at(challenge.week)


def check_unsealed(match: Match) -> None:
    if is_sealed(match):
        deny("challenge-sealed")


def is_on_show(match: Match, guild: int | None) -> bool:
    """Whether anyone in a server may look back on it."""
    table = match.table
    over = table.challenge is not None and not (table.open or is_sealed(match))
    return over and guild == table.place.guild


def result(match: Match) -> Result | None:
    """Of a try that has ended. Ask as it ends, since that is what decides whether it is late."""
    table = match.table
    if not table.challenge or table.open:
        return None
    ending = match.state.result
    outcome: Outcome = "gave-up" if not ending else "won" if SEAT in ending.winners else "lost"
    game, view = match.game, match.state.view(None)
    turns = game.turns_played(view, table.turn)
    late = not (is_sealed(match) or table.challenge.par)  # Only an outage can hold par up.
    return Result(outcome, game.margin(view, SEAT), turns, late)


def ranked(tries: Iterable[Try]) -> list[tuple[int, Try]]:
    """People who finished in time, with their places. Equals share one."""
    merits = [(t.result.merit, t) for t in tries if t.user and t.result and not t.result.late]
    merits.sort(key=lambda pair: pair[0], reverse=True)
    places: dict[tuple[int, int, int], int] = {}
    return [(places.setdefault(merit, n), each) for n, (merit, each) in enumerate(merits, 1)]


def closing_due(table: Table) -> float | None:
    challenge = table.challenge
    waiting = challenge and challenge.par and not challenge.closed
    return closes_at(challenge.week) if challenge and waiting else None


def close_if_due(match: Match) -> None:
    if (challenge := match.table.challenge) and challenge.par:
        challenge.closed = not is_sealed(match)
