from renderers import load_presenter
from tests.renderers.suite import PresenterSuite

PRESENTER = load_presenter("immune")


class TestImmune(PresenterSuite):
    presenter = PRESENTER
    setups = ((2, {}), (3, {}), (4, {}))
