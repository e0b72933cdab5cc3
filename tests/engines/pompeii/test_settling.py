from itertools import combinations

import pytest

from engines import parse_move
from tests.engines.pompeii.positions import BOXED, GOD, kinds, settling, with_relatives

FULL_3 = {"c3": [2, 2, 2], "d3": [2, 2]}
NEUTRAL = {"b1", "g1", "d2", "h2", "a3", "e3", "b4", "h4", "j4", "k4", "b6", "d6", "h6"}


class TestPlaying:
    def test_a_card_puts_a_piece_in_its_building_and_is_replaced(self):
        game = settling().then("1 play 3 c3")
        assert (game.pieces, game.turn) == ({"c3": [1]}, 2)
        assert game.seat(1) == {"hand": [4, 6, 7, 8], "supply": 29, "saved": 0, "dead": 0}

    def test_it_needs_the_card_and_a_free_place_in_that_building(self):
        game = settling(pieces={"d3": [2, 2]})
        assert game.offers("1 play 3") == ["c3"]
        assert game.refuses("1 play 3 d3") == "full"
        assert game.refuses("1 play 3 f3") == "other-building"
        assert game.refuses("1 play 3 z9") == "no-such-square"
        assert game.refuses("1 play 5 i3") == "not-held"
        assert game.refuses("2 play 5 i3") == "not-your-turn"
        assert game.refuses("1 discard 3") == game.refuses("1 end") == "due-play"

    def test_a_full_buildings_card_goes_on_any_free_place_and_brings_no_relatives(self):
        game = with_relatives(pieces=FULL_3 | {"e6": [2], "b4": [2]})
        assert set(game.offers("1 play 3")) > NEUTRAL
        assert game.refuses("1 play 3 a1") == "no-building"
        assert game.then("1 play 3 e6").turn == game.then("1 play 3 b4").turn == 2

    def test_a_player_with_no_piece_left_discards_and_draws(self):
        game = settling({"supply": 0})
        assert game.refuses("1 play 3 c3") == "due-discard"
        after = game.then("1 discard 3")
        assert (after.seat(1)["hand"], after.pieces, after.turn) == ([4, 6, 7, 8], {}, 2)

    def test_every_move_of_a_card_that_is_not_wild_is_a_shortcut(self):
        game = settling({"hand": [3, 4, 4, 9]}, pieces=FULL_3)
        shortcuts = [" ".join(words) for words in game.state.shortcuts(1)]
        assert shortcuts == ["play 4 f3", "play 4 g3", "play 9 e6"]


class TestRelatives:
    def test_none_come_before_the_first_ad79_nor_in_the_turn_that_draws_it(self):
        game = settling(pieces={"c3": [2, 2]}, deck=["ad79", 7]).then("1 play 3 c3")
        assert (game.phase, game.turn, game.seat(1)["hand"]) == ("relatives", 2, [4, 6, 7, 8])

    def test_one_comes_for_each_piece_of_any_colour_in_the_whole_building(self):
        game = with_relatives(pieces={"c3": [1], "d3": [2]}).then("1 play 3 c3", "1 relative d2")
        assert game.turn == 1
        assert game.then("1 relative d2").turn == 2

    def test_they_go_to_another_building_of_that_colour_or_a_neutral_one(self):
        game = with_relatives(pieces={"c3": [2], "b1": [2]}).then("1 play 3 c3")
        assert set(game.offers("1 relative")) == NEUTRAL - {"b1"} | {"e1", "e2", "i3", "f5"}
        assert game.refuses("1 relative d3") == "relative-standard"
        assert game.refuses("1 relative e6") == "other-colour"
        assert game.refuses("1 relative b1") == "full"

    def test_several_in_one_move_are_the_same_as_one_by_one_in_any_order(self):
        game = with_relatives(pieces={"c3": [2, 2], "d3": [2]}).then("1 play 3 c3")
        apart = game.then("1 relative g1", "1 relative e2", "1 relative g1").state.position()
        assert game.then("1 relative g1 e2 g1").state.position() == apart
        assert game.then("1 relative e2 g1", "1 relative g1").state.position() == apart

    def test_one_move_takes_no_more_than_are_due_or_have_room(self):
        game = with_relatives(pieces={"c3": [2], "d3": [2]}).then("1 play 3 c3")
        assert game.refuses("1 relative g1 e2 d2") == "too-many-relatives"
        assert game.refuses("1 relative b1 b1") == "too-few-places"
        assert game.refuses("1 relative g1 e6") == "other-colour"

    def test_they_are_one_set_that_fits_a_menu_with_the_gates_nearest_first(self):
        game = with_relatives(pieces={"c3": [2], "d3": [2]}).then("1 play 3 c3")
        several = game.state.several(1, ("relative",))
        assert (several.least, several.most, len(several.members)) == (1, 2, 25)
        assert several.members[:5] == ("b1", "e1", "e1", "g1", "g1")
        for pair in combinations(several.members, 2):
            assert game.state.next_words(1, ("relative", *pair)) == ((), True)
        assert game.refuses("1 relative h4 h4") == "place-later"

    def test_under_the_boxed_rules_they_come_one_at_a_time(self):
        game = with_relatives(pieces={"c3": [2, 2]}, options=BOXED).then("1 play 3 c3")
        assert game.state.several(1, ("relative",)) is None
        assert game.refuses("1 relative e1 e2") == "too-many-relatives"

    def test_they_bring_none_of_their_own(self):
        game = with_relatives(pieces={"c3": [2], "i3": [2, 2]})
        assert game.then("1 play 3 c3", "1 relative i3").turn == 2

    def test_they_may_be_given_up(self):
        game = with_relatives(pieces={"c3": [2, 2]}).then("1 play 3 c3", "1 end")
        assert (game.turn, game.seat(1)["supply"], game.seat(1)["hand"]) == (2, 29, [4, 6, 7, 8])

    def test_they_stop_with_the_players_last_piece(self):
        game = with_relatives({"supply": 2}, pieces={"c3": [2, 2]})
        assert game.then("1 play 3 c3", "1 relative d2").turn == 2

    def test_they_stop_when_there_is_no_room(self):
        homes = {"b1": [2], "k4": [2], "d2": [2] * 3, "b4": [2] * 3, "h4": [2] * 3}
        full = dict.fromkeys(NEUTRAL, (2, 2)) | homes | {"e6": [1] * 4, "c4": [1]}
        assert with_relatives(pieces=full).then("1 play 6 c4").turn == 2

    def test_only_the_last_cannot_be_undone_as_a_card_is_drawn_after_it(self):
        game = with_relatives(pieces={"c3": [2, 2]}).then("1 play 3 c3")
        assert game.state.can_undo(parse_move("1 relative d2"))
        assert not game.then("1 relative d2").state.can_undo(parse_move("1 relative d2"))

    def test_boxed_they_are_counted_in_the_part(self):
        game = with_relatives(pieces={"c5": [2], "d4": [2, 2]}, options=BOXED)
        assert game.then("1 play 6 c4").relatives["left"] == 1

    def test_boxed_each_building_takes_one_and_so_does_the_other_part(self):
        game = with_relatives(pieces={"g3": [2, 2, 2]}, options=BOXED).then("1 play 4 g3")
        game = game.then("1 relative g4", "1 relative f3")
        assert game.refuses("1 relative g5") == game.refuses("1 relative f3") == "relative-boxed"

    def test_boxed_none_stays_in_the_same_part(self):
        game = with_relatives(pieces={"c4": [2]}, options=BOXED).then("1 play 6 c4")
        assert game.refuses("1 relative c5") == "relative-boxed"


