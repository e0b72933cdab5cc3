"""A table in hand: its stored self, its game's state, and what has changed since loading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

from bot.tables.history import Entry
from bot.tables.player import Player, Stops
from bot.tables.preferences import Preferences
from bot.tables.quiet_hours import Rest
from bot.tables.table import Status, Table
from engines import Decision, DecisionKind, Event, Game, Move, Phrase, Refusal, State
from engines.core.moves import NOTHING, Offer, Seat, Words
from renderers import Language

_NO_REST = Rest()


def deny(key: str, **details: object) -> NoReturn:
    """Refuse with the text `deny-<key>`."""
    raise Refusal(Phrase(f"deny-{key}", **details))


@dataclass
class Match:
    table: Table
    game: Game[Any]
    now: float
    preferences: Mapping[int, Preferences] = field(default_factory=dict)
    current: State[Any] | None = None
    undoer: Seat | None = None

    user: int | None = None
    """Whose click is being acted on."""
    moves: list[Move] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    acted: set[Seat] = field(default_factory=set)
    """The seats whose controls must go stale."""
    undone: int | None = None
    """The version of the entry that was taken back."""
    _decided: tuple[State[Any], Sequence[Decision]] | None = field(default=None, repr=False)

    @property
    def state(self) -> State[Any]:
        if self.current is None:
            deny("not-started" if self.table.open else "closed")
        return self.current

    @property
    def actors(self) -> list[Seat]:
        """The seats of whoever has clicked."""
        return self.table.seats_of(self.user)

    def player(self, seat: Seat) -> Player:
        return self.table.players[seat - 1]

    def preferences_of(self, seat: Seat) -> Preferences:
        person = self.player(seat).person
        return (self.preferences.get(person.id) if person else None) or Preferences()

    def seat_of(self, user: int) -> Seat:
        return self.seat_for(user) or deny("not-seated")

    def seat_for(self, user: int) -> Seat | None:
        """Of several: the one they turned to, that is asked, or else whose turn comes soonest."""
        seats = self.table.seats_of(user)
        if len(seats) < 2:
            return next(iter(seats), None)
        if self.table.status is Status.LOBBY:
            return max(
                seats, key=lambda seat: (self.player(seat).further, self.player(seat).number)
            )
        asked, count = self.asked(), len(self.table.players)
        now = next(iter(asked), 1)
        return min(
            seats, key=lambda s: (not self.player(s).in_hand, s not in asked, (s - now) % count)
        )

    def last_moved(self, seat: Seat) -> int:
        """The version in which a seat's player last moved, at any seat of theirs."""
        return max(self.player(each).last_moved for each in (seat, *self.table.held_with(seat)))

    def can_undo(self, seat: Seat) -> bool:
        return self.undoer in self.table.held_with(seat)

    def require(self, *statuses: Status) -> None:
        if self.table.status not in statuses:
            deny(f"status-{self.table.status}")

    def require_open(self) -> None:
        self.require(Status.LOBBY, Status.PLAYING, Status.PAUSED)

    def restore(self, entry: Entry) -> None:
        table = self.table
        self.current = self.state_at(entry)
        table.step, table.turn, self.undoer = entry.version, entry.turn, entry.undoer

    def state_at(self, entry: Entry) -> State[Any]:
        table = self.table
        players = len(table.players)
        return self.game.restore(players, table.options, table.seed, entry.position, entry.format)

    @property
    def decisions(self) -> Sequence[Decision]:
        """Kept for as long as the state is, since a panel asks hundreds of times."""
        if not self._decided or self._decided[0] is not self.state:
            self._decided = self.state, self.state.decisions()
        return self._decided[1]

    @property
    def halt(self) -> Decision | None:
        return next((d for d in self.decisions if d.kind is DecisionKind.HALT), None)

    def asked(self) -> dict[Seat, Decision]:
        """Whom the table is waiting for. At a halt, that is only those who want to be asked."""
        if self.table.status is not Status.PLAYING:
            return {}
        if halt := self.halt:
            return {seat: halt for seat in halt.holders if self._stops_for(seat, halt)}
        return {decision.seat: decision for decision in self.decisions}

    def next_words(self, seat: Seat, prefix: Words = ()) -> Offer:
        """The engine's offer, less the move that only the table may make."""
        if self.table.status is not Status.PLAYING:
            return NOTHING
        words, whole = self.state.next_words(seat, prefix)
        if halt := self.halt:
            if prefix == halt.default:
                return NOTHING
            words = [word for word in words if (*prefix, word) != halt.default]
        return words, whole

    def stops(self, seat: Seat, card: str) -> Stops:
        return self.player(seat).stops.get(card, self.preferences_of(seat).stops)

    def rest(self, seat: Seat) -> Rest:
        """Someone who sits down to a live game is there and awake, whatever their settings."""
        return _NO_REST if self.table.pace.live else self.preferences_of(seat).rest

    def language_of(self, seat: Seat) -> Language:
        return self.preferences_of(seat).language or self.table.people[seat].language

    def _stops_for(self, seat: Seat, halt: Decision) -> bool:
        player = self.player(seat)
        if player.passed or player.vacant:
            return False
        if player.computer or player.stop_once:
            return True
        cards = [word for word in self.state.next_words(seat)[0] if (word,) != halt.default]
        if halt.matters and any(card in player.ahead for card in cards):
            return True
        if player.absent_in_turn == self.table.turn or self.rest(seat).away_until > self.now:
            return False
        wanted = {self.stops(seat, card) for card in cards if card not in player.ahead}
        return "always" in wanted or ("matters" in wanted and halt.matters)
