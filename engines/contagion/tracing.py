"""What a seat knows of secret hands, from what it has seen and heard."""

from collections.abc import Sequence
from itertools import pairwise

from engines.contagion import events
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Seat, Words


def told_all(history: Sequence[Event]) -> set[Seat]:
    """The seats that have gained no card, and lost none unseen, since they said what they hold."""
    seats: set[Seat] = set()
    for event in history:
        if isinstance(event, events.Told) and event.cards is not None:
            seats.add(event.seat)
        elif isinstance(event, events.Drew):
            seats.discard(event.seat)
        elif isinstance(event, events.Shared):
            seats -= {event.seat, event.other}
    return seats


def traced_cards(view: ContagionView, history: Sequence[Event]) -> dict[Seat, Words]:
    """The cards that are surely in each secret hand: seen to go there, or told of."""
    pawns = {seat: shown.city for seat, shown in view.seats.items()}
    pawns |= {e.seat: e.origin for e in reversed(history) if isinstance(e, events.Moved)}
    holder: dict[str, Seat] = {}
    request = None
    for event, following in pairwise([*history, None]):
        match event:
            case events.Moved():
                pawns[event.seat] = event.city
            case events.Asked():
                request = event.verb
            case events.Received():
                holder |= dict.fromkeys(event.cards, event.seat)
            case events.Retrieved():
                holder[event.card] = event.seat
            case events.Told(seat=teller, cards=tuple() as cards):
                holder = {card: seat for card, seat in holder.items() if seat != teller}
                holder |= dict.fromkeys(cards, teller)
            case events.Spent(cards=cards):
                holder = {card: seat for card, seat in holder.items() if card not in cards}
            case events.Discarded(card=card) | events.Played(card=card):
                holder.pop(card, None)
            case events.Shared(seat=giver) if not isinstance(following, events.Received):
                if request in ("give", "take") and view.seats[giver].role != "researcher":
                    holder[pawns[giver]] = event.other
                else:  # It could have been any of the giver's cards.
                    holder = {card: seat for card, seat in holder.items() if seat != giver}
    # A history of talk alone doesn't say which cards have gone since.
    gone = {*view.player_discards, *(view.seats[view.viewer or 1].hand or ())}
    return {
        seat: tuple(c for c in holder if holder[c] == seat and c not in gone)[: shown.hand_size]
        for seat, shown in view.seats.items()
    }
