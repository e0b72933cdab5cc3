"""Laying a tile."""

from collections.abc import Sequence

from engines.core.moves import WHOLE, Offer, Phrase, Seat, Words
from engines.pompeii import turn
from engines.pompeii.areas import BIT, squares_in
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import GATES, LAVA_STARTS, Square, faces
from engines.pompeii.events import GateClosed, LavaLaid
from engines.pompeii.verb import PompeiiVerb


class Lava(PompeiiVerb):
    word = "lava"
    leads = True
    kinds = ("square", "symbol")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        assert state.tile
        if not args:
            return squares_in(state.lava_sites(state.tile)), False
        symbols = faces(state.tile)
        if len(args) == len(symbols):  # Only a two-faced tile needs its symbol named.
            return WHOLE
        return [symbol for symbol in symbols if state.city.lava_sites(symbol) & BIT[args[0]]], False

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        assert state.tile
        square, symbol = args[0], args[1] if args[1:] else state.tile
        doomed = state.city.doomed_by(square)
        state.city = state.city.with_lava(square, symbol)
        state.tell(LavaLaid(seat, square, symbol))
        if square in GATES:
            state.tell(GateClosed(GATES[square].id))
        state.kill(BIT[square], "lava")
        state.kill(doomed, "cut-off")
        turn.after_tile(state)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase:
        assert state.tile
        if args:
            symbols = tuple(self.offer(state, seat, args)[0])
            return Phrase("refusal-other-face", square=args[0], symbols=symbols)
        if word in state.city.lava:
            return Phrase("refusal-under-lava", square=word)
        unseen = {at: s for s, at in LAVA_STARTS.items() if s not in state.city.lava.values()}
        if state.tile in unseen.values():
            return Phrase("refusal-first-tile", symbol=state.tile, square=LAVA_STARTS[state.tile])
        if word in unseen:
            return Phrase("refusal-reserved", square=word, symbol=unseen[word])
        return Phrase("refusal-not-touching", square=word, tile=state.tile)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return _harm(state, seat, args[0]) if args else None

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        """Those that cost the others more than the seat itself, if any do."""

        def pays(args: Words) -> bool:
            victims = state.city.pieces_in(state.city.doomed_by(args[0]))
            return len(victims) > 2 * victims.count(seat)

        moves = super().shortcuts(state, seat)
        return [*filter(pays, moves)] or moves

    def gentlest(self, state: BaseState, seat: Seat) -> Words:
        """The arguments of a move that kills as few pieces as any."""
        city = state.city
        return min(
            self.moves(state, seat), key=lambda args: len(city.pieces_in(city.doomed_by(args[0])))
        )


def _harm(state: BaseState, seat: Seat, square: Square) -> Phrase | None:
    victims = state.city.pieces_in(state.city.doomed_by(square))
    gate = GATES[square].id if square in GATES else None
    if not victims:
        return Phrase("cost-closes", gate=gate) if gate else None
    own = victims.count(seat)
    others = tuple(sorted(set(victims) - {seat}))
    return Phrase("cost-kills", count=len(victims) - own, seats=others, own=own, gate=gate)
