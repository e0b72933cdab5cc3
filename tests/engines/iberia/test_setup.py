from math import inf

import pytest

from engines import BadSetup, load_game
from engines.iberia.board import BOARD, FOUNDED, PORTS, REGIONS, SOLID
from engines.iberia.event_cards import EVENT_CARDS
from engines.iberia.opening import first_seat
from tests.engines.iberia.positions import far_rails, peninsula
from tests.engines.rules import Played

GAME = load_game("iberia")


def dealt(players=2, seed=0, **options):
    return Played(*GAME.begin(players, options, seed))


def opening(*seats, **keys):
    return peninsula(*seats, agenda=[{"kind": "opening", "seats": [1, 2]}], **keys)


def events_in(game):
    hands = [seat["hand"] for seat in game.seats.values()]
    return {*game.player_deck}.union(*hands) & EVENT_CARDS.keys()


def test_the_map_has_48_cities_81_routes_19_ports_and_34_regions():
    assert [*map(len, (BOARD.cities, BOARD.routes, PORTS, REGIONS))] == [48, 81, 19, 34]
    assert len(BOARD.routes) - len(SOLID) == 6


def test_a_region_is_enclosed_by_routes():
    for cities in REGIONS.values():
        assert all(cities[index - 1] in BOARD.neighbours[c] for index, c in enumerate(cities))


def test_no_route_joins_soria_to_madrid():
    assert peninsula().refuses("1 drive soria") == "not-adjacent"


def test_nothing_is_built_at_the_start_and_nine_cities_are_infected():
    game = dealt()
    assert (game.hospitals, game.rails, game.purification, len(game.cubes)) == ({}, [], {}, 9)


@pytest.mark.parametrize(
    ("players", "events", "size"), [(2, 4, 4), (3, 5, 3), (4, 6, 2), (5, 8, 2)]
)
def test_the_players_decide_how_many_events_there_are_and_the_size_of_a_hand(players, events, size):
    game = dealt(players)
    assert len(events_in(game)) == events
    assert [len(seat["hand"]) for seat in game.seats.values()] == [size] * players


def test_the_events_are_drawn_from_all_fifteen():
    assert len(set().union(*(events_in(dealt(5, seed)) for seed in range(10)))) == 15


@pytest.mark.parametrize("epidemics", [4, 5, 6])
def test_hands_are_open_at_every_level(epidemics):
    game = dealt(epidemics=epidemics)
    assert game.player_deck.count("epidemic") == epidemics
    assert [*game.state.view(None).seats[1].hand] == game.seat(1)["hand"]


def test_everyone_starts_in_a_city_of_their_hand_in_any_order_and_keeps_the_card():
    game = opening({"hand": ["vigo", "new-rails"]}, {"hand": ["soria", "cadiz"]})
    assert (game.state.waiting_for, game.refuses("1 start cadiz")) == ([1, 2], "start")
    game = game.then("2 start cadiz")
    assert (game.offers("1"), game.offers("2")) == (["start"], [])
    game = game.then("1 start vigo")
    assert game.seat(2) == {"role": None, "city": "cadiz", "hand": ["soria", "cadiz"]}
    assert (game.state.waiting_for, game.actions_left) == ([1], 4)


def test_a_hand_of_events_starts_anywhere():
    assert opening({"hand": ["new-rails"]}).offers("1 start") == [*BOARD.cities]


def test_the_nurse_then_places_her_token_which_undoes_no_infection():
    cubes = {"porto": {"blue": 3}}
    game = opening({"hand": ["vigo"]}, {"role": "nurse", "hand": ["porto"]}, cubes=cubes)
    game = game.then("2 start porto", "1 start vigo", "2 prevent r6")
    assert (game.prevention, game.cubes, game.state.waiting_for) == ("r6", cubes, [1])


def test_the_holder_of_the_oldest_city_starts():
    for seed in range(20):
        game = dealt(5, seed)
        oldest = [min(FOUNDED.get(c, inf) for c in seat["hand"]) for seat in game.seats.values()]
        assert game.turn == oldest.index(min(oldest)) + 1


def test_if_nobody_holds_a_city_seat_one_starts():
    game = peninsula({"hand": ["new-rails"]}, {"hand": ["good-season"]}, turn=2)
    assert first_seat(game.state) == 1


@pytest.mark.parametrize(
    "keys",
    [
        {"hospitals": {"blue": "madrid"}},
        {"rails": [["cadiz", "gibraltar"]]},
        {"rails": [["vigo", "porto"], ["porto", "vigo"]]},
        {"rails": far_rails(21)},
        {"purification": {"r1": 8, "r2": 7}},
        {"eradicated": ["blue"]},
    ],
    ids=["hospital's colour", "dashed", "a rail twice", "21 rails", "15 tokens", "Pandemic's key"],
)
def test_an_impossible_position_is_refused(keys):
    with pytest.raises(BadSetup):
        peninsula(**keys)
