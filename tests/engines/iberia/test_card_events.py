"""The events that move cards or buy time."""

import pytest

from tests.engines.iberia.positions import SEVEN_CARDS, blue, peninsula

REPLAY = "when-the-plans-were-good"


def holding(*hands, **keys):
    """It is seat 1's turn."""
    return peninsula(*({"hand": hand} for hand in hands), **keys)


def hands(game):
    return [seat["hand"] for seat in game.seats.values()]


class TestGoodSeason:
    def test_one_infection_step_turns_only_the_bottom_card_whatever_the_rate(self):
        game = holding(["good-season"], epidemics=5).then("1 good-season", "1 end")
        assert game.cubes == {"gibraltar": {"black": 1}}
        assert len(game.then("2 end").cubes) == 5

    def test_it_may_wait_until_the_cards_are_drawn(self):
        game = holding([], ["good-season"]).then("1 end", "2 good-season")
        assert (game.infection_discards, game.turn) == (["gibraltar"], 2)

    def test_once_a_step_has_begun_it_changes_the_next(self):
        game = holding(["good-season"]).then("1 end", "1 continue", "1 good-season")
        assert game.infection_discards == ["a-coruna", "santiago-de-compostela"]
        assert game.then("2 end").infection_discards[2:] == ["gibraltar"]


class TestOneMoreDay:
    def test_the_active_player_gets_two_more_actions_whoever_plays_it(self):
        game = holding([], ["one-more-day"], actions_left=0).then("2 one-more-day")
        assert (game.turn, game.actions_left) == (1, 2)
        assert game.then("1 drive toledo", "1 end").actions_left == 4

    def test_after_the_end_it_causes_no_halt_and_is_refused(self):
        assert holding(["one-more-day"]).then("1 end").turn == 2
        game = holding(["one-more-day", "new-rails"]).then("1 end")
        assert game.refuses("1 one-more-day") == "turn-ended"


class TestMailCorrespondence:
    @pytest.mark.parametrize("trade", ["2 vigo 3 new-rails", "3 new-rails 2 vigo"])
    def test_any_two_consenting_players_trade_a_card_each_events_included(self, trade):
        game = holding(["mail-correspondence"], ["vigo"], ["new-rails"])
        game = game.then(f"1 mail-correspondence {trade}", "2 accept", "3 accept")
        assert hands(game) == [[], ["new-rails"], ["vigo"]]

    def test_a_decline_restores_everything(self):
        game = holding(["mail-correspondence"], ["vigo"], ["leon"])
        after = game.then("1 mail-correspondence 2 vigo 3 leon", "2 accept", "3 decline")
        assert after.state.position() == game.state.position()

    @pytest.mark.parametrize("card", ["mail-correspondence", "cadiz"])
    def test_neither_the_event_itself_nor_a_card_that_is_not_held_is_sent(self, card):
        game = holding(["mail-correspondence", "leon"], ["vigo"])
        assert game.refuses(f"1 mail-correspondence 1 {card} 2 vigo") == "cannot-send"

    def test_a_full_hand_stays_within_its_limit(self):
        game = holding(["mail-correspondence", "leon"], SEVEN_CARDS)
        game = game.then("1 mail-correspondence 1 leon 2 girona", "2 accept")
        assert (game.state.waiting_for, len(game.seat(2)["hand"])) == ([1], 7)


class TestTelegraphMessage:
    @pytest.mark.parametrize("cards", [["vigo"], ["vigo", "leon"]])
    def test_any_player_hands_one_or_two_city_cards_to_another_if_both_agree(self, cards):
        game = holding(["telegraph-message"], [], ["vigo", "leon"])
        game = game.then(f"1 telegraph-message 3 2 {' '.join(cards)}", "2 accept", "3 accept")
        assert game.seat(2)["hand"] == cards

    def test_neither_an_event_nor_a_third_card_is_sent(self):
        game = holding(["telegraph-message", "new-rails", "vigo", "leon", "cadiz"])
        assert game.refuses("1 telegraph-message 1 2 new-rails") == "cannot-send"
        assert game.refuses("1 telegraph-message 1 2 vigo leon cadiz") == "extra-word"

    def test_the_receiver_discards_down_to_seven_at_once(self):
        game = holding(["telegraph-message", "vigo", "leon"], SEVEN_CARDS)
        game = game.then("1 telegraph-message 1 2 vigo leon", "2 accept", "2 discard girona")
        assert game.state.waiting_for == [2]
        assert game.then("2 discard teruel").state.waiting_for == [1]

    def test_a_wrong_guess_at_a_secret_hand_costs_nothing(self):
        game = holding(["telegraph-message"], ["vigo"], options={"open_hands": False})
        after = game.then("1 telegraph-message 2 1 leon", "2 accept")
        assert after.state.position() == game.state.position()


class TestSecondChance:
    def test_its_player_takes_the_card_of_their_own_city_from_the_discards(self):
        seat = {"city": "vigo", "hand": ["second-chance"]}
        game = peninsula({}, seat, player_discards=["madrid", "vigo"]).then("2 second-chance")
        assert (hands(game), game.player_discards) == ([[], ["vigo"]], ["madrid", "second-chance"])

    def test_that_card_must_be_there(self):
        game = holding(["second-chance"], player_discards=["vigo"])
        assert game.reason("1 second-chance") == ("not-discarded", {"city": "madrid"})


class TestWhenThePlansWereGood:
    def test_it_plays_a_discarded_event_which_stays_in_the_discards(self):
        game = holding([REPLAY], player_discards=["overseas-migration"], cubes=blue(vigo=3))
        game = game.then(f"1 {REPLAY} overseas-migration vigo blue vigo blue")
        assert (game.cubes, game.player_discards) == (blue(vigo=1), ["overseas-migration", REPLAY])

    @pytest.mark.parametrize("card", ["new-rails", "vigo", REPLAY, "overseas-migration"])
    def test_it_needs_an_event_there_that_could_do_something(self, card):
        game = holding([REPLAY], player_discards=["vigo", "overseas-migration"])
        assert game.refuses(f"1 {REPLAY} {card}") == "replay"

    def test_that_event_keeps_its_need_of_consent(self):
        game = holding([REPLAY], player_discards=["travel-day-and-night"])
        asked = game.then(f"1 {REPLAY} travel-day-and-night 2 vigo")
        assert asked.then("2 accept").seat(2)["city"] == "vigo"
        assert asked.then("2 decline").state.position() == game.state.position()

    def test_and_its_timing(self):
        game = holding([REPLAY], player_discards=["one-more-day"])
        assert game.then(f"1 {REPLAY} one-more-day").actions_left == 6
        assert game.then("1 end").turn == 2

    def test_it_cannot_be_sent_by_the_mail_that_it_replays(self):
        game = holding([REPLAY, "leon"], ["vigo"], player_discards=["mail-correspondence"])
        assert game.offers(f"1 {REPLAY} mail-correspondence 1") == ["leon"]
