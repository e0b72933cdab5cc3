"""Turns that are written down: plans for a teammate, and my own next turn."""

from bot.tables import advance, plans, seating
from bot.tables.offers import offers
from bot.tables.written import PLAN, QUEUE
from tests.bot.tables.situations import immune, pandemic, refused, three
from tests.support.tabletop import ALICE, BOB, CAROL, EVE, Tabletop, person


def write(table, user, key, *moves):
    seat = table.seat(user)
    for words in moves:
        table.do(plans.extend_draft, seat, key, tuple(words.split()), by=user)
    if key in table.player(user).drafts:
        table.do(plans.confirm, seat, key, by=user)
    return table.player(user).ahead[key].number


def posted(table):
    found = plans.posted(table.read()).items()
    return {by: [" ".join(m.words) for m in plan.moves] for by, plan in found if not plan.misfit}


class TestAPlan:
    def test_plays_nothing_until_the_active_player_takes_it_up(self):
        table = pandemic()
        number = write(table, BOB, PLAN, "drive miami", "drive bogota")
        assert table.moves == []
        with refused("plan-not-yours"):
            table.do(plans.play_posted, 2, number)
        table.do(plans.play_posted, 1, number)
        assert table.moves == ["1 drive miami", "1 drive bogota"]

    def test_has_its_authors_consent(self):
        table = pandemic()
        table.do(plans.play_posted, 1, write(table, BOB, PLAN, "give atlanta 2", "drive miami"))
        assert table.moves == ["1 give atlanta 2", "2 accept", "1 drive miami"]

    def test_stops_short_of_any_reveal(self):
        with refused("plan-reveals"):
            write(pandemic(), BOB, PLAN, "end")

    def test_is_withdrawn_when_its_words_would_do_something_else(self):
        table = pandemic(cubes={"atlanta": {"red": 1}, "miami": {"red": 1}})
        number = write(table, BOB, PLAN, "treat red")
        table.play(ALICE, "drive miami")
        assert plans.posted(table.read())[2].misfit.why == "changed"
        with refused("plan-stale"):
            table.do(plans.play_posted, 1, number)

    def test_keeps_its_rest_when_its_first_step_is_played_by_hand(self):
        table = pandemic(cubes={"atlanta": {"blue": 3}})
        number = write(table, BOB, PLAN, "treat blue", "treat blue")
        table.play(ALICE, "treat blue")
        table.do(plans.play_posted, 1, number)
        assert table.moves == ["1 treat blue"] * 2

    def test_comes_back_when_it_is_undone(self):
        table = pandemic()
        table.do(plans.play_posted, 1, write(table, BOB, PLAN, "drive miami", "drive bogota"))
        assert posted(table) == {}
        table.undo(ALICE)
        assert posted(table) == {2: ["drive miami", "drive bogota"]}

    def test_stands_beside_each_teammates_until_withdrawn_or_the_turn_ends(self):
        table = three()
        write(table, BOB, PLAN, "drive miami")
        write(table, CAROL, PLAN, "drive chicago")
        assert posted(table) == {2: ["drive miami"], 3: ["drive chicago"]}
        table.do(advance.withdraw, 2, PLAN)
        assert [*posted(table)] == [3]
        table.play(ALICE, "end")
        assert posted(table) == {}

    def test_is_not_for_rivals(self):
        with refused("nothing-to-plan"):
            plans.draft(immune().read(), 2, PLAN)


class TestAQueuedTurn:
    def test_is_played_when_it_comes_as_far_as_its_first_reveal(self):
        table = pandemic()
        assert offers(table.read(), 2).queue
        write(table, BOB, QUEUE, "drive miami", "end")
        assert not offers(table.read(), 2).queue
        table.play(ALICE, "end")
        assert (table.moves, table.awaited) == (["1 end", "2 drive miami", "2 end"], [ALICE])
        assert table.player(BOB).ahead == {}

    def test_can_be_only_the_start_of_one(self):
        table = pandemic()
        write(table, BOB, QUEUE, "drive miami")
        table.play(ALICE, "end")
        assert (table.moves[-1], table.awaited, table.called_since(0)) == (
            "2 drive miami",
            [BOB],
            [BOB],
        )

    def test_is_not_played_while_it_is_being_written(self):
        table = pandemic()
        table.do(plans.extend_draft, 2, QUEUE, ("drive", "miami"))
        table.play(ALICE, "end")
        assert (table.moves, table.player(BOB).drafts) == (["1 end"], {})

    def test_is_dropped_whole_if_any_move_no_longer_fits(self):
        table = pandemic(cubes={"miami": {"yellow": 1}})
        write(table, BOB, QUEUE, "drive miami", "treat yellow", "end")
        table.play(ALICE, "drive miami", "treat yellow")
        assert offers(table.read(), 2).queue
        table.play(ALICE, "end")
        dropped = table.player(BOB).dropped
        assert (table.moves[-1], table.awaited) == ("1 end", [BOB])
        assert (dropped.move.words, dropped.why) == (("treat", "yellow"), "illegal")

    def test_is_dropped_if_a_move_would_have_another_effect(self):
        table = pandemic(cubes={"atlanta": {"blue": 3}})
        write(table, BOB, QUEUE, "treat blue", "end")  # The medic would remove three.
        table.play(ALICE, "treat blue", "end")
        assert table.player(BOB).dropped.why == "changed"

    def test_is_dropped_if_a_move_would_have_another_cost(self):
        seats = {"1": {"hand": [4, 1, 2, 3]}, "2": {"hand": [4, 5, 6, 7]}}
        table = Tabletop("pompeii").start(phase="relatives", seats=seats)
        square = table.read().next_words(1, ("play", "4"))[0][0]
        write(table, BOB, QUEUE, f"play 4 {square}")
        table.play(ALICE, f"play 4 {square}")  # Now it would bring a relative.
        assert (table.awaited, table.player(BOB).dropped.why) == ([BOB], "changed")

    def test_waits_for_consent_and_goes_on(self):
        table = pandemic()
        write(table, BOB, QUEUE, "take atlanta 1", "drive miami")
        table.play(ALICE, "end", "accept")
        assert table.moves[1:] == ["2 take atlanta 1", "1 accept", "2 drive miami"]

    def test_goes_no_further_without_it(self):
        table = pandemic()
        write(table, BOB, QUEUE, "take atlanta 1", "drive miami")
        table.play(ALICE, "end", "decline")
        assert (table.moves[-1], table.player(BOB).dropped.why) == ("1 decline", "declined")

    def test_is_for_my_turn_and_not_for_a_discard_in_anothers(self):
        full = ["lima", "osaka", "tokyo", "paris", "seoul", "madrid", "sydney"]
        table = pandemic(hands=(["atlanta"], full))
        write(table, BOB, QUEUE, "drive miami")
        table.play(ALICE, "give atlanta 2")
        table.play(BOB, "accept", "discard lima")
        table.play(ALICE, "end")
        assert table.moves[-1] == "2 drive miami"

    def test_is_not_left_to_a_substitute(self):
        table = pandemic()
        write(table, BOB, QUEUE, "drive miami", "end")
        table.do(seating.vacate, 2)
        table.do(seating.substitute, 2, person(EVE))
        table.play(ALICE, "end")
        assert table.moves == ["1 end"]

    def test_cannot_be_written_in_my_own_turn_or_for_one_that_starts_with_a_draw(self):
        for match, seat in ((pandemic().read(), 1), (immune().read(), 2)):
            with refused("nothing-to-queue"):
                plans.draft(match, seat, QUEUE)
