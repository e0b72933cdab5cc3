import pytest

from renderers import LANGUAGES, load_presenter
from tests.renderers.suite import PresenterSuite


class TestPandemic(PresenterSuite):
    presenter = load_presenter("pandemic")
    setups = ((2, {}), (3, {"epidemics": 5}), (4, {"epidemics": 6}), (4, {}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_roles_power_fits_whole_in_the_lobbys_menu(language):
    presenter = load_presenter("pandemic")
    voice = presenter.voice(language)
    assert [role for role in presenter.roles if len(voice(f"role-{role}")) > 100] == []
