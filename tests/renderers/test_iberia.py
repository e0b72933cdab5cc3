from collections import Counter
from functools import partial

import pytest

from engines import Refusal, parse_move
from engines.iberia.board import REGIONS
from engines.iberia.event_cards import EVENT_CARDS
from renderers import LANGUAGES, load_presenter
from tests.engines.rules import position
from tests.renderers.suite import PresenterSuite

PRESENTER = load_presenter("iberia")
EN, JA = (PRESENTER.voice(language, None, {1: "Ann", 2: "Bo", 3: "Cy"}) for language in LANGUAGES)

iberia = partial(position, "iberia")


class TestIberia(PresenterSuite):
    presenter = PRESENTER
    setups = ((2, {}), (3, {"epidemics": 5}), (4, {"open_hands": False}), (5, {}))


@pytest.mark.parametrize("voice", [EN, JA], ids=LANGUAGES)
def test_a_region_is_its_number_and_its_cities(voice):
    for region, cities in REGIONS.items():
        label = PRESENTER.region(voice, region)
        assert len(label) <= 80
        assert region[1:] in label
        assert all(voice.name(city) in label for city in cities)


def test_the_story_names_a_regions_cities():
    game = iberia({"hand": ["leon"]}).then("1 purify r8 leon")
    assert PRESENTER.tell(EN, game.events) == [
        "💧 Ann put 2 tokens in Region 8 (Salamanca, Valladolid, Madrid), discarding León."
    ]


@pytest.mark.parametrize("card", ["new-rails", "purify-water", "hospital-founding"])
def test_a_long_list_splits_into_groups_that_fit_a_menu(card):
    game = iberia({"hand": [card]})
    words = [game.state.describe(1, (card, word)) for word in game.offers(f"1 {card}")]
    groups = Counter(word.group for word in words)
    assert None not in groups
    assert max(groups.values()) <= 25
    assert all(word.mark == word.text for word in words)


def test_a_hand_full_of_events_fits_its_message():
    for voice in (EN, JA):
        cards = sorted(EVENT_CARDS, key=lambda card: len(voice(f"help-{card}") + voice.name(card)))
        view = iberia({"role": "politician", "hand": cards[-8:]}).state.view(1)
        assert len("\n".join(PRESENTER.hand(voice, view))) <= 1000


@pytest.mark.parametrize(
    ("move", "english"),
    [
        ("give madrid 2", "Give the Madrid card to Bo"),
        ("take madrid 2", "Take the Madrid card from Bo"),
        ("take", "Take a card"),
        ("train soria 2", "Train: move Bo to Soria"),
        ("ships-arrive vigo 2 3", "Ships Arrive: move Bo, Cy to Vigo"),
        ("travel-day-and-night 3 vigo", "Travel Day and Night: move Cy to Vigo"),
        ("telegraph-message 3 2 vigo soria", "Telegraph Message: send Vigo, Soria from Cy to Bo"),
        (
            "mail-correspondence 1 vigo 3 new-rails",
            "Mail Correspondence: trade Ann's Vigo for Cy's New Rails",
        ),
        (
            "when-the-plans-were-good ships-arrive vigo 2",
            "Ships Arrive: move Bo to Vigo (by When the Plans Were Good)",
        ),
    ],
)
def test_a_request_says_who_and_what(move, english):
    words = tuple(move.split())
    assert PRESENTER.request(EN, words) == english
    assert all(JA.name(w) in PRESENTER.request(JA, words) for w in words[1:] if not w.isdigit())


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 build", "A hospital takes the card of the city where you stand: Porto."),
        (
            "1 ship malaga",
            "A ship takes a city card of the destination's colour: black for Málaga.",
        ),
        (
            "1 purify r6 soria",
            "Purifying Region 6 takes a city card of a colour in that region or a researched one: "
            "blue, yellow.",
        ),
    ],
)
def test_a_refusal_names_the_cost_that_was_missing(move, reason):
    game = iberia({"city": "porto", "hand": ["soria"]}, researched=["yellow"])
    with pytest.raises(Refusal) as caught:
        game.state.apply(parse_move(move))
    assert EN.refusal(caught.value) == reason


def test_the_status_says_which_cube_a_token_must_stop():
    game = iberia(purification={"r8": 1, "r21": 1}, infection_deck=["madrid", "..."]).then("1 end")
    assert "red cube is about to land in Madrid" in PRESENTER.status(EN, game.state.view(None))[-1]


@pytest.mark.parametrize("voice", [EN, JA], ids=LANGUAGES)
def test_each_roles_power_fits_whole_in_the_lobbys_menu(voice):
    assert [role for role in PRESENTER.roles if len(voice(f"role-{role}")) > 100] == []
