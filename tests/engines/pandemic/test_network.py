"""The network that chooses among the strong computer's plans, and the script that fits it."""

from random import Random

import numpy as np
import pytest

from benchmarks import network as fitting
from engines import load_game
from engines.contagion.computer.skill import Breadth
from engines.pandemic.computer.network import fitted_network
from tests.engines.rules import position

GAME = load_game("pandemic")


def clues_of(state, events=()):
    advisor = GAME.advisor("strong", state.view(state.turn), events)
    return advisor.planner.find_clues(advisor.situation)


@pytest.fixture(scope="module")
def played():
    return fitting.play(fitting.load(), Breadth(beam=3, shortlist=5), seed="a game")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("open_hands", [True, False])
def test_there_is_a_weight_for_every_clue_and_no_other(players, open_hands):
    clues = clues_of(*GAME.begin(players, {"open_hands": open_hands}))
    blank = fitting.blank(seed=0)
    assert {n: w.shape for n, w in blank.items()} == {n: w.shape for n, w in fitting.load().items()}
    assert fitting.forward(blank, fitting.as_arrays([clues]))[0] == [0.5]


def test_whole_numbers_give_what_the_fitted_floats_do(played):
    chances = fitting.forward(fitting.load(), fitting.as_arrays(played[0]))[0]
    log_odds = [fitted_network().log_odds(clues) for clues in played[0]]
    assert log_odds == pytest.approx(np.log(chances / (1 - chances)), abs=0.03)


def test_outbreaks_lower_the_odds_and_cures_raise_them():
    def odds(**facts):
        game = position("pandemic", {}, {}, cubes={"paris": {"blue": 3}}, **facts)
        return fitted_network().log_odds(clues_of(game.state))

    assert odds(outbreaks=6) < odds() < odds(cured=["red", "black"])


def test_each_slope_is_the_change_in_the_error(played):
    layers, turns = fitting.load(), fitting.as_arrays(played[0])
    slopes = fitting.slopes(layers, turns, np.ones(len(played[0])))

    def error(name, by):
        return -np.log(fitting.forward(layers | {name: layers[name] + by}, turns)[0]).mean()

    for name, slope in slopes.items():
        change = (error(name, 1e-7 * slope) - error(name, -1e-7 * slope)) / 2e-7
        assert change == pytest.approx((slope**2).sum(), rel=0.01)


def test_a_turn_is_taught_the_result_blended_with_what_later_turns_promise(played):
    layers, turns = fitting.load(), fitting.as_arrays(played[0][:3])
    _, second, third = fitting.forward(layers, turns)[0]
    taught = fitting.targets(layers, fitting.Played(turns, won=True))
    assert taught == pytest.approx([0.36 + 0.24 * third + 0.4 * second, 0.6 + 0.4 * third, 1])


@pytest.mark.parametrize("won", [True, False])
def test_a_blank_network_learns_a_games_result(played, won):
    game = fitting.Played(fitting.as_arrays(played[0][:3]), won)
    learner = fitting.Learner(fitting.blank(seed=0), decay=0, random=Random(0))
    learner.learn([game] * 100, rate=0.01)
    assert fitting.forward(learner.layers, game.turns)[0] == pytest.approx([int(won)] * 3, abs=0.2)
