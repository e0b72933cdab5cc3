"""Chances, and verdicts on a seat's moves."""

from random import Random

import pytest

from benchmarks.chances import wrong_way
from engines import GAME_IDS, TurnBegan, load_game, play_out, seen
from engines.core.chances import COMEBACK, fitted_weights, weigh
from engines.core.hindsight import NOTABLE, Hindsight, chances

BLUE = ["paris", "essen", "milan", "london", "madrid"]


@pytest.mark.parametrize("name", GAME_IDS)
def test_chances_add_up_and_end_at_the_result(name):
    game = load_game(name)
    opening = game.begin(3, {}, 5)
    events = [*opening.events]
    for _, (state, happened) in play_out(game, opening, ["random"] * 3, Random(0)):
        events += happened
        if any(isinstance(event, TurnBegan) for event in happened):
            sides = chances(game, state, events)
            assert all(0 <= chance <= 1 for chance in sides.values())
            assert (
                [*sides] == [None] if game.cooperative else sum(sides.values()) == pytest.approx(1)
            )
    winners = {side for side, chance in chances(game, state, events).items() if chance}
    assert winners == {None if game.cooperative else seat for seat in state.result.winners}


@pytest.mark.parametrize("name", ["pandemic", "iberia"])
def test_bad_news_never_raises_a_teams_chance(name):
    assert wrong_way(fitted_weights(name)) == {}
    assert [*wrong_way({"base": -1, "room": -1, "pace": 1, "cubes": 1})] == ["room", "cubes"]


def test_a_comeback_raises_only_a_teams_lowest_chances_and_keeps_their_order():
    def chances_by(share):
        weights = {"pace": 1, COMEBACK: share}
        return [weigh({None: {"pace": pace}}, weights)[None] for pace in (-4, -2, 0, 2)]

    plain, raised = chances_by(0), chances_by(0.5)
    assert raised == sorted(raised)
    assert [new > old for old, new in zip(plain, raised, strict=True)] == [True, True, False, False]


def pandemic(seed=1, **position):
    seats = {"1": {"role": "medic", "hand": BLUE}, "2": {"role": "dispatcher", "hand": ["lima"]}}
    options = {"epidemics": 5, "open_hands": False}
    return load_game("pandemic").begin(2, options, seed, {"seats": seats} | position).state


def chance(state):
    return chances(load_game("pandemic"), state, [])[None]


def verdict(state, *moves):
    hindsight = Hindsight(load_game("pandemic"), 1, state.view(1), [], "seed")
    return hindsight.verdict([(*move.split(),) for move in moves])


def test_cures_raise_the_chance_and_outbreaks_lower_it_whatever_the_decks_order():
    assert chance(pandemic(cured=["red"])) > chance(pandemic()) > chance(pandemic(outbreaks=5))
    assert chance(pandemic(seed=1)) == chance(pandemic(seed=2))


def test_flying_away_from_the_winning_cure_is_a_mistake_and_the_cure_is_shown():
    brimming = {city: {"blue": 3} for city in ("chicago", "new-york", "london")}
    state = pandemic(cured=["yellow", "black", "red"], outbreaks=6, cubes=brimming)
    judged = verdict(state, "direct paris", "direct essen", "direct milan", "end")
    assert judged.gain < -NOTABLE
    assert (judged.start, judged.better[0][0], judged.reasons[0].key) == (0, "cure", "advice-cure")


def test_the_obvious_move_earns_no_verdict():
    state = pandemic(cured=["yellow", "black", "red"])
    cure = state.board.sorted(BLUE)
    assert verdict(state, " ".join(("cure", *cure))) is None


def test_a_move_that_had_no_alternative_earns_no_praise():
    game = load_game("pompeii")
    steps = play_out(game, game.begin(2, {}, 1), ["random"] * 2, Random(0))
    for _, (state, _) in steps:
        words = state.forced(seat := state.waiting_for[0])
        if words and words[0] == "lava":
            break
    assert Hindsight(game, seat, state.view(seat), [], "seed").verdict([words], rise=0.5) is None


def test_no_guess_at_a_secret_pick_is_a_mistake():
    game = load_game("immune")
    opening = game.begin(2, {}, 3)
    events, judged = [*opening.events], []
    for _, (state, happened) in play_out(game, opening, ["strong"] * 2, Random(3)):
        events += happened
        if state.result or not any(isinstance(event, TurnBegan) for event in happened):
            continue
        seat = state.waiting_for[0]
        known = state.view(seat), seen(events, seat)
        words = game.advise("strong", *known, Random("seed")).words
        if words[0] == "outguess":
            hindsight = Hindsight(game, seat, *known, "seed")
            judged += [
                hindsight.verdict([(*words[:-1], each)]) for each in ("supermarket", "party")
            ]
    assert judged
    assert not any(each and each.gain < 0 for each in judged)
