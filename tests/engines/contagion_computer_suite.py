"""What the computer players of Pandemic and Iberia must both pass."""

import os
import subprocess
import sys
from functools import cache
from itertools import product
from random import Random

import pytest

from engines import DecisionKind, Move, load_game, play_out, seen
from engines.contagion.computer.knowledge import Knowledge
from renderers import load_presenter
from renderers.core.texts import LANGUAGES, load_texts
from tests.engines.contagion_suite import ContagionSuite
from tests.engines.suite import as_stored

MIXED = ("easy", "strong", "easy")


def advice(game_id, played, seat=1, level="strong"):
    view, events = played.state.view(seat), seen(played.events, seat)
    return load_game(game_id).advise(level, view, events, Random(0))


def rest_of_turn(game_id, played, level="strong"):
    """Seat 1's moves up to `end`, and the game after them. Every request is accepted."""
    moves = []
    while not played.state.result:
        seat = played.state.waiting_for[0]
        asked = played.state.decisions()[0].kind is DecisionKind.CONSENT
        move = "accept" if asked else " ".join(advice(game_id, played, seat, level).words)
        if move == "end":
            break
        moves += [] if asked else [move]
        played = played.then(f"{seat} {move}")
    return moves, played


@cache
def moments(game_id, players, open_hands, agents):
    """Each state of one game, with the events before it. `agents` take the seats in rotation."""
    game, options = load_game(game_id), {"open_hands": open_hands}
    opening = game.begin(players, options, seed=players + 10 * open_hands)
    found = [(opening.state, opening.events)]
    for _, step in play_out(game, opening, (agents * players)[:players], Random(0)):
        found.append((step.state, found[-1][1] + step.events))
    return found


def advisable(state):
    """The seats that may ask for advice, each with whether it may pass."""
    for decision in state.decisions():
        halt = decision.kind is DecisionKind.HALT
        yield from ((seat, halt) for seat in (decision.holders if halt else [decision.seat]))


class ComputerSuite:
    """Subclasses give `game_id`, and a `table` fixture of (players, open hands)."""

    game_id = None

    def test_computers_play_a_whole_game_by_the_rules(self, table):
        states = [state for state, _ in moments(self.game_id, *table, MIXED)]
        assert states[-1].result
        assert not any(state.audit() for state in states)

    def test_advice_is_legal_and_has_a_reason_in_both_languages_after_any_play(self, table):
        game, presenter = load_game(self.game_id), load_presenter(self.game_id)
        for state, history in moments(self.game_id, *table, ("random", "easy"))[::2]:
            for seat, may_pass in advisable(state):
                view = state.view(seat)
                given = game.advise("easy", view, seen(history, seat), Random(0))
                assert given or may_pass
                if given:
                    assert state.apply(Move(seat, given.words)).state.audit() == []
                    for language, each in product(LANGUAGES, (given, *given.then)):
                        line = presenter.voice(language, view).say(each.reason)
                        assert "\n" not in line
                        assert "None" not in line

    def test_advice_is_the_same_when_only_hidden_things_differ(self, table):
        game, (players, open_hands), random = load_game(self.game_id), table, Random(0)
        suite, options = ContagionSuite(), {"open_hands": open_hands}
        suite.game = game
        for state, history in moments(self.game_id, *table, MIXED)[5::45]:
            for seat, _ in advisable(state):
                position = as_stored(state.position())
                suite.scramble(position, options, seat, random)
                other = game.begin(players, options, state.seed + 1, position).state
                assert other.position() != state.position()
                one, another = (
                    game.advise("strong", each.view(seat), seen(history, seat), Random(0))
                    for each in (state, other)
                )
                assert one == another

    def test_the_cards_that_it_traces_to_a_hand_are_there(self, table):
        for state, history in moments(self.game_id, *table, MIXED):
            known = Knowledge(state.board, state.view(1), seen(history, 1), 0)
            for traced, hand in zip(known.hands, state.hands.values(), strict=True):
                assert {*traced} <= {*hand}

    def test_hash_randomisation_changes_no_move(self):
        script = (
            "from itertools import islice; from random import Random; import engines\n"
            f"game = engines.load_game('{self.game_id}')\n"
            "moves = engines.play_out(game, game.begin(4), ['easy'] * 4, Random(0))\n"
            "print([str(move) for move, _ in islice(moves, 80)])"
        )
        one, another = (
            subprocess.check_output(
                [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
            )
            for seed in "12"
        )
        assert b"end" in one
        assert one == another

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_every_deed_and_event_has_a_reason(self, language):
        state = load_game(self.game_id).begin(2).state
        verbs = {verb for actions in state.actions.values() for verb in actions}
        travel = {"drive", "direct", "charter", "shuttle", "ops-flight", "dispatch"}
        # A computer never asks the researcher to choose: it names a card that it knows she has.
        deeds = {*verbs, *state.event_cards} - travel - {"train", "ship", "ask"}
        texts = load_texts(language, load_presenter(self.game_id).packages)
        assert {f"advice-{deed}" for deed in deeds} <= texts.keys
