"""Table talk in Pandemic and Iberia is true, brief, and all that a listener learns."""

from random import Random

import pytest

from engines import TurnBegan, load_game, play_out, seen
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.events import Told
from engines.core import selfplay

SECRET = {"epidemics": 5, "open_hands": False}
BLUE = ["paris", "essen", "milan", "london"]


def pandemic(*seats, **position):
    shown = {str(n): {"role": role, "hand": hand} for n, (role, hand) in enumerate(seats, 1)}
    game = load_game("pandemic")
    return game, game.begin(len(seats), SECRET, 1, {"seats": shown} | position).state


def test_a_seat_names_only_the_cards_that_a_cure_still_needs():
    game, state = pandemic(
        ("medic", ["paris", "lima", "airlift"]), ("dispatcher", []), cured=["yellow"]
    )
    assert game.remark(state.view(1), []) == Told(1, ("paris",))


@pytest.mark.parametrize(("giver", "city"), [("dispatcher", "madrid"), ("researcher", None)])
def test_a_seat_asks_for_a_card_only_once_it_has_been_told_of_it(giver, city):
    game, state = pandemic(("medic", BLUE), (giver, ["madrid"]))
    first = game.remark(state.view(1), [])
    assert (first.colour, first.card) == ("blue", None)
    heard = [first, game.remark(state.view(2), [first])]
    then = game.remark(state.view(1), heard, unasked=True)
    assert (then.card, then.other, then.city) == ("madrid", 2, city)
    assert game.remark(state.view(1), [*heard, then], unasked=True) is None


@pytest.mark.parametrize(("asked", "asks"), [(None, "chicago"), ("montreal", "montreal")])
def test_a_seat_keeps_to_its_meeting_place_though_another_is_a_little_nearer(asked, asks):
    game, state = pandemic(("medic", BLUE), ("dispatcher", ["chicago", "montreal"]))
    heard = [Told(1, (*BLUE,), "blue", card=asked), game.remark(state.view(2), [])]
    assert game.remark(state.view(1), heard).city == asks


def test_nobody_asks_for_a_meeting_in_the_last_turn():
    game, state = pandemic(("medic", BLUE), ("dispatcher", ["madrid"]), player_deck=[], turn=1)
    said = game.remark(state.view(1), [game.remark(state.view(2), [])])
    assert (said.colour, said.card) == ("blue", None)


@pytest.mark.parametrize("name", ["pandemic", "iberia"])
@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_listener_concludes_is_true(name, seed, monkeypatch):
    game, said, talk = load_game(name), [], selfplay._talk
    opening = game.begin(3, SECRET, seed)
    history = [*opening.events]

    def overheard(*arguments):
        said.extend(remarks := talk(*arguments))
        history.extend(remarks)
        return remarks

    monkeypatch.setattr(selfplay, "_talk", overheard)
    for _, (state, events) in play_out(game, opening, ["easy"] * 3, Random(seed)):
        history += events
        known = Knowledge(state.board, state.view(1), seen(history, 1), 0)
        for seat in (2, 3):
            assert {*known.hands[seat - 1]} <= {*state.hands[seat]}
            untold = {*state.board.city_cards(state.hands[seat])} - {*known.hands[seat - 1]}
            assert known.untold[seat - 1] or all(
                state.board.colour[c] in state.cured for c in untold
            )
    turns = sum(isinstance(event, TurnBegan) for event in history)
    assert turns / 2 < len(said) < 2 * turns


def test_an_imagined_deal_keeps_to_what_was_told():
    game, state = pandemic(("medic", BLUE), ("dispatcher", ["madrid", "lima", "airlift"]))
    heard = [game.remark(state.view(2), [])]
    for seed in range(5):
        hand = game.imagine(state.view(1), heard, Random(seed)).hands[2]
        assert state.board.city_cards(hand) == state.board.city_cards(state.hands[2])


def test_a_plan_is_sound_unless_it_throws_something_away():
    game, state = pandemic(("medic", [*BLUE, "madrid"]), ("dispatcher", []))

    def is_sound(*moves):
        return game.is_sound("strong", state.view(1), [], [(*move.split(),) for move in moves])

    assert is_sound("drive chicago", "drive atlanta")
    assert not is_sound("direct paris")
    assert not is_sound("drive tokyo")


def test_a_teammates_turn_is_sketched_with_what_they_told_and_no_more():
    game, state = pandemic(("medic", BLUE), ("dispatcher", ["madrid", "lima", "airlift"]))
    heard = [game.remark(state.view(2), [])]
    assert game.sketch_for(state.view(1), 2, []).hands[2] == ()
    assert {*game.sketch_for(state.view(1), 2, heard).hands[2]} == {"madrid", "lima"}
