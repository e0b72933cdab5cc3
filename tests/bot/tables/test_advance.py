from bot.tables import advance
from tests.bot.tables.situations import immune, pandemic
from tests.support.tabletop import ALICE, BOB


def test_an_outing_set_in_advance_is_played_without_asking():
    table = immune()
    outing = next(w for w in advance.offered(table.read(), 2, "go").words if w != "party")
    table.do(advance.choose, 2, "go", (outing,), by=BOB)
    table.play(ALICE, "aim 2 party")
    assert (table.moves[-1], table.awaited) == (f"2 go {outing}", [ALICE])


def test_one_that_is_withdrawn_is_not():
    table = immune()
    table.do(advance.choose, 2, "go", (), by=BOB)
    table.do(advance.withdraw, 2, "go", by=BOB)
    table.play(ALICE, "aim 2 party")
    assert sorted(table.awaited) == [ALICE, BOB]


def test_stopping_once_lasts_for_that_turn():
    table = pandemic(hands=([], ["airlift"]))
    table.do(advance.set_stop_once, 2, True, by=BOB)
    table.play(ALICE, "end")
    assert table.read().halt
    table.wait(table.table.pace.reaction)
    assert (table.read().halt, table.player(BOB).stop_once) == (None, False)
