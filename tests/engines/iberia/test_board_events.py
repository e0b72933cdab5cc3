"""The events that move pawns, build, or remove cubes."""

import pytest

from tests.engines.iberia.positions import blue, far_rails, peninsula


def holding(card, *others, **keys):
    """It is seat 2's turn, and seat 1 holds the card."""
    return peninsula({"hand": [card]}, *others, turn=2, **keys)


def cities(game):
    return [seat["city"] for seat in game.seats.values()]


class TestGovernmentMobilization:
    def mobilized(self, *others, **keys):
        return holding("government-mobilization", *others, **keys).then("1 government-mobilization")

    def test_each_seat_in_order_makes_one_free_move_or_passes(self):
        sailing = {"city": "porto", "hand": ["teruel"]}
        game = self.mobilized({}, sailing, {}, rails=[["madrid", "toledo"], ["toledo", "caceres"]])
        assert (game.offers("1"), game.offers("2")) == (["drive", "train", "decline"], [])
        game = game.then("1 drive cuenca", "2 train caceres", "3 ship valencia teruel", "4 decline")
        assert cities(game) == ["cuenca", "caceres", "valencia", "madrid"]
        assert game.player_discards == ["government-mobilization", "teruel"]
        assert (game.state.waiting_for, game.actions_left) == ([2], 4)

    def test_a_ship_still_costs_its_card(self):
        game = self.mobilized({"city": "porto"}).then("1 decline")
        assert game.refuses("2 ship valencia") == "ship-colour"

    def test_the_sailor_sails_free_but_takes_no_passenger(self):
        game = self.mobilized({"role": "sailor", "city": "porto"}, {"city": "porto"})
        assert game.then("1 decline").refuses("2 ship cadiz 3") == "passenger"
        assert cities(game.then("1 decline", "2 ship cadiz")) == ["madrid", "cadiz", "porto"]

    def test_the_nurse_places_her_token_before_the_next_seat_moves(self):
        game = self.mobilized({"role": "nurse"}, {}).then("1 decline", "2 drive toledo")
        assert game.offers("3") == []
        assert game.then("2 prevent r21").state.waiting_for == [3]


class TestShipsArrive:
    def test_any_pawns_come_to_one_port_once_each_owner_agrees_in_seat_order(self):
        game = holding("ships-arrive", players=4).then("1 ships-arrive cadiz 4 1 2")
        assert game.state.waiting_for == [2]
        game = game.then("2 accept", "4 accept")
        assert cities(game) == ["cadiz", "cadiz", "madrid", "cadiz"]

    def test_one_decline_restores_everything(self):
        game = holding("ships-arrive", players=3)
        after = game.then("1 ships-arrive cadiz 1 2 3", "2 accept", "3 decline")
        assert after.state.position() == game.state.position()

    def test_it_needs_a_port_and_a_pawn_that_is_elsewhere(self):
        game = holding("ships-arrive", {"city": "cadiz"})
        assert game.refuses("1 ships-arrive toledo 1") == "not-port"
        assert game.refuses("1 ships-arrive cadiz 2") == "already-there"


class TestTravelDayAndNight:
    def test_a_pawn_goes_anywhere_on_any_turn_for_no_action(self):
        game = holding("travel-day-and-night").then("1 travel-day-and-night 1 girona")
        assert (cities(game), game.actions_left) == (["girona", "madrid"], 4)
        assert game.player_discards == ["travel-day-and-night"]

    def test_anothers_pawn_goes_only_with_consent(self):
        game = holding("travel-day-and-night").then("1 travel-day-and-night 2 girona")
        assert cities(game.then("2 accept")) == ["madrid", "girona"]
        assert cities(game.then("2 decline")) == ["madrid", "madrid"]


class TestHospitalFounding:
    @pytest.mark.parametrize("before", [{}, {"blue": "porto"}])
    def test_a_city_gets_the_hospital_of_its_colour_from_anywhere(self, before):
        game = holding("hospital-founding", hospitals=before).then("1 hospital-founding vigo")
        assert game.hospitals == {"blue": "vigo"}

    def test_it_must_not_stand_there_already(self):
        game = holding("hospital-founding", hospitals={"blue": "vigo"})
        assert game.refuses("1 hospital-founding vigo") == "hospital-here"


