import pytest

from bot.tables.history import by_turn, of_turns, turn_ends
from engines import GAME_IDS
from tests.support.tabletop import Tabletop


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_turns_own_entries_tell_it_and_show_it_as_the_whole_history_does(game):
    top = Tabletop(game).start()
    top.play_out()
    turns = by_turn(top.game, top.table, top.entries)
    for turn, end in turn_ends(top.entries).items():
        own = of_turns(top.entries, turn, turn)
        assert by_turn(top.game, top.table, own).get(turn) == turns.get(turn)
        assert turn_ends(own)[turn] is end
        assert sum(entry.turn != turn for entry in own) <= 1
