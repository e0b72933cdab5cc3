from engines.iberia.board import BOARD
from tests.engines.iberia.positions import blue, peninsula


def infecting(*cards, **keys):
    """Seat 2's turn ends with only these cards in the infection deck."""
    return peninsula(infection_deck=[*cards], turn=2, **keys).then("2 end")


def test_a_token_goes_back_in_place_of_a_cube_and_nobody_is_asked():
    game = infecting("porto", "lisboa", purification={"r6": 1})
    assert (game.cubes, game.purification, game.turn) == (blue(lisboa=1), {}, 1)


def test_it_guards_only_the_cities_of_its_region():
    game = infecting("vigo", purification={"r6": 1})
    assert (game.cubes, game.purification) == (blue(vigo=1), {"r6": 1})


def test_it_stops_a_fourth_cube_and_so_the_outbreak():
    game = infecting("porto", cubes=blue(porto=3), purification={"r6": 1})
    assert (game.cubes, game.outbreaks) == (blue(porto=3), 0)


def test_an_epidemic_against_two_tokens_places_one_cube():
    game = infecting("porto", purification={"r6": 2}, player_deck=["epidemic", "new-rails"])
    assert (game.cubes, game.purification) == (blue(porto=1), {})


def test_an_epidemic_that_outlasts_the_tokens_still_breaks_out():
    game = infecting(
        "albufeira",
        cubes=blue(albufeira=3),
        purification={"r12": 2},
        player_deck=["epidemic", "new-rails"],
    )
    assert (game.cubes, game.outbreaks) == (blue(lisboa=1, albufeira=3, huelva=1), 1)


def test_with_tokens_in_several_touching_regions_the_active_player_must_pick_one():
    game = infecting("porto", purification={"r4": 1, "r6": 2, "r1": 1})
    assert (game.offers("1"), game.offers("2")) == ([], ["spend"])
    assert game.refuses("2 spend r1") == "choose"
    game = game.then("2 spend r6")
    assert (game.cubes, game.purification) == ({}, {"r1": 1, "r4": 1, "r6": 1})


def test_no_event_is_played_in_the_middle_of_that():
    game = infecting("porto", purification={"r4": 1, "r6": 1}, player_deck=["new-rails", "..."])
    assert game.then("2 continue").refuses("2 new-rails vigo_porto") == "event-timing"


def test_an_outbreak_spreads_over_dashed_routes_and_meets_tokens_of_any_colours_region():
    cubes = {"cadiz": {"black": 3}}
    game = infecting("cadiz", cubes=cubes, purification={"r13": 1})
    assert (game.cubes, game.purification) == (cubes | {"gibraltar": {"black": 1}}, {})


class TestAnOutbreakThatReachesARegion:
    """Salamanca breaks out. Of its neighbours, Valladolid and Madrid are in r18."""

    def test_with_too_few_tokens_the_active_player_names_whom_to_serve(self):
        game = self.from_salamanca(tokens=1)
        assert game.offers("2 protect") == ["valladolid", "madrid"]
        assert game.refuses("2 protect leon") == "choose"
        cubes = game.then("2 protect madrid").cubes
        assert cubes == blue(salamanca=3, braga=1, caceres=1, leon=1, valladolid=1)

    def test_with_enough_nobody_is_asked(self):
        game = self.from_salamanca(tokens=2)
        assert (game.cubes, game.turn) == (blue(salamanca=3, braga=1, caceres=1, leon=1), 1)

    def test_a_city_that_the_nurse_guards_needs_none(self):
        game = self.from_salamanca(tokens=1, prevention="r21")
        assert (game.cubes, game.turn) == (blue(salamanca=3, braga=1, caceres=1, leon=1), 1)

    def test_the_city_that_is_served_does_not_join_the_chain(self):
        game = self.from_salamanca(tokens=1, madrid=3)
        assert game.then("2 protect madrid").outbreaks == 1
        assert game.then("2 protect valladolid").outbreaks == 2

    def from_salamanca(self, tokens, madrid=0, **keys):
        cubes = blue(salamanca=3, madrid=madrid)
        return infecting("salamanca", cubes=cubes, purification={"r18": tokens}, **keys)


def test_a_prevented_cube_needs_no_supply():
    every_cube = {city: {"blue": 3} for city in [*BOARD.cities][-8:]}
    assert infecting("porto", cubes=every_cube, purification={"r6": 1}).result is None
    assert infecting("porto", cubes=every_cube).result == {"winners": [], "reason": "cubes"}
