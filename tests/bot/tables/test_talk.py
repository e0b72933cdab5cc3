"""What a table remembers of its talk."""

from bot.tables import lobby, talk
from tests.support.tabletop import ALICE, BOB, Tabletop


def with_a_computer(*hands, **options):
    table = Tabletop("pandemic", **options)
    table.do(lobby.add_computer, ALICE, "strong")
    roles = ("medic", "scientist", "dispatcher")
    seats = {str(n): {"role": roles[n - 1], "hand": hand} for n, hand in enumerate(hands, 1)}
    return table.start(turn=1, seats=seats)


def answer(table):
    table.do(talk.ask, 2)
    return talk.heard(table.read())[-1]


def test_nobody_is_asked_for_a_card_that_they_told_of_and_then_gave_away():
    blue = ["chicago", "london", "madrid", "paris"]
    table = with_a_computer(["atlanta", "airlift"], [], blue, epidemics=5)
    table.do(talk.say, 1, talk.mark(talk.remark(table.read(), 1)))
    assert (answer(table).card, answer(table).other) == ("atlanta", 1)
    table.play(ALICE, "give atlanta 2")
    table.play(BOB, "accept")
    assert answer(table).card is None
    assert [*table.table.heard] == [3]


def test_a_computer_with_nothing_in_mind_still_answers():
    table = with_a_computer([], [], ["lima", "paris"], open_hands=True)
    before = len(table.entries)
    assert answer(table).colour is None
    assert [event["kind"] for event in table.entries[before].events][-1] == "told"
