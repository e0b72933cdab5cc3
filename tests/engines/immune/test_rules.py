from functools import partial

import pytest

from engines import Standing, TurnBegan, load_game, parse_move
from tests.engines.rules import Played, position

GAME = load_game("immune")
table = partial(position, "immune")
FIVE_PAIRS = {
    "row": dict.fromkeys(("influenza", "ebola", "measles", "pneumococcus", "malaria"), 1),
    "cured": dict.fromkeys(("influenza", "ebola", "measles", "pneumococcus", "malaria"), "igg"),
}


def facing(pathogen, *seats, **keys):
    """Seat 1 has turned up a pathogen."""
    return table(*seats, phase="infection", face_up=pathogen, **keys)


def kinds(played):
    return [event.kind for event in played.events]


class TestDraft:
    def test_runs_backwards_without_a_snake_and_then_seat_one_starts(self):
        game = Played(*GAME.begin(3))
        for _ in range(9):
            game = game.then(f"{game.turn} draft {game.offers(f'{game.turn} draft')[0]}")
        turns = [event.seat for event in game.events if isinstance(event, TurnBegan)]
        assert turns == [3, 2, 1, 3, 2, 1, 3, 2, 1, 1]
        assert (game.phase, game.seat(1)["qol"], game.seat(2)["qol"]) == ("infection", 4, 3)
        assert [len(game.seat(seat)["hand"]) for seat in (1, 2, 3)] == [4, 3, 3]

    def test_a_card_is_gone_once_every_copy_is_taken(self):
        game = Played(*GAME.begin(2)).then("2 draft neutrophil")
        assert game.refuses("1 draft neutrophil") == "all-taken"

    def test_only_the_last_pick_cannot_be_undone(self):
        hands = {"hand": ["steroid", "nk-cell"]}, {"hand": ["steroid", "nk-cell"]}
        game = table(*hands, phase="draft", turn=2)
        assert game.state.can_undo(parse_move("2 draft macrophage"))
        assert not game.then("2 draft macrophage").state.can_undo(parse_move("1 draft steroid"))

    def test_picks_can_be_ranked_in_advance_while_any_are_to_come(self):
        game = table({}, {"hand": ["steroid"] * 3}, phase="draft")
        outings = Standing("go", ("supermarket", "restaurant", "party"), ranked=False)
        ranking = Standing("draft", (*game.offers("1 draft"),), ranked=True)
        assert game.state.standing(1) == [ranking, outings]
        assert game.state.standing(2) == [outings]


