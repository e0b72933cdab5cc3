import pytest

from engines import load_game
from tests.engines.contagion_suite import ContagionSuite


class TestIberia(ContagionSuite):
    game = load_game("iberia")
    seeds = range(2)

    @pytest.fixture(params=[(2, 4, True), (3, 5, True), (4, 6, True), (5, 4, True), (5, 4, False)])
    def setup(self, request):
        players, epidemics, open_hands = request.param
        return players, {"epidemics": epidemics, "open_hands": open_hands}
