from renderers import load_presenter
from tests.renderers.suite import PresenterSuite


class TestPandemic(PresenterSuite):
    presenter = load_presenter("pandemic")
    setups = ((2, {}), (3, {"epidemics": 5}), (4, {"epidemics": 6}), (4, {}))
