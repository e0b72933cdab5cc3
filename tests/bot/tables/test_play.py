import pytest

from bot.tables import play
from bot.tables.table import Status
from engines import IllegalMove
from engines.core.moves import NOTHING
from engines.immune.outguessing import Outguess
from tests.bot.tables.situations import (
    asking_consent,
    before_an_epidemic,
    immune,
    pandemic,
    refused,
)
from tests.support.tabletop import ALICE, BOB, EVE


def test_a_refused_move_changes_nothing():
    table = pandemic()
    before = table.table
    with pytest.raises(IllegalMove):
        table.play(BOB, "drive miami")
    assert (table.table, table.moves) == (before, [])


class TestControls:
    def test_one_goes_stale_when_its_seat_moves_even_if_the_same_choices_are_left(self):
        table = pandemic(cubes={"atlanta": {"blue": 3}})
        stamp = (ALICE, 1, table.player(ALICE).decision)
        play.check_own(table.read(), *stamp)
        table.play(ALICE, "treat blue")
        with refused("stale"):
            play.check_own(table.read(), *stamp)

    def test_one_goes_stale_when_another_players_move_changes_its_choices(self):
        table = pandemic(hands=([], ["airlift"]))
        decision = table.player(ALICE).decision
        table.prefer(ALICE, always_consents=True)
        table.play(BOB, "airlift 2 tokyo")
        play.check_fresh(table.read(), 1, decision)
        table = pandemic(hands=([], ["government-grant"]))
        decision = table.player(ALICE).decision
        table.play(BOB, "government-grant tokyo")  # Now there is a shuttle flight.
        with refused("stale"):
            play.check_fresh(table.read(), 1, decision)

    def test_two_secret_choices_do_not_void_each_other(self):
        table = immune()
        table.play(ALICE, "aim 2 party")
        decision = table.player(ALICE).decision
        table.play(BOB, f"go {table.read().next_words(2, ('go',))[0][0]}")
        assert table.player(ALICE).decision == decision

    @pytest.mark.parametrize(("user", "why"), [(BOB, "not-yours"), (EVE, "not-seated")])
    def test_one_is_for_its_own_seat_alone(self, user, why):
        table = pandemic()
        with refused(why):
            play.check_own(table.read(), user, 1, table.player(ALICE).decision)


class TestUndo:
    def test_moves_are_taken_back_one_by_one(self):
        table = pandemic()
        opening = table.read().state.position()
        table.play(ALICE, "drive miami", "drive bogota")
        table.undo(ALICE)
        table.undo(ALICE)
        assert (table.read().state.position(), table.moves) == (opening, [])
        with refused("no-undo"):
            table.undo(ALICE)

    def test_nobody_takes_back_anothers_move(self):
        table = pandemic()
        table.play(ALICE, "drive miami")
        with refused("no-undo"):
            table.undo(BOB)

    def test_what_turned_up_a_card_stands(self):
        table = pandemic()
        table.play(ALICE, "end")
        with refused("no-undo"):
            table.undo(ALICE)

    def test_standing_consent_is_undone_with_the_move_that_asked_for_it(self):
        table = pandemic()
        table.prefer(BOB, always_consents=True)
        table.play(ALICE, "give atlanta 2")
        table.undo(ALICE)
        assert table.moves == []


class TestConsent:
    def test_the_other_player_is_asked(self):
        assert asking_consent().awaited == [BOB]

    def test_always_answers_this_request_and_the_next(self):
        table = asking_consent()
        table.do(play.consent_always, 2, by=BOB)
        table.play(ALICE, "take atlanta 2")
        assert table.awaited == [ALICE]
        assert table.notes == [("consent", 2)]


class TestHalts:
    def test_a_holder_is_stopped_for_after_an_epidemic_and_the_table_goes_on_when_they_pass(self):
        table = before_an_epidemic()
        table.play(ALICE, "end")
        assert (table.awaited, table.read().halt.matters) == ([BOB], True)
        table.do(play.pass_halt, 2, by=BOB)
        assert table.read().halt is None

    def test_a_holder_who_never_stops_is_not_asked(self):
        table = before_an_epidemic()
        table.prefer(BOB, stops="never")
        table.play(ALICE, "end")
        assert table.read().halt is None

    @pytest.mark.parametrize(("stops", "halts"), [("matters", False), ("always", True)])
    def test_an_ordinary_infection_stops_only_for_those_who_ask(self, stops, halts):
        table = pandemic(hands=([], ["airlift"]))
        table.prefer(BOB, stops=stops)
        table.play(ALICE, "end")
        assert bool(table.read().halt) is halts

    def test_only_the_table_ends_one(self):
        table = before_an_epidemic()
        table.play(ALICE, "end")
        with refused("table-continues"):
            table.play(ALICE, "continue")
        with refused("stale"):
            table.do(play.pass_halt, 1)


def test_the_end_is_scored_once():
    hand = ["atlanta", "chicago", "paris", "london"]
    table = pandemic(hands=(hand, []), cured=["red", "yellow", "black"])
    table.play(ALICE, f"cure {' '.join(hand)}")
    table.prefer(ALICE, dms=False)
    assert table.table.status is Status.FINISHED
    assert [(score.user_id, score.won) for score in table.scores] == [(ALICE, 1), (BOB, 1)]
    assert table.outcome.wake_at is None


def test_a_release_that_offers_moves_differently_voids_no_button(monkeypatch):
    table = immune()
    decision = table.player(ALICE).decision
    monkeypatch.setattr(Outguess, "offer", lambda *_: NOTHING)
    table.do(lambda match: None)
    assert table.player(ALICE).decision == decision
    table.play(ALICE, "aim 2")
    assert table.player(ALICE).decision > decision
