"""Immune's briefing and first-time notes."""

import pytest

from engines.immune.events import Admitted, Aimed, Caught, Covered, Cured, Readied
from renderers import LANGUAGES, load_presenter
from tests.engines.immune.decks import largest_deck, standard_deck

PRESENTER = load_presenter("immune")


@pytest.fixture(params=LANGUAGES)
def voice(request):
    return PRESENTER.voice(request.param)


@pytest.mark.parametrize(
    ("deck", "keys"),
    [(standard_deck, ["briefing"]), (largest_deck, ["briefing", "briefing-hosted"])],
)
def test_the_briefing_says_if_the_deck_is_the_hosts(voice, deck, keys):
    state, _ = PRESENTER.game.begin(2, {"deck": deck()})
    assert PRESENTER.briefing(voice, state.view(1)) == [*map(voice, keys)]


@pytest.mark.parametrize(
    "event",
    [
        Aimed(1, 2, "ebola", None),
        Caught(2, "ebola", immune=False),
        Covered(2, "ebola", "nk-cell"),
        Cured(2, "ebola", "igg"),
        Admitted(2, toxicity=5, qol=3),
        Readied(1),
    ],
    ids=lambda event: event.kind,
)
def test_what_is_new_gets_a_note_of_one_line(voice, event):
    [key] = PRESENTER.firsts(voice, [event])
    assert len(voice(f"first-{key}").splitlines()) == 1
