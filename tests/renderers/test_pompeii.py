from renderers import load_presenter
from tests.renderers.suite import PresenterSuite


class TestPompeii(PresenterSuite):
    presenter = load_presenter("pompeii")
    setups = (
        (2, {}),
        (5, {"rules": "boxed", "double_sided": True, "volcano_god": True, "meeples": True}),
    )
