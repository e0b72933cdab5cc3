"""One table in memory, on a clock of its own: the real table layer, with no Discord or database.

As in the bot, every act starts from what was stored, and a refused one changes nothing.
"""

import json
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from itertools import count, islice, takewhile

from bot.tables import calls, computers, lobby, play, timeouts
from bot.tables.history import TableNote, read_events
from bot.tables.loading import load
from bot.tables.outcome import enact
from bot.tables.pace import PACES
from bot.tables.player import Person
from bot.tables.preferences import Preferences
from bot.tables.table import Place, Table
from engines import Move, load_game

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
HERE = Place(guild=1, channel=10)
ALICE, BOB, CAROL, DAN, EVE = PEOPLE = (101, 102, 103, 104, 105)
NAMES = dict(zip(PEOPLE, ("Alice", "Bob", "Carol", "Dan", "Eve"), strict=True))


def person(user):
    return Person(id=user, name=NAMES[user])


class Tabletop:
    def __init__(self, game, *users, pace="daily", lots=None, **options):
        """A lobby. Its people sit in the order given, unless there is a seed to draw `lots` by."""
        self.game = load_game(game) if isinstance(game, str) else game
        self.now, self.preferences = NOON, {}
        self.entries, self.scores = [], []
        people = map(person, users or (ALICE, BOB))
        table = lobby.new_table(self.game, HERE, "en", PACES[pace], options, self.now, *people)
        table.computer_seed = lots or 0
        for seat, player in table.seats.items() if lots is None else ():
            player.rank = seat
        self._document = table.model_dump_json()
        self.do(lambda match: None)

    def read(self):
        table = Table.model_validate_json(self._document)
        entry = self.entries[-1] if self.entries else None
        return load(table, entry, self.game, self.now, self.preferences)

    @cached_property
    def table(self):
        """To look at, not to change."""
        return self.read().table

    def do(self, act, *arguments, by=None):
        """Call `act(match, *arguments)` as a user's click or, with no `by`, as the bot."""
        match = self.read()
        self.outcome = outcome = enact(match, lambda m: act(m, *arguments), by)
        self._document = match.table.model_dump_json()
        vars(self).pop("table", None)
        if match.undone:
            self.entries.pop()
        if entry := outcome.entry:
            events, position = json.loads(json.dumps((entry.events, entry.position)))
            self.entries.append(replace(entry, events=events, position=position))
        self.scores += outcome.scores
        return match

    def start(self, seed=1, **position):
        """Deal. With a position, go on from there as if play had led to it."""
        first = next(iter(self.table.people.values())).id
        self.do(lobby.start, first, seed)
        return self.start_at(**position) if position else self

    def start_at(self, **position):
        self.do(_arrange, position)
        return self

    def rematch(self, user):
        again = Tabletop(self.game)
        again._document = lobby.rematch(self.read(), HERE, person(user)).model_dump_json()
        again.do(lambda match: None)
        return again

    def seat(self, user):
        return self.table.seat_of(user)

    def play(self, user, *moves):
        for words in moves:
            move = Move(self.seat(user), tuple(words.split()))
            self.do(play.play, move, by=user)

    def undo(self, user):
        previous = self.entries[-2] if len(self.entries) > 1 else None
        self.do(play.undo, self.seat(user), previous, by=user)

    def prefer(self, user, **settings):
        self.preferences.setdefault(user, Preferences()).update(**settings)
        self.do(lambda match: None)

    def wait(self, seconds):
        """Let time pass, waking the table whenever it has asked to be."""
        end = self.now + seconds
        while (due := self.outcome.wake_at) and due <= end:
            self.now = max(self.now, due)
            self.do(timeouts.wake)
            assert self.outcome.wake_at != due, "a wake left its work undone"
        self.now = end

    def think(self):
        """Make one move for an awaited computer."""
        match = self.read()
        seat, level = computers.awaited(match)
        advice = self.game.advise(*computers.question(match, seat, level, self.entries))
        self.do(computers.follow, seat, advice, match.table.step)

    @property
    def awaited(self):
        """The people that the table is waiting for."""
        match = self.read()
        return [match.table.people[seat].id for seat in match.asked() if seat in match.table.people]

    @property
    def moves(self):
        return [move for entry in self.entries for move in entry.moves]

    @property
    def notes(self):
        """(why, seat) for each move that the table made in a player's name."""
        events = (event for entry in self.entries for event in read_events(self.game, entry))
        return [(event.key, event.seat) for event in events if isinstance(event, TableNote)]

    def called_since(self, call):
        """The people who have been pinged in the channel since the table had made so many calls."""
        match = self.read()
        return [match.table.people[seat].id for seat in calls.in_channel_since(match, call)]

    def play_out(self, moves=None):
        """Make default moves for whoever is awaited: so many, or to the end."""
        for _ in islice(takewhile(lambda _: self.table.open, count()), moves):
            self.do(lambda match: play.play_default(match, min(match.asked()), "covered"))

    def player(self, user):
        return self.table.players[self.seat(user) - 1]


def _arrange(match, position):
    table = match.table
    match.current = match.game.begin(len(table.players), table.options, table.seed, position).state
    table.step = 0  # Makes the save write an entry, as it does for the deal.
    for player in table.players:
        player.wait = None
