"""Players' names, as messages show them."""

import pytest

from bot.screens.scene import escape, tidy_name


@pytest.mark.parametrize("name", ["\u3164", "\u115f\u1160", "\u2800 \uffa0", "\u200b", "\u202e"])
def test_a_name_that_nobody_could_see_becomes_a_question_mark(name):
    assert tidy_name(name) == "?"


@pytest.mark.parametrize(
    ("name", "shown"), [("1. x", r"1\. x"), ("- x", r"\- x"), ("# x", r"\# x"), ("> x", r"\> x")]
)
def test_a_name_starts_no_list_heading_or_quotation(name, shown):
    assert escape(name) == shown
