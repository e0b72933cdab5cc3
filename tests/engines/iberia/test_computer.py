from functools import partial

import pytest

from engines import Move
from engines.iberia.computer.advisor import IberiaAdvisor
from engines.iberia.event_cards import EVENT_CARDS
from tests.engines import contagion_computer_suite as suite
from tests.engines.rules import position

iberia = partial(position, "iberia")
advice = partial(suite.advice, "iberia")
rest_of_turn = partial(suite.rest_of_turn, "iberia")

BLUE = ["a-coruna", "santiago-de-compostela", "vigo", "porto", "lisboa"]
LAST_COLOUR = {"researched": ["yellow", "black", "red"], "hospitals": {"blue": "coimbra"}}


class TestIberiaComputer(suite.ComputerSuite):
    game_id = "iberia"

    @pytest.fixture(params=[(n, shown) for n in range(2, 6) for shown in (True, False)], ids=str)
    def table(self, request):
        return request.param


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_it_walks_to_the_winning_research(level):
    game = iberia({"city": "vigo", "hand": BLUE}, **LAST_COLOUR)
    assert rest_of_turn(game, level)[1].result["reason"] == "cures"


def test_it_builds_the_hospital_that_it_needs():
    game = iberia({"city": "coimbra", "hand": [*BLUE, "coimbra"]})
    assert rest_of_turn(game)[1].researched == ["blue"]


def test_it_plays_one_more_day_to_win():
    hand = [*BLUE, "one-more-day"]
    game = iberia({"city": "porto", "hand": hand}, actions_left=0, **LAST_COLOUR)
    assert rest_of_turn(game)[1].result["reason"] == "cures"


def test_the_politician_sends_a_collector_their_last_card():
    game = iberia(
        {"role": "politician", "city": "lisboa", "hand": ["lisboa"]},
        {"city": "coimbra", "hand": BLUE[:4]},
        **LAST_COLOUR,
    )
    assert "give lisboa 2" in rest_of_turn(game)[0]


def test_it_asks_nothing_more_in_a_turn_of_a_player_who_declined():
    game = iberia(
        {"role": "sailor", "city": "lisboa", "hand": [*BLUE[:4], "telegraph-message"]},
        {"city": "lisboa", "hand": ["lisboa"]},
        **LAST_COLOUR,
    )
    _, after = rest_of_turn(game.then("1 take lisboa 2", "2 decline"))
    assert [event.kind for event in after.events].count("asked") == 1


def test_it_will_not_telegraph_a_whole_set_away():
    game = iberia({"hand": ["telegraph-message"]}, {"hand": BLUE})
    assert advice(game.then("1 telegraph-message 2 1 vigo"), seat=2).words == ("decline",)


def test_the_scientist_puts_an_epidemic_off():
    game = iberia({"role": "royal-academy-scientist"}, player_deck=["epidemic", *BLUE, "..."])
    assert advice(game.then("1 peek")).words[-1] == "epidemic"


@pytest.mark.parametrize("card", sorted({*EVENT_CARDS} - {"good-season", "one-more-day"}))
def test_every_way_that_it_might_play_an_event_is_legal(card):
    state = iberia(
        {"city": "gijon", "hand": [card, *BLUE[:3], "girona"]},
        {"hand": [*BLUE[3:], "barcelona"]},
        cubes={"porto": {"blue": 3, "red": 1}, "vigo": {"blue": 2}},
        player_discards=["gijon", *sorted({"new-rails", "purify-water"} - {card})],
    ).state
    advisor = IberiaAdvisor("strong", state.view(1), [])
    candidates = list(advisor.candidates.events(advisor.situation))
    assert candidates
    for candidate in candidates:
        assert state.apply(Move(1, candidate.words)).state.audit() == []
