import pytest

from bot.tables import lobby, seating
from bot.tables.table import DAY, HOUR, Status
from tests.bot.tables.situations import refused
from tests.support.tabletop import ALICE, BOB, CAROL, DAN, EVE, HERE, Tabletop, person


def test_nobody_joins_twice_or_past_the_last_seat():
    table = Tabletop("pandemic", ALICE, BOB, CAROL)
    with refused("already-seated"):
        table.do(lobby.join, person(BOB))
    table.do(lobby.join, person(DAN))
    with refused("full"):
        table.do(lobby.join, person(EVE))
    with refused("full"):
        table.do(lobby.add_computer, ALICE, "easy")


@pytest.mark.parametrize(
    "act", [(lobby.start, EVE, 1), (lobby.add_computer, EVE, "easy"), (lobby.remove_computer, EVE)]
)
def test_only_a_player_runs_the_lobby(act):
    with refused("not-seated"):
        Tabletop("pandemic").do(*act)


def test_a_game_needs_its_fewest_players_and_a_computer_counts():
    table = Tabletop("immune", ALICE)
    with refused("too-few"):
        table.start()
    table.do(lobby.add_computer, ALICE, "easy")
    assert table.start().table.status is Status.PLAYING
    with refused("status-playing"):
        table.do(lobby.join, person(BOB))


def test_the_last_computer_added_is_the_one_removed():
    table = Tabletop("immune", ALICE)
    for level in ("easy", "strong"):
        table.do(lobby.add_computer, ALICE, level)
    table.do(lobby.remove_computer, ALICE)
    assert [player.computer for player in table.table.players] == [None, "easy"]


def test_a_lobby_closes_when_its_last_person_leaves():
    table = Tabletop("immune", ALICE)
    table.do(lobby.add_computer, ALICE, "easy")
    table.do(lobby.leave, ALICE)
    assert table.table.status is Status.ABANDONED


@pytest.mark.parametrize(("pace", "life"), [("live", HOUR), ("daily", DAY)])
def test_an_idle_lobby_closes_and_a_click_keeps_it_open(pace, life):
    table = Tabletop("pandemic", ALICE, pace=pace)
    table.wait(life - 1)
    table.do(lobby.join, person(BOB), by=BOB)
    table.wait(life - 1)
    assert table.table.open
    table.wait(1)
    assert not table.table.open


@pytest.mark.parametrize(("voters", "open_hands"), [([1], None), ([1, 2], True), ([1, 2, 2], None)])
def test_an_option_for_everyone_needs_every_persons_vote(voters, open_hands):
    table = Tabletop("pandemic", epidemics=5)
    table.do(lobby.add_computer, ALICE, "easy")
    for seat in voters:
        table.do(lobby.toggle_vote, seat, "open_hands")
    assert table.start().table.options["open_hands"] is open_hands


def test_a_role_goes_to_whoever_picked_it_first():
    table = Tabletop("pandemic")
    table.do(lobby.pick, 2, "roles", "medic")
    with refused("taken"):
        table.do(lobby.pick, 1, "roles", "medic")
    state = table.start().read().state
    assert table.game.role(state.view(None), table.seat(BOB)) == "medic"


def test_a_rematch_keeps_the_options_and_waits_for_the_end():
    table = Tabletop("pompeii", rules="boxed").start()
    with refused("status-playing"):
        lobby.rematch(table.read(), HERE, ALICE)
    table.do(seating.abandon)
    with refused("not-seated"):
        lobby.rematch(table.read(), HERE, EVE)
    again = lobby.rematch(table.read(), HERE, ALICE)
    assert (again.status, again.options["rules"]) == (Status.LOBBY, "boxed")
