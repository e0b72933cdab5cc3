from collections import Counter
from itertools import permutations

import pytest

from bot.tables import holders, lobby, order
from bot.tables.quiet_hours import QuietHours
from tests.bot.tables.situations import refused
from tests.support.tabletop import ALICE, BOB, CAROL, DAN, EVE, Tabletop, person

ZONES = {ALICE: "Asia/Tokyo", BOB: "Europe/Berlin", CAROL: "America/Los_Angeles"}
WESTWARDS = {(ALICE, BOB, CAROL), (BOB, CAROL, ALICE), (CAROL, ALICE, BOB)}


def seated(table):
    return tuple(each.id for each in table.table.people.values())


def with_zones(table):
    for user, zone in ZONES.items():
        table.prefer(user, quiet=QuietHours(zone=zone))
    return table


def test_every_order_comes_up_whoever_joined_first():
    orders = Counter(seated(Tabletop("immune", *ZONES, lots=seed)) for seed in range(120))
    assert len(orders) == 6
    assert min(orders.values()) >= 10


def test_leaving_and_joining_again_draws_no_new_lot():
    for seed in range(10):
        table = Tabletop("immune", *ZONES, lots=seed)
        before = seated(table)
        table.do(lobby.leave, BOB)
        table.do(lobby.join, person(BOB))
        assert seated(table) == before


def test_a_slow_table_follows_the_sun_from_anyone():
    tables = (Tabletop("immune", *j, lots=n) for j in permutations(ZONES) for n in range(8))
    assert {seated(with_zones(table)) for table in tables} == WESTWARDS


def test_someone_without_a_zone_leaves_the_others_in_order():
    for seed in range(10):
        order_ = seated(with_zones(Tabletop("immune", *ZONES, DAN, lots=seed)))
        assert tuple(user for user in order_ if user != DAN) in WESTWARDS


def test_a_live_table_is_only_shuffled():
    tables = (Tabletop("immune", *ZONES, lots=seed, pace="live") for seed in range(40))
    assert len({seated(with_zones(table)) for table in tables}) == 6


def test_a_player_sets_the_order_and_can_give_it_back():
    table = with_zones(Tabletop("immune", *ZONES, lots=1))
    first, second, third = before = seated(table)
    with refused("not-seated"):
        table.do(order.move_up, EVE, holders.mark(table.table, third))
    table.do(order.move_up, ALICE, holders.mark(table.table, third))
    table.do(lobby.join, person(DAN))
    assert (seated(table), order.method(table.read())) == ((first, third, second, DAN), "set")
    table.do(lobby.leave, DAN)
    table.do(order.reset, BOB)
    assert seated(table) == before


@pytest.mark.parametrize("god", ZONES)
def test_the_volcano_god_can_be_chosen_and_stays_so_as_others_join(god):
    table = with_zones(Tabletop("pompeii", *ZONES, lots=1, volcano_god=True))
    table.do(order.choose_bystander, ALICE, holders.mark(table.table, god))
    table.do(lobby.join, person(DAN))
    assert table.start().read().state.god == table.seat(god)
