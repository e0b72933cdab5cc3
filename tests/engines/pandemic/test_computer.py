from functools import partial

import pytest

from engines import load_game
from tests.engines import contagion_computer_suite as suite
from tests.engines.rules import position

pandemic = partial(position, "pandemic")
advice = partial(suite.advice, "pandemic")
rest_of_turn = partial(suite.rest_of_turn, "pandemic")

BLUE = ["chicago", "montreal", "new-york", "london", "paris"]
OTHER_CURES = ["yellow", "black", "red"]


class TestPandemicComputer(suite.ComputerSuite):
    game_id = "pandemic"

    @pytest.fixture(params=[(n, shown) for n in (2, 3, 4) for shown in (True, False)], ids=str)
    def table(self, request):
        return request.param


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_it_walks_to_a_winning_cure_past_any_danger(level):
    game = pandemic(
        {"city": "los-angeles", "hand": BLUE},
        cured=OTHER_CURES,
        cubes={"sydney": {"red": 3}},
        outbreaks=7,
    )
    assert advice(game, level=level).reason.details["verb"] == "cure"
    assert rest_of_turn(game, level)[1].result["reason"] == "cures"


def test_it_takes_the_card_that_completes_a_set():
    game = pandemic({"city": "paris", "hand": BLUE[:4]}, {"city": "paris", "hand": ["paris"]})
    assert "take paris 2" in rest_of_turn(game)[0]


def test_it_goes_to_a_collector_with_their_last_card():
    game = pandemic({"city": "milan", "hand": ["paris"]}, {"city": "paris", "hand": BLUE[:4]})
    assert "give paris 2" in rest_of_turn(game)[0]


def test_it_asks_nothing_more_in_a_turn_of_a_player_who_declined():
    game = pandemic(
        {"role": "dispatcher", "city": "paris", "hand": [*BLUE[:4], "airlift"]},
        {"city": "paris", "hand": ["paris"]},
    )
    _, after = rest_of_turn(game.then("1 take paris 2", "2 decline"))
    assert [event.kind for event in after.events].count("asked") == 1


def test_it_lets_a_teammate_take_a_card_or_move_its_pawn():
    game = pandemic({"role": "dispatcher", "city": "paris"}, {"city": "paris", "hand": BLUE[2:]})
    for request in ("1 take paris 2", "1 drive milan 2"):
        assert advice(game.then(request), seat=2).words == ("accept",)


def test_it_will_not_have_a_whole_set_broken_up():
    game = pandemic({"city": "paris"}, {"city": "paris", "hand": BLUE})
    assert advice(game.then("1 take paris 2"), seat=2).words == ("decline",)


def test_it_treats_a_city_that_is_about_to_break_out():
    game = pandemic({"role": "medic"}, cubes={"bogota": {"yellow": 3}, "montreal": {"blue": 1}})
    assert "bogota" not in rest_of_turn(game)[1].cubes


def test_it_discards_a_card_of_a_cured_colour():
    game = pandemic(
        {"hand": [*BLUE[:4], "lima", "tokyo"]}, cured=["red"], player_deck=["cairo", "delhi", "..."]
    )
    assert advice(game.then("1 end")).words == ("discard", "tokyo")


def test_it_keeps_an_epidemics_city_out_of_the_shuffle():
    game = pandemic(
        {"hand": ["resilient-population"]},
        player_deck=["epidemic", "..."],
        infection_deck=["...", "lima"],
        infection_discards=["paris", "tokyo"],
    )
    assert advice(game.then("1 end")).words == ("resilient-population", "lima")


def test_it_keeps_a_quiet_night_until_the_cards_that_it_counted_are_dangerous():
    def halted(top):
        return pandemic(
            {"hand": ["one-quiet-night"]},
            player_deck=[top, "..."],
            infection_deck=["...", "lima"],
            infection_discards=["paris"],
            cubes={"paris": {"blue": 3}},
        ).then("1 end")

    assert advice(halted("tokyo")) is None
    assert advice(halted("epidemic")).words == ("one-quiet-night",)


def test_it_leaves_the_last_player_the_cards_for_the_cure_and_for_the_journey():
    game = pandemic(
        {"role": "researcher", "city": "paris", "hand": ["montreal", "new-york"]},
        {"city": "milan", "hand": ["san-francisco", "madrid", "st-petersburg", "atlanta"]},
        cured=OTHER_CURES,
        player_deck=["sao-paulo", "chennai", "santiago"],
        cubes={"essen": {"blue": 2}, "mexico-city": {"yellow": 3}},
    )
    last_turn = rest_of_turn(game)[1].then("1 end")
    assert rest_of_turn(last_turn)[1].result["reason"] == "cures"


def test_it_leaves_cubes_to_wait_where_the_next_player_can_take_its_card_and_cure():
    game = pandemic(
        {"city": "montreal", "hand": ["atlanta"]},
        {"city": "new-york", "hand": ["milan", "london", "san-francisco", "washington"]},
        cubes={"san-francisco": {"blue": 3}},
    )
    next_turn = rest_of_turn(game)[1].then("1 end")
    assert rest_of_turn(next_turn)[1].state.cured == ("blue",)


def test_the_planner_does_not_count_on_storing_an_event_twice():
    game = pandemic(
        {"role": "contingency-planner"},
        player_discards=["airlift", "government-grant"],
        cubes={city: {"red": 3} for city in ("tokyo", "sydney")},
    )
    given = advice(game)
    stored = [each.words[1] for each in (given, *given.then) if each.words[0] == "plan"]
    assert "airlift" in stored
    assert len(stored) == len({*stored})


def test_a_stored_event_is_counted_on_for_the_planners_turn_and_no_other():
    game = pandemic({"city": "tokyo"}, {"role": "contingency-planner", "stored": "airlift"})
    advisor = load_game("pandemic").advisor("strong", game.state.view(1), [])
    own, following = (
        {each.words[0] for each in planner.candidates.events(advisor.situation)}
        for planner in (advisor.planner, advisor.planner.next_turn())
    )
    assert (own, following) == (set(), {"airlift"})


def test_it_plays_a_stored_forecast_when_an_epidemic_threatens_outbreaks():
    game = pandemic(
        {"role": "contingency-planner", "stored": "forecast"},
        player_deck=["epidemic", "..."],
        infection_deck=["...", "delhi"],
        infection_discards=["paris", "lima", "tokyo"],
        outbreaks=6,
    )
    assert advice(game.then("1 end")).words == ("forecast",)
