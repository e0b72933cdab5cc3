"""A table's stored history, held against the rules and against what its players were told."""

import json
from collections import Counter
from dataclasses import dataclass

from bot.controls import encode
from bot.store.archives import entry_rows
from bot.tables.history import TableNote
from engines import Refusal
from engines.core.record import parse_move


@dataclass(frozen=True)
class Row:
    """An entry as it is stored. Undone ones count too."""

    version: int
    moves: list
    events: list
    position: dict
    undone: int
    format: int

    @classmethod
    async def all_of(cls, store, table):
        return [
            cls(
                row.version,
                [*map(parse_move, json.loads(row.moves))],
                json.loads(row.events),
                json.loads(row.position),
                row.undone,
                row.format,
            )
            for row in await entry_rows(store.database, table)
        ]

    def clicked(self, table):
        """The move that a person's click made, unless the table or a computer made it."""
        if not self.moves or any(event["kind"] == TableNote.kind for event in self.events[:1]):
            return None
        move = self.moves[0]
        return move if move.seat in table.people and move.words != ("continue",) else None


def audit(match, rows):
    """Each position must be sound, and follow from the one before by the stored moves."""
    table, game = match.table, match.game
    line = []
    for row in rows:
        while line and 0 < line[-1][0].undone <= row.version:
            line.pop()
        try:
            state = line[-1][1] if line else None
            state = state or game.begin(len(table.players), table.options, table.seed).state
            for move in row.moves:
                state = state.apply(move).state
        except Refusal as refusal:
            yield f"version {row.version} does not follow: {refusal.reason.key}"
            return
        if state.audit() or json.loads(json.dumps(state.position())) != row.position:
            yield f"version {row.version} is not what its moves lead to: {state.audit()}"
            return
        line.append((row, state))
    if table.step != max((row.version for row in rows if not row.undone), default=0):
        yield "the table does not stand at its latest position"


def reconcile(table, rows, clicks):
    """Answered clicks and stored moves must pair off; an unanswered click may go either way.

    A decision number is the version that set it, so a click can only have made its seat's first
    entry after that version. A trip's two moves are one entry.
    """
    own = [(row.version, move) for row in rows if (move := row.clicked(table))]
    codes = {row.version: [encode(move.words) for move in row.moves] for row in rows}
    possible, answered = set(), Counter()
    for click in clicks:
        if not click.codes or click.accepted is False:
            continue
        later = (each for each in own if each[0] > click.decision and each[1].seat == click.seat)
        version, move = next(later, (None, None))
        made = codes.get(version, [])[: len(click.codes)]
        if made == click.codes and table.seat_of(click.user) == click.seat:
            possible.add(version)
            answered[version] += bool(click.accepted)
        elif click.accepted:
            yield f"lost: {click}"
    yield from (f"version {v} was promised to {n} clicks" for v, n in answered.items() if n > 1)
    yield from (
        f"doubled, or refused and stored: {each}" for each in own if each[0] not in possible
    )

    undos = Counter(click.accepted for click in clicks if not click.codes)
    undone = sum(bool(row.undone) for row in rows)
    if not undos[True] <= undone <= undos[True] + undos[None]:
        yield f"{undone} moves were undone by the clicks {undos}"
