import pytest

from tests.engines.iberia.positions import BLUE_SET, blue, far_rails, peninsula

RESEARCH = f"1 research {' '.join(BLUE_SET)}"


def at(city, *hand, **keys):
    return peninsula({"city": city, "hand": [*hand]}, **keys)


class TestTravel:
    def test_a_carriage_or_boat_takes_a_solid_or_a_dashed_route(self):
        assert at("cadiz").offers("1 drive") == ["sevilla", "gibraltar"]

    def test_a_train_goes_any_distance_along_unbroken_railway(self):
        rails = [["zaragoza", "huesca"], ["madrid", "zaragoza"], ["toledo", "caceres"]]
        game = at("huesca", rails=rails)
        assert game.offers("1 train") == ["madrid", "zaragoza"]
        assert game.refuses("1 train caceres") == "no-railway"
        game = game.then("1 train madrid")
        assert (game.seat(1)["city"], game.actions_left) == ("madrid", 3)

    def test_a_ship_takes_any_city_card_of_the_destinations_colour(self):
        game = at("porto", "teruel").then("1 ship valencia teruel")
        assert (game.seat(1)["city"], game.player_discards) == ("valencia", ["teruel"])

    def test_a_ship_needs_a_port_at_both_ends(self):
        assert at("porto", "teruel").refuses("1 ship teruel teruel") == "not-port"
        assert at("madrid", "teruel").refuses("1 ship valencia teruel") == "not-port"

    @pytest.mark.parametrize("move", ["direct vigo", "charter vigo", "shuttle vigo"])
    def test_nobody_flies(self, move):
        assert at("madrid", "madrid", "vigo").refuses(f"1 {move}") == "unknown-verb"


class TestRailways:
    def test_one_is_laid_from_here_and_the_pawn_stays(self):
        game = at("madrid").then("1 rail toledo")
        assert (game.rails, game.seat(1)["city"]) == ([["madrid", "toledo"]], "madrid")
        assert game.refuses("1 rail vigo") == "not-adjacent"
        assert game.refuses("1 rail cuenca teruel") == "rails-at-once"

    def test_the_route_must_be_solid_and_empty(self):
        game = at("cadiz", rails=[["sevilla", "cadiz"]])
        assert game.refuses("1 rail gibraltar") == "dashed"
        assert game.refuses("1 rail sevilla") == "has-railway"

    def test_there_are_twenty(self):
        game = at("vigo", rails=far_rails(19)).then("1 rail porto")
        assert game.refuses("1 rail braga") == "no-rails"


class TestHospitals:
    def test_this_citys_card_brings_the_hospital_of_its_colour(self):
        game = at("vigo", "vigo").then("1 build")
        assert (game.hospitals, game.player_discards) == ({"blue": "vigo"}, ["vigo"])

    def test_one_that_is_already_out_moves_here(self):
        game = at("vigo", "vigo", hospitals={"blue": "porto", "red": "leon"}).then("1 build")
        assert game.hospitals == {"blue": "vigo", "red": "leon"}

    def test_none_is_built_where_it_stands(self):
        assert at("vigo", "vigo", hospitals={"blue": "vigo"}).refuses("1 build") == "hospital-here"


class TestResearch:
    def test_it_takes_five_cards_at_the_hospital_of_their_colour(self):
        game = at("evora", *BLUE_SET, hospitals={"blue": "evora"})
        assert game.refuses("1 research vigo braga porto coimbra") == "set-size"
        game = game.then(RESEARCH)
        assert (game.researched, game.seat(1)["hand"]) == (["blue"], [])

    @pytest.mark.parametrize("city", ["leon", "vigo"])
    def test_no_other_hospital_or_city_will_do(self, city):
        game = at(city, *BLUE_SET, hospitals={"blue": "evora", "red": "leon"})
        assert game.refuses(RESEARCH) == "no-hospital"

    def test_a_colour_is_researched_once(self):
        game = at("evora", *BLUE_SET, hospitals={"blue": "evora"}, researched=["blue"])
        assert game.refuses(RESEARCH) == "already-cured"

    def test_the_fourth_wins_at_once(self):
        others = ["yellow", "black", "red"]
        game = at("evora", *BLUE_SET, hospitals={"blue": "evora"}, researched=others)
        assert game.then(RESEARCH).result == {"winners": [1, 2], "reason": "cures"}

    def test_a_researched_colour_is_still_treated_a_cube_at_a_time(self):
        game = at("vigo", cubes=blue(vigo=3), researched=["blue"]).then("1 treat blue")
        assert game.cubes == blue(vigo=2)

    def test_nothing_is_eradicated(self):
        game = at("vigo", cubes=blue(vigo=1), researched=["blue"], infection_deck=["porto"])
        assert game.then("1 treat blue", "1 end").cubes == blue(porto=1)


