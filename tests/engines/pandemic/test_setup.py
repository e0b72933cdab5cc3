from collections import Counter

import pytest

from engines import BadSetup, load_game
from engines.pandemic.board import BOARD, POPULATION
from engines.pandemic.event_cards import EVENT_CARDS
from tests.engines.pandemic.positions import SEVEN_CARDS, world
from tests.engines.rules import Played

GAME = load_game("pandemic")


def dealt(players=2, seed=0, **options):
    return Played(*GAME.begin(players, options, seed))


def test_the_map_has_twelve_cities_of_each_colour_and_crosses_the_pacific():
    assert Counter(BOARD.colour.values()) == dict.fromkeys(("blue", "yellow", "black", "red"), 12)
    assert {"tokyo", "manila"} < {*BOARD.neighbours["san-francisco"]}
    assert "sydney" in BOARD.neighbours["los-angeles"]


def test_every_pawn_starts_at_the_station_in_atlanta():
    game = dealt(4)
    assert game.stations == ["atlanta"]
    assert {seat["city"] for seat in game.seats.values()} == {"atlanta"}


@pytest.mark.parametrize("seed", range(10))
def test_nine_cities_get_three_two_or_one_of_their_colour_whatever_the_roles(seed):
    game = dealt(seed=seed, roles=["quarantine-specialist", "medic"])
    counts = [game.cubes[city][BOARD.colour[city]] for city in game.infection_discards]
    assert counts == [3, 3, 3, 2, 2, 2, 1, 1, 1]
    assert (len(game.cubes), len(game.infection_deck)) == (9, 39)


@pytest.mark.parametrize(("players", "size"), [(2, 4), (3, 3), (4, 2)])
def test_hands_come_from_the_cities_and_the_five_events(players, size):
    game = dealt(players)
    hands = [seat["hand"] for seat in game.seats.values()]
    assert [len(hand) for hand in hands] == [size] * players
    assert {*game.player_deck}.union(*hands) == {*BOARD.cities, *EVENT_CARDS, "epidemic"}


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(BadSetup):
        dealt(players)


def test_roles_are_random_and_all_different():
    tables = [{seat["role"] for seat in dealt(4, seed).seats.values()} for seed in range(20)]
    assert {len(roles) for roles in tables} == {4}
    assert len(set().union(*tables)) == 7


def test_players_may_choose_their_roles_but_not_the_same_one():
    game = dealt(3, roles=["medic", None, "scientist"])
    roles = [seat["role"] for seat in game.seats.values()]
    assert (roles[0], roles[2], len({*roles})) == ("medic", "scientist", 3)
    with pytest.raises(BadSetup):
        dealt(roles=["medic", "medic"])


@pytest.mark.parametrize(
    ("epidemics", "piles"), [(4, [13, 12, 12, 12]), (5, [10] * 5), (6, [9, 9, 9, 8, 8, 8])]
)
def test_each_pile_has_one_epidemic_and_the_smaller_piles_lie_underneath(epidemics, piles):
    for seed in range(40):
        cards = iter(dealt(seed=seed, epidemics=epidemics).player_deck)
        found = [[next(cards) for _ in range(size)].count("epidemic") for size in piles]
        assert (found, [*cards]) == ([1] * epidemics, [])


def test_the_holder_of_the_most_populous_city_starts():
    for seed in range(20):
        game = dealt(4, seed)
        best = [max(POPULATION.get(c, 0) for c in seat["hand"]) for seat in game.seats.values()]
        assert game.turn == best.index(max(best)) + 1


def test_a_tie_goes_to_the_lowest_seat():
    game = dealt(seed=1975)
    one, two = (max(POPULATION.get(c, 0) for c in seat["hand"]) for seat in game.seats.values())
    assert (one, game.turn) == (two, 1)


@pytest.mark.parametrize(
    ("options", "is_open"),
    [
        ({"epidemics": 4}, True),
        ({"epidemics": 5}, False),
        ({"epidemics": 6}, False),
        ({"epidemics": 6, "open_hands": True}, True),
    ],
)
def test_hands_are_open_at_the_introductory_level_or_by_agreement(options, is_open):
    state = world({"hand": ["lima"]}, options=options).state
    hands = [state.view(viewer).seats[1].hand for viewer in (1, 2, None)]
    assert hands == [("lima",), *[("lima",) if is_open else None] * 2]


def test_both_discard_piles_are_public():
    game = world(options={"epidemics": 6}, player_discards=["lima"], infection_discards=["paris"])
    view = game.state.view(None)
    assert (view.player_discards, view.infection_discards) == (("lima",), ("paris",))


def test_the_rest_of_a_deck_is_the_city_cards_placed_nowhere_else():
    game = world({"hand": ["chicago"]}, player_deck=["lima", "...", "airlift"])
    assert game.player_deck[:3] == ["lima", "san-francisco", "montreal"]
    assert (len(game.player_deck), game.player_deck[-1]) == (48, "airlift")


def test_a_position_over_the_hand_limit_starts_with_a_discard():
    assert world({}, {"hand": [*SEVEN_CARDS, "lima"]}).state.waiting_for == [2]


@pytest.mark.parametrize(
    "keys",
    [
        {"cubes": {"paris": {"blue": 4}}},
        {"cubes": {city: {"red": 3} for city in [*BOARD.cities][:9]}},
        {"stations": [*BOARD.cities][:7]},
        {"player_deck": ["lima"], "player_discards": ["lima"]},
    ],
    ids=["a fourth cube", "27 cubes", "seven stations", "a card twice"],
)
def test_an_impossible_position_is_refused(keys):
    with pytest.raises(BadSetup):
        world(**keys)
