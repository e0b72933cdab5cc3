from random import Random

import pytest

from engines import load_game
from tests.engines.pandemic.positions import BLUE_SET, SEVEN_CARDS, SIX_STATIONS, world


def playing(role, *others, city="atlanta", hand=(), stored=None, **keys):
    """Seat 1 has the role."""
    return world({"role": role, "city": city, "hand": [*hand], "stored": stored}, *others, **keys)


@pytest.mark.parametrize("move", ["dispatch 2 lima", "ops-flight lima paris", "plan airlift"])
def test_a_roles_own_action_is_nobody_elses(move):
    assert playing("medic").refuses(f"1 {move}") == "other-role"


class TestMedic:
    def test_he_treats_a_whole_colour(self):
        game = playing("medic", cubes={"atlanta": {"blue": 3, "red": 1}}).then("1 treat blue")
        assert game.cubes == {"atlanta": {"red": 1}}

    @pytest.mark.parametrize(
        "moves",
        [
            ["1 drive miami 2", "2 accept"],
            ["1 airlift 2 miami", "2 accept"],
            ["1 drive miami", "1 dispatch 2 miami", "2 accept"],
        ],
    )
    def test_cured_colours_vanish_where_he_arrives_by_any_means(self, moves):
        cubes = {"miami": {"blue": 2, "yellow": 1}}
        game = playing(
            "dispatcher", {"role": "medic"}, hand=["airlift"], cubes=cubes, cured=["blue"]
        ).then(*moves)
        assert (game.cubes, game.eradicated) == ({"miami": {"yellow": 1}}, ["blue"])

    def test_that_costs_no_action(self):
        game = playing("medic", cubes={"miami": {"blue": 2}}, cured=["blue"]).then("1 drive miami")
        assert (game.cubes, game.actions_left) == ({}, 3)

    def test_they_vanish_at_the_moment_of_anyones_cure(self):
        medic = {"role": "medic", "city": "paris"}
        game = world({"hand": BLUE_SET}, medic, cubes={"paris": {"blue": 3}})
        game = game.then(f"1 cure {' '.join(BLUE_SET)}")
        assert (game.cubes, game.eradicated) == ({}, ["blue"])

    @pytest.mark.parametrize(("cured", "cubes"), [(["blue"], None), ([], {"blue": 1})])
    def test_only_a_cured_colour_is_kept_out_of_his_city(self, cured, cubes):
        game = playing("medic", city="chicago", cured=cured).then("1 end")
        assert (game.cubes.get("chicago"), game.cubes["san-francisco"]) == (cubes, {"blue": 1})


def test_the_scientist_cures_with_exactly_four_cards():
    game = playing("scientist", hand=BLUE_SET)
    assert game.refuses(f"1 cure {' '.join(BLUE_SET)}") == "set-size"
    assert game.then(f"1 cure {' '.join(BLUE_SET[:4])}").cured == ["blue"]


class TestResearcher:
    @pytest.mark.parametrize(
        "moves", [["1 give lima 2", "2 accept"], ["2 take lima 1", "1 accept"]]
    )
    def test_any_city_card_passes_from_her_on_eithers_turn(self, moves):
        game = playing("researcher", hand=["lima"], turn=int(moves[0][0])).then(*moves)
        assert game.seat(2)["hand"] == ["lima"]

    def test_it_does_not_pass_to_her(self):
        game = playing("researcher", {"hand": ["lima"]})
        assert game.refuses("1 take lima 2") == "cannot-share"

    def test_an_event_does_not_pass_and_nothing_leaves_her_city(self):
        assert playing("researcher", hand=["airlift"]).refuses("1 give airlift 2") == "cannot-share"
        game = playing("researcher", {"city": "lima"}, hand=["lima"])
        assert game.refuses("1 give lima 2") == "nobody-here"


