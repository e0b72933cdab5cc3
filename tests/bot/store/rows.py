"""Things to store. Ids are as large as Discord's."""

from bot.store.migrate import schema_tables
from bot.store.tables import Change
from bot.tables.history import Entry
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.scores import Score
from bot.tables.table import Place, Status, Table

NOW = 1_800_000_000.123456
GUILD, CHANNEL, ALICE, BOB = (1_400_000_000_000_000_000 + n * 1000 for n in range(4))


def a_table(id=1, *, users=(ALICE, BOB), guild=GUILD, channel=None, **fields):
    times = dict.fromkeys(("created_at", "touched_at", "clocks_checked"), NOW + id)
    return Table(
        id=id,
        game="nim",
        place=Place(guild=guild, channel=channel or CHANNEL + id),
        language="ja",
        pace=PACES["daily"],
        options={},
        hints=False,
        version=1,
        seed=2**127 + 1,
        players=[Player(person=Person(id=user, name="さくら 🌸 '?\\")) for user in users],
        **times | fields,
    )


def a_score(table, user=ALICE, **fields):
    usual = {"level": None, "role": "medic", "won": 1, "place": 1, "finished_at": NOW + table.id}
    return Score(table.id, user, "さくら", table.place.guild, table.game, **usual | fields)


async def add(store, id=1, *, jobs=None, **fields):
    table = a_table(id, **fields)
    await store.tables.save(Change(table, jobs=jobs or {}))
    return table


def later(table, **fields):
    return table.model_copy(update={"version": table.version + 1, **fields})


def move(table, words, turn=1, **parts):
    table = later(table, step=table.version + 1, turn=turn)
    entry = Entry(table.version, turn, [words], [{"kind": "took"}], {"last": words}, 1)
    return Change(table, entry, **parts)


async def play(store, table, words, turn=1, **parts):
    change = move(table, words, turn, **parts)
    await store.tables.save(change)
    return change.table


async def finish(store, table):
    await store.tables.save(Change(table := later(table, status=Status.FINISHED)))
    return table


async def everything(store):
    read = store.database.read
    return {name: {*await read(f"SELECT * FROM {name}")} for name in schema_tables()}
