import pytest

from engines.iberia.events import TokenSpent
from renderers import load_presenter
from tests.engines.contagion_lesson_suite import ContagionLessonSuite


class TestIberiaLessons(ContagionLessonSuite):
    presenter = load_presenter("iberia")

    @pytest.mark.parametrize(
        ("key", "moves"),
        [
            ("turn", "rail madrid, train madrid, treat red, treat red, end"),
            ("ship", "ship almeria toledo, drive granada"),
            ("epidemic", "rail soria, train soria, treat red, treat red, end"),
            ("purify-again", "drive burgos, treat red, purify r14 lisboa"),
            ("hand-limit", "one-more-day"),
        ],
    )
    def test_another_right_way_is_accepted(self, key, moves):
        assert self.played(key, moves).solved

    def test_two_tokens_are_seen_to_cut_an_epidemic_to_one_cube(self):
        start = self.played("purify-again")
        assert [e.city for e in start.events if isinstance(e, TokenSpent)] == ["burgos"] * 2
        assert start.state.cubes["red"]["burgos"] == 1

    def test_one_purification_is_seen_to_stop_two_outbreaks(self):
        spent = [e.city for e in self.solved("purify").events if isinstance(e, TokenSpent)]
        assert spent == ["valencia", "albacete"]
