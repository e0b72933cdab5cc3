import pytest

from renderers import load_presenter
from tests.engines.lesson_suite import LessonSuite, verdict


class TestImmune(LessonSuite):
    presenter = load_presenter("immune")

    @pytest.mark.parametrize(
        ("exercise", "moves"),
        [
            ("win", "pair influenza nk-cell, pair influenza igg, end"),
            ("turn", "aim 2 supermarket, guess party, pair norovirus iga, end"),
            ("cure", "pair influenza influenza-vaccine, pair malaria igg"),
            ("hospital", "disinfect measles, pair ebola nk-cell, end"),
            ("hospital", "disinfect measles, pair-and-end"),
            ("target", "aim 3 party"),
            ("block", "exchange cholera, aim 2 supermarket"),
            ("draft", "draft measles-vaccine, draft eosinophil"),
        ],
    )
    def test_other_right_answers_are_accepted(self, game, exercise, moves):
        assert verdict(game, exercise, moves) == "solved"

    @pytest.mark.parametrize(
        ("exercise", "moves"),
        [
            ("turn", "outguess 2 party, end"),
            ("go-out", "go supermarket"),
            ("steal", "steroid 2, end"),
            ("swap", "exchange schistosome"),
            ("draft", "draft nk-cell, draft macrophage"),
        ],
    )
    def test_near_misses_are_not(self, game, exercise, moves):
        assert verdict(game, exercise, moves) == f"exercise-{exercise}-wrong"
