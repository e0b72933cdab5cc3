"""The network that chooses among the strong computer's plans, and the script that fits it."""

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
    blank = fitting.blank(fitting.as_arrays(clues), np.random.default_rng(0))
    assert {n: w.shape for n, w in blank.items()} == {n: w.shape for n, w in fitting.load().items()}


def test_whole_numbers_give_what_the_fitted_floats_do(played):
    chances = fitting.forward(fitting.load(), [*map(fitting.as_arrays, played[0])])[0]
    log_odds = [fitted_network().log_odds(clues) for clues in played[0]]
    assert log_odds == pytest.approx(np.log(chances / (1 - chances)), abs=0.03)


def test_outbreaks_lower_the_odds_and_cures_raise_them():
    def odds(**facts):
        game = position("pandemic", {}, {}, cubes={"paris": {"blue": 3}}, **facts)
        return fitted_network().log_odds(clues_of(game.state))

    assert odds(outbreaks=6) < odds() < odds(cured=["red", "black"])


def test_each_slope_is_the_change_in_the_error(played):
    layers, turns = fitting.load(), [*map(fitting.as_arrays, played[0])]
    slopes = fitting.slopes(layers, turns, np.ones(len(turns)))

    def error(name, by):
        return -np.log(fitting.forward(layers | {name: layers[name] + by}, turns)[0]).mean()

    for name, slope in slopes.items():
        change = (error(name, 1e-7 * slope) - error(name, -1e-7 * slope)) / 2e-7
        assert change == pytest.approx((slope**2).sum(), rel=0.01)


def test_a_blank_network_learns_a_games_result(played):
    turns = [*map(fitting.as_arrays, played[0])]
    learner = fitting.Adam(fitting.blank(turns[0], np.random.default_rng(0)), rate=0.01)
    for _ in range(30):
        learner.step(fitting.slopes(learner.layers, turns, np.ones(len(turns))))
    assert fitting.forward(learner.layers, turns)[0].min() > 0.9
