import signal

import pytest

from engines.core import hindsight

pytest.register_assert_rewrite("tests.engines", "tests.renderers", "tests.support")


def pytest_configure():
    """A shell's background job ignores Ctrl+C, and the bots that tests start would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def few_deals(monkeypatch):
    """For a quick review."""
    monkeypatch.setattr(hindsight, "_FEW_DEALS", 2)
    monkeypatch.setattr(hindsight, "_MANY_DEALS", 4)
