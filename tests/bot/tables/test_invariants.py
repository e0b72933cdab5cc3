"""What is always true of a table, whatever its people do, as a seeded state machine.

`GAMEMASTER_TEST_LONG=N` makes the run N times as long.
"""

import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot.tables import advance, clocks, computers, lobby, play, seating
from bot.tables.history import TableNote, record_of, turn_ends
from bot.tables.quiet_hours import QuietHours
from bot.tables.table import DAY, HOUR, PACES, Status
from engines import GAME_IDS, DecisionKind, Record, Refusal, parse_move, random_move
from tests.support.tabletop import HERE, PEOPLE, Tabletop, person

users = st.sampled_from(PEOPLE[:4])
seats = st.integers(1, 3)
randoms = st.randoms(use_true_random=True)


class WatchedTable(Tabletop):
    """Checks who made each move as it is made."""

    def do(self, act, *arguments, by=None):
        before = self.read()
        match = super().do(act, *arguments, by=by)
        own = [before.table.seat_of(by)] if act is play.play else []
        own += arguments[:1] if act is computers.follow else []
        told = [event.seat for event in match.events if isinstance(event, TableNote)]
        made = [move.seat for move in match.moves if move.words != ("continue",)]
        for seat in told:
            made.remove(seat)
        assert made in ([], own), "a move was made in someone's name and not told as such"
        assert match.table.version == before.table.version + 1
        return match


class TableMachine(RuleBasedStateMachine):
    game = None

    @initialize(pace=st.sampled_from([*PACES]), players=st.integers(2, 3), seed=st.integers(0, 99))
    def deal(self, pace, players, seed):
        self.top = WatchedTable(self.game, *PEOPLE[:players], pace=pace)
        self.seed = seed
        if seed % 5:
            self.top.start(seed)

    def attempt(self, user, act, *arguments):
        with suppress(Refusal):
            self.top.do(act, *arguments, by=user)

    def as_player(self, user, act, *arguments):
        if seat := self.top.seat(user):
            self.attempt(user, act, seat, *arguments)

    @rule(random=randoms, moves=st.sampled_from([1, 2, 5, 15, 60]))
    def play_on(self, random, moves):
        for _ in range(moves):
            match = self.top.read()
            if computers.awaited(match):
                self.top.think()
            elif awaited := self.top.awaited:
                seat = self.top.seat(user := random.choice(awaited))
                if match.halt:
                    self.top.do(play.pass_halt, seat, by=user)
                else:
                    self.top.do(play.play, random_move(match.state, seat, random), by=user)

    @rule(user=users)
    def join(self, user):
        self.attempt(user, lobby.join, person(user))

    @rule(user=users)
    def start(self, user):
        self.attempt(user, lobby.start, user, self.seed)

    @rule(user=users)
    def leave(self, user):
        if len(self.top.table.people) > 1:
            self.as_player(user, seating.vacate)

    @rule(user=users, seat=seats)
    def sit(self, user, seat):
        self.attempt(user, seating.substitute, seat, person(user))

    @rule(user=users, seat=seats)
    def hand_over(self, user, seat):
        self.attempt(user, seating.seat_computer, user, seat, "easy")

    @rule(user=users)
    def undo(self, user):
        with suppress(Refusal):
            if self.top.seat(user):
                self.top.undo(user)

    @rule(user=users)
    def pause_or_resume(self, user):
        paused = self.top.table.status is Status.PAUSED
        self.as_player(user, *((seating.resume, HERE) if paused else (seating.pause,)))

    @rule(user=users)
    def vote_to_end(self, user):
        self.as_player(user, seating.vote_to_end)

    @rule(user=users, pace=st.sampled_from([*PACES.values()]))
    def change_pace(self, user, pace):
        self.as_player(user, seating.change_settings, pace, None, None)

    @rule(
        user=users,
        zone=st.sampled_from(["Asia/Tokyo", "Europe/Berlin"]),
        stops=st.sampled_from(["never", "matters", "always"]),
        consents=st.booleans(),
    )
    def change_settings(self, user, zone, stops, consents):
        quiet = QuietHours(zone=zone, start=23, end=8)
        self.top.prefer(user, quiet=quiet, stops=stops, always_consents=consents)

    @rule(user=users, random=randoms)
    def choose_in_advance(self, user, random):
        match, seat = self.top.read(), self.top.seat(user)
        for standing in match.state.standing(seat) if seat and match.current else ():
            self.as_player(user, advance.choose, standing.verb, (random.choice(standing.words),))

    @rule(user=users, act=st.sampled_from([clocks.wait_longer, clocks.cover, seating.vacate]))
    def decide_about_the_absent(self, user, act):
        for seat in clocks.absent(self.top.read())[:1]:
            with suppress(Refusal):
                clocks.check_absent(self.top.read(), user, seat)
                self.top.do(act, seat, by=user)

    @rule(seconds=st.sampled_from([25, 130, 5 * HOUR, 3 * DAY]))
    def fall_silent(self, seconds):
        self.top.wait(seconds)

    @invariant()
    def nobody_has_two_seats_at_once(self):
        people = [each.id for each in self.top.table.people.values()]
        assert len(people) == len(set(people))

    @invariant()
    def a_running_game_waits_for_someone_and_exactly_they_have_clocks(self):
        match = self.top.read()
        asked = {seat for seat in match.asked() if not match.player(seat).computer}
        assert {seat for seat, player in match.table.seats.items() if player.wait} == asked
        assert bool(match.asked()) == (match.table.status is Status.PLAYING)
        assert bool(computers.awaited(match)) == bool(self.top.outcome.think_at)

    @invariant()
    def a_reaction_never_outlasts_its_clock(self):
        match = self.top.read()
        for seat, decision in match.asked().items():
            if decision.kind is not DecisionKind.TURN and (due := clocks.deadline(match, seat)):
                assert self.top.outcome.wake_at <= due

    def teardown(self):
        """A game that is over can be replayed, and its export reaches the same position."""
        if not hasattr(self, "top") or not self.top.entries:
            return
        self.attempt(None, seating.abandon)
        top, match = self.top, self.top.read()
        ends = turn_ends(top.entries)
        assert [*ends] == [*range(match.table.turn + 1)]
        assert all(match.state_at(entry).audit() == [] for entry in ends.values())
        exported = record_of(top.game, match.table, top.entries).dump("test")
        record = Record.parse(exported.encode(), GAME_IDS)
        state = top.game.begin(record.players, record.options, record.seed).state
        for move in record.moves:
            state = state.apply(parse_move(move)).state
        assert state.position() == match.state.position()
        assert len({score.user_id for score in top.scores}) == len(top.scores)


@pytest.mark.parametrize("game", GAME_IDS)
def test_whatever_people_do_the_invariants_hold(game):
    length = settings(
        max_examples=15 * int(os.getenv("GAMEMASTER_TEST_LONG", "1")),
        stateful_step_count=40,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[*HealthCheck],
    )
    run_state_machine_as_test(type("Machine", (TableMachine,), {"game": game}), settings=length)
