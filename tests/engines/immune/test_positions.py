import pytest

from engines import BadSetup
from tests.engines.rules import position

OUTING = {"phase": "outing", "face_up": "ebola", "target": 2}


@pytest.mark.parametrize(
    ("seat", "keys", "place"),
    [
        ({"hand": ["ebola"]}, {}, "position.seats.1.hand[0]"),
        ({"row": {"ebola": 3}}, {}, "position.seats.1.row.ebola"),
        ({"cured": {"ebola": "igg"}}, {}, "position.seats.1.cured"),
        ({"row": {"ebola": 1}, "cured": {"ebola": "ige"}}, {}, "position.seats.1.cured.ebola"),
        ({"row": {"ebola": 2}}, {"covered": {"ebola": "nk-cell"}}, "position.covered"),
        ({"hand": ["steroid"] * 3 + ["nk-cell"]}, {"phase": "draft"}, "position.seats.1.hand"),
        ({}, {"face_up": "ebola"}, "position.face_up"),
        ({}, {"phase": "infection", "exchanged": True}, "position.face_up"),
        ({}, {**OUTING, "face_up": None}, "position.face_up"),
        ({}, {**OUTING, "target": 1}, "position.target"),
        ({}, {**OUTING, "struck": "party", "pick": "party"}, "position.pick"),
        ({}, {"pathogen_deck": ["igg"]}, "position.pathogen_deck[0]"),
    ],
)
def test_an_impossible_position_is_refused_by_its_place(seat, keys, place):
    with pytest.raises(BadSetup) as caught:
        position("immune", seat, **keys)
    assert caught.value.reason.details["path"] == place


def test_no_card_has_more_copies_than_the_deck():
    with pytest.raises(BadSetup) as caught:
        position("immune", {"hand": ["neutrophil"]}, {"hand": ["neutrophil"]})
    assert caught.value.reason.details == {"thing": "neutrophil", "most": 1}


def test_the_rest_of_a_deck_is_the_cards_placed_nowhere_else():
    game = position("immune", {"row": {"influenza": 3}}, pathogen_deck=["ebola", "..."])
    assert game.pathogen_deck[:4] == ["ebola", "influenza", "ebola", "measles"]


def test_an_empty_deck_ends_the_game_at_the_next_draw():
    assert position("immune", adaptive_deck=[]).then("1 end").result["reason"] == "deck"


def test_a_pick_and_a_guess_that_are_both_in_are_revealed():
    game = position("immune", **OUTING, pick="party", guess="party")
    assert game.seat(2)["row"] == {"ebola": 1}


def test_the_draft_passes_over_a_seat_that_has_its_cards():
    assert position("immune", {"hand": ["steroid"] * 3}, {}, {}, phase="draft").turn == 3
