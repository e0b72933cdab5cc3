import pytest

from engines import load_game
from engines.immune import events
from engines.immune.deck_file import STANDARD_DECK
from tests.engines.immune.hidden import scramble
from tests.engines.suite import EngineSuite, strings_in


class TestImmune(EngineSuite):
    game = load_game("immune")
    seeds = range(2)

    @pytest.fixture(params=[2, 3, 4])
    def setup(self, request):
        return request.param, {}

    scramble = staticmethod(scramble)

    def leaks(self, event, before, after, options, viewer):
        if isinstance(event, events.ChangedHands):
            return viewer not in (event.seat, event.other)
        if isinstance(event, events.WentOut):
            return after["phase"] == "outing"
        if isinstance(event, events.Cured) or viewer == event.details().get("seat"):
            return False
        secrets = {*STANDARD_DECK.adaptive_cards, *STANDARD_DECK.open_outings(after["struck"])}
        return bool(strings_in(event.details()) & secrets)
