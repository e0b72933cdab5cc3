from bot.tables import computers, seating
from bot.tables.history import read_events
from bot.tables.outcome import MID_TURN_LAG
from engines import Advice, Phrase
from tests.bot.tables.situations import pandemic
from tests.support.tabletop import ALICE, BOB


def computers_turn(**arrangement):
    table = pandemic(**arrangement)
    table.do(seating.seat_computer, BOB, 2, "easy")
    table.play(ALICE, "end")
    return table


def advice(words, *then):
    return Advice(tuple(words.split()), Phrase("why"), (*map(advice, then),))


def test_a_computer_is_told_its_own_secrets_and_nobody_elses():
    table = computers_turn(epidemics=5)
    question = computers.question(table.read(), 2, "easy", table.entries)
    happened = [event for entry in table.entries for event in read_events(table.game, entry)]
    assert (1,) in {event.seen_by for event in happened}
    assert {event.seen_by for event in question.events} == {None, (2,)}
    assert question.view == table.read().state.view(2)


def test_advice_for_an_older_position_is_not_played():
    table = computers_turn()
    step = table.table.step
    table.do(computers.follow, 2, advice("drive miami"), step)
    table.do(computers.follow, 2, advice("drive washington"), step)
    assert table.moves == ["1 end", "2 drive miami"]


def test_what_a_computer_has_planned_is_played_in_one_step_as_far_as_it_is_legal():
    table = computers_turn()
    step = table.table.step
    table.do(computers.follow, 2, advice("drive miami", "drive bogota", "drive tokyo"), step)
    assert table.moves == ["1 end", "2 drive miami", "2 drive bogota"]
    assert table.table.step == step + 1


def test_advice_that_is_refused_gives_way_to_the_default():
    match = computers_turn().read()
    assert computers.follow(match, 2, advice("drive tokyo"), match.table.step)
    assert [*map(str, match.moves)] == ["2 end"]


def test_the_board_waits_a_little_while_a_computer_is_in_mid_turn():
    table = computers_turn()
    assert (table.outcome.deliver_at, table.outcome.think_at) == (table.now, table.now)
    table.do(computers.follow, 2, advice("drive miami"), table.table.step)
    assert table.outcome.deliver_at == table.now + MID_TURN_LAG
