"""Format 1 gave two players 30 pieces each under the boxed rules, and its games keep them."""

import json
from pathlib import Path
from random import Random

import pytest

from engines import GAME_IDS, BadSetup, IllegalMove, Record, Result, load_game, parse_move
from tests.engines.pompeii.positions import BOXED, GOD

GAME = load_game("pompeii")
EXPORT = Path(__file__).with_name("boxed-format-1.json").read_bytes()
"""Written by release 0.1.0. A player runs out of pieces in it, and discards."""


def replayed(data):
    record = Record.parse(data, GAME_IDS)
    state = GAME.begin(record.players, record.options, record.seed, record.position).state
    for move in record.moves:
        state = state.apply(parse_move(move)).state
    return state


def written(**keys):
    return json.dumps({"game": "pompeii", "players": 2, **keys}).encode()


def test_an_old_export_replays_to_the_same_end_and_so_does_its_own_export():
    for data in (EXPORT, Record.parse(EXPORT, GAME_IDS).dump("0").encode()):
        end = replayed(data)
        assert end.result == Result((1,), "city-empty")
        assert (end.saved, end.dead) == ({1: 15, 2: 14}, {1: 12, 2: 16})


def test_the_same_moves_are_illegal_with_36_pieces():
    with pytest.raises(IllegalMove):
        replayed(EXPORT.replace(b'"format": 1,', b""))


@pytest.mark.parametrize(
    ("keys", "pieces"),
    [
        ({"options": BOXED}, 36),
        ({"options": BOXED, "format": 2}, 36),
        ({"options": BOXED, "format": 1}, 30),
        ({"options": {" rules ": " Boxed "}, "format": 1, "game": " Pompeii"}, 30),
        ({"options": BOXED | GOD, "format": 1, "players": 3}, 30),
        ({"options": BOXED, "format": 1, "position": {"seats": {"1": {"hand": [1]}}}}, 30),
        ({"options": BOXED, "format": 1, "players": 4}, 25),
        ({"format": 1}, 30),
    ],
)
def test_a_records_format_decides_the_pieces(keys, pieces):
    assert set(replayed(written(**keys)).supply.values()) == {pieces}


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, BOXED), (4, BOXED | GOD)])
def test_the_upgrade_leaves_other_games_alone(players, options):
    assert GAME.restore_options(options, players, 1)["pieces"] is None


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"options": ["boxed"]}, "options"),
        ({"options": {"rules": ["boxed"]}}, "options.rules"),
        ({"options": BOXED | {"volcano_god": "yes"}}, "options.volcano_god"),
        ({"options": BOXED, "position": 7}, "position"),
    ],
)
def test_a_mistake_in_an_old_record_is_still_named(keys, path):
    with pytest.raises(BadSetup) as caught:
        replayed(written(format=1, **keys))
    assert caught.value.reason.details["path"] == path


def test_an_old_table_keeps_30_pieces_and_so_does_what_a_computer_imagines_of_it():
    stored = json.loads(EXPORT)["options"]
    position = replayed(written(format=1, options=stored)).position()
    state = GAME.restore(2, GAME.restore_options(stored, 2, 1), 0, position, 1)
    assert state.pieces_each == GAME.imagine(state.view(1), [], Random(0)).pieces_each == 30
