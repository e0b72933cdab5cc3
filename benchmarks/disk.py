"""What a game takes in the database, while it is played and once it is packed."""

from argparse import Namespace
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import chain, count, cycle, islice, zip_longest
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks import report
from bot.store.jobs import JobKind
from bot.store.migrate import schema_tables
from bot.store.posts import CHANNEL, Post, Purpose
from bot.store.sqlite import Sqlite
from bot.store.store import Store, open_store
from bot.store.tables import Change
from bot.tables import computers
from bot.tables.table import Place
from engines import GAME_IDS, load_game
from tests.support.databases import empty_postgres
from tests.support.tabletop import PEOPLE, Tabletop

GAMES = 24
SNOWFLAKE = 1_400_000_000_000_000_000

Saves = Sequence[Change]


def play(name: str, players: int, seed: int) -> Saves:
    """Every save of a game between people who make the easy computer's moves."""
    top = Tabletop(name, *PEOPLE[:players])
    saves = [Change(top.table)]
    top.start(seed)
    while True:
        outcome, match = top.outcome, top.read()
        saves.append(Change(top.table, outcome.entry, None, outcome.scores))
        if not top.table.open:
            return saves
        seat = next(iter(match.asked()))
        advice = top.game.advise(*computers.question(match, seat, "easy", top.entries))
        top.do(computers.follow, seat, advice, match.table.step)


def at_table(saves: Saves, id: int) -> Saves:
    """The same game at a table of its own, with its clock running until the end."""
    own = {"id": id, "place": Place(guild=SNOWFLAKE, channel=SNOWFLAKE + id)}
    return [
        replace(
            save,
            table=save.table.model_copy(update=own),
            scores=[replace(score, table_id=id, guild_id=SNOWFLAKE) for score in save.scores],
            jobs={JobKind.WAKE: save.table.round_at if save.table.open else None},
        )
        for save in saves
    ]


async def save_in_turns(store: Store, games: Sequence[Saves]) -> None:
    """Games that run at the same time share pages, so packing one frees only part of some."""
    for save in filter(None, chain(*zip_longest(*games))):
        await store.tables.save(save)


async def record_messages(store: Store, saves: Saves) -> None:
    table = saves[-1].table
    posts = [(Purpose.LOBBY, CHANNEL), (Purpose.BOARD, CHANNEL)]
    posts += [(p, each.id) for each in table.people.values() for p in (Purpose.HAND, Purpose.CALL)]
    shown = {"digest": "0" * 16, "pictures": [f"board-{'0' * 16}.png"], "sent_at": table.created_at}
    for purpose, recipient in posts:
        where = {"recipient": recipient, "channel": SNOWFLAKE, "message": SNOWFLAKE}
        await store.posts.save(table.id, Post(purpose=purpose, **where, **shown))


async def pack_all(store: Store) -> None:
    while await store.database.read("SELECT 1 FROM archives WHERE story IS NULL LIMIT 1"):
        await store.archives.pack_some()


async def bytes_used(store: Store) -> int:
    """By every row and index, leaving out the space that is free for other games."""
    read = store.database.read
    if isinstance(store.database, Sqlite):
        [(used,)] = await read(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return used
    names = schema_tables()
    await read(f"VACUUM FULL {', '.join(names)}")
    [sizes] = await read("SELECT " + ", ".join(f"pg_total_relation_size('{n}')" for n in names))
    return sum(sizes)


async def growth(store: Store, played: Sequence[Saves]) -> list[float]:
    """Bytes a game: halfway, after the last move, and once packed."""
    games = [*map(at_table, played, count(1))]
    empty, sizes = await bytes_used(store), []
    await save_in_turns(store, [saves[: len(saves) // 2] for saves in games])
    for saves in games:
        await record_messages(store, saves)
    sizes.append(await bytes_used(store))
    await save_in_turns(store, [saves[len(saves) // 2 :] for saves in games])
    sizes.append(await bytes_used(store))
    await pack_all(store)
    sizes.append(await bytes_used(store))
    return [(size - empty) / len(games) for size in sizes]


@asynccontextmanager
async def empty_store(postgres: str | None, directory: Path) -> AsyncIterator[Store]:
    if postgres:
        async with empty_postgres(postgres) as url, open_store(url) as store:
            yield store
        return
    with TemporaryDirectory(dir=directory) as folder:
        async with open_store(f"sqlite:///{folder}/disk.db") as store:
            await store.database.write("PRAGMA synchronous = OFF")
            yield store


async def measure(options: Namespace, directory: Path) -> None:
    servers = {"SQLite": None} | ({"PostgreSQL": options.postgres} if options.postgres else {})
    rows = []
    for name in GAME_IDS:
        game = load_game(name)
        counts = islice(cycle(game.player_counts(game.read_options({}))), GAMES)
        played = [play(name, players, seed) for seed, players in enumerate(counts)]
        largest = max(played, key=lambda saves: sum(len(repr(save.entry)) for save in saves))
        for label, games in (("mean", played), ("largest", [largest] * GAMES)):
            rows.append(row := [f"{name}, {label}", f"{mean(map(len, games)) - 2:.0f}"])
            for postgres in servers.values():
                async with empty_store(postgres, directory) as store:
                    row += [f"{size / 1000:.0f} KB" for size in await growth(store, games)]
    stages = (f"{each}: {stage}" for each in servers for stage in ("halfway", "ending", "packed"))
    report.table(["Game", "Moves", *stages], rows)
