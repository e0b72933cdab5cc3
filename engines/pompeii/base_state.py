"""The state that Pompeii's verbs act on, and the choices that are open in it."""

from collections import Counter
from collections.abc import Mapping

from engines.core.moves import Seat, Words
from engines.core.state import State
from engines.pompeii.areas import BIT, Area, area_of, squares_in
from engines.pompeii.board import TILES, TWO_FACED_TILES, Card, Square, faces
from engines.pompeii.city import City
from engines.pompeii.events import Died
from engines.pompeii.rules import RULE_SETS
from engines.pompeii.view import Phase, PompeiiView, Relatives, Runs, SeatView


class BaseState(State[PompeiiView]):
    phase = Phase.SETTLING
    turn: Seat = 1
    city = City({}, {})
    hands: Mapping[Seat, tuple[int, ...]]
    supply: Mapping[Seat, int]
    saved: Mapping[Seat, int]
    dead: Mapping[Seat, int]
    deck: tuple[Card, ...] = ()
    bag: Words = ()
    set_aside: Words = ()

    # At most one of these four is open. With none, a card is due.
    relatives: Relatives | None = None
    omen = False
    tile: str | None = None
    runs: Runs | None = None

    def __init__(
        self,
        players: int,
        seed: int,
        *,
        rules: str,
        double_sided: bool,
        volcano_god: bool,
        meeples: bool,
        pieces: int | None,
    ) -> None:
        super().__init__(players, seed)
        self.rules = RULE_SETS[rules]
        self.double_sided = double_sided
        self.meeples = meeples
        self.god = players if volcano_god else None
        self.mortals = range(1, players + 1 - volcano_god)
        self.pieces_each = pieces or self.rules.pieces_each(len(self.mortals))
        self.hands = dict.fromkeys(self.mortals, ())
        self.supply = self.saved = self.dead = dict.fromkeys(self.mortals, 0)

    @property
    def all_tiles(self) -> Words:
        return TILES + TWO_FACED_TILES if self.double_sided else TILES

    @property
    def chooser(self) -> Seat:
        """Whose decision is open."""
        return self.god if self.god and (self.omen or self.tile) else self.turn

    def view(self, viewer: Seat | None) -> PompeiiView:
        return PompeiiView(
            viewer=viewer,
            rules=self.rules.id,
            double_sided=self.double_sided,
            meeples=self.meeples,
            god=self.god,
            phase=self.phase,
            turn=self.turn,
            seats={seat: self.seat_view(seat, viewer) for seat in self.mortals},
            city=self.city,
            cards_left=len(self.deck),
            bag=dict(Counter(sorted(self.bag))),
            set_aside=self.set_aside,
            relatives=self.relatives,
            omen=self.omen,
            tile=self.tile,
            runs=self.runs,
            result=self.result,
        )

    def seat_view(self, seat: Seat, viewer: Seat | None = None) -> SeatView:
        hand = self.hands[seat]
        shown = hand if seat == viewer else None
        return SeatView(shown, len(hand), self.supply[seat], self.saved[seat], self.dead[seat])

    # The open choices.

    def relative_squares(self) -> list[Square]:
        relatives = self.relatives
        if not relatives or not relatives.left or not self.supply[self.turn]:
            return []
        return self.rules.relative_squares(self.city, relatives.origin, relatives.housed)

    def omen_victims(self, square: Square) -> list[Seat]:
        owners = dict.fromkeys(self.city.pieces.get(square, ()))
        return [owner for owner in owners if self.rules.omen_may_take(self.god or self.turn, owner)]

    def omen_squares(self) -> list[Square]:
        return squares_in(area_of(filter(self.omen_victims, self.city.pieces)))

    def lava_sites(self, tile: str) -> Area:
        sites = 0
        for symbol in faces(tile):
            sites |= self.city.lava_sites(symbol)
        return sites

    def threatened(self, square: Square) -> bool:
        """Whether the next tile could land there."""
        return any(self.lava_sites(tile) & BIT[square] for tile in set(self.bag))

    def runners(self) -> list[Square]:
        """The squares from which the player whose turn it is may run."""
        if not self.runs or not self.runs.left:
            return []
        return [square for square in self.city.squares_of(self.turn) if square != self.runs.resting]

    # Rules call these while they play a move on a draft.

    def clear_away_cards(self) -> None:
        """The cards and the unplaced pieces leave the game."""
        self.deck = ()
        self.hands = dict.fromkeys(self.mortals, ())
        self.supply = dict.fromkeys(self.mortals, 0)

    def kill(self, area: Area, cause: str) -> None:
        squares = squares_in(area & area_of(self.city.pieces))
        if not squares:
            return
        for seat in self.mortals:
            lost = [at for at in squares for owner in self.city.pieces[at] if owner == seat]
            if lost:
                self.dead = added(self.dead, seat, len(lost))
                self.tell(Died(seat, tuple(lost), cause))
        self.city = self.city.without_pieces_in(area)


def added(counts: Mapping[Seat, int], seat: Seat, change: int) -> Mapping[Seat, int]:
    return {**counts, seat: counts[seat] + change}