class TestInfection:
    def test_a_turn_starts_with_a_token_a_card_and_a_pathogen(self):
        game = table(
            phase="infection", adaptive_deck=["ige", "..."], pathogen_deck=["ebola", "..."]
        )
        assert (game.seat(1)["qol"], game.seat(1)["hand"], game.face_up) == (4, ["ige"], "ebola")

    def test_a_single_uncured_pathogen_can_be_exchanged_once(self):
        game = facing("candida", {"row": {"ebola": 1, "measles": 1}}).then("1 exchange ebola")
        assert (game.face_up, game.seat(1)["row"]) == ("ebola", {"measles": 1, "candida": 1})
        assert game.refuses("1 exchange measles") == "exchanged"

    @pytest.mark.parametrize(
        ("pathogen", "reason"),
        [
            ("measles", "stack"),
            ("ebola", "cured"),
            ("candida", "same-kind"),
            ("malaria", "not-in-row"),
        ],
    )
    def test_nothing_else_can_be_exchanged(self, pathogen, reason):
        seat = {"row": {"measles": 2, "ebola": 1, "candida": 1}, "cured": {"ebola": "igg"}}
        assert facing("candida", seat).refuses(f"1 exchange {pathogen}") == reason

    def test_a_right_guess_infects_the_target_and_pays_the_attacker(self):
        game = facing("cholera").then("1 aim 2", "2 go party", "1 guess party")
        assert [(s["qol"], s["row"]) for s in game.seats.values()] == [(6, {}), (3, {"cholera": 1})]

    def test_a_wrong_guess_infects_the_attacker_and_pays_the_target_for_their_pick(self):
        game = facing("cholera").then("1 aim 2", "2 go restaurant", "1 guess party")
        assert [(s["qol"], s["row"]) for s in game.seats.values()] == [(3, {"cholera": 1}), (5, {})]

    def test_one_token_strikes_one_outing_for_both_sides(self):
        assert facing("cholera").refuses("1 aim 2 party restaurant") == "extra-word"
        game = facing("cholera").then("1 aim 2 party")
        assert game.seat(1)["qol"] == 2
        assert game.refuses("2 go party") == game.refuses("1 guess party") == "struck"

    def test_striking_needs_a_token(self):
        game = facing("cholera", {"qol": 0})
        assert game.refuses("1 aim 2 party") == "cannot-strike"
        assert game.refuses("1 strike party 2 restaurant") == "cannot-strike"

    @pytest.mark.parametrize(
        ("together", "apart"),
        [
            ("1 outguess 2 party", ("1 aim 2", "1 guess party")),
            ("1 strike party 2 restaurant", ("1 aim 2 party", "1 guess restaurant")),
        ],
    )
    def test_aiming_and_guessing_in_one_move_is_the_same_as_in_two(self, together, apart):
        one, two = facing("cholera").then(together), facing("cholera").then(*apart)
        assert (one.state.position(), one.events) == (two.state.position(), two.events)

    def test_whoever_must_be_stopped_is_offered_first_and_whoever_is_immune_last(self):
        immune = {"row": {"cholera": 1}, "cured": {"cholera": "iga"}}
        game = facing("cholera", {}, immune, {}, {"qol": 15, "ready": True})
        assert game.offers("1 outguess") == ["4", "3", "2"]

    def test_aiming_with_a_guess_is_refused_for_the_same_reasons_as_without(self):
        game = facing("cholera", {}, {"hospital": True}, {})
        assert game.refuses("1 outguess 1 party") == "yourself"
        assert game.refuses("1 outguess 2 party") == "in-hospital"
        assert game.refuses("1 strike party 2 restaurant") == "in-hospital"
        assert game.refuses("1 strike party 3 party") == "struck"

    def test_nobody_aims_at_themselves_or_into_hospital(self):
        game = facing("cholera", {}, {"hospital": True}, {})
        assert game.offers("1 aim") == ["3"]
        assert (game.refuses("1 aim 1"), game.refuses("1 aim 2")) == ("yourself", "in-hospital")
        assert game.refuses("1 keep") == "must-aim"

    def test_with_nobody_to_aim_at_the_pathogen_is_kept_but_not_automatically(self):
        game = facing("cholera", {}, {"hospital": True})
        assert game.offers("1") == ["keep"]
        assert game.then("1 keep").seat(1)["row"] == {"cholera": 1}

    def test_a_cured_stack_takes_more_of_its_kind_harmlessly(self):
        seat = {"row": {"cholera": 1}, "cured": {"cholera": "iga"}}
        game = facing("cholera", seat, {"hospital": True}).then("1 keep", "1 end")
        assert game.seat(1)["row"] == {"cholera": 2}
        assert "paid" not in kinds(game)


