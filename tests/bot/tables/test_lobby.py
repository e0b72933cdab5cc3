import pytest

from bot.tables import holders, lobby, seating
from bot.tables.pace import DAY, HOUR
from bot.tables.player import Player
from bot.tables.table import Place, Status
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
        lobby.rematch(table.read(), HERE, person(ALICE))
    table.do(seating.abandon)
    with refused("not-seated"):
        lobby.rematch(table.read(), HERE, person(EVE))
    again = lobby.rematch(table.read(), HERE, person(ALICE))
    assert (again.status, again.options["rules"]) == (Status.LOBBY, "boxed")


def test_a_rematch_asks_the_others_keeps_their_votes_and_rotates_the_seats():
    table = Tabletop("pandemic", ALICE, BOB, CAROL, epidemics=5)
    for seat in (1, 2, 3):
        table.do(lobby.toggle_vote, seat, "open_hands")
    table.start().do(seating.abandon)
    again = table.rematch(CAROL)
    assert [each.id for each in again.table.people.values()] == [CAROL]
    for user in (ALICE, BOB):
        again.do(lobby.join, person(user))
    assert [each.id for each in again.start().table.people.values()] == [BOB, CAROL, ALICE]
    assert again.table.options["open_hands"] is True


class TestRemoval:
    def remove(self, table, by, user, *, moderator=False):
        mark = holders.mark(table.table, user)
        table.do(lambda match: seating.remove(match, by, mark, moderator=moderator))

    def test_the_owner_removes_someone_who_stays_out_until_let_back(self):
        table = Tabletop("pandemic")
        self.remove(table, ALICE, BOB)
        with refused("removed"):
            table.do(lobby.join, person(BOB))
        table.do(lambda match: seating.unbar_all(match, ALICE, moderator=False))
        table.do(lobby.join, person(BOB))
        assert table.seat(BOB)

    def test_another_player_may_not_until_the_lobby_is_theirs(self):
        table = Tabletop("pandemic", ALICE, BOB, CAROL)
        with refused("cannot-remove"):
            self.remove(table, BOB, CAROL)
        table.do(lobby.leave, ALICE)
        self.remove(table, BOB, CAROL)
        assert not table.seat(CAROL)

    def test_once_the_game_is_on_only_a_moderator_may(self):
        table = Tabletop("pompeii").start()
        with refused("cannot-remove"):
            self.remove(table, ALICE, BOB)
        self.remove(table, EVE, BOB, moderator=True)
        assert table.table.players[1].vacant


def test_a_rematch_stays_in_its_server_and_can_be_turned_down():
    table = Tabletop("immune").start()
    table.do(seating.abandon)
    with refused("another-server"):
        lobby.rematch(table.read(), Place(guild=2, channel=20), person(ALICE))
    again = table.rematch(ALICE)
    again.do(lobby.leave, BOB)
    assert again.table.invited == []


def test_an_owner_who_leaves_is_not_remembered():
    table = Tabletop("immune")
    table.do(lobby.leave, ALICE)
    assert table.table.owner == BOB


def test_computers_that_an_older_release_left_unnumbered_are_told_apart():
    table = Tabletop("immune", ALICE)
    table.do(lambda match: match.table.players.extend(Player(computer="easy") for _ in range(3)))
    stored = table.table
    assert len({holders.mark_of(stored, player) for player in stored.players}) == 4
