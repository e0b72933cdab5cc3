from bot.tables import plans
from tests.bot.tables.situations import immune, pandemic, refused
from tests.support.tabletop import ALICE, BOB


def posted(*moves):
    table = pandemic()
    for words in moves:
        table.do(plans.extend_draft, 2, tuple(words.split()), by=BOB)
    table.do(plans.post, 2, by=BOB)
    return table, table.table.plan.number


def test_a_plan_plays_nothing_until_the_active_player_takes_it_up():
    table, number = posted("drive miami", "drive bogota")
    assert table.moves == []
    with refused("plan-not-yours"):
        table.do(plans.play_posted, 2, number)
    table.do(plans.play_posted, 1, number)
    assert table.moves == ["1 drive miami", "1 drive bogota"]


def test_its_author_has_consented_to_it():
    table, number = posted("give atlanta 2", "drive miami")
    table.do(plans.play_posted, 1, number)
    assert table.moves == ["1 give atlanta 2", "2 accept", "1 drive miami"]


def test_it_stops_short_of_any_reveal():
    with refused("plan-reveals"):
        posted("end")


def test_one_that_is_no_longer_legal_is_refused():
    table, number = posted("drive miami", "drive bogota")
    table.play(ALICE, "drive chicago")
    with refused("plan-stale"):
        table.do(plans.play_posted, 1, number)


def test_rivals_do_not_plan_for_each_other():
    with refused("nothing-to-plan"):
        plans.draft(immune().read(), 2)
