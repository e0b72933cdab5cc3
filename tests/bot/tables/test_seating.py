import pytest

from bot.tables import holders, seating, votes, watching
from bot.tables.pace import DAY
from bot.tables.table import Place, Status
from tests.bot.tables.situations import pandemic, refused, three
from tests.support.tabletop import ALICE, BOB, CAROL, EVE, HERE, Tabletop, person


def test_a_seat_that_is_left_keeps_its_cards_for_a_substitute():
    table = pandemic()
    hand = table.read().state.view(2).seats[2].hand
    with refused("seat-taken"):
        table.do(seating.substitute, 2, person(EVE))
    table.do(seating.vacate, 2)
    with refused("already-seated"):
        table.do(seating.substitute, 2, person(ALICE))
    table.do(seating.substitute, 2, person(EVE))
    assert (table.seat(EVE), table.read().state.view(2).seats[2].hand) == (2, hand)


def test_the_last_person_cannot_hand_the_game_to_computers():
    table = pandemic()
    table.do(seating.seat_computer, BOB, 2, "easy")
    with refused("last-person"):
        table.do(seating.seat_computer, ALICE, 1, "easy")


def test_nobody_gives_away_anothers_seat():
    with refused("seat-taken"):
        pandemic().do(seating.seat_computer, ALICE, 2, "easy")


def test_a_table_that_everyone_leaves_ends():
    table = pandemic()
    for seat in (1, 2):
        table.do(seating.vacate, seat)
    assert table.table.status is Status.ABANDONED


def test_a_paused_game_takes_no_move_and_resumes_anywhere_in_its_server():
    table = pandemic()
    table.do(seating.pause, 1)
    with refused("status-paused"):
        table.play(ALICE, "end")
    with refused("nothing-to-resume"):
        table.do(seating.resume, 1, Place(guild=2, channel=20))
    table.do(seating.resume, 1, elsewhere := Place(guild=HERE.guild, channel=20))
    assert (table.table.place, table.awaited) == (elsewhere, [ALICE])


def test_only_a_player_or_a_moderator_is_in_charge():
    match = pandemic().read()
    assert seating.in_charge(match, BOB, moderator=False) == 2
    assert seating.in_charge(match, EVE, moderator=True) is None
    with refused("not-in-charge"):
        seating.in_charge(match, EVE, moderator=False)


def test_watchers_are_limited():
    table = pandemic()
    for user in range(watching.MAX_WATCHERS):
        table.do(watching.watch, 1000 + user, "en")
    with refused("too-many-watchers"):
        table.do(watching.watch, EVE, "en")


def test_a_forgotten_user_leaves_no_trace():
    table = three()
    table.do(watching.watch, BOB, "en")
    table.do(seating.forget, BOB)
    stored = table.table.model_dump_json(exclude={"id"})
    assert "Bob" not in stored
    assert f'"{BOB}"' not in stored
    assert table.table.open


class TestOnePersonOneSeat:
    def both_gone(self, table):
        for seat in (2, 1):
            table.do(seating.vacate, seat)
        return table

    @pytest.mark.parametrize("forgotten", [False, True])
    @pytest.mark.parametrize(("game", "options"), [("pompeii", {}), ("pandemic", {"epidemics": 5})])
    def test_with_rivals_or_secrets_one_can_only_go_back(self, game, options, forgotten):
        table = self.both_gone(Tabletop(game, ALICE, BOB, CAROL, **options).start())
        if forgotten:
            table.do(seating.forget, ALICE)
        with refused("had-another-seat"):
            table.do(votes.ask_for_seat, 2, person(ALICE))
        table.do(votes.ask_for_seat, 1, person(ALICE))
        assert table.seat(ALICE) == 1

    def test_teammates_with_open_hands_may_swap(self):
        table = self.both_gone(three())
        table.do(votes.ask_for_seat, 2, person(ALICE))
        assert table.seat(ALICE) == 2

    def test_the_mark_of_a_forgotten_user_goes_when_the_game_ends(self):
        table = three()
        mark = str(holders.mark(table.table, BOB))
        table.do(seating.evict, 2)
        table.do(seating.forget, BOB)
        table.do(seating.abandon)
        assert mark not in table.table.model_dump_json()


class TestSomeoneWhoWasEvicted:
    def asking(self):
        table = three()
        table.do(seating.evict, 2)
        table.do(votes.ask_for_seat, 2, person(BOB), by=BOB)
        return table

    def answer(self, table, user, agrees=True, *, moderator=False):
        [proposal] = table.table.proposals
        table.do(lambda m: votes.answer(m, user, proposal.number, agrees, moderator=moderator))

    def test_returns_once_all_the_others_allow_it(self):
        table = self.asking()
        self.answer(table, ALICE)
        assert not table.seat(BOB)
        self.answer(table, CAROL)
        assert table.seat(BOB) == 2

    def test_or_a_moderator_who_is_not_themselves(self):
        table = self.asking()
        with refused("not-yours"):
            self.answer(table, BOB, moderator=True)
        self.answer(table, EVE, moderator=True)
        assert table.seat(BOB) == 2

    def test_may_ask_again_only_the_next_day(self):
        table = self.asking()
        self.answer(table, ALICE, agrees=False)
        with refused("asked-today"):
            table.do(votes.ask_for_seat, 2, person(BOB))
        table.wait(DAY)
        table.do(votes.ask_for_seat, 2, person(BOB))
        assert table.table.proposals

    def test_asks_no_more_once_the_seat_is_taken(self):
        table = self.asking()
        table.do(seating.substitute, 2, person(EVE))
        assert table.table.proposals == []
