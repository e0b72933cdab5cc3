"""Pompeii's briefings and first-time notes."""

import pytest

from engines.pompeii.events import Died, Erupted, EscapeBegan, OmenDrawn, Rumbled, Settled
from renderers import LANGUAGES, load_presenter
from tests.engines.pompeii.positions import BOXED, GOD

PRESENTER = load_presenter("pompeii")


@pytest.fixture(params=LANGUAGES)
def voice(request):
    return PRESENTER.voice(request.param)


@pytest.mark.parametrize(
    ("options", "seat", "keys"),
    [
        ({}, 3, ["briefing"]),
        (BOXED, 1, ["briefing", "briefing-boxed"]),
        (GOD, 1, ["briefing-under-god"]),
        (GOD | BOXED, 3, ["briefing-god"]),
    ],
)
def test_the_briefing_fits_the_options_and_the_seat(voice, options, seat, keys):
    state, _ = PRESENTER.game.begin(3, options)
    assert PRESENTER.briefing(voice, state.view(seat)) == [*map(voice, keys)]


@pytest.mark.parametrize(
    ("event", "key"),
    [
        (Rumbled(1), "rumbled"),
        (Settled(1, 7, "g1", wild=True), "wild"),
        (OmenDrawn(1), "omen-drawn"),
        (Erupted(1, "ad79"), "erupted"),
        (EscapeBegan(), "escape-began"),
        (Died(2, ("b1",), "cut-off"), "cut-off"),
    ],
)
def test_what_is_new_gets_a_note_of_one_line(voice, event, key):
    assert PRESENTER.firsts(voice, [event]) == [key]
    assert len(voice(f"first-{key}").splitlines()) == 1


def test_plain_settling_and_burial_get_none(voice):
    events = [Settled(1, 7, "f5", wild=False), Died(2, ("b1",), "lava")]
    assert PRESENTER.firsts(voice, events) == []
