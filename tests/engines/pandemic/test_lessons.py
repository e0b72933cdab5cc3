import pytest

from renderers import load_presenter
from tests.engines.contagion_lesson_suite import ContagionLessonSuite


class TestPandemicLessons(ContagionLessonSuite):
    presenter = load_presenter("pandemic")

    @pytest.mark.parametrize(
        ("key", "moves"),
        [
            ("turn", "drive washington, drive miami, treat yellow, treat yellow, end"),
            ("flights", "drive miami, charter delhi"),
            ("epidemic", "drive shanghai, drive taipei, treat red, treat red, end"),
            ("share", "drive madrid, drive paris, give paris 2"),
            ("station", "drive cairo, charter atlanta, cure miami bogota lima lagos khartoum"),
            ("hand-limit", "one-quiet-night"),
            ("event", "government-grant lima, one-quiet-night"),
        ],
    )
    def test_another_right_way_is_accepted(self, key, moves):
        assert self.played(key, moves).solved

    def test_one_quiet_night_leaves_the_epidemics_city_to_be_treated(self):
        assert self.solved("event").state.cubes["yellow"]["mexico-city"] == 3