class TestOmens:
    def drawn(self, **keys):
        keys = {"pieces": {"e6": [1, 2]}, "deck": ["omen", 7]} | keys
        return with_relatives(**keys).then("1 play 3 c3")

    @pytest.mark.parametrize("victim", [1, 2])
    def test_an_omen_kills_any_one_piece_and_the_player_draws_again(self, victim):
        game = self.drawn().then(f"1 omen e6 {victim}")
        assert (game.pieces["e6"], game.seat(victim)["dead"]) == ([3 - victim], 1)
        assert (game.seat(1)["hand"], game.turn) == ([4, 6, 7, 8], 2)

    def test_it_is_compulsory_and_needs_a_piece(self):
        assert self.drawn().refuses("1 end") == "due-omen"
        assert self.drawn().refuses("1 omen f3 2") == "nobody-there"
        assert self.drawn().refuses("1 omen c3 2") == "other-victim"

    def test_two_in_a_row_take_two_pieces(self):
        game = self.drawn(deck=["omen", "omen", 7]).then("1 omen e6 2", "1 omen e6 1")
        assert (game.pieces, game.turn) == ({"c3": [1]}, 2)

    def test_left_to_itself_it_spares_its_drawer(self):
        assert self.drawn().state.decisions()[0].default == ("omen", "e6", "2")

    def test_boxed_it_takes_an_opponents_piece(self):
        game = self.drawn(options=BOXED)
        assert game.refuses("1 omen e6 1") == game.refuses("1 omen c3 1") == "own-piece"

    def test_with_no_possible_victim_it_is_passed_over(self):
        game = self.drawn(pieces={}, options=BOXED)
        assert (game.pieces, game.turn) == ({"c3": [1]}, 2)
        assert "omen-passed" in kinds(game)

    def test_the_god_picks_any_victim_under_either_rules(self):
        game = self.drawn(players=3, options=GOD | BOXED)
        assert game.refuses("1 omen e6 2") == "god-only"
        after = game.then("3 omen e6 1")
        assert (after.seat(1)["hand"], after.turn) == ([4, 6, 7, 8], 2)
        assert after.refuses("3 play 1 a2") == "god-waits"


class TestEruption:
    @pytest.mark.parametrize("deck", [["ad79", "..."], []])
    def test_the_second_ad79_or_an_empty_deck_hands_the_bag_to_the_next_seat(self, deck):
        game = with_relatives(deck=deck, bag=["coin", "..."]).then("1 play 3 c3")
        assert (game.phase, game.turn, game.tile, game.deck) == ("first-lava", 2, "coin", [])
        assert game.seat(1) == game.seat(2) == {"hand": [], "supply": 0, "saved": 0, "dead": 0}

    def test_so_does_starting_a_turn_with_only_wild_cards(self):
        game = with_relatives({}, {"hand": [3]}, pieces={"c3": [2, 2], "d3": [2, 2]})
        game = game.then("1 play 3 c3", "1 end")
        assert (game.phase, game.turn) == ("first-lava", 1)
        assert [event.seat for event in game.events if event.kind == "turn-began"] == [1]

    def test_one_card_that_is_not_wild_holds_it_off(self):
        assert with_relatives({"hand": [3, 3, 3, 4]}, pieces=FULL_3).phase == "relatives"
