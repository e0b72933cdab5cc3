"""No query that play makes reads more as more tables are stored."""

import re
import sqlite3

from bot.store.migrate import migrations
from bot.store.sqlite import Sqlite

ONE_ROW_A_SHARD = ("heartbeats",)


async def test_every_query_goes_by_an_index_and_a_tables_rows_by_their_table(rig, monkeypatch):
    asked, read = {}, Sqlite.read

    async def noted(self, sql, *values):
        asked[sql] = values
        return await read(self, sql, *values)

    monkeypatch.setattr(Sqlite, "read", noted)
    await rig.start("pandemic")
    await rig.arrange(turn=1)
    await rig.carol.tap("Watch", rig.board)
    await rig.alice.slash("play", move="end")
    for command in ("log", "games", "stats", "challenge"):
        await rig.bob.slash(command)
    await rig.bob.tap("Immune")
    for scope in ("server", "past", "finished"):
        await rig.carol.slash("games", scope=scope)
    await rig.wait(3600)

    empty = sqlite3.connect(":memory:")
    for script in migrations().values():
        for statement in script:
            empty.execute(statement)
    assert len(asked) > 15
    for sql, values in asked.items():
        plan = "\n".join(row[-1] for row in empty.execute(f"EXPLAIN QUERY PLAN {sql}", values))
        assert {*re.findall(r"SCAN (\w+)", plan)} <= {*ONE_ROW_A_SHARD, "oldest"}, (sql, plan)
        assert "table_id=?" in plan or "WHERE table_id = ?" not in sql, (sql, plan)
    empty.close()
