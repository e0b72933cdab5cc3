import signal

import pytest

pytest.register_assert_rewrite("tests.engines", "tests.renderers", "tests.support")


def pytest_configure():
    """A shell's background job ignores Ctrl+C, and the bots that tests start would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
