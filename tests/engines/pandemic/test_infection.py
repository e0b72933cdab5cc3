import pytest

from tests.engines.pandemic.positions import ALL_YELLOW, SEVEN_CARDS, world


def yellow(**cities):
    return {city.replace("_", "-"): {"yellow": count} for city, count in cities.items()}


def infecting(*cards, **keys):
    """A turn ends with only these cards in the infection deck."""
    return world(infection_deck=[*cards], **keys).then("1 end")


def lost(reason):
    return {"winners": [], "reason": reason}


class TestDrawing:
    def test_a_turn_ends_with_two_cards_and_a_cube_for_each_infection_card(self):
        game = infecting("lima", "tokyo", "paris", player_deck=["cairo", "delhi"])
        assert game.seat(1)["hand"] == ["cairo", "delhi"]
        assert game.cubes == {"lima": {"yellow": 1}, "tokyo": {"red": 1}}
        assert game.infection_discards == ["lima", "tokyo"]

    @pytest.mark.parametrize(("epidemics", "rate"), [*enumerate([2, 2, 2, 3, 3, 4, 4])])
    def test_the_rate_follows_the_epidemics(self, epidemics, rate):
        assert len(world(epidemics=epidemics).then("1 end").infection_discards) == rate

    def test_the_hand_limit_comes_after_the_epidemic_and_before_the_infections(self):
        game = world({"hand": SEVEN_CARDS}, player_deck=["epidemic", "lima"]).then("1 end")
        assert (game.cubes, game.infection_discards) == ({"sydney": {"red": 3}}, [])
        assert game.then("1 discard lima").turn == 2

    def test_the_game_waits_until_the_hand_is_down_to_seven_by_discards_or_events(self):
        game = world({"hand": SEVEN_CARDS}, player_deck=["airlift", "lima"])
        game = game.then("1 end", "1 discard tokyo")
        assert game.offers("1") == ["discard", "airlift"]
        assert game.then("1 airlift 1 paris").turn == 2

    def test_nobody_discards_at_any_other_time(self):
        assert world({"hand": SEVEN_CARDS}).refuses("1 discard tokyo") == "not-now"


class TestEpidemics:
    def test_the_bottom_city_gets_three_cubes_and_the_discards_go_back_on_top(self):
        game = world(
            {"hand": ["airlift"]},
            player_deck=["epidemic", "cairo", "..."],
            infection_deck=["paris", "essen", "lima"],
            infection_discards=["tokyo", "delhi"],
        ).then("1 end")
        assert (game.cubes, game.epidemics, game.infection_discards) == (yellow(lima=3), 1, [])
        assert {*game.infection_deck[:3]} == {"tokyo", "delhi", "lima"}
        assert game.infection_deck[3:] == ["paris", "essen"]

    def test_the_discards_are_shuffled(self):
        keys = {"player_deck": ["epidemic", "airlift"], "infection_discards": ["tokyo", "delhi"]}
        tops = {world(seed=seed, **keys).then("1 end").infection_deck[0] for seed in range(20)}
        assert tops == {"tokyo", "delhi", "sydney"}

    def test_the_card_leaves_the_game_and_is_not_replaced(self):
        game = world(player_deck=["epidemic", "cairo", "lima"]).then("1 end")
        assert game.seat(1)["hand"] == ["cairo"]
        assert (game.player_deck, game.player_discards) == (["lima"], [])

    def test_the_new_rate_holds_for_this_turn(self):
        game = world(epidemics=2, player_deck=["epidemic", "..."]).then("1 end")
        assert len(game.infection_discards) == 3

    @pytest.mark.parametrize("before", [1, 2, 3])
    def test_a_city_with_cubes_fills_up_and_breaks_out_once(self, before):
        game = infecting(
            "santiago", cubes=yellow(santiago=before), player_deck=["epidemic", "airlift"]
        )
        assert (game.cubes, game.outbreaks) == (yellow(lima=1, santiago=3), 1)

    def test_two_are_resolved_in_full_one_after_the_other(self):
        game = world(
            {"hand": ["airlift"]},
            player_deck=["epidemic", "epidemic"],
            infection_deck=["paris", "lagos", "lima"],
        ).then("1 end", "1 continue")
        assert (game.cubes, game.epidemics) == (yellow(lima=3, lagos=3), 2)
        assert game.infection_deck == ["lagos", "lima", "paris"]


