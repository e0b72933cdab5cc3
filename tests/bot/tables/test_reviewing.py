"""What a review puts down to luck and to whose choice, and how a lucky turn is told."""

from itertools import pairwise

import pytest

from bot.catalogue import all_presenters
from bot.screens.review import moment_screen, overview_screen
from bot.screens.scene import Scene
from bot.tables import lobby, plans, play, seating
from bot.tables.retracing import plies
from bot.tables.review import Moment, Point, Review, shown_to
from bot.tables.reviewing import with_next_part
from bot.tables.written import QUEUE
from engines import Move
from engines.core import hindsight
from tests.support.tabletop import ALICE, BOB, CAROL, Tabletop, person

BLUE = ["chicago", "london", "madrid", "paris", "essen"]

pytestmark = pytest.mark.usefixtures("few_deals")


def last_turn(hand=BLUE):
    """Alice is in Atlanta, and the team lacks only the blue cure."""
    seats = {
        "1": {"role": "medic", "hand": hand},
        "2": {"role": "dispatcher", "hand": ["atlanta"]},
    }
    cured = ["yellow", "black", "red"]
    return Tabletop("pandemic").start(turn=1, cured=cured, player_deck=[], seats=seats)


def reviewed(table):
    review = Review(format=table.game.format)
    seeded = table.table.model_copy(update={"id": 1})  # Its id seeds the imagined deals.
    while not review.ready:
        review = with_next_part(review, table.game, seeded, table.entries)
    return review


def kinds(table, user):
    return [moment.kind for moment in shown_to(reviewed(table), table.table, user)]


def scene(table):
    return Scene(table.read(), all_presenters()[table.game.id], "en")


def test_a_blunder_later_in_a_turn_is_no_bad_luck():
    table = last_turn()
    table.play(ALICE, "take atlanta 2")
    table.play(BOB, "decline")
    table.play(ALICE, "end")
    assert (kinds(table, ALICE), kinds(table, BOB)) == (["mistake"], [])


def test_a_teammates_refusal_is_no_bad_luck():
    table = last_turn(hand=BLUE[:4])
    table.play(ALICE, "take atlanta 2")
    table.play(BOB, "decline")
    table.play(ALICE, "end")
    assert "luck" not in [moment.kind for moment in reviewed(table).moments]


def test_an_event_played_at_a_halt_moves_the_chance_and_not_the_luck():
    def chance_and_luck(*moves):
        seats = {
            "1": {"role": "dispatcher", "hand": []},
            "2": {"role": "medic", "hand": [*BLUE, "airlift"]},
        }
        deck = ["lima", "tokyo", "bogota", "osaka", "miami"]
        deck += ["seoul", "lagos", "taipei", "cairo", "delhi"]
        table = Tabletop("pandemic")
        table.prefer(BOB, stops="always")
        table.start(turn=1, cured=["yellow", "black"], outbreaks=7, player_deck=deck, seats=seats)
        table.play(ALICE, "end")
        table.play(BOB, *moves)
        table.play_out()
        review = reviewed(table)
        luck = [each.change for each in review.moments if (each.kind, each.turn) == ("luck", 1)]
        return dict(review.points[1].chances)[None], sum(luck)

    kept, wasted = chance_and_luck(), chance_and_luck("airlift 2 jakarta")
    assert wasted[0] < kept[0] - hindsight.NOTABLE
    assert wasted[1] == pytest.approx(kept[1], abs=0.02)


def test_a_turn_that_a_clock_threw_away_is_neither_luck_nor_a_mistake():
    table = last_turn()
    table.play(ALICE, "take atlanta 2")
    table.play_out()
    assert reviewed(table).moments == []


def test_a_substitutes_mistake_is_their_own_though_the_turn_was_begun_for_them():
    table = last_turn()
    table.play(ALICE, "drive washington")
    table.do(seating.leave, ALICE)
    table.do(seating.substitute, 1, person(CAROL))
    table.play(CAROL, "drive miami", "drive bogota", "end")
    assert (kinds(table, ALICE), kinds(table, CAROL)) == ([], ["mistake"])


def test_a_game_that_the_easy_computer_threw_away_says_so_to_everyone():
    table = last_turn()
    table.do(seating.leave, ALICE)
    table.do(seating.substitute, 1, "easy")
    table.do(play.play, Move(1, ("end",)))
    review = reviewed(table)
    [lapse] = shown_to(review, table.table, CAROL)
    ply = next(plies(table.read(), table.entries))
    text = moment_screen(scene(table), review, [lapse], 0, ply, table.entries).text
    assert "Computer 1 missed a better move" in text
    assert "Better, as seen from Computer 1" in text


def test_a_choice_tells_of_the_luck_in_its_turn_too():
    table = last_turn()
    table.play(ALICE, "end")
    review = reviewed(table)
    [mistake] = review.moments
    review.moments += [
        mistake.model_copy(update={"kind": "luck", "change": -0.3, "turn": turn}) for turn in (1, 2)
    ]
    ply = next(plies(table.read(), table.entries))
    text = moment_screen(scene(table), review, [mistake], 0, ply, table.entries).text
    assert text.count("luck lowered the chance by 30 points") == 1


def test_a_review_without_moments_offers_no_letters():
    table = last_turn()
    table.play_out()
    text = overview_screen(scene(table), reviewed(table), []).text
    assert "No moment" in text
    assert "letter" not in text


def lucky_turn(table, ply, was=0.5, now=0.6, luck=0.1):
    points = [Point(turn=ply.turn + n, chances=[(None, p)]) for n, p in enumerate((was, now))]
    where = {"turn": ply.turn, "version": ply.version, "index": ply.number, "seat": ply.move.seat}
    moment = Moment(kind="luck", side=None, change=luck, **where)
    review = Review(format=1, points=points)
    return moment_screen(scene(table), review, [moment], 0, ply, table.entries).text


def test_a_lucky_turn_is_told_without_the_talk_that_opens_the_next():
    table = Tabletop("pandemic", ALICE, epidemics=5)
    table.do(lobby.add_computer, ALICE, "easy")
    table.start().play_out()
    ply = next(
        ply
        for ply, following in pairwise(plies(table.read(), table.entries))
        if ply.turn < following.turn and table.game.speaker(following.events[-1])
    )
    assert lucky_turn(table, ply).count("'s turn**") == 1


def test_a_lucky_turn_is_told_without_a_queued_turn_that_followed_at_once():
    table = Tabletop("pandemic").start(seed=3)
    for user in (ALICE, BOB):
        table.prefer(user, stops="never")
    [first] = table.awaited
    for words in (("drive", "miami"), ("end",)):
        table.do(plans.extend_draft, 3 - table.seat(first), QUEUE, words)
    table.play(first, "end")
    assert table.table.turn == 3
    assert lucky_turn(table, next(plies(table.read(), table.entries))).count("'s turn**") == 1


@pytest.mark.parametrize(("now", "luck", "given"), [(0.42, -0.07, True), (0.2, -0.07, False)])
def test_a_lucky_turn_does_not_spell_out_a_fall_that_its_moves_caused(now, luck, given):
    table = Tabletop("pandemic").start()
    table.play_out()
    text = lucky_turn(table, next(plies(table.read(), table.entries)), now=now, luck=luck)
    assert "−7 points" in text
    assert ("went from 50%" in text) == given
