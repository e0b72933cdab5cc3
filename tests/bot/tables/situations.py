"""Tables at the moments that the table's own rules are about."""

import pytest

from engines import Refusal
from tests.support.tabletop import ALICE, BOB, CAROL, Tabletop

QUIET_DECKS = {
    "player_deck": ["essen", "milan", "cairo", "delhi", "lagos", "miami", "..."],
    "infection_deck": ["tehran", "riyadh", "karachi", "baghdad", "..."],
}


def refused(key):
    return pytest.raises(Refusal, match=f"'deny-{key}'")


def pandemic(*users, hands=(["atlanta"], ["lima"]), pace="daily", epidemics=4, **position):
    """Alice's turn, with everyone in Atlanta and no epidemic for three turns."""
    roles = ("scientist", "medic", "quarantine-specialist")
    users = users or (ALICE, BOB)
    seats = {
        str(seat): {"role": roles[seat - 1], "hand": hands[seat - 1] if seat <= len(hands) else []}
        for seat in range(1, len(users) + 1)
    }
    table = Tabletop("pandemic", *users, pace=pace, epidemics=epidemics)
    return table.start(seats=seats, **QUIET_DECKS | position)


def three(**arrangement):
    return pandemic(ALICE, BOB, CAROL, **arrangement)


def asking_consent(**arrangement):
    table = pandemic(**arrangement)
    table.play(ALICE, "give atlanta 2")
    return table


def before_an_epidemic(**arrangement):
    """Bob holds an event, and Alice's `end` will draw an epidemic."""
    deck = ["epidemic", "essen", "milan", "cairo", "..."]
    return pandemic(hands=([], ["airlift"]), player_deck=deck, **arrangement)


def immune(*users, pace="daily"):
    """Alice has turned up a pathogen, and may aim it."""
    table = Tabletop("immune", *users, pace=pace)
    return table.start(phase="infection", face_up="influenza")