class TestNewRails:
    @pytest.mark.parametrize("lines", ["madrid_toledo vigo_porto", "porto vigo toledo madrid"])
    def test_two_railways_go_on_any_solid_routes_named_either_way(self, lines):
        game = holding("new-rails").then(f"1 new-rails {lines}")
        assert game.rails == [["vigo", "porto"], ["madrid", "toledo"]]

    def test_one_will_do_but_not_three(self):
        game = holding("new-rails")
        assert game.then("1 new-rails vigo_porto").rails == [["vigo", "porto"]]
        assert game.refuses("1 new-rails vigo_braga vigo_porto braga_porto") == "extra-word"

    def test_a_route_must_be_solid_and_empty(self):
        game = holding("new-rails", rails=[["vigo", "porto"]])
        assert game.refuses("1 new-rails cadiz gibraltar") == "dashed"
        assert game.refuses("1 new-rails vigo_porto") == "has-railway"

    def test_none_goes_beyond_the_twenty(self):
        game = holding("new-rails", rails=far_rails(19))
        assert game.refuses("1 new-rails vigo_braga vigo_porto") == "no-rails"
        assert holding("new-rails", rails=far_rails(20)).offers("1") == []


class TestRingRailroads:
    def test_up_to_three_railways_join_ports(self):
        move = "1 ring-railroads vigo_porto porto_lisboa gijon_santander"
        assert len(holding("ring-railroads").then(move).rails) == 3
        assert holding("ring-railroads").refuses(f"{move} malaga_almeria") == "extra-word"

    def test_both_ends_must_be_ports_and_the_route_solid(self):
        game = holding("ring-railroads")
        assert game.reason("1 ring-railroads vigo_braga") == ("not-port", {"city": "braga"})
        assert game.refuses("1 ring-railroads cadiz gibraltar") == "dashed"


class TestOverseasMigration:
    @pytest.mark.parametrize(
        ("cubes", "left"),
        [
            ("cadiz blue", blue(vigo=2)),
            ("cadiz blue vigo blue", blue(vigo=1)),
            ("vigo blue vigo blue", blue(cadiz=1)),
        ],
    )
    def test_it_removes_one_or_two_cubes_from_anywhere(self, cubes, left):
        game = holding("overseas-migration", cubes=blue(vigo=2, cadiz=1))
        assert game.then(f"1 overseas-migration {cubes}").cubes == left

    def test_each_cube_must_be_there(self):
        game = holding("overseas-migration", cubes=blue(vigo=1))
        assert game.refuses("1 overseas-migration vigo red") == "no-cubes"
        assert game.refuses("1 overseas-migration vigo blue vigo blue") == "no-cubes-at-all"

    def test_with_no_cube_out_it_is_not_offered_and_causes_no_halt(self):
        game = holding("overseas-migration", infection_deck=["vigo"])
        assert (game.offers("1"), game.then("2 end").turn) == ([], 1)


class TestPurifyWater:
    @pytest.mark.parametrize(
        ("regions", "tokens"),
        [("r1", {"r1": 1}), ("r1 r1", {"r1": 2}), ("r12 r2", {"r2": 1, "r12": 1})],
    )
    def test_one_or_two_tokens_go_in_any_regions(self, regions, tokens):
        assert holding("purify-water").then(f"1 purify-water {regions}").purification == tokens

    def test_they_come_from_the_supply(self):
        game = holding("purify-water", purification={"r1": 13})
        assert game.refuses("1 purify-water r2 r4") == "no-tokens"
        assert holding("purify-water", purification={"r1": 14}).offers("1") == []


class TestScienceTriumph:
    def test_each_city_of_a_region_loses_one_cube(self):
        game = holding("science-triumph", cubes=blue(porto=3, lisboa=1, vigo=1))
        assert game.then("1 science-triumph r6").cubes == blue(porto=2, vigo=1)
        assert game.refuses("1 science-triumph r8") == "region-clean"

    def test_its_player_picks_where_a_city_has_several_colours(self):
        game = holding("science-triumph", cubes={"porto": {"blue": 1, "red": 1}} | blue(lisboa=1))
        assert game.refuses("1 science-triumph r6") == "which-cube"
        assert game.then("1 science-triumph r6 porto red").cubes == blue(porto=1)
