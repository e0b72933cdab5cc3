import pytest

from engines import load_game
from tests.engines.suite import EngineSuite

SETUPS = [
    (2, {}),
    (3, {"double_sided": True, "meeples": True}),
    (4, {"rules": "boxed"}),
    (3, {"volcano_god": True, "rules": "boxed"}),
    (4, {"volcano_god": True}),
    (5, {"volcano_god": True, "double_sided": True}),
]


def scramble(position, viewer, random):
    """Deal the other hands and the deck afresh, AD 79s and all, and shake the bag."""
    others = [seat for number, seat in position["seats"].items() if number != str(viewer)]
    cards = position["deck"] + [card for seat in others for card in seat["hand"]]
    random.shuffle(cards)
    for seat in others:
        seat["hand"] = [card for card in cards if isinstance(card, int)][: len(seat["hand"])]
        for card in seat["hand"]:
            cards.remove(card)
    position["deck"] = cards
    random.shuffle(position["bag"])


def hand_on_turn_is_all_wild(state):
    return all(map(state.city.is_wild, state.hands[state.turn]))


class TestPompeii(EngineSuite):
    game = load_game("pompeii")
    seeds = range(1)

    @pytest.fixture(params=SETUPS, ids=str)
    def setup(self, request):
        return request.param

    def scramble(self, position, options, viewer, random):
        scramble(position, viewer, random)

    def leaks(self, event, before, after, options, viewer):
        if event.kind == "tile-drawn":
            return event.tile != after["tile"] and event.tile not in after["set_aside"]
        shown = event.kind in ("settled", "discarded")
        return "card" in event.details() and not shown and event.seat != viewer
