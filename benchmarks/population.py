"""A database of many games in progress: copies of some that were played through the referee."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from bot.catalogue import all_presenters, games_of
from bot.referee import Referee
from bot.screens.messages import hand_screen
from bot.screens.scene import Scene
from bot.store.listings import listing_row
from bot.store.posts import Post, Purpose
from bot.store.store import open_store
from bot.store.tables import members
from bot.tables import lobby, play
from bot.tables.match import Match
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.preferences import Preferences
from bot.tables.table import Place, Table
from engines import Game, play_out, random_move
from tests.support.loopback import Discord
from tests.support.loopback.model import Message, snowflake

SERVERS = 1000
PRESENTERS = all_presenters()


def move_at_random(random: Random, match: Match) -> None:
    seat = next(iter(match.asked()))
    if match.halt:
        play.pass_halt(match, seat)
    else:
        play.play(match, random_move(match.state, seat, random))


def new_table(game: Game, place: Place, people: list[Person]) -> Table:
    table = lobby.new_table(game, place, people[0].language, PACES["daily"], {}, time.time())
    table.players = [Player(person=person) for person in people]
    return table


async def _original(referee: Referee, name: str, number: int) -> Match:
    """Stopped anywhere in a random game. One in four is in Japanese."""
    random, game = Random(number), referee.games[name]
    language = random.choice(["en", "en", "en", "ja"])
    seats = random.choice(game.player_counts(game.read_options({})))
    people = [
        Person(id=number * 10 + seat, name=f"Player {seat}", language=language)
        for seat in range(1, seats + 1)
    ]
    table = new_table(game, Place(guild=1, channel=number), people)
    rehearsal = play_out(game, game.begin(seats, table.options, number), ["random"] * seats, random)
    await referee.open(table)
    match = await referee.change(table.id, lambda m: lobby.start(m, number * 10 + 1, number))
    for _ in range(random.randrange(len([*rehearsal]))):
        match = await referee.change(table.id, partial(move_at_random, random))
        if not match.table.open:
            break
    return await referee.change(table.id, _already_pinged) if match.table.open else match


def _already_pinged(match: Match) -> None:
    """Or every copy would ping at the same moment, ten minutes from now."""
    for player in match.table.players:
        if player.wait:
            player.wait.ping_at = None


@dataclass(frozen=True)
class Originals:
    path: Path
    matches: list[Match]

    @classmethod
    async def play(cls, path: Path, number: int) -> "Originals":
        """As many of each game."""
        matches, numbers = [], count(1)
        async with open_store(f"sqlite:///{path}") as store:
            await store.database.write("PRAGMA synchronous = OFF")
            referee = Referee(store, games_of(PRESENTERS))
            for name in islice(cycle(referee.games), number):
                while not (match := await _original(referee, name, next(numbers))).table.open:
                    pass
                matches.append(match)
        return cls(path, matches)

    async def copy(self, path: Path, number: int, discord: Discord, *, shown: bool) -> list[Table]:
        """Each copy has players and a channel of its own, in one of `discord`'s servers.

        If `shown`, it has its history, and its board and hands are there in `discord`. If not, it
        has only its position.
        """
        async with open_store(f"sqlite:///{path}"):
            pass
        tables, guilds = [], [*discord.guilds.values()]
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA cache_size = -500000")
            database.execute("ATTACH ? AS originals", [str(self.path)])
            database.executemany("INSERT INTO guilds (id) VALUES (?)", [[g.id] for g in guilds])
            ids = Random(0).sample(range(2**48), number)
            for id, match, guild in zip(ids, cycle(self.matches), cycle(guilds)):
                table = _copy_of(match.table, id, guild, discord if shown else None)
                _insert(database, table, match.table.id, 0 if shown else table.step)
                if shown:
                    _show(database, replace(match, table=table), discord)
                tables.append(table)
        return tables


def _copy_of(table: Table, id: int, guild, discord: Discord | None) -> Table:
    def newcomer(player: Player) -> Player:
        locale = "ja" if table.language == "ja" else "en-US"
        user = discord.user(player.person.name, locale).id if discord else snowflake()
        return player.model_copy(update={"person": player.person.model_copy(update={"id": user})})

    place = Place(guild=guild.id, channel=discord.channel(guild).id if discord else snowflake())
    players = [*map(newcomer, table.players)]
    return table.model_copy(update={"id": id, "place": place, "players": players})


def _insert(database: sqlite3.Connection, table: Table, original: int, from_version: int) -> None:
    place, document = table.place, table.model_dump_json()
    database.execute(
        "INSERT INTO tables VALUES (?, ?, ?, 1, ?, ?, ?, ?, 1, 0)",
        (table.id, place.guild, place.channel, table.version, table.step, time.time(), document),
    )
    database.execute(
        "INSERT INTO entries SELECT ?, version, turn, moves, events, position, undoer, format,"
        " undone FROM originals.entries WHERE table_id = ? AND version >= ?",
        (table.id, original, from_version),
    )
    database.execute(
        "INSERT INTO jobs (table_id, kind, due_at) SELECT ?, kind, due_at FROM originals.jobs"
        " WHERE table_id = ? AND kind = 'wake'",
        (table.id, original),
    )
    database.execute("INSERT INTO listings VALUES (?, ?, ?, ?, ?)", listing_row(table, 0))
    seats = [(table.id, user, *flags) for user, flags in members(table).items()]
    database.executemany("INSERT INTO members VALUES (?, ?, ?, ?)", seats)


def _show(database: sqlite3.Connection, match: Match, discord: Discord) -> None:
    table = match.table
    for person in table.people.values():
        preferences = Preferences(dm_channel=discord.users[person.id].dm.id)
        database.execute(
            "INSERT INTO users VALUES (?, ?)", (person.id, preferences.model_dump_json())
        )
    for post in _posts(match, discord):
        message = Message(discord.channels[post.channel], discord.users.get(post.recipient))
        message.channel.messages[message.id], message.changed_at = message, time.monotonic()
        message.write({}, [("picture.png", 0)])
        post.message, post.version, post.sends = message.id, table.version, 1
        key = (table.id, post.purpose.value, post.recipient)
        database.execute(
            "INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?)",
            (*key, post.message, post.version, post.model_dump_json()),
        )


def _posts(match: Match, discord: Discord) -> Iterator[Post]:
    table = match.table
    told = {"turn": table.turn, "call": table.calls, "bulletin": table.bulletins}
    yield Post(purpose=Purpose.BOARD, channel=table.place.channel, **told)
    for seat, person in table.people.items():
        screen = hand_screen(Scene(match, PRESENTERS[table.game], person.language, seat))
        shows = {"digest": screen.digest, "pictures": [each.name for each in screen.pictures]}
        channel = discord.users[person.id].dm.id
        yield Post(purpose=Purpose.HAND, recipient=person.id, channel=channel, **shows)
