"""Standing answers, events and forced moves."""

import pytest

from bot.tables import advance
from bot.tables.offers import Offers, offers
from tests.bot.tables.situations import QUIET_DECKS, immune, pandemic, refused
from tests.support.tabletop import ALICE, BOB, Tabletop


def choose(table, verb, *words, seat=2):
    for word in words:
        table.do(advance.choose, seat, verb, word)
    return table


def next_pick(table):
    """Alice aims at Bob in a new turn. Returns his outing, if he was not asked."""
    before = len(table.moves)
    table.start_at(phase="infection", face_up="influenza")
    table.play(ALICE, "aim 2")
    return next((move.split()[2] for move in table.moves[before:] if " go " in move), None)


class TestEndingATurn:
    def caught(self, *hand, in_advance=True):
        """Alice has guessed wrong, and left before Bob answered."""
        seats = {"1": {"hand": hand}}
        table = immune().start_at(phase="infection", face_up="influenza", seats=seats)
        table.play(ALICE, "outguess 2 party")
        if in_advance:
            choose(table, "end", None, seat=1)
        table.play(BOB, "go restaurant")
        return table

    def test_is_left_to_a_player_whose_secret_cards_might_have_helped(self):
        assert self.caught("ige", in_advance=False).awaited == [ALICE]

    def test_unless_they_have_chosen_otherwise_which_then_stays_set(self):
        table = self.caught("ige")
        assert (table.moves[-1], table.notes) == ("1 end", [("standing", 1)])
        assert "end" in table.player(ALICE).ahead

    def test_but_never_while_they_have_a_card_to_play_or_a_move_to_undo(self):
        table = self.caught("igg")
        assert table.awaited == [ALICE]
        table.play(ALICE, "pair influenza igg")
        assert table.awaited == [ALICE]


class TestAnOuting:
    def test_is_for_one_use(self):
        table = choose(immune(), "go", "party")
        assert [next_pick(table), next_pick(table)] == ["party", None]

    def test_can_be_kept(self):
        table = choose(immune(), "go", "party")
        table.do(advance.set_afterwards, 2, "go", "again")
        assert [next_pick(table), next_pick(table)] == ["party", "party"]

    def test_can_give_way_to_chance(self):
        table = choose(immune(), "go", "party")
        table.do(advance.set_afterwards, 2, "go", "random")
        assert next_pick(table) == "party"
        assert len({next_pick(table) for _ in range(30)} - {None}) > 1

    def test_that_is_struck_gives_way_to_the_second_choice(self):
        table = choose(immune(), "go", "party", "restaurant")
        table.play(ALICE, "aim 2 party")
        assert table.moves[-1] == "2 go restaurant"

    def test_or_else_its_author_is_asked_and_told_why(self):
        table = choose(immune(), "go", "party")
        table.play(ALICE, "aim 2 party")
        assert BOB in table.awaited
        assert table.player(BOB).dropped.move.words == ("go", "party")

    def test_cannot_be_probed_for_by_aiming_and_undoing(self):
        table = choose(immune(), "go", "party")
        table.play(ALICE, "aim 2 party")
        with refused("no-undo"):
            table.undo(ALICE)

    def test_can_be_withdrawn(self):
        table = choose(immune(), "go", None)
        table.do(advance.withdraw, 2, "go")
        assert next_pick(table) is None

    def test_cannot_be_set_while_it_is_being_asked_for(self):
        table = immune()
        table.play(ALICE, "aim 2")
        with refused("stale"):
            choose(table, "go", "party")


def test_a_ranking_takes_each_card_once():
    ranking = ["disinfectant", "nk-cell", "steroid"]
    table = choose(Tabletop("immune").start(), "draft", *ranking, seat=1)
    for _ in range(3):
        pool = table.read().next_words(2, ("draft",))[0]
        table.play(BOB, f"draft {next(card for card in pool if card not in ranking)}")
    assert [move for move in table.moves if move.startswith("1")] == [
        f"1 draft {c}" for c in ranking
    ]


def test_a_ranking_outlives_a_rivals_pick_that_is_undone():
    table = choose(Tabletop("immune").start(), "draft", "eosinophil", seat=1)
    table.play(BOB, "draft eosinophil")
    table.undo(BOB)
    table.play(BOB, "draft steroid")
    assert (table.moves[-1], table.player(ALICE).dropped) == ("1 draft eosinophil", None)


class TestAnEventCard:
    def holding(self, card, *deck):
        return pandemic(hands=([], [card]), player_deck=[*deck, *QUIET_DECKS["player_deck"]])

    def test_that_i_will_play_myself_stops_nobody(self):
        table = self.holding("airlift", "epidemic")
        assert offers(table.read(), 2).events
        table.do(advance.keep_events, 2)
        assert not offers(table.read(), 2).events
        table.play(ALICE, "end")
        assert table.read().halt is None

    def test_is_played_for_me_after_the_next_epidemic_and_not_before(self):
        table = self.holding("one-quiet-night", "paris", "london", "epidemic")
        table.do(advance.set_when, 2, "one-quiet-night", "play")
        table.play(ALICE, "end")
        assert "2 one-quiet-night" not in table.moves
        table.play(BOB, "end")
        assert ("2 one-quiet-night" in table.moves, table.awaited) == (True, [ALICE])

    @pytest.mark.parametrize("card", ["airlift", "forecast"])
    def test_that_needs_more_from_me_cannot_play_itself(self, card):
        with refused("stale"):
            self.holding(card).do(advance.set_when, 2, card, "play")

    def test_keeps_its_setting_if_it_is_played_and_taken_back(self):
        table = self.holding("one-quiet-night")
        table.do(advance.set_when, 2, "one-quiet-night", "play")
        table.play(BOB, "one-quiet-night")
        table.undo(BOB)
        assert advance.when(table.read(), 2, "one-quiet-night") == "play"

    def test_stopping_once_lasts_for_that_turn(self):
        table = self.holding("airlift")
        table.do(advance.set_stop_once, 2, True, by=BOB)
        table.play(ALICE, "end")
        assert table.read().halt
        table.wait(table.table.pace.reaction)
        assert (table.read().halt, table.player(BOB).stop_once) == (None, False)


class TestAMoveWithNoAlternative:
    def healing(self, **seat):
        return Tabletop("immune").start(phase="healing", seats={"1": seat})

    def test_is_played_for_me_and_told(self):
        table = self.healing()
        assert (table.moves, table.notes) == (["1 end"], [("forced", 1)])

    def test_but_not_if_that_would_show_that_my_secret_cards_cure_nothing(self):
        table = self.healing(row={"ebola": 1}, hand=["th2"])
        assert (table.read().next_words(1)[0], table.moves) == (["end"], [])

    def test_nor_if_i_have_turned_that_off(self):
        table = Tabletop("immune")
        table.prefer(ALICE, auto_moves=False)
        assert table.start(phase="healing").moves == []

    def test_nor_while_i_could_undo_instead(self):
        table = pandemic(actions_left=1)
        table.play(ALICE, "drive miami")
        assert table.moves == ["1 drive miami"]


def test_whoever_is_awaited_is_offered_nothing_for_later():
    assert offers(pandemic().read(), 1) == Offers()
    assert offers(immune().read(), 2) == Offers(standing=("go", "end"))
