"""What every engine must pass. A game's tests subclass `EngineSuite`."""

import copy
import json
from random import Random

import pytest

from engines import BadSetup, DecisionKind, Move, Refusal, play_out, random_move, seen


def as_stored(value):
    return json.loads(json.dumps(value))


def random_game(game, players, options, seed):
    """Yield (state, history, move, step) for each move of a seeded random game."""
    opening = game.begin(players, options, seed)
    state, history = opening.state, list(opening.events)
    for move, step in play_out(game, opening, ["random"] * players, Random(seed)):
        yield state, history, move, step
        state, history = step.state, history + step.events


def strings_in(value):
    if isinstance(value, str):
        return {value}
    if isinstance(value, dict):
        return strings_in(list(value.values()))
    if isinstance(value, list | tuple):
        return set().union(*map(strings_in, value))
    return set()


def all_that_shows(state):
    seats = state.seats
    offers = [
        [(verb.word, [*words], whole) for verb, words, whole in state.offers(s)] for s in seats
    ]
    views = [state.view(viewer) for viewer in (None, *seats)]
    return state.position(), [*state.decisions()], offers, views


def paths_in(value, path=()):
    """The path to each value in some JSON. Of a list, only the first item is visited."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value[:1]):
            yield (*path, key)
            yield from paths_in(inner, (*path, key))


class EngineSuite:
    """Subclasses give `game`, a `setup` fixture of (players, options), and the two hooks."""

    game = None
    seeds = range(3)

    def scramble(self, position, options, viewer, random):
        """Change, in place, everything in a position that the viewer may not know."""
        raise NotImplementedError

    def leaks(self, event, before, after, options, viewer):
        """Whether an event that the viewer saw tells them a secret, given both positions."""
        raise NotImplementedError

    @pytest.fixture
    def moments(self, setup):
        return [moment for seed in self.seeds for moment in random_game(self.game, *setup, seed)]

    def test_random_play_ends_and_breaks_no_invariant(self, moments):
        for state, _, _, step in moments:
            assert state.waiting_for
            assert step.state.audit() == []
        ends = [step.state for *_, step in moments if step.state.result]
        assert len(ends) == len(self.seeds)
        for end in ends:
            assert end.waiting_for == []
            assert all(not end.next_words(seat)[0] for seat in end.seats)

    def test_whether_a_move_is_forced_never_depends_on_a_secret(self, moments):
        for number, (state, history, move, _) in enumerate(moments):
            if forced := state.forced(move.seat):
                other = self.game.imagine(state.view(None), seen(history, None), Random(number))
                assert forced == move.words == other.forced(move.seat)

    def test_a_seed_decides_the_whole_game(self, setup):
        def course(seed):
            return [(m, s.state.position()) for *_, m, s in random_game(self.game, *setup, seed)]

        assert course(1) == course(1)
        assert (
            self.game.begin(*setup, 1).state.position()
            != self.game.begin(*setup, 2).state.position()
        )

    def test_a_position_saved_at_any_step_plays_on_the_same(self, setup, moments):
        for state, _, move, step in moments:
            loaded, events = self.game.begin(*setup, state.seed, as_stored(state.position()))
            assert events == []
            assert loaded.position() == state.position()
            assert loaded.view(move.seat) == state.view(move.seat)
            again = loaded.apply(move)
            assert (again.state.position(), again.events) == (step.state.position(), step.events)
        end = moments[-1][-1].state
        assert self.game.begin(*setup, 0, as_stored(end.position())).state.result == end.result

    def restored(self, setup, seed, position):
        game, (players, options) = self.game, setup
        options = game.restore_options(as_stored(game.read_options(options)), players, game.format)
        return game.restore(players, options, seed, position, game.format)

    def test_a_position_restored_after_any_move_is_the_same_state(self, setup, moments):
        for state, _, move, step in moments:
            before = self.restored(setup, state.seed, as_stored(state.position()))
            again = before.apply(move)
            assert (again.state.position(), again.events) == (step.state.position(), step.events)
            after = self.restored(setup, state.seed, as_stored(step.state.position()))
            assert all_that_shows(after) == all_that_shows(step.state)
            assert after.audit() == []

    def test_a_stored_position_with_a_key_missing_or_a_wrong_type_is_refused(self, setup, moments):
        for state, *_ in moments[:: len(moments) // 3]:
            for *parents, key in paths_in(state.position()):
                position = holder = as_stored(state.position())
                for parent in parents:
                    holder = holder[parent]
                holder[key] = 0.5
                with pytest.raises(BadSetup):
                    self.restored(setup, 0, position)
                if not parents:
                    del position[key]
                    with pytest.raises(BadSetup):
                        self.restored(setup, 0, position)

    def test_events_survive_storage(self, moments):
        for *_, step in moments:
            assert [
                self.game.read_event(as_stored(e.to_json())) for e in step.events
            ] == step.events

    def test_every_offered_word_leads_to_a_legal_move_and_no_state_changes(self, moments):
        random = Random(0)
        for state, *_ in moments[::2]:
            before = copy.deepcopy(state.position())
            for seat in state.seats:
                for first in state.next_words(seat)[0]:
                    self._follow(state, seat, (first,), random)
                for words in state.shortcuts(seat):
                    assert state.next_words(seat, words)[1]
            assert state.position() == before

    def _follow(self, state, seat, prefix, random):
        """Check every word that may come next, and follow one of them to the end."""
        words, whole = state.next_words(seat, prefix)
        assert len(set(words)) == len(words)
        assert state.describe(seat, prefix).text == prefix[-1]
        for word in words:
            assert any(state.next_words(seat, (*prefix, word))), (prefix, word)
        if whole:
            move = Move(seat, prefix)
            after, events = state.apply(move)
            assert after.audit() == []
            assert not (state.can_undo(move) and any(event.reveals for event in events)), move
        if words:
            self._follow(state, seat, (*prefix, random.choice(list(words))), random)

    def test_every_decision_has_a_legal_default(self, moments):
        for state, *_ in moments:
            for decision in state.decisions():
                assert state.apply(Move(decision.seat, decision.default)).state.audit() == []
                assert bool(decision.holders) == (decision.kind is DecisionKind.HALT)

    def test_words_out_of_place_are_refused_or_legal_but_never_crash(self, moments):
        random = Random(0)
        words = sorted({word for _, _, move, _ in moments for word in move.words} | {"", "?", "9"})
        refused = 0
        for state, _, move, _ in moments:
            for _ in range(4):
                kept = move.words[: random.randint(0, len(move.words))]
                junk = (*kept, *random.sample(words, random.randint(0, 2)))
                try:
                    after = state.apply(Move(random.choice([move.seat, *state.seats]), junk)).state
                except Refusal:
                    refused += 1
                else:
                    assert after.audit() == []
        assert refused > len(moments)

    def test_no_view_changes_with_what_its_viewer_may_not_know(self, setup, moments):
        random = Random(0)
        changed = 0
        for state, *_ in moments[::3]:
            for viewer in (None, *state.seats):
                position = as_stored(state.position())
                self.scramble(position, setup[1], viewer, random)
                other = self.game.begin(*setup, state.seed + 1, position).state
                changed += other.position() != state.position()
                assert other.view(viewer) == state.view(viewer)
        assert changed

    def test_no_event_tells_a_secret(self, setup, moments):
        for state, _, _, step in moments:
            before, after = state.position(), step.state.position()
            for viewer in (None, *state.seats):
                for event in seen(step.events, viewer):
                    assert not self.leaks(event, before, after, setup[1], viewer), (viewer, event)

    def test_an_imagined_state_fits_the_view_and_can_be_played(self, moments):
        random = Random(0)
        for state, history, move, _ in moments[::2]:
            view = state.view(move.seat)
            imagined = self.game.imagine(view, seen(history, move.seat), random)
            assert imagined.view(move.seat) == view
            assert imagined.audit() == []
            assert imagined.apply(random_move(imagined, move.seat, random)).state.audit() == []
