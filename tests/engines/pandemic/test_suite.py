import pytest

from engines import load_game
from tests.engines.contagion_suite import ContagionSuite


class TestPandemic(ContagionSuite):
    game = load_game("pandemic")

    @pytest.fixture(params=[(2, 4), (2, 5), (3, 5), (4, 4), (4, 6)], ids=str)
    def setup(self, request):
        players, epidemics = request.param
        return players, {"epidemics": epidemics}
