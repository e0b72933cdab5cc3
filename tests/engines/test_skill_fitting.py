"""The script that fits the cooperative judges' weights."""

from dataclasses import replace
from importlib import import_module
from itertools import islice
from math import log
from random import Random

import pytest

from benchmarks import skill as fitting


@pytest.fixture(params=["pandemic", "iberia"])
def strong(request):
    return import_module(f"engines.{request.param}.computer.skill").SKILLS["strong"]


def test_a_nudge_keeps_shares_below_one_and_a_table_in_its_order(strong):
    random = Random(0)
    far = fitting.nudged(strong, [random.gauss(1, 1) for _ in range(fitting.count_weights(strong))])
    assert far.lacking != strong.lacking
    assert [*far.lacking] == sorted(far.lacking)
    assert all(0 < share < 1 for share in (far.offer, far.pull, far.walk_fade, far.respite))
    assert (far.breadth, far.followed) == (strong.breadth, strong.followed)


def test_the_climb_finds_the_weight_that_scores_best(strong):
    def score(skill, deal):
        return -(log(skill.outbreak / 20) ** 2)

    deals = fitting.dealt([4], [5], Random(0))
    rounds = [[*islice(deals, 5)] for _ in range(12)]
    fitted = fitting.climb(replace(strong, outbreak=5.0), score, rounds, 0.9, Random(0))
    assert fitted.outbreak == pytest.approx(20, rel=0.05)
