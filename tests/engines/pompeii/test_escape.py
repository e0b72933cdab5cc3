import pytest

from engines import Result, load_game, parse_move
from tests.engines.pompeii.positions import BOXED, GOD, escaping, running

ELSEWHERE = {"i4": [1], "i5": [2]}


class TestRunning:
    def test_a_piece_alone_takes_one_step_along_an_edge(self):
        game = running({"b4": [1]})
        assert set(game.offers("1 run b4")) == {"b3", "a4", "c4", "b5"}
        assert game.refuses("1 run b4 a5") == "too-far"
        assert game.refuses("1 run b4 b4") == "same-square"
        assert game.refuses("1 run c4 b4") == "not-yours"

    def test_it_has_a_step_for_each_piece_of_any_colour_and_goes_round_lava(self):
        game = running({"d4": [1, 2, 2]})
        assert {"d5", "f3", "a4"} < set(game.offers("1 run d4"))
        assert game.refuses("1 run d4 e4") == "under-lava"
        assert game.refuses("1 run d4 f4") == "too-far"

    def test_a_square_holds_any_number(self):
        assert running({"a4": [1], "a3": [2] * 9}).then("1 run a4 a3").pieces == {
            "a3": [1] + [2] * 9
        }

    def test_the_gate_is_one_more_step_and_the_crowd_is_counted_as_each_run_starts(self):
        game = running({"a2": [1, 1]}).then("1 run a2 out")
        assert game.seat(1)["saved"] == 1
        assert game.refuses("1 run a2 out") == "gate-too-far"

    def test_a_covered_gate_is_closed(self):
        game = running({"a2": [1, 1]}, lava={"a1": "coin"})
        assert game.refuses("1 run a2 out") == "gate-too-far"

    def test_the_turn_ends_after_two_runs_or_when_the_player_stops(self):
        game = running(ELSEWHERE | {"b4": [1]}).then("1 run b4 b5")
        assert game.then("1 run i4 h4").turn == game.then("1 end").turn == 2

    def test_only_what_ends_the_turn_cannot_be_undone(self):
        game = escaping(pieces=ELSEWHERE)
        for move, undoable in [("1 lava h2", True), ("1 run i4 h4", True), ("1 run h4 g4", False)]:
            assert game.state.can_undo(parse_move(move)) == undoable
            game = game.then(move)

    def test_the_useful_destinations_come_first(self):
        game = running({"b4": [1], "c4": [2, 2, 2], "b5": [2]})
        assert game.offers("1 run b4") == ["b5", "c4", "a4", "b3"]
        assert running({"b5": [1, 2]}).offers("1 run b5")[:2] == ["out", "a5"]

    def test_the_shortcuts_are_the_best_runs_of_five_pieces(self):
        squares = ("f4", "g4", "h4", "i4", "b5", "g7", "g1", "i2")
        game = running({square: [1] for square in squares})
        runs = [" ".join(words[1:]) for words in game.state.shortcuts(1)]
        # The next tile could land on g1 or i2.
        assert (runs[:4], len(runs)) == (["g7 out", "g1 f1", "i2 j2", "b5 a5"], 5)


@pytest.mark.parametrize(
    ("pieces", "standard", "boxed"),
    [
        pytest.param(
            ELSEWHERE | {"b4": [1, 2]}, False, False, id="from a crowd to an empty square"
        ),
        pytest.param(ELSEWHERE | {"b4": [1, 2], "b5": [2]}, True, False, id="from crowd to crowd"),
        pytest.param(ELSEWHERE | {"b4": [1]}, False, True, id="from alone to an empty square"),
        pytest.param(ELSEWHERE | {"b4": [1], "b5": [2]}, True, True, id="from alone to a crowd"),
        pytest.param({"b4": [1, 2]}, True, True, id="the player's last piece"),
        pytest.param({"b4": [1, 2], "b5": [1]}, True, True, id="its twin goes instead"),
    ],
)
def test_when_a_second_run_may_start_where_the_first_ended(pieces, standard, boxed):
    for options, allowed in [({}, standard), (BOXED, boxed)]:
        game = running(pieces, options=options).then("1 run b4 b5")
        assert ("b5" in game.offers("1 run")) == allowed


def test_a_piece_that_runs_on_counts_its_range_afresh():
    game = running(ELSEWHERE | {"c4": [1], "b4": [2, 2]}).then("1 run c4 b4", "1 run b4 out")
    assert game.seat(1)["saved"] == 1


class TestTheEnd:
    def test_it_comes_at_once_when_the_last_piece_gets_out(self):
        game = running({"a1": [1]}).then("1 run a1 out")
        assert game.state.result == Result((1,), "city-empty")

    def test_or_dies(self):
        game = escaping(pieces={"g1": [1]}).then("1 lava g1")
        assert game.state.result == Result((2,), "city-empty")

    def test_the_last_tiles_turn_is_played_out_and_whoever_is_inside_dies(self):
        game = running({"a1": [1], "e6": [2, 2]}, bag=["scroll"]).then("1 run a1 out")
        assert (game.state.result, game.seat(2)["dead"]) == (Result((1,), "bag-empty"), 2)

    def test_an_empty_city_is_the_reason_if_the_bag_is_empty_too(self):
        game = running({"a1": [1]}, bag=["scroll"]).then("1 run a1 out")
        assert game.state.result.reason == "city-empty"

    @pytest.mark.parametrize(
        ("scores", "places"),
        [
            pytest.param([(5, 9), (4, 0), (3, 0)], [1, 2, 3], id="most saved wins"),
            pytest.param([(5, 3), (5, 2), (0, 0)], [2, 1, 3], id="then fewest dead"),
            pytest.param([(5, 2), (4, 2), (5, 2)], [1, 3, 1], id="level players share"),
        ],
    )
    def test_everyone_but_the_god_has_a_place(self, scores, places):
        seats = [{"saved": saved, "dead": dead} for saved, dead in scores]
        state = escaping(*seats, players=4, options=GOD).state
        game, view = load_game("pompeii"), state.view(None)
        ranks = game.ranks(view, state.result, state.seats)
        assert ranks == dict(enumerate(places, 1))
        assert state.result.winners == tuple(seat for seat in ranks if ranks[seat] == 1)
        assert [game.role(view, seat) for seat in state.seats] == [None] * 3 + ["volcano-god"]
