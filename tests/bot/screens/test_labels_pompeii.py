"""What Pompeii's panel asks, and what each button says that it does."""

import pytest

from bot.screens.ending import final_screen
from bot.screens.screen import Menu, SetMenu
from tests.bot.screens.panels import buttons, choices, labels, panel, scene
from tests.engines.pompeii.positions import STARTS
from tests.support.tabletop import ALICE, Tabletop

HANDS = {"1": {"hand": [3, 4, 6, 8]}, "2": {"hand": [1, 2, 5, 9]}}


def settling(**position):
    return Tabletop("pompeii").start(phase="relatives", seats=HANDS, **position)


def running(pieces, **position):
    position = {"runs": {"left": 2}, "lava": STARTS} | position
    return Tabletop("pompeii").start(phase="escape", pieces=pieces, **position)


def test_relatives_are_one_multiple_choice():
    table = settling(pieces={"c3": [2, 2]})
    table.play(ALICE, "play 3 c3")
    menu = panel(table, "en").rows[0]
    assert (type(menu), menu.least, menu.most) == (SetMenu, 1, 2)
    assert "🔒手番終了（縁者2人をあきらめる）" in buttons(panel(table, "ja"))


def test_an_omens_icon_is_the_owners_and_rivals_come_first():
    table = settling(pieces={"c3": [1, 2], "d2": [2]}, deck=["omen", 7])
    table.play(ALICE, "play 4 f3")
    assert [(each.emoji, each.label) for each in choices(panel(table, "en"))[:3]] == [
        ("🟢", "🔒d2: Bob"),
        ("🟢", "🔒c3: Bob"),
        ("🟠", "🔒c3: Alice (your own piece)"),
    ]


def test_no_building_has_a_coloured_emoji_that_could_pass_for_a_players():
    screen = panel(settling(), "en")
    shown = screen.text + "".join(each.emoji or "" for each in choices(screen))
    assert "**3** (purple)" in shown
    assert not set(shown) & set("⬜🟪🟦🟫")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "pieces",
    [
        {"b5": [1], "a1": [2]},
        {"f4": [1, 2, 2, 2, 2, 2], "g7": [1]},
        {square: [1, 2] for square in ("b4", "c4", "d4", "f4", "g4", "h4", "i4", "f5", "g5")},
    ],
)
def test_runs_are_always_a_row_of_the_best_and_a_row_for_the_rest(pieces, language):
    screen = panel(running(pieces, runs={"left": 1}), language)
    best, *rest, _ = screen.rows
    assert not any(isinstance(row, Menu) for row in screen.rows)
    assert all("→" in button.label for button in best)
    assert [len(row) for row in rest] == [2]
    assert {"en": "Which piece runs", "ja": "どのコマを、どこへ"}[language] in screen.text


def test_ending_says_what_is_given_up():
    assert "🔒手番終了（残り2回の移動をやめる）" in labels(panel(running({"b5": [1]}), "ja"))


@pytest.mark.parametrize(
    ("cards", "line"), [(20, "due in **5 to 20** cards"), (16, "**any** of the last 16 cards")]
)
def test_the_status_says_how_near_the_eruption_is(cards, line):
    deck = [4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 11, 11, 11, 11][:cards]
    assert line in panel(settling(deck=deck), "en").text


@pytest.mark.parametrize(
    ("saved", "dead", "line"),
    [
        (3, 2, "Alice, Bob are level on 4 saved, so fewest dead decides: the winner lost 2."),
        (3, 5, "The winners are level there too, on 5."),
        (4, 2, None),
    ],
)
def test_the_final_message_explains_a_tie_break(saved, dead, line):
    seats = {"1": {"saved": saved, "dead": dead}, "2": {"saved": 4, "dead": 5}}
    table = running({"g7": [1]}, seats=seats)
    table.play(ALICE, "run g7 out")
    over = scene(table, "en", None)
    text = final_screen(over, table.entries, [], first_turn=0, pictures=False).text
    assert line in text if line else "level" not in text
