"""One person at several seats of a cooperative game."""

import pytest

from bot.tables import lobby, play, seating, votes
from bot.tables.pace import DAY, PACES
from bot.tables.table import Status
from engines import Move, Refusal
from tests.support.tabletop import ALICE, BOB, CAROL, HERE, Tabletop, person


def alice_twice(holder=None, **position):
    """Alice has seats 1 and 3. The `holder` has Atlanta, where everyone stands."""
    if position:
        position["seats"] = {
            str(seat): {"hand": ["atlanta"] * (seat == holder)} for seat in (1, 2, 3)
        }
    top = Tabletop("pandemic")
    top.do(lobby.add_seat, ALICE, by=ALICE)
    assert top.table.seats_of(ALICE) == [1, 3]
    return top.start(**position)


def move(top, seat, words):
    top.do(play.play, Move(seat, tuple(words.split())), by=top.table.people[seat].id)


def test_nobody_is_asked_for_their_own_consent_but_a_friend_still_is():
    top = alice_twice(1, turn=1)
    move(top, 1, "give atlanta 3")
    assert [*top.read().asked()] == [1]
    assert top.read().state.position()["seats"]["3"]["hand"] == ["atlanta"]
    top.undo(ALICE)
    move(top, 1, "give atlanta 2")
    assert top.awaited == [BOB]


def test_a_friends_request_is_still_asked_of_each_of_my_seats():
    top = alice_twice(2, turn=2)
    move(top, 2, "give atlanta 3")
    assert [*top.read().asked()] == [3]
    assert top.read().seat_of(ALICE) == 3


def test_nobody_is_pinged_for_passing_the_turn_to_themselves():
    top = alice_twice(turn=3)
    calls = top.table.calls
    move(top, 3, "end")
    assert (top.awaited, top.called_since(calls)) == ([ALICE], [])


def test_a_person_has_one_vote_and_is_no_judge_of_their_own_lateness():
    top = alice_twice(turn=1)
    top.wait(DAY + 1)
    assert [seat for seat, player in top.table.seats.items() if player.summons] == [2]
    top.do(votes.change_settings, 2, PACES["live"], None, None, by=BOB)
    top.do(lambda m: votes.answer(m, ALICE, m.table.proposals[0].number, True, moderator=False))
    assert top.table.pace.live
    for seat in (1, 2):
        top.do(votes.vote_to_end, seat)
    assert top.table.status is Status.ABANDONED


@pytest.mark.parametrize("going", [seating.leave, seating.depart, seating.forget])
def test_someone_who_goes_gives_up_every_seat(going):
    top = alice_twice()
    top.do(going, ALICE)
    assert [*top.table.people] == [2]
    top.do(seating.take_further, BOB, 3, by=BOB)
    with pytest.raises(Refusal, match="seat-taken"):
        top.do(seating.take_further, BOB, 3, by=BOB)
    top.do(seating.substitute, 1, person(CAROL))
    assert top.table.seats_of(BOB) == [2, 3]


def test_each_person_gets_one_result_which_is_marked_and_unrated():
    top = alice_twice()
    top.play_out()
    assert sorted((s.user_id, s.solo, s.place) for s in top.scores) == [
        (ALICE, 1, None),
        (BOB, 1, None),
    ]


def test_a_rematch_keeps_the_openers_seats_and_invites_each_other_person_once():
    top = alice_twice()
    top.play_out()
    assert len(lobby.rematch(top.read(), HERE, person(ALICE)).seats_of(ALICE)) == 2
    assert len(lobby.rematch(top.read(), HERE, person(BOB)).invited) == 1


def test_the_role_menu_is_for_the_seat_that_was_taken_last():
    top = Tabletop("pandemic", ALICE)
    for role in ("medic", "scientist"):
        top.do(lambda m, role=role: lobby.pick(m, m.seat_of(ALICE), "roles", role))
        top.do(lobby.add_seat, ALICE)
    top.do(lobby.drop_seat, ALICE)
    assert [player.picks for player in top.table.players] == [
        {"roles": "medic"},
        {"roles": "scientist"},
    ]


def test_someone_who_had_two_secret_hands_can_come_back_to_one():
    top = Tabletop("pandemic", epidemics=5)
    top.do(lobby.add_seat, ALICE, by=ALICE)
    top.start()
    assert top.game.has_secrets(top.read().state.view(None))
    top.do(seating.leave, ALICE, by=ALICE)
    top.do(seating.substitute, 3, person(ALICE), by=ALICE)
    assert top.table.seats_of(ALICE) == [3]


def test_a_consent_that_is_undone_is_asked_for_again():
    seats = {"1": {"hand": ["one-quiet-night"]}, "2": {"hand": ["atlanta"]}}
    top = Tabletop("pandemic").start(turn=2, seats=seats)
    move(top, 2, "give atlanta 1")
    move(top, 1, "accept")
    move(top, 1, "one-quiet-night")
    top.undo(ALICE)
    top.undo(ALICE)
    assert top.read().asked()[1].kind == "consent"
