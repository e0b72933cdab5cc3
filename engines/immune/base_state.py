"""The state that Immune's verbs act on, and the parts of a turn that need no decision."""

from collections.abc import Mapping

from engines.core.events import TurnBegan
from engines.core.moves import Seat, Words
from engines.core.state import State
from engines.immune import events
from engines.immune.deck import Deck, without
from engines.immune.seat import DRAFT_PICKS, HOSPITAL_DRAW, INCOME, Player
from engines.immune.view import ImmuneView, Phase


class BaseState(State[ImmuneView]):
    turn: Seat = 1
    phase = Phase.DRAFT
    pathogen_deck: Words = ()
    adaptive_deck: Words = ()
    face_up: str | None = None
    exchanged = False
    target: Seat | None = None
    struck: str | None = None
    pick: str | None = None
    guess: str | None = None

    def __init__(self, players: int, seed: int, deck: Deck) -> None:
        super().__init__(players, seed)
        self.deck = deck
        self.at: Mapping[Seat, Player] = dict.fromkeys(self.seats, Player())

    def put(self, seat: Seat, player: Player) -> None:
        self.at = {**self.at, seat: player}

    def adaptive_held(self, seat: Seat) -> Words:
        section = self.deck.section
        return tuple([card for card in self.at[seat].hand if section[card] == "adaptive"])

    def placed(self) -> list[str]:
        """Every card in play outside the two decks."""
        cards = [self.face_up] if self.face_up else []
        for player in self.at.values():
            cards += (*player.hand, *player.cured.values(), *player.covered.values())
            cards += (pathogen for pathogen, count in player.row.items() for _ in range(count))
        return cards

    def _advance(self) -> None:
        if self.target and self.pick and self.guess and not self.result:
            self._reveal(self.target, self.pick, self.guess)
        while self.phase is Phase.INFECTION and not self.face_up and not self.result:
            self._begin_turn()

    # The draft.

    @property
    def pool(self) -> Words:
        """The cards still on offer."""
        return without(self.deck.draft_cards, self.placed()) if self.phase is Phase.DRAFT else ()

    def picks_left(self, seat: Seat) -> int:
        if self.phase is not Phase.DRAFT:
            return 0
        return DRAFT_PICKS - len(self.at[seat].hand) + len(self.adaptive_held(seat))

    def pass_draft(self) -> None:
        backwards = [(self.turn - step - 1) % self.players + 1 for step in self.seats]
        if picking := [seat for seat in backwards if self.picks_left(seat) > 0]:
            self.turn = picking[0]
            self.tell(TurnBegan(self.turn))
        else:
            self.turn, self.phase = 1, Phase.INFECTION

    # A turn.

    def _begin_turn(self) -> None:
        seat, player = self.turn, self.at[self.turn]
        self.tell(TurnBegan(seat))
        if player.hospital:
            self._draw(seat, HOSPITAL_DRAW)
            if not self.result:
                self.put(seat, self.at[seat].but(hospital=False))
                self.tell(events.Discharged(seat))
                self.pass_turn()
        elif player.ready and player.goal:
            self.finish([seat], player.goal)
        else:
            self._earn(seat, INCOME)
            self._draw(seat, 1)
            if not self.result:
                self._turn_up(seat)

    def pass_turn(self) -> None:
        self.turn, self.phase = self.turn % self.players + 1, Phase.INFECTION

    def _earn(self, seat: Seat, qol: int) -> None:
        self.put(seat, self.at[seat].earning(qol))
        self.tell(events.Earned(seat, qol))

    def _draw(self, seat: Seat, count: int) -> None:
        cards, self.adaptive_deck = self.adaptive_deck[:count], self.adaptive_deck[count:]
        if cards:
            self.put(seat, self.at[seat].receiving(self.deck, cards))
            self.tell(events.Drew(seat, len(cards)))
            self.tell(events.Received(seat, cards, seen_by=(seat,)))
        if not self.adaptive_deck:
            self._run_out()

    def _turn_up(self, seat: Seat) -> None:
        if self.pathogen_deck:
            self.face_up, self.pathogen_deck = self.pathogen_deck[0], self.pathogen_deck[1:]
            self.tell(events.TurnedUp(seat, self.face_up))
        if not self.pathogen_deck:
            self._run_out()

    def _run_out(self) -> None:
        best = max(player.score for player in self.at.values())
        self.finish([seat for seat, player in self.at.items() if player.score == best], "deck")

    def _reveal(self, target: Seat, pick: str, guess: str) -> None:
        self.tell(events.WentOut(target, self.turn, pick, guess, self.struck))
        loser, winner = (target, self.turn) if pick == guess else (self.turn, target)
        self._earn(winner, self.deck.reward[pick])
        self.infect(loser)

    def infect(self, seat: Seat) -> None:
        """The face-up pathogen joins a row, which ends the infection step."""
        assert self.face_up
        player = self.at[seat]
        self.put(seat, player.catching(self.deck, self.face_up))
        self.tell(events.Caught(seat, self.face_up, self.face_up in player.cured))
        if seat != self.turn and player.about_to_win and not self.at[seat].goal:
            self.tell(events.Thwarted(seat))
        self.face_up = self.target = self.struck = self.pick = self.guess = None
        self.phase, self.exchanged = Phase.HEALING, False
