"""What is always true of a table, whatever its people do, as a seeded state machine.

1. Someone who can make it move has been called, or it has paused itself and said so.
2. No person has seen the secrets of two rival seats.
3. Nobody's time used goes down by their own act, or up by another's.
4. Every move was made by its seat's holder, by their choice in advance, or by a time-out that is
   told as one.
5. A finished game can be found, replayed and exported by its players.

`GAMEMASTER_TEST_LONG=N` makes the run N times as long.
"""

import os
from collections import defaultdict
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot.screens.board import board_screen
from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.store.tables import members
from bot.tables import (
    advance,
    calls,
    clocks,
    computers,
    holders,
    lobby,
    plans,
    play,
    seating,
    timeouts,
    votes,
)
from bot.tables.history import TableNote, record_of, turn_ends
from bot.tables.pace import DAY, HOUR, PACES
from bot.tables.preferences import Preferences
from bot.tables.quiet_hours import QuietHours
from bot.tables.recap import Recap
from bot.tables.table import Place, Status
from bot.tables.written import PLAN, QUEUE
from engines import GAME_IDS, DecisionKind, Record, Refusal, parse_move, random_move
from renderers import load_presenter
from tests.support.tabletop import HERE, PEOPLE, Tabletop, person

MODERATOR = PEOPLE[4]
users = st.sampled_from(PEOPLE[:4])
seats = st.integers(1, 3)
randoms = st.randoms(use_true_random=True)


def running_clocks(match):
    """By person, turn and kind of decision: the time used, and left. Each halt has its own."""
    return {
        (player.person.id, wait.turn, wait.kind): (
            clocks.time_used(match, wait),
            clocks.time_left(match, player, wait),
        )
        for player in match.table.players
        if player.person and (wait := player.wait) and wait.kind is not DecisionKind.HALT
    }


class WatchedTable(Tabletop):
    """Checks each act against the table as it stood just before."""

    def __init__(self, *arguments, **options):
        self.seats_held, self.last_clocks = defaultdict(set), {}
        super().__init__(*arguments, **options)

    def do(self, act, *arguments, by=None):
        before = self.read()
        match = super().do(act, *arguments, by=by)
        self.check_movers(before, match, act, by)
        self.check_clocks(before, match, by)
        if match.table.shelved and not before.table.shelved:
            assert match.table.notice.key == "idle"
            assert match.table.bulletins > before.table.bulletins
        for seat, each in match.table.people.items() if match.current else ():
            self.seats_held[each.id].add(seat)
        return match

    def check_clocks(self, before, match, by):
        """Against the last that was seen of each, even if it has been stopped for a while."""
        self.last_clocks |= running_clocks(before)
        was, same_pace = before.table, before.table.pace == match.table.pace
        for key, (used, left) in running_clocks(match).items():
            let_back = seating.is_barred(was, key[0])
            if key in self.last_clocks and not let_back and match.table.turn >= was.turn:
                used_before, left_before = self.last_clocks[key]
                assert used == pytest.approx(used_before, abs=0.01)
                if key[0] == by and same_pace and key in running_clocks(before):
                    assert left <= max(left_before, clocks.grace(match)) + 0.01 or (
                        before.player(was.seat_of(by)).unaware
                    )
        self.last_clocks |= running_clocks(match)

    def check_movers(self, before, match, act, by):
        """Replays the act's moves, each its clicker's or a computer's own, or after a note."""
        notes = [e for e in match.events if isinstance(e, TableNote) and e.key != "vote-dropped"]
        state = before.current or (match.moves and self.deal(match))
        own = before.table.seat_of(by) if act in (play.play, plans.play_posted) else None
        by_hand = [m for m in match.moves if m.words != ("continue",)]
        extra = len(by_hand) - len(notes)
        assert extra == 0 or own or (act is computers.follow and extra > 0)
        for move in match.moves:
            if move.words == ("continue",):
                pass
            elif extra and (move.seat == own or before.player(move.seat).computer):
                extra -= 1
            else:
                self.check_note(before, state, move, notes.pop(0), act, by)
            state = state.apply(move).state
        assert notes == []

    def deal(self, match):
        table = match.table
        return self.game.begin(len(table.players), table.options, table.seed).state

    def check_note(self, before, state, move, note, act, by):
        seat, player = move.seat, before.player(move.seat)
        assert note.seat == seat
        assert (note.seen_by == (seat,)) == (note.key in ("consent", "standing"))
        if note.key == "timeout":
            assert clocks.time_left(before, player, player.wait) <= 0
        elif note.key == "covered":
            assert act is timeouts.cover and seat in calls.absent(before)
        elif note.key == "forced":
            assert before.preferences_of(seat).auto_moves and state.forced(seat) == move.words
        elif note.key == "consent":
            assert advance.consents(before, seat) or act is plans.play_posted
        else:
            meaning = self.game.sketch(state.view(seat)).meaning(move)
            choices = [choice for key, choice in player.ahead.items() if key != PLAN]
            written = {(each.words, each.meaning) for choice in choices for each in choice.moves}
            assert {(move.words, ""), (move.words, meaning)} & written