class TestHealing:
    @pytest.mark.parametrize("card", ["igg", "th1", "influenza-vaccine"])
    def test_an_adaptive_card_or_a_vaccine_cures_a_whole_stack(self, card):
        game = table({"row": {"influenza": 3}, "hand": [card]})
        seat = game.then(f"1 pair influenza {card}", "1 end").seat(1)
        assert (seat["cured"], seat["hand"], seat["qol"]) == ({"influenza": card}, [], 3)

    def test_a_card_must_match_and_be_held(self):
        game = table({"row": {"influenza": 1, "cholera": 1}, "hand": ["igg", "measles-vaccine"]})
        assert game.refuses("1 pair influenza measles-vaccine") == "no-match"
        assert game.refuses("1 pair influenza th1") == "not-held"
        assert game.refuses("1 pair cholera igg") == "no-remedy"

    def test_an_innate_card_stops_toxicity_for_a_turn_and_comes_back(self):
        game = table({"row": {"ebola": 1}, "hand": ["nk-cell"]})
        seat = game.then("1 pair ebola nk-cell", "1 end").seat(1)
        assert (seat["qol"], seat["hand"], seat["cured"]) == (3, ["nk-cell"], {})

    def test_an_innate_card_covers_a_stack_only_once_it_is_down_to_one(self):
        game = table({"row": {"measles": 2}, "hand": ["nk-cell", "disinfectant"]})
        assert game.refuses("1 pair measles nk-cell") == "too-many-to-cover"
        game = game.then("1 disinfect measles", "1 pair measles nk-cell")
        assert game.covered == {"measles": "nk-cell"}

    def test_a_covered_pathogen_is_not_covered_twice(self):
        game = table({"row": {"candida": 1}, "hand": ["neutrophil", "macrophage"]})
        game = game.then("1 pair candida neutrophil")
        assert game.refuses("1 pair candida macrophage") == "covered"

    @pytest.mark.parametrize("move", ["1 pair measles igg", "1 disinfect measles"])
    def test_a_covered_pathogen_may_be_treated_but_frees_its_cover_only_at_the_end(self, move):
        seat = {"row": {"measles": 1, "norovirus": 1}, "hand": ["nk-cell", "igg", "disinfectant"]}
        game = table(seat).then("1 pair measles nk-cell", move)
        assert game.refuses("1 pair norovirus nk-cell") == "no-remedy"
        assert "nk-cell" in game.then("1 end").seat(1)["hand"]

    def test_a_disinfectant_removes_one_card_and_itself_from_the_game(self):
        game = table({"row": {"measles": 2}, "hand": ["disinfectant"]}).then("1 disinfect measles")
        assert (game.seat(1)["row"], game.seat(1)["hand"]) == ({"measles": 1}, [])
        assert game.pathogen_deck.count("measles") == 1

    def test_neither_ebola_nor_a_cured_stack_can_be_disinfected(self):
        row = {"ebola": 1, "measles": 1}
        game = table({"row": row, "cured": {"measles": "igg"}, "hand": ["disinfectant"]})
        assert game.refuses("1 disinfect ebola") == "resistant"
        assert game.refuses("1 disinfect measles") == "cured"

    def test_a_steroid_takes_any_adaptive_card_and_nothing_else(self):
        seats = {"hand": ["steroid"]}, {"hand": ["igg", "th1", "nk-cell", "bcg-vaccine"]}
        hands = {(*table(*seats, seed=s).then("1 steroid 2").seat(1)["hand"],) for s in range(20)}
        assert hands == {("igg",), ("th1",)}

    def test_a_steroid_reaches_into_hospital(self):
        game = table({"hand": ["steroid"]}, {"hand": ["igg"], "hospital": True}).then("1 steroid 2")
        assert (game.seat(1)["hand"], game.seat(2)["hand"]) == (["igg"], [])

    def test_a_steroid_needs_an_adaptive_card_to_take(self):
        game = table({"hand": ["steroid"]}, {"hand": ["nk-cell"]})
        assert game.refuses("1 steroid 2") == "nothing-to-take"

    def test_healing_is_optional_and_ending_is_never_automatic(self):
        assert table().offers("1") == ["end"]
        game = table({"row": {"influenza": 1}, "hand": ["igg"]}).then("1 end")
        assert (game.seat(1)["qol"], game.seat(1)["hand"]) == (1, ["igg"])

    def test_pairing_and_ending_in_one_move_is_the_same_as_one_by_one(self):
        row = {"influenza": 2, "malaria": 1, "roundworm": 1, "norovirus": 1}
        game = table({"row": row, "hand": ["igg", "igg", "macrophage", "eosinophil"]})
        pairs = ("influenza igg", "malaria igg", "roundworm eosinophil")
        one = game.then("1 pair-and-end")
        apart = game.then(*(f"1 pair {pair}" for pair in pairs), "1 end")
        assert (one.state.position(), one.events) == (apart.state.position(), apart.events)

    @pytest.mark.parametrize(
        ("hand", "reason"),
        [(["igg"], "choice-of-pairs"), (["th1", "igg"], "choice-of-pairs"), (["ige"], "no-pairs")],
    )
    def test_but_it_never_chooses_a_card_or_a_stack_for_the_player(self, hand, reason):
        game = table({"row": {"influenza": 1, "ebola": 1}, "hand": hand})
        assert game.refuses("1 pair-and-end") == reason

    def test_cures_come_before_covers_and_the_worst_illness_first(self):
        game = table({"row": {"influenza": 1, "malaria": 1}, "hand": ["igg", "macrophage"]})
        assert [" ".join(words[1:]) for words in game.state.shortcuts(1)] == [
            "malaria igg",
            "influenza igg",
            "malaria macrophage",
        ]

    def test_every_match_is_a_single_tap(self):
        game = table({"row": {"influenza": 1}, "hand": ["igg", "ige", "nk-cell", "disinfectant"]})
        assert game.state.shortcuts(1) == [
            ("pair-and-end",),
            ("pair", "influenza", "igg"),
            ("pair", "influenza", "nk-cell"),
            ("disinfect", "influenza"),
        ]


