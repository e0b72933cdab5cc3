from random import Random

import pytest

from engines import load_game, play_out
from tests.engines.pompeii.positions import SETUPS, scramble
from tests.engines.suite import EngineSuite


class TestPompeii(EngineSuite):
    game = load_game("pompeii")
    seeds = range(1)

    @pytest.fixture(params=SETUPS, ids=str)
    def setup(self, request):
        return request.param

    def scramble(self, position, options, viewer, random):
        scramble(position, viewer, random)

    def leaks(self, event, before, after, options, viewer):
        if event.kind == "tile-drawn":
            return event.tile != after["tile"] and event.tile not in after["set_aside"]
        face_up = event.kind in ("settled", "discarded")
        return "card" in event.details() and not face_up and event.seat != viewer

    def test_random_games_meet_no_dead_end_and_announce_each_turn_with_a_decision(self, setup):
        for seed in range(10, 25):
            opening = self.game.begin(*setup, seed)
            turn = 1
            for _, (state, events) in play_out(
                self.game, opening, ["random"] * setup[0], Random(seed)
            ):
                announced = [event.seat for event in events if event.kind == "turn-began"]
                assert announced in ([], [state.turn])
                assert announced or state.result or state.turn == turn
                turn = state.turn
            assert state.result.winners
            assert state.audit() == []
