"""How much of its plan a computer plays before it thinks again."""

import pytest

from engines import Advice, Phrase
from engines.core.selfplay import in_one_go
from tests.engines.rules import position


@pytest.mark.parametrize(
    ("plan", "played"),
    [
        pytest.param(["drive milan", "drive paris", "drive essen", "end"], 4, id="all"),
        pytest.param(["drive milan", "drive tokyo", "drive paris"], 1, id="illegal"),
        pytest.param(["give paris 2", "drive milan"], 1, id="needs consent"),
        pytest.param(["forecast", "drive milan"], 1, id="turns cards up"),
        pytest.param(["drive tokyo", "drive milan"], 1, id="refused at once"),
    ],
)
def test_a_plan_is_played_until_there_is_cause_to_think_again(plan, played):
    game = position("pandemic", {"city": "paris", "hand": ["paris", "forecast"]}, {"city": "paris"})
    first, *rest = (Advice((*move.split(),), Phrase("why")) for move in plan)
    go = in_one_go(Advice(first.words, first.reason, (*rest,)), game.state, 1)
    assert [" ".join(each.words) for each in go] == plan[:played]