class TestDispatcher:
    @pytest.mark.parametrize(
        ("verb", "city", "spent"),
        [
            ("drive", "essen", []),
            ("direct", "lima", ["lima"]),
            ("charter", "tokyo", ["paris"]),
            ("shuttle", "cairo", []),
        ],
    )
    def test_he_moves_a_consenting_pawn_in_four_ways_from_his_own_hand(self, verb, city, spent):
        game = playing(
            "dispatcher", {"city": "paris"}, hand=["paris", "lima"], stations=["paris", "cairo"]
        ).then(f"1 {verb} {city} 2", "2 accept")
        assert (game.seat(1)["city"], game.seat(2)["city"]) == ("atlanta", city)
        assert (game.player_discards, game.actions_left) == (spent, 3)

    def test_a_charter_needs_that_pawns_city_and_never_its_owners_cards(self):
        game = playing("dispatcher", {"city": "paris", "hand": ["paris", "lima"]}, hand=["atlanta"])
        assert game.refuses("1 charter tokyo 2") == "needs-this-card"
        assert game.refuses("1 direct lima 2") == "not-held"

    def test_declined_he_keeps_his_card_and_his_action(self):
        game = playing("dispatcher", hand=["lima"]).then("1 direct lima 2", "2 decline")
        assert (game.seat(1)["hand"], game.actions_left) == (["lima"], 4)

    @pytest.mark.parametrize(("verb", "card"), [("direct", "lima"), ("charter", "atlanta")])
    def test_whoever_is_asked_can_tell_that_his_secret_hand_holds_the_fare(self, verb, card):
        game = playing("dispatcher", hand=[card], options={"epidemics": 6})
        view = game.then(f"1 {verb} lima 2").state.view(2)
        assert load_game("pandemic").imagine(view, [], Random(0)).hands[1] == (card,)

    def test_he_sends_any_pawn_to_a_city_with_a_pawn(self):
        game = playing("dispatcher", {"city": "lima"}, {"city": "tokyo"})
        assert game.then("1 dispatch 1 lima").seat(1)["city"] == "lima"
        assert game.then("1 dispatch 2 tokyo", "2 accept").seat(2)["city"] == "tokyo"
        assert game.refuses("1 dispatch 2 paris") == game.refuses("1 dispatch 2 lima") == "dispatch"

    def test_nobody_else_moves_anothers_pawn(self):
        assert playing("medic").refuses("1 drive miami 2") == "extra-word"


class TestOperationsExpert:
    def test_he_builds_without_a_card(self):
        game = playing("operations-expert", city="essen", hand=["essen"], stations=SIX_STATIONS)
        game = game.then("1 build lima")
        assert ("essen" in game.stations, game.seat(1)["hand"]) == (True, ["essen"])

    def test_once_a_turn_he_flies_from_a_station_to_anywhere_for_any_city_card(self):
        game = playing("operations-expert", hand=["paris", "essen"], stations=["atlanta", "lima"])
        game = game.then("1 ops-flight lima paris")
        assert (game.seat(1)["city"], game.player_discards) == ("lima", ["paris"])
        assert game.refuses("1 ops-flight tokyo essen") == "once-a-turn"
        assert game.then("1 end", "2 end", "1 ops-flight tokyo essen").seat(1)["city"] == "tokyo"

    def test_the_flight_needs_a_station_and_a_city_card(self):
        game = playing("operations-expert", hand=["paris", "airlift"])
        assert game.refuses("1 ops-flight lima airlift") == "needs-city-card"
        assert game.then("1 drive miami").refuses("1 ops-flight lima paris") == "no-station"


class TestQuarantineSpecialist:
    def test_no_cube_lands_and_no_outbreak_starts_in_or_next_to_her_city(self):
        cubes = {"san-francisco": {"blue": 3}}
        game = playing("quarantine-specialist", city="chicago", cubes=cubes).then("1 end")
        assert (game.cubes, game.outbreaks) == (cubes, 0)

    def test_she_stops_an_epidemics_cubes_but_not_the_rest_of_it(self):
        game = playing("quarantine-specialist", city="manila", player_deck=["epidemic", "..."])
        game = game.then("1 end")
        assert (game.cubes, game.epidemics, game.infection_discards[0]) == ({}, 1, "sydney")

    def test_an_outbreak_farther_off_spares_the_cities_that_she_guards(self):
        cubes = {"lima": {"yellow": 3}}
        game = playing("quarantine-specialist", city="miami", cubes=cubes, infection_deck=["lima"])
        assert game.then("1 end").cubes == cubes | {"santiago": {"yellow": 1}}


class TestContingencyPlanner:
    def test_an_action_stores_a_discarded_event_outside_the_hand_and_its_limit(self):
        game = playing("contingency-planner", hand=SEVEN_CARDS, player_discards=["airlift", "lima"])
        assert game.refuses("1 plan lima") == game.refuses("1 plan forecast") == "plan"
        game = game.then("1 plan airlift")
        assert (game.seat(1)["stored"], game.player_discards) == ("airlift", ["lima"])
        assert (game.actions_left, "drive" in game.offers("1")) == (3, True)

    def test_he_stores_one_at_a_time(self):
        game = playing("contingency-planner", stored="airlift", player_discards=["forecast"])
        assert game.refuses("1 plan forecast") == "already-stored"
        assert game.then("1 airlift 1 lima", "1 plan forecast").seat(1)["stored"] == "forecast"

    def test_it_is_played_like_any_event_and_then_leaves_the_game(self):
        game = playing("contingency-planner", stored="airlift", turn=2)
        game = game.then("2 end", "1 airlift 1 lima")
        assert (game.seat(1)["city"], game.seat(1)["stored"]) == ("lima", None)
        assert game.player_discards == []
