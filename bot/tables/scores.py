"""Finished games, for statistics and ratings."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.tables.holders import mark
from bot.tables.match import Match
from bot.tables.player import Person
from engines import Seat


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
    """None if it is not rated."""
    finished_at: float
    counts: int = 1
    """Whether it counts as a win or a loss."""
    solo: int = 0
    """Whether it was played alone, or someone had several seats."""


@dataclass(frozen=True, slots=True)
class Tally:
    """How many of one person's scores are alike, and how many of those are wins."""

    game: str
    level: str | None
    role: str | None
    counts: int
    solo: int
    played: int
    won: int


@dataclass(slots=True, eq=False)
class _Part:
    """One person's part in a game, over all the times that they sat."""

    person: Person | None
    """None if they have been forgotten. They get no result, but the others still do."""
    seat: Seat
    turns: int = 0
    dealt_in: bool = False
    left: bool = True


def _parts(match: Match) -> list[_Part]:
    """Leavers come first, in the order in which they last left."""
    table, parts = match.table, dict[int, _Part]()
    spells = [(f.mark, f.person, f.seat, f.since, f.turns, True) for f in table.former]
    spells += [
        (mark(table, p.person.id), p.person, seat, p.since, table.turn - p.since_turn, False)
        for seat, p in table.seats.items()
        if p.person
    ]
    for who, person, seat, since, turns, left in spells:
        part = parts[who] = parts.pop(who, _Part(person, seat))
        part.person, part.seat, part.turns, part.left = person, seat, part.turns + turns, left
        part.dealt_in |= not since
    return [*parts.values()]


def scores(match: Match) -> list[Score]:
    """A seat's result goes to whoever holds it at the end. Among rivals, a leaver comes last.

    So a game that ends early has results too, if a rival left it.
    """
    table, game, state = match.table, match.game, match.current
    if not state or table.open or table.branched_at:
        return []
    view, parts = state.view(None), _parts(match)
    apart = game.bystanders(table.options, len(table.players))
    rivals = [
        part
        for part in parts
        if part.seat not in apart and (part.dealt_in or 2 * part.turns >= table.turn)
    ]
    if game.cooperative:
        rivals = parts = [part for part in parts if state.result and not part.left]
    if state.result:
        ranks, winners = game.ranks(view, state.result, state.seats), state.result.winners
    elif any(part.left for part in rivals):
        ranks, winners = _outlasted(match, rivals, parts[-1])
    else:
        return []
    stayed = [ranks[part.seat] for part in rivals if not part.left]
    last = max(len(table.players) - len(apart), 1 + max(stayed, default=0))
    level = str(table.options[game.level_option]) if game.level_option else None
    found = []
    for part in parts:
        rated = part in rivals
        won = rated and not part.left and part.seat in winners
        if part.person and (rated or not part.left):
            found.append(
                Score(
                    table.id,
                    part.person.id,
                    part.person.name,
                    table.place.guild,
                    game.id,
                    level,
                    game.role(view, part.seat),
                    int(won),
                    (last if part.left else ranks[part.seat]) if rated and not table.solo else None,
                    match.now,
                    int(rated and bool(state.result or part.left or won)),
                    int(table.solo),
                )
            )
    return found


def _outlasted(
    match: Match, rivals: list[_Part], last_out: _Part
) -> tuple[Mapping[Seat, int], tuple[Seat, ...]]:
    """Those who stayed share first place. One who outlasted every rival has won."""
    if len(rivals) > 1 and all(player.vacant for player in match.table.players):
        last_out.left = False  # They had nobody left to play.
    stayed = tuple(part.seat for part in rivals if not part.left)
    computers = any(player.computer and not player.since for player in match.table.players)
    return dict.fromkeys(stayed, 1), stayed if len(stayed) == 1 and not computers else ()
