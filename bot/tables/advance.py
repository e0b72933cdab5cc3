"""What a player settles in advance at one table, so that nobody has to wait for them."""

from bot.tables.match import Match, deny
from engines import Standing
from engines.core.moves import Seat, Words


def set_stop_once(match: Match, seat: Seat, on: bool) -> None:
    match.player(seat).stop_once = on


def set_consents(match: Match, seat: Seat, on: bool) -> None:
    match.player(seat).always_consents = on


def offered(match: Match, seat: Seat, verb: str) -> Standing | None:
    return next((each for each in match.state.standing(seat) if each.verb == verb), None)


def choose(match: Match, seat: Seat, verb: str, words: Words) -> None:
    """Add to a ranking, or replace a single answer. No words leaves that answer to chance."""
    standing, chosen = offered(match, seat, verb) or deny("stale"), match.player(seat).standing
    earlier = chosen.get(verb, ()) if standing.ranked else ()
    chosen[verb] = [*dict.fromkeys((*earlier, *words))]


def withdraw(match: Match, seat: Seat, verb: str) -> None:
    match.player(seat).standing.pop(verb, None)
