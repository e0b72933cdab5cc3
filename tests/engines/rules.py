"""A rule test is a position, some moves and an outcome."""

import pytest

from engines import Refusal, load_game, parse_move


class Played:
    """A game after some moves. The position's keys read as attributes."""

    def __init__(self, state, events):
        self.state, self.events = state, events

    def __getattr__(self, key):
        return self.state.position()[key]

    def seat(self, number):
        return self.seats[str(number)]

    def then(self, *moves):
        state, events = self.state, list(self.events)
        for move in moves:
            state, happened = state.apply(parse_move(move))
            events += happened
        assert state.audit() == []
        return Played(state, events)

    def reason(self, move):
        """Why a move is refused: the key, without its `refusal-`, and the details."""
        with pytest.raises(Refusal) as caught:
            self.state.apply(parse_move(move))
        reason = caught.value.reason
        return reason.key.removeprefix("refusal-"), reason.details

    def refuses(self, move):
        return self.reason(move)[0]

    def offers(self, prefix):
        return list(self.state.next_words(*parse_move(prefix))[0])


def position(game, *seats, players=None, options=None, seed=0, **keys):
    """`seats` are seats 1, 2, …"""
    keys["seats"] = {str(number): seat for number, seat in enumerate(seats, 1)}
    return Played(*load_game(game).begin(players or max(2, len(seats)), options, seed, keys))
