from collections import Counter
from random import Random

import pytest

from engines import BadSetup, load_game
from engines.pompeii.board import CARDS
from tests.engines.pompeii.positions import (
    BOXED,
    GOD,
    TWO_FACED,
    erupting,
    escaping,
    settling,
    with_relatives,
)
from tests.engines.rules import position

GAME = load_game("pompeii")
TABLES = [(2, {}, 17), (3, {}, 17), (4, {}, 22), (4, GOD, 17), (5, GOD, 22)]


def dealt(players, options=None, seed=0):
    return GAME.begin(players, options, seed).state


def assert_stacked(states, middle):
    depths = set()
    for state in states:
        deck = state.position()["deck"]
        assert len(deck) == 42
        assert all(isinstance(card, int) for card in deck[:8])
        assert deck[8] == "ad79"
        assert (deck.count("ad79"), deck.count("omen")) == (2, 7)
        assert {len(seat["hand"]) for seat in state.position()["seats"].values()} == {4}
        assert state.audit() == []
        depths.add(deck.index("ad79", 9))
    assert depths == set(range(9 + middle, 42))


@pytest.mark.parametrize(("players", "options", "middle"), TABLES)
def test_the_deck_is_two_piles_then_ad79_then_the_omens_with_ad79_among_the_last(
    players, options, middle
):
    assert_stacked((dealt(players, options, seed) for seed in range(120)), middle)


@pytest.mark.parametrize(("players", "options", "middle"), TABLES)
def test_an_imagined_deck_is_stacked_in_the_same_way(players, options, middle):
    view = dealt(players, options).view(1)
    assert_stacked((GAME.imagine(view, [], Random(seed)) for seed in range(120)), middle)


@pytest.mark.parametrize(
    ("players", "options", "supplies"),
    [
        (2, {}, [30] * 2),
        (3, {}, [30] * 3),
        (4, {}, [25] * 4),
        (4, GOD, [30] * 3),
        (5, GOD, [25] * 4),
        (2, BOXED, [36] * 2),
        (3, BOXED | GOD, [36] * 2),
        (3, BOXED, [30] * 3),
        (4, BOXED, [25] * 4),
    ],
)
def test_each_player_but_the_god_has_pieces_by_the_rules_and_the_count(players, options, supplies):
    seats = dealt(players, options).position()["seats"]
    assert [seat["supply"] for seat in seats.values()] == supplies


@pytest.mark.parametrize(("players", "options"), [(1, {}), (5, {}), (2, GOD), (6, GOD)])
def test_two_to_four_play_besides_the_god(players, options):
    with pytest.raises(BadSetup):
        dealt(players, options)


def test_the_bag_holds_45_tiles_and_the_option_adds_three_with_two_faces():
    plain, more = (Counter(dealt(2, options).position()["bag"]) for options in ({}, TWO_FACED))
    assert plain.total() == 45
    assert more - plain == {"helmet/mask": 1, "vase/scroll": 1, "column/coin": 1}


def test_a_view_shows_its_own_hand_and_only_the_size_of_the_others():
    state = settling(players=3, options=GOD).state
    assert [seat.hand for seat in state.view(1).seats.values()] == [(3, 4, 6, 8), None]
    for outsider in (None, 3):
        seats = state.view(outsider).seats.values()
        assert [(seat.hand, seat.hand_size) for seat in seats] == [(None, 4)] * 2


@pytest.mark.parametrize("viewer", [None, 1, 2])
def test_no_view_shows_where_the_second_ad79_lies_or_the_order_of_the_bag(viewer):
    soon = with_relatives(deck=["ad79", 7, "omen"], bag=["coin", "vase", "..."])
    late = with_relatives(deck=[7, "omen", "ad79"], bag=["...", "vase", "coin"])
    assert repr(soon.state.view(viewer)) == repr(late.state.view(viewer))


def test_the_rest_of_a_deck_is_the_numbered_cards_that_are_placed_nowhere():
    game = settling(deck=["omen", "...", 7])
    assert game.deck[0] == "omen"
    assert sorted(game.deck[1:] + game.seat(1)["hand"] + game.seat(2)["hand"]) == list(CARDS)


def test_a_face_too_many_on_the_board_was_the_two_faced_tile():
    masks = dict.fromkeys(["d6", "d5", "c6", "c5", "b6", "b5", "e7"], "mask")
    game = escaping(pieces={"a1": [1]}, lava=masks, options=TWO_FACED)
    assert {"mask", "helmet/mask"}.isdisjoint(game.bag)
    assert game.bag.count("helmet") == 6


def test_a_position_draws_its_tile_unless_one_is_given():
    drawing = erupting(pieces={"a1": [1]}, bag=["coin", "vase"])
    given = erupting(pieces={"a1": [1]}, bag=["coin", "vase"], tile="mask")
    assert (drawing.tile, drawing.bag) == ("coin", ["vase"])
    assert (given.tile, given.bag) == ("mask", ["coin", "vase"])


def test_pieces_that_a_position_leaves_cut_off_die_as_it_loads():
    game = escaping(pieces={"k7": [1], "a1": [2]}, lava={"k6": "helmet"})
    assert (game.pieces, game.seat(1)["dead"]) == ({"a1": [2]}, 1)


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"pieces": {"z9": [1]}}, "setup-unknown-key"),
        ({"pieces": {"a2": [3]}}, "setup-not-integer"),
        ({"pieces": {"a2": [1, 1, 1]}}, "audit-places"),
        ({"pieces": {"a1": [1]}}, "audit-places"),
        ({"lava": {"h1": "scroll"}}, "audit-early-lava"),
        ({"phase": "escape", "pieces": {"h1": [1]}, "lava": {"h1": "scroll"}}, "audit-under-lava"),
        ({"phase": "escape", "pieces": {"a1": [1] * 31}}, "audit-pieces"),
        ({"deck": [7] * 4}, "audit-cards"),
        ({"deck": [12]}, "setup-not-one-of"),
        ({"phase": "relatives", "deck": ["ad79"] * 2}, "audit-cards"),
        ({"bag": ["mask"] * 8}, "audit-tiles"),
        ({"bag": ["helmet/mask"]}, "setup-not-one-of"),
        ({"tile": "coin"}, "setup-bad-task"),
        ({"phase": "escape", "tile": "coin", "runs": {"left": 2}}, "setup-bad-task"),
        ({"players": 3, "options": GOD, "turn": 3}, "setup-not-integer"),
    ],
    ids=str,
)
def test_an_impossible_position_is_refused(keys, key):
    with pytest.raises(BadSetup) as caught:
        position("pompeii", **keys)
    assert caught.value.reason.key == key
