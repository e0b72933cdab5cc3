"""The moves before the eruption."""

from collections.abc import Sequence

from engines.core.moves import WHOLE, Offer, Phrase, Seat, Words
from engines.pompeii import turn
from engines.pompeii.base_state import BaseState, added
from engines.pompeii.board import BUILDING_AT, NUMBERED, Square
from engines.pompeii.events import Discarded, Sacrificed, Settled
from engines.pompeii.verb import PompeiiVerb
from engines.pompeii.view import Phase, Relatives


def relatives_brought(state: BaseState, card: int, square: Square) -> int:
    """How many relatives may follow if this card is played here, as far as pieces last."""
    if state.phase is not Phase.RELATIVES or state.city.is_wild(card):
        return 0
    return min(state.rules.relatives_due(state.city, square), state.supply[state.turn] - 1)


class Play(PompeiiVerb):
    word = "play"
    leads = True
    kinds = ("card", "square")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return _cards(state, seat), False
        if len(args) == 1:
            return state.city.vacant(NUMBERED[int(args[0])].squares) or state.city.vacant(), False
        return WHOLE

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        card, square = int(args[0]), args[1]
        state.tell(Settled(seat, card, square, state.city.is_wild(card)))
        state.relatives = Relatives(square, relatives_brought(state, card, square))
        _spend(state, seat, card)
        place(state, seat, square)
        turn.await_relative(state)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase:
        if not args:
            return Phrase("refusal-not-held", card=word)
        building = NUMBERED[int(args[0])]
        if word in building.squares or state.city.is_wild(int(args[0])):
            return no_place(word)
        squares = tuple(state.city.vacant(building.squares))
        return Phrase("refusal-other-building", card=args[0], squares=squares)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) == 1 and state.city.is_wild(int(args[0])):
            return Phrase("cost-wild")
        if len(args) == 2 and (count := relatives_brought(state, int(args[0]), args[1])):
            room = state.rules.relative_squares(state.city, args[1], ())
            return Phrase("cost-relatives", count=count) if room else None
        return None

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        """A wild card gets none, since its many squares would crowd out the other cards."""
        cards = [card for card in _cards(state, seat) if not state.city.is_wild(int(card))]
        return [move for card in cards for move in self.moves(state, seat, (card,))]


class Discard(PompeiiVerb):
    word = "discard"
    leads = True
    kinds = ("card",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (_cards(state, seat), False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        _spend(state, seat, int(args[0]))
        state.tell(Discarded(seat, int(args[0])))
        turn.draw(state)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase:
        return Phrase("refusal-not-held", card=word)


class Omen(PompeiiVerb):
    word = "omen"
    leads = True
    kinds = ("square", "seat")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return state.omen_squares(), False
        if len(args) == 1:
            return [str(owner) for owner in state.omen_victims(args[0])], False
        return WHOLE

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        square, owner = args[0], int(args[1])
        state.city = state.city.without_piece(square, owner)
        state.dead = added(state.dead, owner, 1)
        state.tell(Sacrificed(seat, owner, square))
        turn.draw(state)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase:
        square = args[0] if args else word
        owners = state.city.pieces.get(square, ())
        if not owners:
            return Phrase("refusal-nobody-there", square=square)
        if args and word not in map(str, owners):
            victims = tuple(state.omen_victims(square))
            return Phrase("refusal-other-victim", square=square, seats=victims)
        return Phrase("refusal-own-piece")

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-own-piece") if args[1:] == (str(seat),) else None

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != 1:
            return None
        return Phrase("cost-victims", seats=tuple(state.omen_victims(args[0])))

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        moves = super().shortcuts(state, seat)
        return [args for args in moves if args[1] != str(seat)] or moves


def _cards(state: BaseState, seat: Seat) -> list[str]:
    return [str(card) for card in dict.fromkeys(state.hands[seat])]


def _spend(state: BaseState, seat: Seat, card: int) -> None:
    hand = list(state.hands[seat])
    hand.remove(card)
    state.hands = {**state.hands, seat: tuple(hand)}


def place(state: BaseState, seat: Seat, square: Square) -> None:
    state.city = state.city.with_piece(square, seat)
    state.supply = added(state.supply, seat, -1)


def no_place(square: Square) -> Phrase:
    return Phrase("refusal-full" if square in BUILDING_AT else "refusal-no-building", square=square)
