import pytest

from tests.engines.pandemic.positions import BLUE_SET, SEVEN_CARDS, SIX_STATIONS, world

CURE = f"1 cure {' '.join(BLUE_SET)}"


class TestTurns:
    def test_a_turn_has_four_actions_and_still_waits_for_its_end(self):
        game = world().then(*["1 drive miami", "1 drive atlanta"] * 2)
        assert (game.turn, game.offers("1")) == (1, ["end"])
        assert game.refuses("1 drive miami") == "no-actions"

    def test_turns_pass_in_seat_order_and_unused_actions_are_lost(self):
        game = world(players=3, turn=2).then("2 end")
        assert (game.turn, game.actions_left) == (3, 4)
        assert game.then("3 end").turn == 1

    def test_only_the_active_seat_acts(self):
        assert world().refuses("2 drive miami") == "not-your-turn"


class TestMoving:
    def test_a_drive_goes_to_a_neighbour(self):
        assert world().offers("1 drive") == ["chicago", "washington", "miami"]
        assert world().refuses("1 drive lima") == "not-adjacent"

    def test_a_direct_flight_takes_the_destinations_card(self):
        game = world({"hand": ["lima"]})
        assert game.refuses("1 direct paris") == "not-held"
        game = game.then("1 direct lima")
        assert (game.seat(1)["city"], game.player_discards) == ("lima", ["lima"])

    def test_a_charter_flight_takes_the_card_of_the_city_left(self):
        assert world({"hand": ["lima"]}).refuses("1 charter lima") == "needs-this-card"
        game = world({"hand": ["atlanta", "lima"]}).then("1 charter lima")
        assert (game.seat(1)["city"], game.seat(1)["hand"]) == ("lima", ["lima"])

    def test_a_shuttle_needs_a_station_at_both_ends(self):
        game = world(stations=["atlanta", "tokyo"])
        assert game.then("1 shuttle tokyo").seat(1)["city"] == "tokyo"
        assert game.refuses("1 shuttle lima") == "no-station"
        assert game.then("1 drive miami").refuses("1 shuttle tokyo") == "no-station"

    @pytest.mark.parametrize("verb", ["drive", "direct", "charter", "shuttle"])
    def test_no_pawn_moves_to_where_it_stands(self, verb):
        assert world({"hand": ["atlanta"]}).refuses(f"1 {verb} atlanta") == "already-there"


class TestBuilding:
    def test_a_station_takes_this_citys_card(self):
        assert world({"city": "lima", "hand": ["paris"]}).refuses("1 build") == "needs-this-card"
        game = world({"city": "lima", "hand": ["lima"]}).then("1 build")
        assert (game.stations, game.player_discards) == (["atlanta", "lima"], ["lima"])

    def test_a_city_has_one_station_at_most(self):
        assert world({"hand": ["atlanta"]}).refuses("1 build") == "station-here"

    def test_a_station_is_moved_when_all_six_are_out(self):
        game = world({"city": "essen", "hand": ["essen"]}, stations=SIX_STATIONS)
        assert game.refuses("1 build") == "stations-out"
        assert game.refuses("1 build milan") == "no-station"
        assert {*game.then("1 build lima").stations} == {*SIX_STATIONS, "essen"} - {"lima"}

    def test_and_only_then(self):
        game = world({"city": "essen", "hand": ["essen"]}, stations=SIX_STATIONS[:5])
        assert game.refuses("1 build lima") == "stations-left"


class TestTreating:
    def test_it_removes_one_cube_of_any_colour_that_is_here(self):
        game = world(cubes={"atlanta": {"blue": 2, "yellow": 3}})
        assert game.then("1 treat yellow").cubes == {"atlanta": {"blue": 2, "yellow": 2}}
        assert game.refuses("1 treat red") == "no-cubes"

    def test_it_removes_all_of_a_cured_colour(self):
        game = world(cubes={"atlanta": {"blue": 3}, "paris": {"blue": 1}}, cured=["blue"])
        game = game.then("1 treat blue")
        assert (game.cubes, game.eradicated) == ({"paris": {"blue": 1}}, [])

    @pytest.mark.parametrize("cured", [["blue"], []])
    def test_the_last_cube_eradicates_a_colour_only_if_it_is_cured(self, cured):
        game = world(cubes={"atlanta": {"blue": 1}}, cured=cured).then("1 treat blue")
        assert game.eradicated == cured


class TestSharing:
    @pytest.mark.parametrize(("verb", "giver", "taker"), [("give", 1, 2), ("take", 2, 1)])
    def test_this_citys_card_passes_either_way_once_the_other_agrees(self, verb, giver, taker):
        seats = [{"hand": ["atlanta"] * (seat == giver)} for seat in (1, 2)]
        game = world(*seats).then(f"1 {verb} atlanta 2")
        assert (game.state.waiting_for, game.seat(taker)["hand"]) == ([2], [])
        game = game.then("2 accept")
        assert (game.seat(giver)["hand"], game.seat(taker)["hand"]) == ([], ["atlanta"])
        assert game.actions_left == 3

    def test_declined_it_costs_nothing(self):
        game = world({"hand": ["atlanta"]})
        after = game.then("1 give atlanta 2", "2 decline")
        assert after.state.position() == game.state.position()

    def test_both_pawns_must_stand_in_the_cards_city(self):
        assert world({"hand": ["lima"]}).refuses("1 give lima 2") == "cannot-share"
        apart = world({"hand": ["atlanta"]}, {"city": "miami"})
        assert apart.refuses("1 give atlanta 2") == "nobody-here"

    def test_nobody_shares_with_themselves(self):
        assert world({"hand": ["atlanta"]}).refuses("1 give atlanta 1") == "cannot-share"

    def test_an_eighth_card_is_discarded_at_once_even_out_of_turn(self):
        game = world({"hand": ["atlanta"]}, {"hand": SEVEN_CARDS})
        game = game.then("1 give atlanta 2", "2 accept")
        assert game.refuses("1 drive miami") == "choice-open"
        assert game.then("2 discard tokyo").state.waiting_for == [1]


class TestCuring:
    def test_five_cards_of_a_colour_in_any_order_cure_it_at_any_station(self):
        seat = {"city": "tokyo", "hand": [*BLUE_SET, "chicago"]}
        game = world(seat, stations=["tokyo"], cubes={"paris": {"blue": 1}})
        game = game.then("1 cure milan london essen madrid paris")
        assert (game.cured, game.eradicated, game.seat(1)["hand"]) == (["blue"], [], ["chicago"])

    def test_it_needs_a_station(self):
        assert world({"city": "miami", "hand": BLUE_SET}).refuses(CURE) == "no-station"

    @pytest.mark.parametrize("rest", ["", "lima", "london", "milan chicago"])
    def test_it_takes_exactly_five_different_cards_of_one_colour(self, rest):
        game = world({"hand": [*BLUE_SET, "chicago", "lima"]})
        assert game.refuses(f"1 cure london madrid paris essen {rest}") == "set-size"

    def test_a_colour_is_cured_once(self):
        assert world({"hand": BLUE_SET}, cured=["blue"]).refuses(CURE) == "already-cured"

    def test_a_colour_with_no_cube_out_is_eradicated_as_it_is_cured(self):
        assert world({"hand": BLUE_SET}).then(CURE).eradicated == ["blue"]

    def test_the_fourth_cure_wins_at_once_for_everyone(self):
        game = world({"hand": BLUE_SET}, cured=["yellow", "black", "red"], player_deck=[])
        assert game.then(CURE).result == {"winners": [1, 2], "reason": "cures"}
        assert game.then(CURE).refuses("1 end") == "game-over"
