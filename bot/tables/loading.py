"""From a stored table, whichever release wrote it, to a match."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.tables import advance
from bot.tables.history import Entry
from bot.tables.match import Match
from bot.tables.preferences import Preferences
from bot.tables.table import Status, Table
from bot.tables.written import PLAN, Choice, Written
from engines import Game, parse_move


def load(
    table: Table,
    entry: Entry | None,
    game: Game[Any],
    now: float,
    preferences: Mapping[int, Preferences],
) -> Match:
    """`entry` is the table's latest. Raises `BadSetup`."""
    table.options = game.restore_options(table.options, len(table.players), table.format)
    match = Match(table, game, now, preferences)
    if entry:
        match.restore(entry)
    _convert_from_0_1_0(match)
    if table.format != game.format:
        _upgrade_words(match)
        table.format = game.format
    return match


def _convert_from_0_1_0(match: Match) -> None:
    table = match.table
    if plan := table.plan:
        match.player(plan.author).ahead[PLAN] = _plan(plan.moves, plan.number)
    for seat, player in table.seats.items():
        if (wait := player.wait) and not wait.counted:
            wait.counted, wait.rest, wait.running = wait.since, match.rest(seat), table.running
        if player.computer and not player.number and table.status is Status.LOBBY:
            player.number = 1 + max(each.number for each in table.players)
        if player.always_consents:
            advance.set_consents(match, seat, on=True)
        if player.draft:
            player.drafts[PLAN] = _plan(player.draft, 0)
        for verb, words in player.standing.items():
            if standing := advance.offered(match, seat, verb):
                moves = [Written(words=(verb, word)) for word in words]
                player.ahead[verb] = Choice(
                    seat=seat, moves=moves, afterwards="next" if standing.ranked else "again"
                )


def _plan(texts: Sequence[str], number: int) -> Choice:
    moves = [*map(parse_move, texts)]
    written = [Written(words=move.words) for move in moves]
    return Choice(seat=moves[0].seat, moves=written, in_order=True, number=number)


def _upgrade_words(match: Match) -> None:
    def upgraded(words: Sequence[str]) -> tuple[str, ...]:
        return parse_move(match.game.read_move(" ".join(("1", *words)), match.table.format)).words

    for player in match.table.players:
        for choice in (*player.ahead.values(), *player.drafts.values()):
            choice.moves = [m.model_copy(update={"words": upgraded(m.words)}) for m in choice.moves]
        player.ahead = {
            key if choice.in_order else upgraded([key])[0]: choice
            for key, choice in player.ahead.items()
        }
