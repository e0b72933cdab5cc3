"""Playing on from a moment of a finished game, alone and with the hidden cards dealt afresh."""

from collections.abc import Sequence
from random import Random

from bot.tables import lobby
from bot.tables.match import Match
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.retracing import Ply
from bot.tables.table import Place, Status, Table
from engines import Seat, seen


def branch_table(
    old: Match, ply: Ply, seats: Sequence[Seat], place: Place, person: Person
) -> Table:
    """The person takes `seats`, and strong computers the rest."""
    table = lobby.new_table(
        old.game, place, person.language, PACES["none"], old.table.options, old.now
    )
    table.branched_at, table.hints = ply.turn, True
    table.players = [
        Player(person=person, number=seat, further=seat != seats[0])
        if seat in seats
        else Player(computer="strong", number=seat)
        for seat in old.table.seats
    ]
    return table


def deal(match: Match, ply: Ply, seed: int) -> None:
    """What the player's seat could see stays. So does the public story, to count cards by."""
    game, table = match.game, match.table
    seat = ply.move.seat if ply.move.seat in table.people else min(table.people)
    imagined = game.imagine(ply.state.view(seat), seen(ply.events, seat), Random(f"{seed}/deal"))
    table.seed, table.turn, table.status = seed, ply.turn, Status.PLAYING
    match.current = game.restore(
        len(table.players), table.options, seed, imagined.position(), game.format
    )
    match.events = seen(ply.events, None)