class TestToxicity:
    def test_each_stack_counts_once(self):
        game = table({"qol": 9, "row": {"measles": 3, "candida": 1}}).then("1 end")
        assert game.seat(1)["qol"] == 5

    def test_paying_the_last_token_is_not_hospital(self):
        seat = table({"row": {"measles": 1}}).then("1 end").seat(1)
        assert (seat["qol"], seat["hospital"]) == (0, False)

    def test_a_player_who_cannot_pay_loses_what_they_have_and_goes_to_hospital(self):
        seat = table({"row": {"malaria": 1}}).then("1 end").seat(1)
        assert (seat["qol"], seat["hospital"]) == (0, True)

    def test_a_hospital_turn_is_two_cards_and_nothing_else(self):
        patient = {"hospital": True, "qol": 2, "row": {"ebola": 1}}
        game = table({}, patient, adaptive_deck=["igg", "iga", "..."]).then("1 end")
        seat = game.seat(2)
        assert (seat["hand"], seat["qol"], seat["hospital"]) == (["igg", "iga"], 2, False)
        assert game.turn == 1


class TestWinning:
    MISS = ("2 aim 1", "1 go supermarket", "2 guess party", "2 end")
    HIT = ("2 aim 1", "1 go party", "2 guess party", "2 end")

    @pytest.mark.parametrize(
        ("seat", "reason"),
        [({"qol": 15}, "qol"), (FIVE_PAIRS, "pairs"), ({**FIVE_PAIRS, "qol": 15}, "qol")],
    )
    def test_a_goal_wins_once_it_has_lasted_a_round(self, seat, reason):
        game = table(seat).then("1 end")
        assert game.result is None
        assert game.then(*self.MISS).result == {"winners": [1], "reason": reason}

    def test_a_goal_reached_on_another_players_turn_does_not_win_yet(self):
        game = table({"qol": 14}).then("1 end", *self.MISS)
        assert (game.result, game.turn, game.seat(1)["qol"]) == (None, 1, 16)

    def test_a_new_illness_stops_the_win_even_with_its_cure_in_hand(self):
        game = table({"qol": 15, "hand": ["iga"]}, pathogen_deck=["cholera", "..."])
        game = game.then("1 end", *self.HIT)
        assert (game.result, game.turn) == (None, 1)
        assert "thwarted" in kinds(game)

    def test_a_pathogen_that_is_already_cured_does_not(self):
        game = table(FIVE_PAIRS, pathogen_deck=["measles", "..."]).then("1 end", *self.HIT)
        assert game.result == {"winners": [1], "reason": "pairs"}

    def test_covered_is_not_healthy(self):
        game = table({"qol": 20, "row": {"measles": 1}, "hand": ["nk-cell"]})
        assert not game.then("1 pair measles nk-cell", "1 end").seat(1)["ready"]

    @pytest.mark.parametrize("last", [{"adaptive_deck": ["igg"]}, {"pathogen_deck": ["ebola"]}])
    def test_the_last_card_of_either_deck_ends_the_game_after_the_turns_token(self, last):
        assert table(**last).then("1 end").result == {"winners": [2], "reason": "deck"}

    def test_the_last_card_can_be_drawn_in_hospital(self):
        game = table({"qol": 4}, {"hospital": True}, adaptive_deck=["igg"]).then("1 end")
        assert game.result == {"winners": [1], "reason": "deck"}

    def test_level_on_tokens_most_pairs_wins_and_a_full_tie_is_shared(self):
        paired = {"qol": 4, "row": {"ebola": 1}, "cured": {"ebola": "igg"}}
        game = table(paired, {}, paired, {"qol": 1}, adaptive_deck=["igg"]).then("1 end")
        state = game.state
        assert game.result["winners"] == [1, 3]
        assert GAME.ranks(state.view(None), state.result, state.seats) == {1: 1, 2: 3, 3: 1, 4: 4}

    def test_the_winner_is_placed_above_a_richer_player(self):
        state = table({"qol": 30}, {**FIVE_PAIRS, "ready": True}, {}).then("1 end").state
        assert GAME.ranks(state.view(None), state.result, state.seats) == {1: 2, 2: 1, 3: 3}
