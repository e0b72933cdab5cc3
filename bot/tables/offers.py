"""What a player who is not awaited could settle now, to save the table from waiting later."""

from dataclasses import dataclass

from bot.tables import advance, plans
from bot.tables.match import Match
from bot.tables.table import Status
from bot.tables.written import QUEUE
from engines import Seat


@dataclass(frozen=True, slots=True)
class Offers:
    queue: bool = False
    standing: tuple[str, ...] = ()
    """The verbs that could be answered in advance."""
    events: bool = False
    """Whether the table would stop for a card that they have said nothing about."""
    consent: bool = False


def offers(match: Match, seat: Seat) -> Offers:
    if match.table.status is not Status.PLAYING or seat in match.asked():
        return Offers()
    player, state = match.player(seat), match.state
    undecided = set(state.interruptions(seat)) - {*player.stops, *player.ahead}
    queued = plans.queued(match, seat)
    needs_queue = QUEUE not in player.ahead or bool(queued and queued.misfit)
    return Offers(
        queue=needs_queue and plans.can_queue(match, seat),
        standing=tuple(each.verb for each in state.standing(seat) if each.verb not in player.ahead),
        events=bool(undecided) and match.preferences_of(seat).stops != "never",
        consent=match.game.interrupts and not advance.consents(match, seat),
    )