class TestOutbreaks:
    def test_a_fourth_cube_gives_each_neighbour_one_of_that_colour(self):
        game = infecting("miami", cubes=yellow(miami=3))
        assert game.cubes == yellow(washington=1, atlanta=1, mexico_city=1, miami=3, bogota=1)
        assert game.outbreaks == 1

    def test_each_colour_is_counted_apart(self):
        game = infecting("lima", cubes={"lima": {"blue": 3, "yellow": 2}})
        assert (game.cubes, game.outbreaks) == ({"lima": {"blue": 3, "yellow": 3}}, 0)

    def test_in_a_chain_each_city_breaks_out_once(self):
        game = infecting("kinshasa", cubes=yellow(kinshasa=3, johannesburg=3, khartoum=3))
        assert game.cubes == yellow(lagos=2, kinshasa=3, johannesburg=3, khartoum=3, cairo=1)
        assert game.outbreaks == 3

    def test_full_neighbours_queue_in_the_maps_order_ahead_of_any_that_they_set_off(self):
        game = infecting("lima", cubes=yellow(lima=3, santiago=3, bogota=3, buenos_aires=3))
        chain = [event.city for event in game.events if event.kind == "outbreak"]
        assert chain == ["lima", "bogota", "santiago", "buenos-aires"]

    def test_the_next_card_starts_afresh(self):
        assert infecting("santiago", "lima", cubes=yellow(santiago=3, lima=3)).outbreaks == 4


class TestEradication:
    def test_neither_a_card_nor_an_epidemic_places_an_eradicated_colour(self):
        game = infecting("lagos", "lima", eradicated=["yellow"], player_deck=["epidemic", "..."])
        assert (game.cubes, game.infection_discards) == ({}, ["lima", "lagos"])

    def test_a_colour_that_is_only_cured_still_spreads(self):
        assert infecting("lima", cured=["yellow"]).cubes == yellow(lima=1)


class TestLosing:
    def test_the_eighth_outbreak_loses_before_another_cube_or_card(self):
        game = infecting("lima", "paris", cubes=yellow(lima=3), outbreaks=7)
        assert game.result == lost("outbreaks")
        assert (game.cubes, game.infection_deck) == (yellow(lima=3), ["paris"])

    def test_the_seventh_does_not(self):
        assert infecting("lima", cubes=yellow(lima=3), outbreaks=6).result is None

    def test_a_cube_that_is_not_in_the_supply_loses_before_another_card(self):
        game = infecting("lima", "paris", cubes=ALL_YELLOW)
        assert (game.result, game.infection_deck) == (lost("cubes"), ["paris"])

    def test_an_empty_supply_loses_nothing_until_a_cube_must_really_be_placed(self):
        guard = {"role": "quarantine-specialist", "city": "santiago"}
        game = world(guard, cubes=ALL_YELLOW, infection_deck=["lima", "paris"]).then("1 end")
        assert (game.result, game.turn) == (None, 2)

    @pytest.mark.parametrize("deck", [[], ["lima"]])
    def test_fewer_than_two_cards_to_draw_loses(self, deck):
        game = world(player_deck=deck).then("1 end")
        assert (game.result, game.cubes) == (lost("cards"), {})

    def test_an_empty_deck_loses_nothing_until_then(self):
        game = world(player_deck=["lima", "paris"]).then("1 end", "2 drive miami")
        assert (game.player_deck, game.result) == ([], None)
