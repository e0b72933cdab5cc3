from random import Random

import pytest

from engines import DecisionKind, Move, Refusal, load_game, parse_move, seen
from tests.engines.rules import position

OUTINGS = ("supermarket", "restaurant", "party")


def aimed():
    return position("immune", {}, {}, {}, phase="outing", face_up="cholera", target=2)


def all_that_is_shown(game, seat):
    state = game.state
    shown = [state.view(seat), seen(game.events, seat), state.decisions()]
    if seat:
        shown += [state.next_words(seat), state.shortcuts(seat), state.standing(seat)]
        shown += [state.describe(seat, words) for words in state.shortcuts(seat)]
        for words in [(verb, outing) for verb in ("go", "guess") for outing in OUTINGS]:
            try:
                shown.append(state.can_undo(Move(seat, words)))
            except Refusal as refusal:
                shown.append(refusal.reason)
    return shown


def test_pick_and_guess_are_two_secret_decisions_at_once():
    decisions = {(d.seat, d.kind) for d in aimed().state.decisions()}
    assert decisions == {(1, DecisionKind.SECRET), (2, DecisionKind.SECRET)}


def test_pick_and_guess_come_in_either_order():
    one = aimed().then("2 go party", "1 guess restaurant")
    other = aimed().then("1 guess restaurant", "2 go party")
    assert one.state.position() == other.state.position()
    assert one.phase == "healing"


@pytest.mark.parametrize(("first", "other"), [("2 go", 1), ("1 guess", 2)])
def test_the_first_choice_shows_nobody_else_anything(first, other):
    games = [aimed().then(f"{first} {outing}") for outing in OUTINGS]
    for viewer in (other, 3, None):
        shown = [all_that_is_shown(game, viewer) for game in games]
        assert shown[0] == shown[1] == shown[2]
    assert games[0].state.shortcuts(other) == aimed().state.shortcuts(other)


@pytest.mark.parametrize("move", ["1 outguess 2", "1 strike party 2"])
def test_nor_does_a_guess_that_is_made_with_the_aim(move):
    game = position("immune", {}, {}, {}, phase="infection", face_up="cholera")
    one, other = (game.then(f"{move} {outing}") for outing in OUTINGS[:2])
    for viewer in (2, 3, None):
        assert all_that_is_shown(one, viewer) == all_that_is_shown(other, viewer)


@pytest.mark.parametrize("move", ["2 go party", "1 guess party"])
def test_a_choice_can_be_neither_undone_nor_changed(move):
    assert not aimed().state.can_undo(parse_move(move))
    assert aimed().then(move).refuses(move) == "chosen"


def test_each_side_makes_only_its_own_choice():
    refusals = [aimed().refuses(move) for move in ("1 go party", "2 guess party", "3 go party")]
    assert refusals == ["you-guess", "you-go", "not-your-turn"]


def test_a_stolen_card_is_named_only_to_the_two_players():
    game = position("immune", {"hand": ["steroid"]}, {"hand": ["th17"]}, {}).then("1 steroid 2")
    told = [viewer for viewer in (1, 2, 3, None) if "th17" in repr(seen(game.events, viewer))]
    assert told == [1, 2]


def test_an_imagined_state_remembers_a_stolen_card_and_a_disinfected_pathogen():
    thief = {"hand": ["steroid", "disinfectant"], "row": {"measles": 1}}
    game = position("immune", thief, {"hand": ["th17"]}).then("1 steroid 2", "1 disinfect measles")
    for seed in range(5):
        state = load_game("immune").imagine(game.state.view(2), seen(game.events, 2), Random(seed))
        assert state.position()["seats"]["1"]["hand"] == ["th17"]
        assert sorted(state.position()["pathogen_deck"]) == sorted(game.pathogen_deck)
