import pytest

from tests.engines.pandemic.positions import SEVEN_CARDS, SIX_STATIONS, world

TOP_SIX = ["san-francisco", "chicago", "montreal", "new-york", "washington", "atlanta"]


def holding(*cards, **keys):
    """It is seat 1's turn, and seat 2 holds the cards."""
    return world({}, {"hand": [*cards]}, **keys)


def halts(game):
    """Where the game stops in the rest of seat 1's turn, if nobody plays anything."""
    points = []
    while game.turn == 1:
        (decision,) = game.state.decisions()
        points.append(decision.topic.removeprefix("halt-"))
        game = game.then("1 continue")
    return points


class TestCards:
    def test_airlift_takes_its_holder_anywhere_on_any_turn_for_no_action(self):
        game = holding("airlift").then("2 airlift 2 tokyo")
        assert (game.seat(2)["city"], game.actions_left) == ("tokyo", 4)
        assert game.player_discards == ["airlift"]

    def test_airlift_moves_anothers_pawn_only_with_consent(self):
        game = holding("airlift").then("2 airlift 1 tokyo")
        assert game.then("1 accept").seat(1)["city"] == "tokyo"
        assert game.then("1 decline").state.position() == holding("airlift").state.position()

    def test_government_grant_builds_wherever_there_is_no_station(self):
        game = holding("government-grant")
        assert game.then("2 government-grant lima").stations == ["atlanta", "lima"]
        assert game.refuses("2 government-grant atlanta") == "station-here"
        assert game.refuses("2 government-grant lima atlanta") == "stations-left"

    def test_with_six_out_it_moves_one(self):
        game = holding("government-grant", stations=SIX_STATIONS)
        assert game.refuses("2 government-grant essen") == "stations-out"
        game = game.then("2 government-grant essen lima")
        assert {*game.stations} == {*SIX_STATIONS, "essen"} - {"lima"}

    def test_forecast_shows_everyone_six_cards_for_its_player_to_reorder(self):
        game = holding("forecast", options={"epidemics": 6}).then("2 forecast")
        assert (game.state.waiting_for, [*game.state.view(None).foreseen]) == ([2], TOP_SIX)
        game = game.then(f"2 order {' '.join(TOP_SIX[::-1])}")
        assert game.infection_deck[:7] == [*TOP_SIX[::-1], "london"]

    @pytest.mark.parametrize("cards", ["lima", "lima lima", "lima tokyo"])
    def test_it_shows_what_there_is_and_each_card_goes_back_once(self, cards):
        game = holding("forecast", infection_deck=["paris", "lima"]).then("2 forecast")
        assert game.refuses(f"2 order {cards}") == "order"
        assert game.then("2 order lima paris").infection_deck == ["lima", "paris"]

    def test_one_quiet_night_skips_one_infection_step_and_its_halts(self):
        game = holding("one-quiet-night", "airlift").then("2 one-quiet-night", "1 end")
        assert (game.turn, game.cubes) == (2, {})
        assert len(game.then("2 airlift 2 lima", "2 end").cubes) == 2

    def test_it_may_wait_until_the_cards_are_drawn_and_stops_no_epidemic(self):
        game = holding("one-quiet-night", player_deck=["epidemic", "..."])
        game = game.then("1 end", "2 one-quiet-night")
        assert (game.turn, game.cubes) == (2, {"sydney": {"red": 3}})

    def test_once_a_step_has_begun_it_skips_the_next(self):
        game = holding("one-quiet-night").then("1 end", "1 continue", "2 one-quiet-night")
        assert len(game.infection_discards) == len(game.then("2 end").infection_discards) == 2

    def test_resilient_population_removes_a_discarded_infection_card_from_the_game(self):
        game = holding("resilient-population", infection_discards=["lima", "paris"])
        assert game.refuses("2 resilient-population tokyo") == "not-discarded"
        game = game.then("2 resilient-population lima")
        assert (game.infection_discards, "lima" in game.infection_deck) == (["paris"], False)


class TestTiming:
    def test_with_no_event_in_any_hand_a_turn_ends_without_a_halt(self):
        assert halts(world(player_deck=["epidemic", "epidemic"]).then("1 end")) == []

    def test_the_game_halts_between_epidemics_and_before_each_infection_card(self):
        game = holding("airlift", player_deck=["epidemic", "epidemic"]).then("1 end")
        assert halts(game) == ["epidemic", "first-card", "next-card"]

    def test_resilient_population_alone_can_come_before_an_epidemics_shuffle(self):
        game = holding("airlift", "resilient-population", player_deck=["epidemic", "..."])
        game = game.then("1 end")
        assert (game.cubes, game.offers("2")) == ({"sydney": {"red": 3}}, ["resilient-population"])
        assert game.refuses("2 airlift 2 lima") == "event-timing"
        assert "sydney" not in game.then("2 resilient-population sydney").infection_deck

    def test_an_event_drawn_beside_an_epidemic_can_be_played_at_its_halts(self):
        game = world(player_deck=["epidemic", "resilient-population"]).then("1 end")
        assert game.offers("1 resilient-population") == ["sydney"]

    def test_a_halt_waits_for_the_active_seat_alone(self):
        game = holding("airlift").then("1 end")
        assert (game.state.waiting_for, game.refuses("2 continue")) == ([1], "not-now")

    def test_a_halt_stays_while_another_event_could_be_played(self):
        game = holding("airlift", "government-grant").then("1 end", "2 airlift 2 lima")
        assert (game.turn, game.cubes) == (1, {})
        assert game.then("2 government-grant lima").turn == 2

    def test_an_event_that_could_do_nothing_is_not_offered_and_causes_no_halt(self):
        game = holding("resilient-population")
        assert game.offers("2") == []
        assert halts(game.then("1 end")) == ["next-card"]

    def test_an_event_between_two_infection_cards_counts_for_the_second(self):
        game = world({"role": "quarantine-specialist", "city": "lima", "hand": ["airlift"]})
        game = game.then("1 end", "1 continue", "1 airlift 1 chicago")
        assert game.cubes == {"san-francisco": {"blue": 1}}

    @pytest.mark.parametrize("move", ["1 give atlanta 2", "1 forecast"])
    def test_no_event_is_played_while_another_choice_is_open(self, move):
        game = world({"hand": ["atlanta", "forecast"]}, {"hand": ["airlift"]}).then(move)
        assert game.refuses("2 airlift 2 lima") == "event-timing"

    def test_but_anyone_may_play_one_at_the_hand_limit(self):
        game = world({"hand": SEVEN_CARDS}, {"hand": ["airlift"]}).then("1 end", "2 airlift 2 lima")
        assert (game.seat(2)["city"], game.offers("1")) == ("lima", ["discard"])

    def test_only_its_holder_plays_an_event(self):
        assert holding("airlift").refuses("1 airlift 1 lima") == "not-held"
