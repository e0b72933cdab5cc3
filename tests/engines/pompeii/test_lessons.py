import pytest

from renderers import load_presenter
from tests.engines.lesson_suite import LessonSuite, verdict


class TestPompeii(LessonSuite):
    presenter = load_presenter("pompeii")

    @pytest.mark.parametrize(
        ("exercise", "moves"),
        [
            ("relatives", "play 10 f6, relative b1, relative i7"),
            ("omen", "omen e1 2"),
            ("crowds", "lava e6, run g6 out, run f6 out"),
            ("seal", "lava b1"),
        ],
    )
    def test_other_right_answers_are_accepted(self, game, exercise, moves):
        assert verdict(game, exercise, moves) == "solved"

    @pytest.mark.parametrize(
        ("exercise", "moves"),
        [
            ("gate", "run g7 h7"),
            ("settle", "play 8 g4"),
            ("wild", "play 7 b1"),
            ("omen", "omen d4 2"),
            ("bury", "lava f4"),
            ("join", "run f5 f6, run f6 g7"),
            ("dead-end", "run c1 b1"),
            ("tie", "lava k5, run b5 a5, end"),
        ],
    )
    def test_near_misses_are_not(self, game, exercise, moves):
        assert verdict(game, exercise, moves) == f"exercise-{exercise}-wrong"
