import pytest

from engines import load_game
from engines.immune import events
from engines.immune.deck_file import STANDARD_DECK
from tests.engines.suite import EngineSuite, strings_in

ADAPTIVE = set(STANDARD_DECK.adaptive_cards)


class TestImmune(EngineSuite):
    game = load_game("immune")
    seeds = range(2)

    @pytest.fixture(params=[2, 3, 4])
    def setup(self, request):
        return request.param, {}

    def scramble(self, position, options, viewer, random):
        others = [seat for number, seat in position["seats"].items() if int(number) != viewer]
        hidden = [card for seat in others for card in seat["hand"] if card in ADAPTIVE]
        hidden += position["adaptive_deck"]
        random.shuffle(hidden)
        for seat in others:
            seat["hand"] = [hidden.pop() if card in ADAPTIVE else card for card in seat["hand"]]
        position["adaptive_deck"] = hidden
        random.shuffle(position["pathogen_deck"])
        for choice, chooser in (("pick", "target"), ("guess", "turn")):
            if position[choice] and position[chooser] != viewer:
                position[choice] = random.choice(STANDARD_DECK.open_outings(position["struck"]))

    def leaks(self, event, before, after, options, viewer):
        named = strings_in(event.details())
        if isinstance(event, events.ChangedHands):
            return viewer not in (event.seat, event.other)
        if isinstance(event, events.Cured | events.WentOut) or viewer == getattr(event, "seat", 0):
            return isinstance(event, events.WentOut) and after["phase"] == "outing"
        return bool(named & {*ADAPTIVE, *STANDARD_DECK.open_outings(after["struck"])})
