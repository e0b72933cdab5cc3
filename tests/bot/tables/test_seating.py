from bot.tables import seating
from bot.tables.table import PACES, Place, Status
from tests.bot.tables.situations import pandemic, refused, three
from tests.support.tabletop import ALICE, BOB, CAROL, EVE, HERE, person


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


def test_a_game_ends_early_only_with_every_vote():
    table = three()
    for seat in (1, 2):
        table.do(seating.vote_to_end, seat)
    table.do(seating.play_on, CAROL)
    table.do(seating.vote_to_end, 3)
    assert table.table.open
    for seat in (1, 2):
        table.do(seating.vote_to_end, seat)
    assert table.table.status is Status.ABANDONED


def test_only_a_player_or_a_moderator_is_in_charge():
    match = pandemic().read()
    assert seating.in_charge(match, BOB, moderator=False) == 2
    assert seating.in_charge(match, EVE, moderator=True) is None
    with refused("not-in-charge"):
        seating.in_charge(match, EVE, moderator=False)


def test_settings_that_are_not_given_stay():
    table = pandemic()
    table.do(seating.change_settings, 1, PACES["daily"], "ja", None)
    assert (table.table.language, table.table.hints) == ("ja", True)


def test_watchers_are_limited():
    table = pandemic()
    for user in range(seating.MAX_WATCHERS):
        table.do(seating.toggle_watch, 1000 + user, "en")
    with refused("too-many-watchers"):
        table.do(seating.toggle_watch, EVE, "en")


def test_a_forgotten_user_leaves_no_trace():
    table = three()
    table.do(seating.toggle_watch, BOB, "en")
    table.do(seating.forget, BOB)
    stored = table.table.model_dump_json(exclude={"id"})
    assert "Bob" not in stored
    assert f'"{BOB}"' not in stored
    assert table.table.open