class TableMachine(RuleBasedStateMachine):
    game = None

    @initialize(pace=st.sampled_from([*PACES]), players=st.integers(2, 3), seed=st.integers(0, 99))
    def deal(self, pace, players, seed):
        options = {"epidemics": 4 + seed % 2} if self.game == "pandemic" else {}
        self.top = WatchedTable(self.game, *PEOPLE[:players], pace=pace, lots=seed, **options)
        self.seed, self.forgotten = seed, set()
        if seed % 5:
            self.top.start(seed)

    def attempt(self, user, act, *arguments):
        with suppress(Refusal):
            self.top.do(act, *arguments, by=user)

    def as_player(self, user, act, *arguments):
        if seat := self.top.seat(user):
            self.attempt(user, act, seat, *arguments)

    def may_go(self, user):
        """Games that end at once would show little."""
        return len(self.top.table.people) > 1 or not self.top.seat(user) or self.seed % 7 == 0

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
    def join_and_start(self, user):
        self.attempt(user, lobby.join, person(user))
        self.attempt(user, lobby.start, user, self.seed)

    @rule(user=users, how=st.sampled_from(["leaves", "is banned", "is removed", "is forgotten"]))
    def go(self, user, how):
        if not self.may_go(user):
            return
        if how == "leaves":
            self.as_player(user, seating.vacate)
        elif how == "is removed":
            mark = holders.mark(self.top.table, user)
            self.attempt(MODERATOR, lambda m: seating.remove(m, MODERATOR, mark, moderator=True))
        elif how == "is banned":
            self.attempt(None, seating.depart, user)
        else:
            self.attempt(None, seating.forget, user)
            self.forgotten.add(user)
            assert user not in members(self.top.table)

    @rule(user=users)
    def sit(self, user):
        for seat in self.top.table.seats:
            self.attempt(user, votes.ask_for_seat, seat, person(user))

    @rule(user=users, seat=seats)
    def hand_over(self, user, seat):
        self.attempt(user, seating.seat_computer, user, seat, "easy")

    @rule(user=users)
    def undo(self, user):
        with suppress(Refusal):
            if self.top.seat(user):
                self.top.undo(user)

    @rule(user=users, pause=st.booleans())
    def pause_or_resume(self, user, pause):
        self.as_player(user, seating.resume, Place(guild=HERE.guild, channel=user))
        if pause and self.seed % 2:
            self.as_player(user, seating.pause)

    @rule(user=users, end=st.booleans())
    def vote_on_ending(self, user, end):
        if end and self.may_go(user):
            self.as_player(user, votes.vote_to_end)
        else:
            self.attempt(user, votes.play_on, user)

    @rule(user=users, pace=st.sampled_from([*PACES.values(), PACES["daily"].retimed(60, 10)]))
    def change_pace(self, user, pace):
        self.as_player(user, votes.change_settings, pace, None, None)

    @rule(user=st.sampled_from(PEOPLE), agrees=st.sampled_from([True, True, False]))
    def answer(self, user, agrees):
        for number in (each.number for each in self.top.table.proposals):
            moderator = user == MODERATOR
            self.attempt(user, partial(votes.answer, moderator=moderator), user, number, agrees)

    @rule(
        user=users,
        zone=st.sampled_from(["Asia/Tokyo", "Europe/Berlin"]),
        stops=st.sampled_from(["never", "matters", "always"]),
        flags=st.tuples(*[st.booleans()] * 3),
        away=st.sampled_from([0, 0, 2 * DAY]),
    )
    def change_settings(self, user, zone, stops, flags, away):
        switches = dict(zip(("always_consents", "auto_moves", "dms"), flags, strict=True))
        self.top.preferences.setdefault(user, Preferences()).go_away(
            self.top.now + away, self.top.now
        )
        self.top.prefer(user, quiet=QuietHours(zone=zone, start=23, end=8), stops=stops, **switches)

    @rule(user=users, random=randoms)
    def choose_in_advance(self, user, random):
        match, seat = self.top.read(), self.top.seat(user)
        if not seat or not match.asked() or seat in match.asked():
            return
        board = self.screen(board_screen)
        for standing in match.state.standing(seat):
            if standing.words:
                self.as_player(user, advance.choose, standing.verb, random.choice(standing.words))
        for card in match.state.interruptions(seat):
            self.as_player(user, advance.set_when, card, random.choice(["never", "play"]))
        self.write(user, QUEUE, random)
        if not match.halt:
            assert self.screen(board_screen).digest == board.digest, "it left a public trace"

    @rule(user=users, random=randoms, follow=st.booleans())
    def plan(self, user, random, follow):
        self.write(user, PLAN, random)
        if follow and self.top.seat(user) and (plan := self.top.player(user).ahead.get(PLAN)):
            for each in self.top.awaited:
                self.as_player(each, plans.play_posted, plan.number)

    def write(self, user, key, random):
        if not (seat := self.top.seat(user)):
            return
        with suppress(Refusal):
            for _ in range(random.randint(1, 6)):
                match = self.top.read()
                draft = plans.draft(match, seat, key)
                if draft.can_go_on:
                    move = random_move(draft.end, plans.mover(match, seat, key), random)
                    self.top.do(plans.extend_draft, seat, key, move.words, by=user)
        self.as_player(user, plans.confirm, key)

    @rule(user=users, act=st.sampled_from([timeouts.wait_longer, timeouts.cover, seating.evict]))
    def decide_about_the_absent(self, user, act):
        for seat in calls.absent(self.top.read())[:1]:
            with suppress(Refusal):
                timeouts.check_absent(self.top.read(), user, seat)
                self.top.do(act, seat, by=user)

    @rule(seconds=st.sampled_from([25, 130, 5 * HOUR, 30 * HOUR, 8 * DAY]))
    def fall_silent(self, seconds):
        while computers.awaited(self.top.read()):
            self.top.think()
        self.top.wait(seconds)

    def screen(self, make, *seat):
        match, language = self.top.read(), ("en", "ja")[self.seed % 2]
        recap = Recap.of(match, self.top.entries[-8:], 0)
        return make(Scene(match, load_presenter(self.game), language, *seat), *seat, recap)

    @invariant()
    def someone_who_can_move_it_has_been_called_or_it_has_paused_and_said_so(self):
        match, wake_at = self.top.read(), self.top.outcome.wake_at
        table, absent = match.table, calls.absent(match)
        assert bool(wake_at) == table.holds_channel
        assert bool(computers.awaited(match)) == bool(self.top.outcome.think_at)
        assert bool(match.asked()) == (table.status is Status.PLAYING)
        if table.open and table.shelved:
            assert table.status is Status.PAUSED
        if table.status is not Status.PLAYING:
            return
        board = self.screen(board_screen).text
        for seat, each in table.people.items():
            wait, summons = match.player(seat).wait, match.player(seat).summons
            assert bool(wait) == (seat in match.asked())
            if wait and not (wait.call or wait.overdue):
                assert wake_at <= wait.ping_at <= match.now + clocks.SLOW_GRACE
            if wait and wait.unnamed and not match.preferences_of(seat).reachable:
                assert summons
            if set(absent) - {seat}:
                soon = match.rest(seat).after(match.now + clocks.SLOW_GRACE, 0)
                assert summons.call or wake_at <= soon
            if seat in calls.in_channel_since(match, 0):
                assert f"<@{each.id}>" in board

    @invariant()
    def nobody_has_seen_the_secrets_of_two_seats(self):
        match = self.top.read()
        people = [each.id for each in match.table.people.values()]
        assert len(people) == len(set(people))
        if match.asked() and match.halt and match.halt.private:
            named = set(calls.in_channel_since(match, 0))
            assert all(match.player(seat).summons for seat in named)
        if match.current and match.game.has_secrets(match.state.view(None)):
            assert all(len(held) == 1 for held in self.top.seats_held.values())

    @invariant()
    def every_panel_can_be_shown(self):
        for seat in self.top.table.people if self.top.entries else ():
            assert len([row for row in self.screen(panel_screen, seat).rows if row]) <= 5

    def teardown(self):
        """A game that is over can be found and replayed, and its export reaches the same end."""
        if not hasattr(self, "top") or not self.top.entries:
            return
        self.attempt(None, seating.abandon)
        top, match = self.top, self.top.read()
        for user in top.seats_held.keys() - self.forgotten:
            assert user in members(match.table) and match.table.has_sat(user)
        ends = turn_ends(top.entries)
        assert [*ends] == [*range(match.table.turn + 1)]
        assert all(match.state_at(entry).audit() == [] for entry in ends.values())
        exported = record_of(top.game, match.table, top.entries).dump("test")
        record = Record.parse(exported.encode(), GAME_IDS)
        state = top.game.begin(record.players, record.options, record.seed).state
        for move in record.moves:
            state = state.apply(parse_move(move)).state
        assert state.position() == match.state.position()
        scored = [score.user_id for score in top.scores]
        assert len(scored) == len(set(scored))
        if match.state.result:
            assert {each.id for each in match.table.people.values()} <= set(scored)


@pytest.mark.parametrize("game", GAME_IDS)
def test_whatever_people_do_the_invariants_hold(game):
    length = settings(
        max_examples=12 * int(os.getenv("GAMEMASTER_TEST_LONG", "1")),
        stateful_step_count=50,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # Shrinking takes minutes, and the steps are printed anyway.
        suppress_health_check=[*HealthCheck],
    )
    run_state_machine_as_test(type("Machine", (TableMachine,), {"game": game}), settings=length)
