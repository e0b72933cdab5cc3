import pytest

from tests.engines.iberia.positions import SEVEN_CARDS, blue, far_rails, peninsula


def playing(role, *others, city="madrid", hand=(), **keys):
    """Seat 1 has the role."""
    return peninsula({"role": role, "city": city, "hand": [*hand]}, *others, **keys)


@pytest.mark.parametrize("move", ["irrigate r8", "peek", "swap madrid vigo"])
def test_a_roles_own_action_is_nobody_elses(move):
    assert playing("sailor").refuses(f"1 {move}") == "other-role"


class TestAgronomist:
    def test_she_puts_one_token_in_a_touching_region_for_no_card(self):
        game = playing("agronomist").then("1 irrigate r8")
        assert (game.purification, game.actions_left) == ({"r8": 1}, 3)
        assert game.refuses("1 irrigate r1") == "not-touching"

    def test_it_must_come_from_the_supply(self):
        game = playing("agronomist", purification={"r1": 14})
        assert game.refuses("1 irrigate r8") == "no-tokens"

    @pytest.mark.parametrize(("count", "placed"), [("", 3), ("2", 2)])
    def test_she_purifies_with_up_to_three(self, count, placed):
        game = playing("agronomist", hand=["leon"]).then(f"1 purify r8 leon {count}")
        assert game.purification == {"r8": placed}


class TestNurse:
    def test_her_region_gets_no_cube_and_no_outbreak_and_spends_no_token(self):
        game = playing(
            "nurse",
            city="porto",
            prevention="r6",
            purification={"r6": 1},
            cubes=blue(lisboa=3),
            player_deck=["epidemic", "..."],
            infection_deck=["coimbra", "lisboa"],
        ).then("1 end")
        assert (game.cubes, game.outbreaks, game.purification) == (blue(lisboa=3), 0, {"r6": 1})
        assert game.prevention == "r6"

    def test_an_outbreak_from_outside_spares_it(self):
        game = playing("nurse", prevention="r6", cubes=blue(evora=3), infection_deck=["evora"])
        assert game.then("1 end").cubes == blue(evora=3, badajoz=1, huelva=1)

    def test_after_a_move_she_puts_her_token_in_a_touching_region_at_once(self):
        game = playing("nurse", city="vigo", prevention="r2").then("1 drive porto")
        assert (game.offers("1"), game.offers("1 prevent")) == (["prevent"], ["r4", "r5", "r6"])
        game = game.then("1 prevent r6")
        assert (game.prevention, game.actions_left) == ("r6", 3)

    def test_she_is_not_asked_where_one_region_touches(self):
        assert playing("nurse", city="lisboa").then("1 drive albufeira").prevention == "r12"

    @pytest.mark.parametrize(
        "move", ["ship porto 2", "travel-day-and-night 2 porto", "ships-arrive porto 2"]
    )
    def test_she_chooses_it_herself_whoever_moves_her(self, move):
        events = ["travel-day-and-night", "ships-arrive"]
        game = playing("sailor", {"role": "nurse", "city": "cadiz"}, city="cadiz", hand=events)
        game = game.then(f"1 {move}", "2 accept")
        assert game.state.waiting_for == [2]
        assert game.then("2 prevent r6").prevention == "r6"


class TestRailwayman:
    def test_once_a_turn_an_action_lays_two_consecutive_railways(self):
        game = playing("railwayman").then("1 rail valladolid", "1 rail toledo caceres")
        assert game.rails[1:] == [["madrid", "toledo"], ["caceres", "toledo"]]
        assert game.actions_left == 2
        assert game.refuses("1 rail cuenca teruel") == "rails-at-once"
        assert len(game.then("1 end", "2 end", "1 rail cuenca teruel").rails) == 5

    def test_the_second_starts_where_the_first_ends_and_is_solid(self):
        game = playing("railwayman", city="zaragoza")
        assert game.refuses("1 rail huesca madrid") == "not-adjacent"
        assert game.refuses("1 rail huesca andorra-la-vella") == "dashed"

    def test_the_last_railway_is_laid_alone(self):
        game = playing("railwayman", city="vigo", rails=far_rails(19))
        assert game.refuses("1 rail porto lisboa") == "no-rails"

    def test_his_train_takes_one_consenting_pawn_from_his_city(self):
        game = playing("railwayman", {}, {}, {"city": "vigo"}, rails=[["madrid", "toledo"]])
        assert game.refuses("1 train toledo 4") == "passenger"
        assert game.refuses("1 train toledo 2 3") == "extra-word"
        asked = game.then("1 train toledo 2")
        assert asked.then("2 decline").state.position() == game.state.position()
        cities = [seat["city"] for seat in asked.then("2 accept").seats.values()]
        assert cities == ["toledo", "toledo", "madrid", "vigo"]


