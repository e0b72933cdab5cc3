from random import Random

import pytest

from engines import Move, load_game, play_out, seen
from engines.core.game import LEVELS
from tests.engines.pompeii.positions import (
    GOD,
    SETUPS,
    escaping,
    running,
    scramble,
    with_relatives,
)
from tests.engines.suite import as_stored, random_game

GAME = load_game("pompeii")


def advice(game, level):
    view = game.state.view(game.state.waiting_for[0])
    return " ".join(GAME.advise(level, view, [], Random(0)).words)


@pytest.mark.parametrize("level", LEVELS)
class TestBothLevels:
    @pytest.mark.parametrize("setup", SETUPS, ids=str)
    def test_its_moves_are_legal_and_the_same_when_only_hidden_things_differ(self, level, setup):
        for state, history, (seat, _), _ in list(random_game(GAME, *setup, 7))[::4]:
            position = as_stored(state.position())
            scramble(position, seat, Random(0))
            other = GAME.begin(*setup, state.seed + 1, position).state
            one, two = (
                GAME.advise(level, each.view(seat), seen(history, seat), Random(1))
                for each in (state, other)
            )
            assert one == two
            assert state.apply(Move(seat, one.words)).state.audit() == []

    def test_it_settles_where_relatives_follow(self, level):
        assert advice(with_relatives(pieces={"g3": [2, 2, 2]}), level).startswith("play 4")

    def test_it_settles_its_relatives_in_one_move(self, level):
        game = with_relatives(pieces={"c3": [2, 2]}).then("1 play 3 c3")
        assert game.then(f"1 {advice(game, level)}").turn == 2

    def test_its_omen_takes_a_rival(self, level):
        game = with_relatives(pieces={"e6": [1, 2]}, deck=["omen", 7]).then("1 play 3 c3")
        assert advice(game, level) == "omen e6 2"

    def test_it_buries_a_rival_rather_than_itself(self, level):
        assert advice(escaping(pieces={"g1": [1], "h2": [2]}), level) == "lava h2"

    def test_as_the_god_it_buries_the_bigger_crowd(self, level):
        game = escaping(pieces={"g1": [1], "h2": [1, 2, 2]}, players=3, options=GOD)
        assert advice(game, level) == "lava h2"

    def test_it_saves_what_it_can_in_the_last_turn(self, level):
        game = running({"a5": [1], "f5": [1, 1]}, bag=["scroll"]).then("1 run f5 g5")
        assert advice(game, level) == "run a5 out"


def test_strong_hops_through_a_crowd_to_get_out_in_one_turn():
    game = running({"c4": [1], "b4": [2, 2], "i4": [1]}, bag=["scroll"])
    assert advice(game, "strong") == "run c4 b4"


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("strong", "easy")])
def test_each_level_saves_more_than_the_one_below(better, worse):
    lead = 0
    for seed, agents in enumerate([(better, worse), (worse, better)] * 2):
        *_, (_, end) = play_out(GAME, GAME.begin(2, None, seed), agents, Random(seed))
        saved = {agent: end.state.saved[seat] for seat, agent in enumerate(agents, 1)}
        lead += saved[better] - saved[worse]
    assert lead > 0