class TestPurifying:
    @pytest.mark.parametrize("card", ["leon", "cadiz"])
    def test_a_card_of_any_colour_in_a_touching_region_puts_two_tokens_there(self, card):
        game = at("madrid", card).then(f"1 purify r21 {card}")
        assert (game.purification, game.player_discards) == ({"r21": 2}, [card])

    def test_so_does_a_card_of_a_researched_colour(self):
        game = at("madrid", "vigo", researched=["blue"]).then("1 purify r21 vigo")
        assert game.purification == {"r21": 2}

    def test_the_region_must_touch_this_city(self):
        assert at("madrid", "vigo").refuses("1 purify r4 vigo") == "not-touching"

    def test_a_count_places_fewer_but_never_more_or_none(self):
        game = at("madrid", "leon")
        assert game.then("1 purify r21 leon 1").purification == {"r21": 1}
        assert game.then("1 purify r21 leon 2").purification == {"r21": 2}
        assert {game.refuses(f"1 purify r21 leon {n}") for n in (0, 3)} == {"token-count"}

    def test_a_region_holds_any_number_until_the_fourteen_run_out(self):
        game = at("madrid", "leon", "soria", purification={"r21": 13}).then("1 purify r21 leon")
        assert game.purification == {"r21": 14}
        assert game.refuses("1 purify r8 soria") == "no-tokens"


def test_a_card_is_shared_only_in_its_city_with_consent():
    game = peninsula({"hand": ["madrid", "vigo"]})
    assert game.refuses("1 give vigo 2") == "cannot-share"
    assert game.then("1 give madrid 2", "2 accept").seat(2)["hand"] == ["madrid"]


class TestARefusalNamesTheMissingCost:
    def test_a_hospital_takes_this_citys_card(self):
        assert at("vigo", "porto").reason("1 build") == ("hospital-card", {"city": "vigo"})

    @pytest.mark.parametrize("hand", [["vigo"], ["vigo", "teruel"]])
    @pytest.mark.parametrize("card", ["", "vigo", "new-rails"])
    def test_a_ship_takes_the_destinations_colour(self, hand, card):
        reason = at("porto", *hand, "new-rails").reason(f"1 ship valencia {card}")
        assert reason == ("ship-colour", {"city": "valencia", "colour": "yellow"})

    @pytest.mark.parametrize("hand", [["vigo"], ["vigo", "leon"]])
    @pytest.mark.parametrize("card", ["", "vigo", "new-rails"])
    def test_purifying_takes_a_colour_of_the_region_or_a_researched_one(self, hand, card):
        game = at("madrid", *hand, "new-rails", researched=["yellow"])
        details = {"region": "r21", "colours": ("yellow", "black", "red")}
        assert game.reason(f"1 purify r21 {card}") == ("purify-colour", details)

    def test_even_when_only_the_verb_is_given(self):
        assert at("porto", "new-rails").refuses("1 ship") == "needs-city-card"
        reason = at("albufeira", "leon").reason("1 purify")
        assert reason == ("purify-colour", {"region": "r12", "colours": ("blue", "black")})

    def test_a_card_of_the_right_colour_must_be_held(self):
        game = at("porto", "teruel", "vigo")
        assert game.reason("1 ship valencia girona") == ("not-held", {"card": "girona"})
        assert game.reason("1 purify r4 braga") == ("not-held", {"card": "braga"})