class TestSailor:
    def test_his_ship_takes_no_card_but_still_needs_ports(self):
        game = playing("sailor", city="porto")
        assert game.then("1 ship valencia").seat(1)["city"] == "valencia"
        assert game.refuses("1 ship madrid") == "not-port"

    def test_it_takes_one_consenting_pawn_from_his_port(self):
        game = playing("sailor", {"city": "porto"}, {"city": "vigo"}, city="porto")
        assert game.refuses("1 ship cadiz 3") == "passenger"
        game = game.then("1 ship cadiz 2", "2 accept")
        assert [seat["city"] for seat in game.seats.values()] == ["cadiz", "cadiz", "vigo"]
        assert game.actions_left == 3


class TestRuralDoctor:
    @pytest.mark.parametrize(
        ("second", "left"),
        [
            ("", {"albufeira": {"blue": 1}, "evora": {"red": 1}}),
            ("albufeira blue", {"evora": {"red": 1}}),
            ("evora red", {"albufeira": {"blue": 1}}),
        ],
    )
    def test_he_may_take_a_second_cube_of_any_colour_here_or_in_a_touching_region(
        self, second, left
    ):
        cubes = {"albufeira": {"blue": 2}, "evora": {"red": 1}}
        game = playing("rural-doctor", city="albufeira", cubes=cubes).then(f"1 treat blue {second}")
        assert (game.cubes, game.actions_left) == (left, 3)

    @pytest.mark.parametrize("city", ["porto", "albufeira"])
    def test_it_is_neither_farther_off_nor_the_same_cube(self, city):
        game = playing("rural-doctor", city="albufeira", cubes=blue(albufeira=1, porto=1))
        assert game.refuses(f"1 treat blue {city} blue") == "second-cube"

    def test_the_first_must_come_from_his_own_city(self):
        game = playing("rural-doctor", city="albufeira", cubes=blue(evora=2))
        assert game.refuses("1 treat blue evora blue") == "no-cubes"


class TestRoyalAcademyScientist:
    def test_she_purifies_with_any_city_card(self):
        game = playing("royal-academy-scientist", hand=["vigo", "new-rails"])
        assert game.then("1 purify r21 vigo").purification == {"r21": 2}
        assert game.offers("1 purify r21") == ["vigo"]

    def test_an_action_reorders_the_top_three_player_cards(self):
        deck = ["epidemic", "vigo", "epidemic", "leon"]
        game = playing("royal-academy-scientist", player_deck=deck).then("1 peek")
        assert game.refuses("1 order leon vigo epidemic") == "order"
        game = game.then("1 order vigo epidemic epidemic")
        assert (game.player_deck, game.actions_left) == (["vigo", *["epidemic"] * 2, "leon"], 3)

    def test_she_sees_what_there_is(self):
        game = playing("royal-academy-scientist", player_deck=["vigo", "leon"])
        assert game.then("1 peek", "1 order leon vigo").player_deck == ["leon", "vigo"]
        assert "peek" not in playing("royal-academy-scientist", player_deck=[]).offers("1")


class TestPolitician:
    def test_he_gives_his_citys_card_to_a_player_anywhere_within_their_limit(self):
        game = playing("politician", {"city": "vigo", "hand": SEVEN_CARDS}, hand=["madrid", "vigo"])
        assert game.refuses("1 give vigo 2") == "cannot-share"
        game = game.then("1 give madrid 2", "2 accept")
        assert ("madrid" in game.seat(2)["hand"], game.offers("2")) == (True, ["discard"])

    def test_he_takes_nothing_from_afar(self):
        game = playing("politician", {"city": "vigo", "hand": ["madrid", "vigo"]})
        assert game.refuses("1 take madrid 2") == "nobody-here"

    @pytest.mark.parametrize(("held", "discarded"), [("madrid", "vigo"), ("vigo", "madrid")])
    def test_he_swaps_with_the_discards_if_either_card_is_his_city(self, held, discarded):
        game = playing("politician", hand=[held], player_discards=[discarded])
        game = game.then(f"1 swap {held} {discarded}")
        assert (game.seat(1)["hand"], game.player_discards) == ([discarded], [held])
        assert game.actions_left == 3

    @pytest.mark.parametrize("cards", ["leon vigo", "madrid new-rails", "madrid porto"])
    def test_he_swaps_nothing_else(self, cards):
        game = playing("politician", hand=["madrid", "leon"], player_discards=["vigo", "new-rails"])
        assert game.refuses(f"1 swap {cards}") == "swap"
