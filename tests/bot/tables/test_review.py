"""Which moments of a review one reader is shown."""

from bot.tables import lobby
from bot.tables.pace import PACES
from bot.tables.player import Former, Person
from bot.tables.review import Moment, Review, shown_to
from bot.tables.reviewing import without_hollow_praise
from bot.tables.table import Place
from engines import load_game

ALICE, BOB, CAROL = (Person(id=n, name=f"P{n}", language="en") for n in (1, 2, 3))


def table():
    place = Place(guild=1, channel=1)
    return lobby.new_table(load_game("pandemic"), place, "en", PACES["none"], {}, 0, ALICE, BOB)


def shown(at, person, *moments):
    made = [
        Moment(kind=kind, turn=n, version=10 * n, index=0, seat=seat, side=None, change=change)
        for n, (kind, seat, change) in enumerate(moments, 1)
    ]
    return [each.turn for each in shown_to(Review(format=1, moments=made), at, person.id)]


def test_a_mistake_is_shown_only_to_whoever_had_the_seat_then():
    at, mistakes = table(), [("mistake", 1, -0.3), ("mistake", 2, -0.3), ("mistake", 1, -0.3)]
    at.former = [Former(seat=1, person=CAROL, since=0, until=15, turns=1, mark=3)]
    at.players[0].since = 15
    assert [shown(at, each, *mistakes) for each in (ALICE, BOB, CAROL)] == [[3], [2], [1]]


def test_a_computers_lapses_are_shown_to_anyone_but_are_few():
    assert shown(table(), CAROL, *[("lapse", 1, -0.5)] * 3, ("luck", 2, 0.1)) == [1, 2, 4]


def test_a_good_move_keeps_its_place_and_mistakes_are_few():
    moments = [*[("mistake", 1, -0.5)] * 4, *[("luck", 2, 0.2)] * 4, ("good", 1, 0.04)]
    assert shown(table(), ALICE, *moments) == [1, 2, 5, 6, 9]


def test_slight_moments_only_make_up_three():
    assert shown(table(), BOB, ("luck", 1, 0.3), *[("luck", 1, 0.01)] * 5) == [1, 2, 3]


def test_nobody_is_praised_in_a_turn_in_which_they_erred():
    mistake, own, teammates = (
        Moment(kind=kind, turn=1, version=1, index=0, seat=seat, side=None, change=change)
        for kind, seat, change in (("mistake", 1, -0.2), ("good", 1, 0.04), ("good", 2, 0.04))
    )
    assert without_hollow_praise([mistake, own, teammates]) == [mistake, teammates]
